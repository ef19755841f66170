"""Poses within one picture: of the person near a region, or of those not yet known."""

import math
from collections.abc import Iterable

import numpy as np

from taolu.motion.skeleton import INDEX
from taolu.vision.picture import Picture
from taolu.vision.pose.detector import Detector
from taolu.vision.pose.landmarker import Landmarker, Pose
from taolu.vision.region import Region

_SETTLED = 0.1  # a Region.difference
_MAX_PASSES = 3
_SAME_FACE = 0.06  # region sides from a known nose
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
        return pose

    def others(self, picture: Picture, views: Iterable[Region], known: list[Pose]) -> list[Pose]:
        """Each person in the views, beside the known, on whom the detector and the landmark model agree."""
        poses = list(known)
        for view in views:
            for face, region in self._detector.find(picture, view):
                if not any(_is_theirs(face, region, pose) for pose in poses):
                    pose = self.near(picture, region)
                    if pose and not any(is_same_person(pose, other) for other in poses):
                        poses.append(pose)
        return poses[len(known) :]


def _is_theirs(face: np.ndarray, region: Region, pose: Pose) -> bool:
    at_nose = math.dist(face, pose.points[INDEX["nose"]]) < _SAME_FACE * pose.region.side
    return at_nose or region.difference(pose.region) < _SETTLED


def is_same_person(one: Pose, other: Pose) -> bool:
    """Whether two poses in one picture lie on the same body, even with left and right exchanged."""
    first, second = (pose.points[np.isfinite(pose.points[:, 0])] for pose in (one, other))
    to_nearest = np.linalg.norm(first[:, None] - second, axis=-1).min(axis=1)
    return bool(np.median(to_nearest) < _SAME_PERSON * min(one.region.side, other.region.side))
