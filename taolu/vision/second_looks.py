"""Reading kicks that BlazePose gets wrong.

It takes a high leg for an arm, but often reads the same picture rightly when that is turned. So wherever a leg
is in doubt, several turned crops are read, and the run of readings that moves most smoothly is kept.
"""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

import numpy as np

from taolu.motion.skeleton import both
from taolu.vision.landmarker import Pose
from taolu.vision.picture import Picture
from taolu.vision.region import Region

Look = Callable[[Picture, Region], Pose | None]

_CROPS = [(math.radians(turn), size) for turn in (-60, -30, 30, 60) for size in (1, 1.3)]
_LEGS = both("knee", "ankle")
_ARMS = np.reshape(both("elbow", "wrist", "hand"), (3, 2)).T
_COMPARED = _LEGS + both("hip", "shoulder", "elbow", "wrist")
_IMPORTANCE = np.repeat([2, 1, 0.5], 4)
_LEAST_HEAT = 0.35
_JUMP = 0.12  # region sides from one frame to the next
_USUAL_STEP = 0.04
_HEAT_WORTH = 3
_DOUBT_SECONDS = 0.2
_DOUBTED_SCORE = 0.75
# A doubtful frame costs nine, so they are rationed: a share of all frames, and so many in one burst.
_SHARE, _BURST = 0.1, 90


def with_second_looks(followed: Iterable[tuple[Picture, Pose | None]], look: Look) -> Iterator[Pose | None]:
    """One pose a picture, in order. Those of a doubtful stretch come when it is over."""
    stretch: list[list[Pose]] = []
    last, doubted_at, ration = None, -math.inf, float(_BURST)
    for picture, pose in followed:
        ration = min(ration + _SHARE, _BURST)
        if pose and ration > _BURST / 10 and _in_doubt(pose, last):
            doubted_at = picture.time
        last = pose
        if pose and ration >= 1 and picture.time - doubted_at <= _DOUBT_SECONDS:
            ration -= 1
            stretch.append(_readings(picture, pose, look))
            continue
        if pose:
            stretch.append([pose])
        # The last sure pose waits, to anchor a stretch that may follow it.
        settled = _smoothest(stretch)
        stretch = [[settled.pop()]] if pose else []
        yield from settled
        if not pose:
            yield None
    yield from _smoothest(stretch)


def _in_doubt(pose: Pose, last: Pose | None) -> bool:
    doubtful = pose.heat[_LEGS] < _LEAST_HEAT
    if last:
        doubtful |= np.linalg.norm(pose.points[_LEGS] - last.points[_LEGS], axis=1) > _JUMP * pose.region.side
    return bool((doubtful & (pose.scores[_LEGS] > 0.5)).any())


def _readings(picture: Picture, pose: Pose, look: Look) -> list[Pose]:
    region = pose.region
    others = (
        look(picture, replace(region, angle=region.angle + turn, side=region.side * size)) for turn, size in _CROPS
    )
    return [_doubted(reading) for reading in (pose, *others) if reading]


def _doubted(pose: Pose) -> Pose:
    """Lower every score, and drop an arm that is drawn along a leg."""
    scores = _DOUBTED_SCORE * pose.scores
    for arm in _ARMS:
        apart = np.linalg.norm(pose.points[arm[:2], None] - pose.points[_LEGS].reshape(2, 2, 2), axis=-1)
        if (apart.mean(0) < _JUMP * pose.region.side).any():
            scores[arm] = 0
    return replace(pose, scores=scores)


def _smoothest(stretch: list[list[Pose]]) -> list[Pose]:
    """One reading a frame, by the Viterbi algorithm: small steps and much heat are cheap."""
    if all(len(readings) == 1 for readings in stretch):
        return [readings[0] for readings in stretch]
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
