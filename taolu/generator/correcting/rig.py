"""A performance with handles on it: turns added at its joints, a shift of the pelvis, and delays of its parts."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy.interpolate import CubicSpline

from taolu.motion.motion import Motion
from taolu.motion.skeleton import JOINTS, PARENTS, both, indices
from taolu.motion.turns import in_room, matrices, placed, quaternions_of, turns_about, without_sign_jumps
from taolu.motion.vectors import dot, length, rotate
from taolu.synthetic.bodies import below

# The radians about X, Y and Z that count as one unit of change. Knees and elbows are all but hinges.
_GIVE = {
    "pelvis": (0.15, 0.2, 0.15),
    "spine1": (0.18, 0.2, 0.18),
    "spine3": (0.15, 0.2, 0.15),
    "neck": (0.2, 0, 0.2),
    "collar": (0, 0.1, 0.1),
    "shoulder": (0.4, 0.4, 0.4),
    "elbow": (0, 0.5, 0.08),
    "hip": (0.45, 0.35, 0.35),
    "knee": (0.6, 0, 0.08),
    "ankle": (0.45, 0.25, 0.35),
}
_SHIFT_GIVE, _DELAY_GIVE = 0.15, 0.6  # metres, seconds
_JOINT_GIVE = np.array([_GIVE.get(joint.rpartition("_")[2], (0, 0, 0)) for joint in JOINTS])
TURNED, AXES = np.nonzero(_JOINT_GIVE)
SHIFTS, TURNS, DELAYS = slice(0, 3), slice(3, 3 + len(TURNED)), slice(3 + len(TURNED), None)

_TRAVEL = len(JOINTS)  # the pelvis's path is a track beside the joints' turns
_PARTS = [
    [_TRAVEL, 0, *both("hip", "knee", "ankle")],
    [0],
    indices("spine1", "spine2", "spine3"),
    *(below(joint) for joint in both("collar", "elbow", "hip", "knee")),
]
_MEMBERS = np.array(
    [[track in part and (track < _TRAVEL or 0 in part) for track in range(_TRAVEL + 1)] for part in _PARTS], float
)
_PARENTS = list(PARENTS[: len(JOINTS)])
_CARRIES = np.array([[point in below(joint) for joint in range(len(JOINTS))] for point in range(len(JOINTS))])


class Pose(NamedTuple):
    """The body in each frame, and how it answers to each handle.

    Attributes:
        local: (frames, 22, 3, 3) each joint's turn from its parent.
        slopes: (frames, 22, 3, handles) of the positions.
        spins: (frames, turns, 3) the axis of each turning handle, in the joint's parent.
    """

    positions: np.ndarray
    local: np.ndarray
    slopes: np.ndarray
    spins: np.ndarray


class Tracks:
    """A motion's turns and path at any time between its frames."""

    def __init__(self, motion: Motion) -> None:
        turns = without_sign_jumps(motion.rotations)
        tracks = np.concatenate([turns, np.pad(motion.positions[:, :1], [(0, 0), (0, 0), (0, 1)])], 1)
        self._cubics = CubicSpline(np.arange(len(tracks)), tracks).c

    def at(self, frames: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The (n, 23, 4) quaternions and then the path, and their change in a frame; `frames` may differ by track."""
        inside = frames.clip(0, self._cubics.shape[1])
        whole = np.minimum(inside.astype(int), self._cubics.shape[1] - 1)
        (a, b, c, d), part = self._cubics[:, whole, np.arange(_TRAVEL + 1)], (inside - whole)[..., None]
        rates = ((3 * a * part + 2 * b) * part + c) * (inside == frames)[..., None]
        return ((a * part + b) * part + c) * part + d, rates


def spin_matrices(turns: np.ndarray) -> np.ndarray:
    """From a small change of each rotation vector to the turn that it adds."""
    angle = length(turns)[..., None, None] + 1e-6
    cross = np.cross(np.eye(3), turns[..., None, :])
    return np.eye(3) + (1 - np.cos(angle)) / angle**2 * cross + (angle - np.sin(angle)) / angle**3 * cross @ cross


class Rig:
    """Some frames of a motion. Only rotations change, so bones keep their lengths.

    Attributes:
        give: for each handle, the amount that counts as one unit of change.
    """

    def __init__(self, motion: Motion, frames: slice, retimed: bool) -> None:
        self.motion, self.frames = motion, frames
        self._tracks = Tracks(motion) if retimed else None
        delays = np.full(len(_PARTS) * retimed, _DELAY_GIVE)
        self.give = np.r_[np.full(3, _SHIFT_GIVE), _JOINT_GIVE[TURNED, AXES], delays]
        self._local = matrices(motion.rotations[frames])
        # A capture that was judged unrepaired has its joints a little off its rotations.
        positions = motion.positions[frames]
        self._stray = positions - placed(positions[:, 0], in_room(self._local), motion.offsets)

    def pose(self, handles: np.ndarray) -> Pose:
        """With (frames, handles) amounts."""
        pelvis, local = self.motion.positions[self.frames, 0], self._local
        if self._tracks:
            own = np.arange(self.frames.start, self.frames.stop)[:, None]
            tracks, rates = self._tracks.at(own - self.motion.fps * handles[:, DELAYS] @ _MEMBERS)
            pelvis, local = tracks[:, _TRAVEL, :3], matrices(tracks[:, :_TRAVEL])
        turns = np.zeros(local.shape[:3])
        turns[:, TURNED, AXES] = handles[:, TURNS]
        added = turns_about(turns)
        local = added @ local
        own = in_room(local)
        positions, parents = placed(pelvis + handles[:, SHIFTS], own, self.motion.offsets), own[:, _PARENTS]
        parents[:, 0] = np.eye(3)

        spins = spin_matrices(turns).mT[:, TURNED, AXES]
        slopes = np.empty((*positions.shape, len(self.give)))
        slopes[..., SHIFTS] = np.eye(3)
        slopes[..., TURNS] = _swung(positions, TURNED, rotate(parents[:, TURNED], spins))
        if self._tracks:
            (v, w), (dv, dw) = (np.split(each[:, :_TRAVEL], [3], -1) for each in (tracks, rates))
            axes = rotate(parents @ added, 2 * (w * dv - dw * v + np.cross(v, dv)))
            speeds = _swung(positions, np.arange(_TRAVEL), axes) @ _MEMBERS.T[:_TRAVEL]
            slopes[..., DELAYS] = -self.motion.fps * (speeds + rates[:, None, _TRAVEL, :3, None] * _MEMBERS[:, _TRAVEL])
        return Pose(positions + self._stray, local, slopes, spins)

    def moved(self, handles: np.ndarray) -> Motion:
        """The whole motion; a frame whose handles are at rest stays as it was, bit for bit."""
        pose, touched = self.pose(handles), handles.any(1)
        positions, rotations = self.motion.positions.copy(), self.motion.rotations.copy()
        turns = quaternions_of(pose.local)
        turns *= np.where(dot(turns, rotations[self.frames]) < 0, -1, 1)
        # Rounded as the motion file rounds, so that what is judged here is what is saved.
        positions[self.frames][touched] = pose.positions[touched].astype(np.float32)
        rotations[self.frames][touched] = turns[touched].astype(np.float32)
        return replace(self.motion, positions=positions, rotations=rotations)


def _swung(positions: np.ndarray, joints: np.ndarray, axes: np.ndarray) -> np.ndarray:
    """(frames, 22, 3, n): how fast each point moves as each of n joints turns about its (frames, n, 3) axis."""
    points, turns = np.nonzero(_CARRIES[:, joints])
    slopes = np.zeros((len(positions), len(JOINTS), len(joints), 3))
    slopes[:, points, turns] = np.cross(axes[:, turns], positions[:, points] - positions[:, joints[turns]])
    return slopes.mT
