"""Keeping the standing leg's name through a kick that BlazePose loses.

When a kick comes at the lens, it draws both legs on the standing one, and may then lift the wrong one.
"""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from taolu.motion.skeleton import MIRROR, both
from taolu.motion.timing import runs
from taolu.vision.pose.landmarker import Pose

_ANKLES = both("ankle")
_LEGS = np.reshape(both("knee", "ankle", "foot", "heel"), (-1, 2)).T
_EXCHANGED = np.where(np.isin(np.arange(len(MIRROR)), _LEGS), MIRROR, np.arange(len(MIRROR)))
_RAISED, _SAME_SPOT = 0.12, 0.04  # region sides
_LONGEST = 1.5  # seconds; in more, there is time to change legs twice
_LEAST_LOOKS, _LEAST_DOUBTED = 3, 0.7


def with_standing_leg_kept(poses: list[Pose], doubted: np.ndarray, times: np.ndarray) -> list[Pose]:
    """Between two runs of sure looks at a person on one foot, the same and in the same spot, that foot stands."""
    sides = np.array([-1 if doubt else _stands_on(pose) for pose, doubt in zip(poses, doubted, strict=True)])
    stands = [(run, side) for side in (0, 1) for run in runs(sides == side) if run.stop - run.start >= _LEAST_LOOKS]
    kept = list(poses)
    for (before, side), (after, later_side) in pairwise(sorted(stands, key=lambda stand: stand[0].start)):
        first, last = before.stop - 1, after.start
        between, spot = slice(first + 1, last), poses[first].points[_ANKLES[side]]
        if (
            side == later_side
            and times[last] - times[first] <= _LONGEST
            and doubted[between].mean() >= _LEAST_DOUBTED
            and _are_at(poses[last], spot)[side]
        ):
            kept[between] = [_standing(pose, side, spot) for pose in poses[between]]
    return kept


def _stands_on(pose: Pose) -> int:
    """0 for the left foot, 1 for the right, and -1 if neither is clearly the lower."""
    left, right = pose.points[_ANKLES, 1]
    return int(right > left) if abs(left - right) > _RAISED * pose.region.side else -1


def _are_at(pose: Pose, spot: np.ndarray) -> np.ndarray:
    return np.linalg.norm(pose.points[_ANKLES] - spot, axis=1) < _SAME_SPOT * pose.region.side


def _standing(pose: Pose, side: int, spot: np.ndarray) -> Pose:
    own, other = _are_at(pose, spot)[[side, 1 - side]]
    if own and other:
        scores = pose.scores.copy()
        scores[_LEGS[1 - side]] = 0
        return replace(pose, scores=scores)
    if other:
        return replace(pose, points=pose.points[_EXCHANGED], scores=pose.scores[_EXCHANGED], heat=pose.heat[_EXCHANGED])
    return pose
