"""One unbroken run of sightings of somebody. A person who is lost and found again leaves several."""

import math
from dataclasses import dataclass, replace

import numpy as np

from taolu.motion.crowd import centrality
from taolu.vision.pose.clothes import blended, unlikeness
from taolu.vision.pose.landmarker import Pose
from taolu.vision.region import Region
from taolu.vision.tracking.sheet import portrait
from taolu.vision.tracking.windows import Row

# How much a person's region may differ from the expected one: at once, and for each second unseen.
_LEEWAY = 0.3
_LEEWAY_PER_SECOND = 0.7
# Sliding on to somebody else shows as a jerk. A real one costs little: the two trails are joined later.
_JERK, _JERK_PER_SECOND = 0.1, 0.6
_OTHER_SIZE = 1.35  # times the recent one
OTHER_CLOTHES = 0.25  # an unlikeness
_LEARNING = 0.1  # the weight of one sighting in what is known of a person
_LONGEST_GUESS = 0.5  # seconds for which they are expected to keep their speed


@dataclass(frozen=True, eq=False)
class Sighting:
    """A pose at the end of a window, with the steadied region in which to look around that time."""

    row: int
    time: float
    pose: Pose
    crop: Region

    def admits(self, pose: Pose, expected: Region, time: float) -> bool:
        """Whether a pose at another time is near enough to where this person should be."""
        return pose.region.difference(expected) < _LEEWAY + _LEEWAY_PER_SECOND * abs(time - self.time)


class Trail:
    """Somebody's sightings, what they show of that person, and the closer looks between them.

    Attributes:
        readings: by row, each rival pose from a close look; none where the look failed.
        watched: the last row of each window in which this trail was looked at closely.
        prominence: of late. `presence` is its sum over time.
        portrait: a JPEG from when it was near its greatest.
    """

    def __init__(self, row: Row, pose: Pose) -> None:
        self.sightings = [Sighting(row.index, row.time, pose, pose.region)]
        self.readings: dict[int, list[Pose]] = {}
        self.watched: set[int] = set()
        self.clothes = pose.clothes
        self.size, self.velocity = pose.region.side, np.zeros(2)
        self.prominence = self._portrayed_at = _prominence(pose, row)
        self.presence = 0.01 * self.prominence
        self.portrait = portrait(row.picture, pose)

    @property
    def last(self) -> Sighting:
        return self.sightings[-1]

    @property
    def seconds(self) -> float:
        return self.last.time - self.sightings[0].time

    def expected(self, time: float) -> Region:
        """Where to look next."""
        return self.last.crop.eased_toward(self._carried_on(time))

    def _carried_on(self, time: float) -> Region:
        body = self.last.pose.region
        right, down = self.velocity * min(time - self.last.time, _LONGEST_GUESS)
        return replace(body, x=body.x + right, y=body.y + down)

    def strangeness(self, pose: Pose, time: float) -> float:
        """How unlike this person a pose is, in place, size and clothes; infinite if it cannot be theirs."""
        away = pose.region.difference(self._carried_on(time))
        clothes = float(unlikeness(self.clothes, pose.clothes))
        resized = not 1 / _OTHER_SIZE < pose.region.side / self.size < _OTHER_SIZE
        jerked = away > _JERK + _JERK_PER_SECOND * min(time - self.last.time, _LONGEST_GUESS)
        return math.inf if resized or jerked or clothes > OTHER_CLOTHES else away + 2 * clothes

    def extend(self, row: Row, pose: Pose) -> None:
        last, seconds = self.last, row.time - self.last.time
        self.sightings.append(Sighting(row.index, row.time, pose, self.expected(row.time).eased_toward(pose.region)))
        step = np.array([pose.region.x - last.pose.region.x, pose.region.y - last.pose.region.y])
        self.velocity += min(seconds / 0.2, 1) * (step / seconds - self.velocity)
        self.size += min(seconds / 0.3, 1) * (pose.region.side - self.size)
        self.clothes = blended(self.clothes, pose.clothes, _LEARNING)
        prominence = _prominence(pose, row)
        self.prominence += 3 * _LEARNING * (prominence - self.prominence)
        self.presence += seconds * prominence
        if min(prominence, self.prominence) > 1.3 * self._portrayed_at:
            self.portrait, self._portrayed_at = portrait(row.picture, pose), prominence


def _prominence(pose: Pose, row: Row) -> float:
    """Large, wholly in view and central."""
    width, height = row.picture.orientation.size
    size = min(pose.region.side / height, 1.3)  # a face at the lens is no more prominent than a body that fills it
    return size**2 * float(pose.scores.mean()) * centrality(pose.region.x / width, pose.region.y / height)
