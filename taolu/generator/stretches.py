"""Stretches of motion as (frames, 25, 3) points on a floor at 0: taken from a Motion, retimed and compared."""

from dataclasses import replace

import numpy as np
from scipy.interpolate import make_interp_spline
from scipy.spatial.distance import cdist

from taolu.generator.rigging import STANDARD, about_up, heading_of
from taolu.motion.kinematics import with_nose_and_heels
from taolu.motion.motion import Motion
from taolu.motion.skeleton import JOINTS, MIRROR, REST_HEIGHT, both
from taolu.motion.vectors import UP, rotate, unit

PER_FRAME = ("positions", "rotations", "states", "uncertainty", "contacts")
_BONE_STARTS, _BONE_ENDS = (
    both("shoulder", "elbow", "hip", "knee", "hip"),
    both("elbow", "wrist", "knee", "ankle", "shoulder"),
)


def points_of(motion: Motion, frames: slice = slice(None)) -> np.ndarray:
    part = replace(motion, **{name: getattr(motion, name)[frames] for name in PER_FRAME})
    return with_nose_and_heels(part) - motion.floor * UP


def body_of(motion: Motion) -> np.ndarray:
    """The (25, 3) offsets of its points."""
    return np.concatenate([motion.offsets, STANDARD[len(JOINTS) :] * motion.height / REST_HEIGHT])


def mirrored(points: np.ndarray) -> np.ndarray:
    return points[:, MIRROR[: len(STANDARD)]] * [-1, 1, 1]


def sampled(points: np.ndarray, frames: np.ndarray) -> np.ndarray:
    """At frames that need not be whole."""
    spline = make_interp_spline(np.arange(len(points)), points, min(3, len(points) - 1))
    return spline(frames.clip(0, len(points) - 1))


def pose_distances(some: np.ndarray, others: np.ndarray) -> np.ndarray:
    """(some, others): about the radians by which their limbs and trunks differ, whatever their size and facing."""

    def bones(points: np.ndarray) -> np.ndarray:
        lines = unit(points[:, _BONE_ENDS] - points[:, _BONE_STARTS])
        return rotate(about_up(-heading_of(points))[:, None], lines).reshape(len(points), -1)

    return cdist(bones(some), bones(others)) / np.sqrt(len(_BONE_ENDS))
