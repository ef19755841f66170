"""Staying on one person from picture to picture."""

import math

from taolu.vision.bystanders import Bystanders
from taolu.vision.finder import Finder, is_same_person
from taolu.vision.landmarker import Pose
from taolu.vision.picture import Picture
from taolu.vision.region import Region

# How much a person's region may differ from the last one: at once, and for each second unseen.
_LEEWAY = 0.3
_LEEWAY_PER_SECOND = 1.0
_CENSUS_SECONDS = 2.0
# A search costs as much as five tracked frames, so only a fresh loss gets one on every frame.
_FRESH_LOSS_SECONDS = 0.5
_SEARCH_SECONDS = 0.1


class Tracker:
    """Follows the most prominent person of the first picture that shows anybody.

    Attributes:
        most_people: the most people seen in any one picture so far.
    """

    def __init__(self, finder: Finder) -> None:
        self.most_people = 0
        self._finder = finder
        self._region: Region | None = None
        self._bystanders = Bystanders()
        self._in_sight = False
        self._seen_at = self._searched_at = -math.inf

    def follow(self, picture: Picture) -> Pose | None:
        """The person's pose in the next picture, or None while they are out of sight."""
        pose = self._track(picture)
        since_search = picture.time - self._searched_at
        if pose is None:
            if picture.time - self._seen_at < _FRESH_LOSS_SECONDS or since_search >= _SEARCH_SECONDS:
                pose = self._search(picture)
        elif since_search >= _CENSUS_SECONDS:
            self._note_bystanders(pose, self._everybody(picture), picture)
        self._in_sight = pose is not None
        if pose:
            self._region = self._region.eased_toward(pose.region) if self._region else pose.region
            self._seen_at = picture.time
            self._bystanders.vacate(pose.region)
        return pose

    def _track(self, picture: Picture) -> Pose | None:
        if self._region is None or not self._in_sight:
            return None
        pose = self._finder.near(picture, self._region)
        return pose if pose and pose.region.difference(self._region) < self._leeway(picture) else None

    def _search(self, picture: Picture) -> Pose | None:
        people = self._everybody(picture)
        if (last := self._region) is None:
            pose = max(people, key=lambda person: _prominence(person, picture), default=None)
        else:
            # The detector needs a face; the landmark model also knows a back.
            returned = self._finder.near(picture, last)
            if returned and not any(is_same_person(returned, person) for person in people):
                people = [*people, returned]
            strangers = self._bystanders.set_aside(people, last, picture.time)
            within_reach = [person for person in strangers if person.region.difference(last) < self._leeway(picture)]
            pose = min(within_reach, key=lambda person: person.region.difference(last), default=None)
        if pose:
            self._note_bystanders(pose, people, picture)
        return pose

    def _everybody(self, picture: Picture) -> list[Pose]:
        people = self._finder.everybody(picture)
        self._searched_at = picture.time
        self.most_people = max(self.most_people, len(people))
        return people

    def _leeway(self, picture: Picture) -> float:
        return _LEEWAY + _LEEWAY_PER_SECOND * (picture.time - self._seen_at)

    def _note_bystanders(self, pose: Pose, people: list[Pose], picture: Picture) -> None:
        others = [person for person in people if not is_same_person(person, pose)]
        self.most_people = max(self.most_people, 1 + len(others))
        self._bystanders.add(others, picture.time)


def _prominence(pose: Pose, picture: Picture) -> float:
    """Large, wholly in view and central."""
    width, height = picture.orientation.size
    off_centre = math.hypot(pose.region.x / width - 0.5, pose.region.y / height - 0.5)
    return pose.region.side * float(pose.scores.sum()) * (1 - min(off_centre, 0.9))
