"""Between points and a skeleton by geometry alone: no joint that was seen is moved."""

import numpy as np

from taolu.errors import InputError
from taolu.motion.kinematics import fit_skeleton
from taolu.motion.motion import JointState, Motion
from taolu.motion.observation import Observation
from taolu.motion.proportions import leg_length
from taolu.motion.skeleton import (
    INDEX,
    JOINTS,
    LIMB_JOINTS,
    POINTS,
    REST_HEIGHT,
    REST_OFFSETS,
    REST_PLACES,
    both,
    indices,
)
from taolu.motion.timing import at_steady_rate
from taolu.motion.vectors import dot, unit

_TRUNK = indices("pelvis", "spine1", "spine2", "spine3", "neck", "head") + both("collar")
_RECONSTRUCT = "`taolu reconstruct` with --export fills in what is missing"


def points_of(motion: Motion) -> Observation:
    """Joints that were filled in have a score of 0."""
    points = np.full((len(motion.positions), len(POINTS), 3), np.nan)
    scores = np.zeros(points.shape[:2])
    points[:, : len(JOINTS)], scores[:, : len(JOINTS)] = motion.positions, motion.states != JointState.FILLED
    return Observation(points, motion.times, scores)


def steadied(observation: Observation) -> tuple[Observation, float]:
    if len(observation.times) < 2:
        raise InputError("it has a single frame, and so no frame rate; CSV can hold it")
    return at_steady_rate(observation)


def skeleton_of(observation: Observation, bridge_gaps: bool = False) -> Motion:
    """A 3D capture with rotations. Its bones keep the capture's lengths, which may change from frame to frame.

    Gaps are refused, or else bridged by straight lines and marked as filled.
    """
    observation, fps = steadied(observation)
    seen = observation.seen & (observation.scores > 0)
    _require_whole(seen, observation.times, bridge_gaps)
    points, frames = observation.points.copy(), np.arange(len(seen))
    for point in np.flatnonzero(seen.any(0) & ~seen.all(0)):
        known = seen[:, point]
        points[:, point] = np.stack([np.interp(frames, frames[known], axis) for axis in points[known, point].T], -1)
    points[:, ~seen.any(0)] = np.nan
    size = leg_length(points) / leg_length(REST_PLACES[None])
    _add_trunk(points, size)
    _add_feet(points, size)
    _, rotations, offsets = fit_skeleton(points, fps)

    states = np.where(seen, JointState.SEEN, JointState.FILLED)
    for point in np.flatnonzero(~seen.any(0)):
        states[seen[:, LIMB_JOINTS].any(1), point] = JointState.DERIVED
    positions = points[:, : len(JOINTS)]
    return Motion(
        positions=positions,
        rotations=rotations,
        offsets=offsets,
        fps=fps,
        states=states[:, : len(JOINTS)].astype(np.uint8),
        uncertainty=np.full(positions.shape, observation.least_error),
        contacts=np.zeros((len(points), 2), bool),
        floor=float(np.quantile(positions[..., 1].min(1), 0.1)) - 0.02 * size,
        height=REST_HEIGHT * size,
        size_source="measured" if observation.size_is_measured else "assumed",
        from_camera=False,
        cuts=observation.cuts,
        nature=observation.nature,
    )


def _require_whole(seen: np.ndarray, times: np.ndarray, bridge_gaps: bool) -> None:
    for joint in LIMB_JOINTS:
        if not seen[:, joint].any():
            raise InputError(f"it has no {POINTS[joint]}, and this format needs a whole body; {_RECONSTRUCT}")
    gaps = (~seen & seen.any(0))[:, : len(JOINTS)]
    if gaps.any() and not bridge_gaps:
        frame, joint = np.argwhere(gaps)[0]
        raise InputError(
            f"its {JOINTS[joint]} is unseen at {times[frame]:.2f} s, and this format cannot hold a gap; "
            f"CSV, TRC and C3D can, and {_RECONSTRUCT}"
        )


def _add(points: np.ndarray, point: int | list[int], usual: np.ndarray) -> None:
    points[:, point] = np.where(np.isnan(points[:, point]), usual, points[:, point])


def _add_trunk(points: np.ndarray, size: float) -> None:
    """What the capture lacks goes where the standard body has it, between the hips and the shoulders."""
    hips, shoulders = points[:, both("hip")], points[:, both("shoulder")]
    base, rise = hips.mean(1), shoulders.mean(1) - hips.mean(1)
    low_left, high_left = unit(hips[:, 0] - hips[:, 1]), unit(shoulders[:, 0] - shoulders[:, 1])
    for point in _TRUNK:
        x, y, z = REST_PLACES[point]
        share = y / REST_PLACES[INDEX["left_shoulder"], 1]
        left = unit(low_left + min(share, 1) * (high_left - low_left))
        _add(points, point, base + share * rise + size * (x * left + z * unit(np.cross(left, rise))))
    neck, head = (points[:, INDEX[name]] for name in ("neck", "head"))
    _add(points, INDEX["nose"], head + 0.1 * size * unit(np.cross(high_left, head - neck)))


def _add_feet(points: np.ndarray, size: float) -> None:
    """A foot turns about the same axis as its knee."""
    hips, knees, ankles, toes = (points[:, both(part)] for part in ("hip", "knee", "ankle", "foot"))
    shins = unit(ankles - knees)
    bend = np.cross(unit(knees - hips), shins)
    left = bend * dot(bend, bend) + 0.05 * unit(hips[:, :1] - hips[:, 1:])
    left += 0.3 * np.nan_to_num(np.cross(unit(toes - ankles), shins))
    _, down, forward = size * np.abs(REST_OFFSETS[INDEX["left_foot"]])
    _add(points, both("foot"), ankles + down * shins + forward * unit(np.cross(shins, left)))
    _add(points, both("heel"), ankles + 0.4 * np.cross(unit(left), points[:, both("foot")] - ankles))
