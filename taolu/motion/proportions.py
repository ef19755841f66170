"""How large a body is. Points are (frames, points, 3), NaN where unseen; so is a length that they never show."""

import numpy as np

from taolu.motion.skeleton import REST_HEIGHT, both
from taolu.motion.vectors import length

_SHOULDER_OVER_ANKLE = 1.30 / REST_HEIGHT  # as a share of standing height


def leg_length(points: np.ndarray) -> float:
    """The usual length of thigh and shank together."""
    hips, knees, ankles = (points[:, both(part)] for part in ("hip", "knee", "ankle"))
    return _quantile(length(hips - knees) + length(knees - ankles), 0.5)


def leg_of(offsets: np.ndarray) -> float:
    """The same, from each joint's offset from its parent."""
    return float(length(offsets[both("knee", "ankle")]).sum() / 2)


def standing_height(points: np.ndarray) -> float:
    trunk = length((points[:, both("shoulder")] - points[:, both("hip")]).mean(1))
    return (leg_length(points) + _quantile(trunk, 0.75)) / _SHOULDER_OVER_ANKLE


def _quantile(lengths: np.ndarray, share: float) -> float:
    seen = lengths[np.isfinite(lengths)]
    return float(np.quantile(seen, share)) if seen.size else np.nan
