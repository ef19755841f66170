"""Where the other people are, so that none of them is taken for a person who has gone out of sight."""

from taolu.vision.landmarker import Pose
from taolu.vision.region import Region

# Both are values of Region.difference.
_SAME_PLACE = 0.1
_FURTHEST_MOVE = 0.6
_MEMORY_SECONDS = 5.0  # the detector often misses somebody who is still there


class Bystanders:
    def __init__(self) -> None:
        self._seen_at: dict[Region, float] = {}

    def add(self, people: list[Pose], time: float) -> None:
        for person in people:
            self.vacate(person.region)
            self._seen_at[person.region] = time
        self._forget_the_absent(time)

    def vacate(self, place: Region) -> None:
        """Forget whoever was at a place that somebody now fills."""
        self._seen_at = {old: time for old, time in self._seen_at.items() if old.difference(place) > _SAME_PLACE}

    def set_aside(self, people: list[Pose], lost: Region, time: float) -> list[Pose]:
        """Move each bystander on to whoever is most like them, and return those who may be the lost person."""
        self._forget_the_absent(time)
        left = list(people)
        for old in sorted(self._seen_at, key=self._seen_at.__getitem__, reverse=True):
            if match := min(left, key=lambda person: person.region.difference(old), default=None):
                reach = min(max(match.region.difference(lost), _SAME_PLACE), _FURTHEST_MOVE)
                if match.region.difference(old) < reach:
                    del self._seen_at[old]
                    self._seen_at[match.region] = time
                    left.remove(match)
        return left

    def _forget_the_absent(self, now: float) -> None:
        self._seen_at = {place: time for place, time in self._seen_at.items() if now - time < _MEMORY_SECONDS}
