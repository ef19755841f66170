"""Reading kicks that BlazePose gets wrong.

It takes a high leg for an arm, but often reads the same picture rightly when that is turned. So wherever a leg
is in doubt, turned crops are read until one is sure of it, and the smoothest run of readings is kept.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from taolu.motion.skeleton import both
from taolu.vision.picture import Picture
from taolu.vision.pose.landmarker import Pose
from taolu.vision.region import Region

Look = Callable[[Picture, Region], Pose | None]

_CROPS = [(math.radians(turn), size) for turn, size in ((-30, 1), (30, 1), (-45, 1.3), (45, 1.3))]
_LEGS = both("knee", "ankle")
_ARMS = np.reshape(both("elbow", "wrist", "hand"), (3, 2)).T
_COMPARED = _LEGS + both("hip", "shoulder", "elbow", "wrist")
_IMPORTANCE = np.repeat([2, 1, 0.5], 4)
_LEAST_HEAT = 0.35
_JUMP = 0.12  # region sides from one look to the next
_USUAL_STEP = 0.04
_HEAT_WORTH = 3
_DOUBTED_SCORE = 0.75


def in_doubt(poses: Sequence[Pose]) -> bool:
    """Whether a leg is only guessed, or jumps, in a run of poses."""
    guessed = (((pose.heat < _LEAST_HEAT) & (pose.scores > 0.5))[_LEGS].any() for pose in poses)
    return any(guessed) or any(_jumps(*pair) for pair in pairwise(poses))


def _jumps(last: Pose, pose: Pose) -> bool:
    steps = np.linalg.norm(pose.points[_LEGS] - last.points[_LEGS], axis=1)
    return bool(((steps > _JUMP * pose.region.side) & (pose.scores[_LEGS] > 0.5)).any())


def turned_readings(picture: Picture, pose: Pose, look: Look) -> list[Pose]:
    """The pose and its rivals from turned crops, all trusted less than a sure one."""
    region, readings = pose.region, [pose]
    for turn, size in _CROPS:
        if rival := look(picture, replace(region, angle=region.angle + turn, side=region.side * size)):
            readings.append(rival)
            if rival.heat[_LEGS].min() >= _LEAST_HEAT:
                break
    return [_doubted(reading) for reading in readings]


def _doubted(pose: Pose) -> Pose:
    """Lower every score, and drop an arm that is drawn along a leg."""
    scores = _DOUBTED_SCORE * pose.scores
    for arm in _ARMS:
        apart = np.linalg.norm(pose.points[arm[:2], None] - pose.points[_LEGS].reshape(2, 2, 2), axis=-1)
        if (apart.mean(0) < _JUMP * pose.region.side).any():
            scores[arm] = 0
    return replace(pose, scores=scores)


def settle(readings: list[list[Pose]]) -> list[Pose]:
    """One pose for each look. A sure look anchors the doubtful stretch on either side of it."""
    chosen = [poses[0] for poses in readings]
    edges = np.diff([False, *(len(poses) > 1 for poses in readings), False]).nonzero()[0]
    for start, stop in edges.reshape(-1, 2):
        stretch = slice(max(start - 1, 0), stop + 1)
        chosen[stretch] = _smoothest(readings[stretch])
    return chosen


def _smoothest(stretch: list[list[Pose]]) -> list[Pose]:
    """One reading a frame, by the Viterbi algorithm: small steps and much heat are cheap."""
    cost, best_before = np.zeros(len(stretch[0])), []
    for before, readings in zip(stretch[:1] + stretch, stretch, strict=False):
        start, end = (np.array([pose.points[_COMPARED] for pose in poses]) for poses in (before, readings))
        steps = np.nan_to_num(np.linalg.norm(start[:, None] - end, axis=-1) / before[0].region.side, nan=_JUMP)
        heat = np.array([pose.heat[_COMPARED] for pose in readings])
        totals = cost[:, None] + (np.log1p((steps / _USUAL_STEP) ** 2) - _HEAT_WORTH * heat) @ _IMPORTANCE
        best_before.append(totals.argmin(0))
        cost = totals.min(0)
    chosen, choice = [], cost.argmin()
    for readings, back in zip(stretch[::-1], best_before[::-1], strict=True):
        chosen.append(readings[choice])
        choice = back[choice]
    return chosen[::-1]
