"""Hold the network's belief against the input: which points were really seen, and how far to keep them as they came."""

from dataclasses import dataclass

import numpy as np

from taolu.generator.inference import Belief
from taolu.motion.motion import JointState
from taolu.motion.skeleton import INDEX, JOINTS, TRUNK_CORNERS, both, indices
from taolu.motion.timing import follow
from taolu.motion.vectors import length
from taolu.synthetic.bodies import BODY, TWIN

_SEEN_SCORE = 0.5
_TRUNK = indices("pelvis", "spine1", "spine2", "spine3", "neck", "head") + both("collar")
_STRAY = np.where(np.isin(range(len(BODY)), _TRUNK), 0.25, 0.12)  # metres; rigs differ most in the trunk
_LIMB_BONES = both("shoulder", "elbow", "hip", "knee"), both("elbow", "wrist", "knee", "ankle")
_TOLERABLE_NOISE = 0.004  # metres; at this level a capture and the network count the same
_DERIVED_FROM = {
    "pelvis": both("hip"),
    "head": indices("nose"),
    **dict.fromkeys(("neck", "left_collar", "right_collar"), both("shoulder")),
    **dict.fromkeys(("spine1", "spine2", "spine3"), TRUNK_CORNERS),
}


@dataclass(frozen=True, eq=False)
class Evidence:
    """The input's (frames, 25, 3) points with swaps undone, and (frames, 25) which were seen, swapped or stray."""

    points: np.ndarray
    seen: np.ndarray
    swapped: np.ndarray
    stray: np.ndarray


def sift(points: np.ndarray, scores: np.ndarray, belief: Belief, is_3d: bool) -> Evidence:
    axes = 3 if is_3d else 2
    own, twin = (length((given - belief.points)[..., :axes]) for given in (points, points[:, TWIN]))
    swapped = (np.maximum(belief.swapped, belief.swapped[:, TWIN]) > 0.5) & (scores[:, TWIN] > 0)
    swapped &= (twin < own) | (scores == 0)
    present = np.where(swapped, scores[:, TWIN], scores) >= _SEEN_SCORE
    stray = present & (np.where(swapped, twin, own) > _STRAY * belief.zoom[:, None])
    return Evidence(np.where(swapped[..., None], points[:, TWIN], points), present & ~stray, swapped & present, stray)


def joint_states(seen: np.ndarray) -> np.ndarray:
    states = np.full((len(seen), len(JOINTS)), JointState.FILLED, np.uint8)
    for joint, sources in _DERIVED_FROM.items():
        states[seen[:, sources].all(1), INDEX[joint]] = JointState.DERIVED
    states[seen[:, : len(JOINTS)]] = JointState.SEEN
    return states


def capture_noise(evidence: Evidence) -> tuple[float, float]:
    """A 3D capture's jitter, and the slow error that shows in the rest of its bones' stretching, in metres."""
    points = np.where(evidence.seen[..., None], evidence.points, np.nan)
    jolts = np.abs(np.diff(points, 4, axis=0))
    jolts = jolts[np.isfinite(jolts)]
    # The lower quartile, 0.32 sigma, leaves out real fast movement. A 4th difference has 70 times the variance.
    jitter = np.quantile(jolts, 0.25) / 0.32 / np.sqrt(70) if jolts.size else 0.0
    bones = [bone[np.isfinite(bone)] for bone in length(points[:, _LIMB_BONES[0]] - points[:, _LIMB_BONES[1]]).T]
    stretch = [1.05 * np.median(np.abs(bone - np.median(bone))) for bone in bones if bone.size]
    return float(jitter), float(np.sqrt(max(np.median(stretch or 0) ** 2 - jitter**2, 0)))


def faith_in_capture(noise: float) -> float:
    """From 1 for a capture that should be left alone to 0 for one that the network improves."""
    return 1 / (1 + (noise / _TOLERABLE_NOISE) ** 4)


def keep_capture(evidence: Evidence, belief: Belief, faith: float, fps: float) -> tuple[np.ndarray, np.ndarray]:
    """Points and their spread, moved back to the capture as far as it can be believed, easing off into gaps."""
    if faith < 0.02:
        return belief.points, belief.spread
    misses = (evidence.points - belief.points) * evidence.seen[..., None]
    shifts = [follow(misses[:, point], 1e6 * seen + 1, (0.15 * fps) ** 2) for point, seen in enumerate(evidence.seen.T)]
    kept = faith * evidence.seen[..., None]
    return belief.points + faith * np.stack(shifts, 1), (1 - kept) * belief.spread + kept * 0.001
