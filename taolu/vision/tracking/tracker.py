"""Following everybody from window to window. A trail ends at the first doubt; `people` joins trails afterwards."""

import math
from dataclasses import replace

from taolu.vision.pose.finder import Finder, is_same_person
from taolu.vision.pose.landmarker import Pose
from taolu.vision.tracking.census import Census
from taolu.vision.tracking.sampling import Stride
from taolu.vision.tracking.trail import Trail
from taolu.vision.tracking.windows import Row, Window

_MOST_FOLLOWED = 12
_MOST_WATCHED = 2
_RIVAL = 0.8  # of the greatest prominence
_GLANCE_SECONDS = 0.5  # the longest that a bystander goes without a look
_GLANCE_MOVE = 0.08  # region sides
_CLOSE = 0.45  # a Region.difference at which two people might be confused
_SAME_PLACE = 0.15
_HAUNT_SECONDS = 2.0  # for so long, a watched person is sought where they were lost


class Tracker:
    """Watches the most prominent people closely, and glances at the rest.

    Attributes:
        trails: all so far. `live` are those that have not ended.
    """

    def __init__(self, finder: Finder) -> None:
        self.trails: list[Trail] = []
        self.live: list[Trail] = []
        self._finder = finder
        self._watched: list[Trail] = []
        self._lost: list[Trail] = []
        self._census, self._turns = Census(), 0

    def follow(self, window: Window) -> list[Stride]:
        """Move on to the window's last row, and say whom to look at within it."""
        row, starts_shot = window[-1], len(window) == 1
        self._turns += 1
        before = {trail: trail.last for trail in self.live if trail.last.row == window[0].index}
        due = [trail for trail in self.live if starts_shot or row.ends_shot or self._is_due(trail, row.time)]
        looks = {trail: self._finder.near(row.picture, trail.expected(row.time)) for trail in due}
        found = {} if starts_shot else _rightful(looks, row.time)
        ended = [trail for trail in self.live if trail in looks and trail not in found]
        self.live = [trail for trail in self.live if trail not in ended]
        for trail, pose in found.items():
            trail.extend(row, pose)
        lost = [trail for trail in ended if trail in self._watched]
        self._lost += [trail for trail in ended if trail.watched and len(trail.sightings) > 1]
        self._lost = [trail for trail in self._lost if row.time - trail.last.time < _HAUNT_SECONDS]
        strangers = [stranger for trail in ended if (stranger := looks[trail])]
        born = [Trail(row, pose) for pose in self._newcomers(row, starts_shot, strangers)]
        self.live += born
        self.trails += born

        leaders = sorted(self.live, key=lambda trail: -trail.prominence)[:_MOST_WATCHED]
        self._watched = [trail for trail in leaders if trail.prominence >= _RIVAL * leaders[0].prominence]
        strides = [Stride(trail, before[trail], None) for trail in lost if trail in before]
        for trail in self._watched:
            if trail in born or (trail in before and trail in found):
                strides.append(Stride(trail, before.get(trail), trail.last))
        return strides

    def _is_due(self, trail: Trail, time: float) -> bool:
        unseen, region = time - trail.last.time, trail.expected(time)
        return (
            trail in self._watched
            or len(trail.sightings) < 2
            or unseen >= _GLANCE_SECONDS
            or unseen * math.hypot(*trail.velocity) >= _GLANCE_MOVE * region.side
            or any(other is not trail and other.expected(time).difference(region) < _CLOSE for other in self.live)
        )

    def _newcomers(self, row: Row, starts_shot: bool, strangers: list[Pose]) -> list[Pose]:
        """Whoever is where somebody was lost, whoever a trail would not accept, and whoever the detector finds."""
        if len(self.live) >= _MOST_FOLLOWED:
            return []
        picture, known = row.picture, [trail.last.pose for trail in self.live]
        views, new = self._census.views(row, known, starts_shot), list[Pose]()

        def add(pose: Pose | None) -> None:
            if pose and not any(is_same_person(pose, other) for other in known + new):
                new.append(pose)

        for trail in sorted(self._lost, key=lambda trail: -trail.presence)[:_MOST_WATCHED]:
            place = trail.sightings[-2].crop  # the last sighting before a loss is often half of somebody else
            if all(place.difference(pose.region) > _SAME_PLACE for pose in known + new):
                add(self._finder.near(picture, place))  # unlike the detector, this needs no head
                if self._turns % 2:  # the detector is slow
                    views.append(replace(place, side=1.3 * place.side, angle=0))
        for pose in strangers:
            add(pose)
        new += self._finder.others(picture, views, known + new)
        self._lost = [
            trail for trail in self._lost if all(trail.strangeness(pose, row.time) > 2 * _SAME_PLACE for pose in new)
        ]
        return sorted(new, key=lambda pose: -pose.region.side)[: _MOST_FOLLOWED - len(self.live)]


def _rightful(looks: dict[Trail, Pose | None], time: float) -> dict[Trail, Pose]:
    """The poses that continue their trails. When two trails land on one body, the likelier keeps it."""
    found: dict[Trail, Pose] = {}
    claims = [(trail.strangeness(pose, time), trail, pose) for trail, pose in looks.items() if pose]
    for strangeness, trail, pose in sorted(claims, key=lambda claim: claim[0]):
        if strangeness < math.inf and not any(is_same_person(pose, other) for other in found.values()):
            found[trail] = pose
    return found
