"""Keep the arms out of the trunk, which a hand's straight way from one key pose to the next may cross."""

import numpy as np
from scipy.ndimage import gaussian_filter1d

from taolu.motion.bones import hold_lengths
from taolu.motion.skeleton import both, indices
from taolu.motion.vectors import dot, length, unit

_ROOM = 0.13  # metres from the spine to the line of a forearm
_ALONG = np.linspace(0, 1, 5)[:, None]
_EASING, _ROUNDS, _NEGLIGIBLE = 0.07, 4, 0.01
_ELBOWS, _WRISTS = both("elbow"), both("wrist")


def forearm_gaps(points: np.ndarray) -> np.ndarray:
    """(frames, 2, places, 3) from the spine to places along each forearm, from the elbow to the wrist."""
    low, high = points[:, indices("pelvis", "spine3"), None, None].swapaxes(0, 1)
    places = points[:, _ELBOWS, None] * (1 - _ALONG) + points[:, _WRISTS, None] * _ALONG - low
    spine = high - low
    return places - spine * (dot(places, spine) / dot(spine, spine)).clip(0, 1)


def with_arms_clear(points: np.ndarray, freedom: np.ndarray, lengths: np.ndarray, fps: float) -> np.ndarray:
    """`freedom` is how far each frame may change, from 0 to 1; `lengths` are the links' to be held."""
    variance = np.full(points.shape, 1e-6)
    variance[:, _ELBOWS + _WRISTS] = 1
    for _ in range(_ROUNDS):
        gaps = forearm_gaps(points)
        depths = (_ROOM - length(gaps)).clip(0) * freedom[:, None, None]
        if depths.max() < _NEGLIGIBLE:
            break
        pushes = unit(gaps + 1e-9) * (depths**2 / (depths.sum(2, keepdims=True) + 1e-9))[..., None]
        points = points.copy()
        for joints, shares in ((_ELBOWS, 1 - _ALONG), (_WRISTS, _ALONG)):
            push = gaussian_filter1d((2 * shares * pushes).sum(2), _EASING * fps, axis=0)
            points[:, joints] += push * freedom[:, None, None]
        points = hold_lengths(points, variance, lengths)
    return points
