"""Points as joint rotations, in which poses can be blended and given to another body without stretching a bone."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.ndimage import gaussian_filter1d, maximum_filter1d

from taolu.motion.kinematics import fit_skeleton
from taolu.motion.proportions import leg_of
from taolu.motion.skeleton import PARENTS, REST_OFFSETS, both
from taolu.motion.turns import in_room, matrices, placed, rotation_vectors_of, turns_about
from taolu.motion.vectors import UP, across, length, middle_joint, rotate, unit

STANDARD = REST_OFFSETS[:25]
HIPS, KNEES, ANKLES, TOES, HEELS = (both(part) for part in ("hip", "knee", "ankle", "foot", "heel"))
_PARENTS = list(PARENTS[1 : len(STANDARD)])
_KICKING = (0.15, 0.35)  # metres over the other ankle, between which a foot stops drawing the hips after it


@dataclass(frozen=True, eq=False)
class Rig:
    """The (frames, 3) pelvis, (frames, 22, 3, 3) turns from each joint's parent, and (frames, 25, 3) offsets."""

    root: np.ndarray
    turns: np.ndarray
    offsets: np.ndarray

    def __getitem__(self, frames: slice | list[int]) -> "Rig":
        return Rig(self.root[frames], self.turns[frames], self.offsets[frames])

    @property
    def frames(self) -> np.ndarray:
        """Each joint's turn in the room."""
        return in_room(self.turns)

    @property
    def points(self) -> np.ndarray:
        return placed(self.root, self.frames, self.offsets)

    def on_body(self, offsets: np.ndarray) -> "Rig":
        return replace(self, offsets=np.broadcast_to(offsets, self.offsets.shape))


def rig_from(root: np.ndarray, quaternions: np.ndarray) -> Rig:
    """It has no body yet."""
    return Rig(root, matrices(quaternions), np.zeros((len(root), *STANDARD.shape)))


def rig_of(points: np.ndarray, fps: float) -> Rig:
    """Its points are exactly these (frames, 25, 3) ones."""
    rig = rig_from(points[:, 0], fit_skeleton(points, fps)[1])
    rig.offsets[:, 1:] = rotate(rig.frames[:, _PARENTS].mT, points[:, 1:] - points[:, _PARENTS])
    return rig


def turned_toward(start: np.ndarray, end: np.ndarray, share: np.ndarray) -> np.ndarray:
    """(..., 3, 3) turns that are a share of the shortest way from one to the other, or beyond."""
    return start @ turns_about(rotation_vectors_of(start.mT @ end) * share[..., None])


def about_up(angles: np.ndarray | float) -> np.ndarray:
    """(..., 3, 3) turns to the left by so many radians."""
    return turns_about(np.multiply.outer(angles, UP))


def heading_of(points: np.ndarray) -> np.ndarray:
    """Radians to the left of +Z in which the hips of (..., 25, 3) points face."""
    left = points[..., HIPS[0], :] - points[..., HIPS[1], :]
    return np.arctan2(-left[..., 2], left[..., 0])


def turn_between(start: np.ndarray, end: np.ndarray) -> float:
    """The shortest turn from one pose's heading to another's."""
    return float(np.angle(np.exp(1j * (heading_of(end) - heading_of(start)))))


def set_down(points: np.ndarray, anchor: np.ndarray, spot: np.ndarray, turn: float) -> np.ndarray:
    """Turned about the upright through `anchor`, and moved over the floor to bring that to `spot`."""
    return rotate(about_up(turn), points - across(anchor, UP)) + across(spot, UP)


def standing_on(rig: Rig, ankles: np.ndarray, soles: np.ndarray, fps: float) -> np.ndarray:
    """The rig's points with its legs bent to (frames, 2, 3) ankles, and its feet turned as (frames, 2, 3, 3) soles.

    The hips sink where a low foot is out of reach.
    """
    points = rig.points
    thigh, shank = length(rig.offsets[:, KNEES]), length(rig.offsets[:, ANKLES])
    own_leg = points[:, ANKLES] - points[:, HIPS]
    # A bent knee is never quite straightened: it would snap.
    reach = np.maximum(length(own_leg), 0.995 * (thigh + shank))
    leg = ankles - points[:, HIPS]
    lack = -leg[..., 1] - np.sqrt(np.maximum(reach**2 - length(across(leg, UP)) ** 2, 0.01))
    raised = ankles[..., 1] - ankles[..., 1].min(1, keepdims=True)
    lack = (lack.clip(0) * np.interp(raised, _KICKING, (1, 0))).max(1)
    eased = gaussian_filter1d(maximum_filter1d(lack, 2 * round(0.06 * fps) + 1), 0.05 * fps)
    inward = np.minimum(np.arange(len(lack)), np.arange(len(lack))[::-1]) / (0.15 * fps)

    forward = np.cross(unit(own_leg), rig.frames[:, HIPS][..., 0])
    # A knee that is locked backward stays so only while its foot is left alone.
    bend = points[:, KNEES] - points[:, HIPS] + forward * (1e-4 + 0.5 * length(leg - own_leg))[..., None]
    hinge = np.cross(bend, unit(own_leg))
    points[..., 1] -= np.maximum(lack, eased * inward.clip(max=1))[:, None]
    leg = ankles - points[:, HIPS]
    aim, span = unit(leg), length(leg).clip(np.abs(thigh - shank) + 0.02, reach)
    sizes = (each[..., None] for each in (span, thigh, shank))
    points[:, KNEES] = middle_joint(points[:, HIPS], aim, unit(np.cross(aim, hinge)), *sizes)
    points[:, ANKLES] = points[:, HIPS] + span[..., None] * aim
    for part in (TOES, HEELS):
        points[:, part] = points[:, ANKLES] + rotate(soles, rig.offsets[:, part])
    return points


def retargeted(points: np.ndarray, offsets: np.ndarray, fps: float) -> np.ndarray:
    """The same movement by a body with these (25, 3) offsets. The feet's path is only scaled, about the origin."""
    rig = rig_of(points, fps)
    scale = leg_of(offsets) / leg_of(np.median(rig.offsets, 0))
    rig = rig.on_body(offsets)
    hips = scale * points[:, HIPS].mean(1) - rig.points[:, HIPS].mean(1)
    return standing_on(replace(rig, root=rig.root + hips), scale * points[:, ANKLES], rig.frames[:, ANKLES], fps)
