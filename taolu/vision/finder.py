"""Poses within one picture: of the person near a region, or of everybody."""

import math

import numpy as np

from taolu.vision.detector import Detector
from taolu.vision.landmarker import Landmarker, Pose
from taolu.vision.picture import Picture
from taolu.vision.region import Region

_SETTLED = 0.1  # a Region.difference
_MAX_PASSES = 3
_MAX_TILES = 5
_SAME_PERSON = 0.08  # median distance between two poses' points, in region sides


class Finder:
    def __init__(self) -> None:
        self._detector, self.landmarker = Detector(), Landmarker()

    def near(self, picture: Picture, region: Region) -> Pose | None:
        """The landmark model expects a centred body, so look again when it turns out not to have been."""
        for _ in range(_MAX_PASSES):
            pose = self.landmarker.find(picture, region)
            if pose is None or pose.region.difference(region) < _SETTLED:
                break
            region = pose.region
        return pose if pose and pose.scores.any() else None

    def everybody(self, picture: Picture) -> list[Pose]:
        """Each person on whom the detector and the landmark model agree, once."""
        poses: list[Pose] = []
        for view in _views(*picture.orientation.size):
            for region in self._detector.find(picture, view):
                if any(region.difference(known.region) < _SETTLED for known in poses):
                    continue
                pose = self.near(picture, region)
                if pose and not any(is_same_person(pose, known) for known in poses):
                    poses.append(pose)
        return poses


def is_same_person(one: Pose, other: Pose) -> bool:
    """Whether two poses in one picture lie on the same body, even with left and right exchanged."""
    first, second = (pose.points[np.isfinite(pose.points[:, 0])] for pose in (one, other))
    to_nearest = np.linalg.norm(first[:, None] - second, axis=-1).min(axis=1)
    return bool(np.median(to_nearest) < _SAME_PERSON * min(one.region.side, other.region.side))


def _views(width: int, height: int) -> list[Region]:
    """The whole picture, then overlapping squares along it, in which distant faces are large enough to find."""
    short, long = sorted((width, height))
    views = [Region(width / 2, height / 2, long)]
    if long > 1.2 * short:
        for along in np.linspace(short / 2, long - short / 2, min(math.ceil(1.3 * long / short), _MAX_TILES)):
            views.append(Region(along, height / 2, short) if width > height else Region(width / 2, along, short))
    return views
