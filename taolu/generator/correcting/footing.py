"""Which feet are planted. A motion's own contacts are not enough: a made one may say that both always are."""

import numpy as np
from scipy.ndimage import gaussian_filter1d

from taolu.motion.motion import Motion
from taolu.motion.skeleton import FOOT_POINTS, SOLE_DEPTHS
from taolu.motion.timing import runs
from taolu.motion.vectors import length

_NEAR_FLOOR = 0.08  # metres
_STILL, _STILL_IN_CONTACT = 0.15, 0.3  # metres a second
_SHORTEST_STEP = 0.1  # seconds


def planted_points(motion: Motion) -> np.ndarray:
    """(frames, 4) for the ankles and then the toes."""
    points = motion.positions[:, FOOT_POINTS]
    speeds = length(gaussian_filter1d(points, max(0.03 * motion.fps, 0.7), axis=0, order=1, mode="nearest"))
    soles = (points[..., 1] - motion.floor - SOLE_DEPTHS).reshape(-1, 2, 2).min(1)
    still = speeds * motion.fps < np.tile(np.where(motion.contacts, _STILL_IN_CONTACT, _STILL), 2)
    return still & np.tile(soles < _NEAR_FLOOR, 2)


def with_steps(planted: np.ndarray, frames: slice, fps: float, reach: float) -> slice:
    """Widen frames to the steps that placed and that lift the feet planted in them, if those are within `reach` s."""
    start, stop, swing = frames.start, frames.stop, round(0.5 * fps)
    for foot in (planted[:, :2] | planted[:, 2:]).T:
        for contact in runs(foot, bridge=round(_SHORTEST_STEP * fps)):
            near = frames.start - contact.start <= reach * fps and contact.stop - frames.stop <= reach * fps
            if near and contact.start < frames.stop and frames.start < contact.stop:
                start, stop = min(start, contact.start - swing), max(stop, contact.stop + swing)
    return slice(max(0, start), min(len(planted), stop))


def worst_drift(original: Motion, changed: Motion) -> float:
    """The most by which a foot's stiller end travels further over the floor in one contact than it did, in metres."""
    planted, drifts = planted_points(original), [0.0]
    for foot in range(2):
        for contact in runs(planted[:, foot] | planted[:, 2 + foot]):
            ends = [motion.positions[contact][:, FOOT_POINTS[foot::2], ::2] for motion in (original, changed)]
            before, after = (length(each - each[0]).max(0) for each in ends)
            drifts.append(float((after - before).min()))
    return max(drifts)
