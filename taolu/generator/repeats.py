"""Fill a gap from where the performer did the same thing, on either side, elsewhere in the recording.

Forms and drills repeat themselves, and a person's own repeat is a better guess than the network's average.
"""

import math

import numpy as np
from scipy.ndimage import gaussian_filter1d, zoom
from scipy.special import softmax

from taolu.motion.absences import SHORTEST_GAP
from taolu.motion.skeleton import MIRROR, PARENTS, SIDES, TRUNK_CORNERS, both, indices
from taolu.motion.timing import runs
from taolu.motion.vectors import UP, length, unit

_LIMBS = [
    indices(f"{side}_{middle}", f"{side}_{end}")
    for middle, end in (("elbow", "wrist"), ("knee", "ankle"))
    for side in SIDES
]
_COMPARED = TRUNK_CORNERS + [joint for limb in _LIMBS for joint in limb]
_FASTEST = 65  # frames a second that are compared
_SHORTEST_GAP, _LONGEST_GAP = 0.15, 4  # seconds
_SEARCHED = 30  # seconds on each side
_CONTEXT = 0.2  # seconds over which a match must hold
_ALIKE = 0.03  # metres by which two repeats differ
_SHARPNESS = 4
_DISTRUST = 0.3


def fill_from_repeats(points: np.ndarray, spread: np.ndarray, seen: np.ndarray, fps: float) -> np.ndarray:
    """(frames, 25, 3) points with lost limbs moved toward their repeats, as far as those match."""
    step = math.ceil(fps / _FASTEST)
    moves = _moves(points[::step], (spread[::step] ** 2).sum(-1), seen[::step], fps / step)
    if step > 1:
        moves = zoom(moves, (len(points) / len(moves), 1, 1), order=1) * ~seen[..., None]
    for point, parent in enumerate(PARENTS[: points.shape[1]]):
        if parent in both("ankle"):
            moves[:, point] = moves[:, parent] * ~seen[:, point, None]
    return points + moves


def _moves(points: np.ndarray, variance: np.ndarray, seen: np.ndarray, fps: float) -> np.ndarray:
    across = (points[:, TRUNK_CORNERS[::2]] - points[:, TRUNK_CORNERS[1::2]]).sum(1) * [1, 0, 1]
    left = unit(gaussian_filter1d(across, 0.05 * fps, axis=0))
    turns = np.stack([left, np.broadcast_to(UP, left.shape), np.cross(left, UP)], -1)
    poses = ((points - points[:, TRUNK_CORNERS].mean(1, keepdims=True)) @ turns).astype(np.float32)
    twins, moves = MIRROR[: points.shape[1]], np.zeros_like(points)
    for limb in _LIMBS:
        root = [PARENTS[limb[0]]]
        for gap in runs(~(seen[:, limb[0]] & seen[:, limb[1]])):
            near = slice(max(0, gap.start - round(_SEARCHED * fps)), gap.stop + round(_SEARCHED * fps))
            if not _SHORTEST_GAP <= (gap.stop - gap.start) / fps <= _LONGEST_GAP:
                continue
            if any(run.stop - run.start > SHORTEST_GAP * fps for run in runs(seen[gap].sum(1) == 0)):
                continue  # only a blend is there to be matched, and the match would leap from repeat to repeat
            usable = np.concatenate([seen[near], seen[near, twins]])[:, limb].all(1)
            if not usable.any():
                continue
            others = np.concatenate([poses[near], poses[near, twins] * np.array([-1, 1, 1], np.float32)])
            misfit = _misfit(poses, variance, gap, others, fps)[:, usable]
            shares, reaches = softmax(-_SHARPNESS * misfit, axis=1), (others[:, limb] - others[:, root])[usable]
            repeat = (shares @ reaches.reshape(-1, 6)).reshape(-1, 2, 3)
            # Repeats count for less when they disagree with each other, or match poorly.
            doubt = (shares @ length(reaches) ** 2 - length(repeat) ** 2).clip(0)
            doubt += _DISTRUST * (_ALIKE * misfit.min(1)[:, None]) ** 2
            pull = variance[gap, limb] / (variance[gap, limb] + doubt) * ~seen[gap, limb]
            moves[gap, limb] = pull[..., None] * (repeat - poses[gap, limb] + poses[gap, root]) @ turns[gap].mT
    return moves


def _misfit(poses: np.ndarray, variance: np.ndarray, gap: slice, others: np.ndarray, fps: float) -> np.ndarray:
    """(gap's frames, others) how unlike two moments and their surroundings are; near 1 for a repeat."""
    reach = round(2 * _CONTEXT * fps)
    frames = np.arange(gap.start - reach, gap.stop + reach).clip(0, len(poses) - 1)
    weights = np.repeat(1 / (variance[frames][:, _COMPARED] + _ALIKE**2), 3, axis=1).astype(np.float32) / len(_COMPARED)
    own, others = (each[:, _COMPARED].reshape(len(each), -1) for each in (poses[frames], others))
    apart = (weights * own**2).sum(1)[:, None] - 2 * (weights * own) @ others.T + weights @ others.T**2
    apart = np.pad(apart, [(0, 0), (reach, reach)], "edge")
    misfit = np.zeros((gap.stop - gap.start, len(others)), np.float32)
    for lag, fade in enumerate(softmax(-0.5 * (np.arange(-reach, reach + 1) / (_CONTEXT * fps)) ** 2).tolist()):
        misfit += fade * apart[lag : lag + len(misfit), lag : lag + len(others)]
    return misfit
