"""Rotations with any leading axes, and forward kinematics: each joint is turned and placed relative to its parent."""

import numpy as np
from scipy.spatial.transform import Rotation

from taolu.motion.motion import Motion
from taolu.motion.skeleton import JOINTS, PARENTS
from taolu.motion.vectors import dot, length, rotate

_PARENTS = list(PARENTS[1 : len(JOINTS)])
_RIGID = 2e-4  # metres by which a joint may leave its offset unnoticed


# SciPy is given flat, writable arrays: it is much slower on others.
def matrices(quaternions: np.ndarray) -> np.ndarray:
    return Rotation.from_quat(quaternions.reshape(-1, 4).copy()).as_matrix().reshape(*quaternions.shape[:-1], 3, 3)


def quaternions_of(turns: np.ndarray) -> np.ndarray:
    return Rotation.from_matrix(turns.reshape(-1, 3, 3), assume_valid=True).as_quat().reshape(*turns.shape[:-2], 4)


def turns_about(rotation_vectors: np.ndarray) -> np.ndarray:
    return Rotation.from_rotvec(rotation_vectors.reshape(-1, 3)).as_matrix().reshape(*rotation_vectors.shape, 3)


def rotation_vectors_of(turns: np.ndarray) -> np.ndarray:
    return Rotation.from_matrix(turns.reshape(-1, 3, 3), assume_valid=True).as_rotvec().reshape(turns.shape[:-1])


def without_sign_jumps(quaternions: np.ndarray) -> np.ndarray:
    """q and -q are one rotation. Each frame gets the sign that moves least, so that they can be interpolated."""
    signs = np.cumprod(np.where(dot(quaternions[1:], quaternions[:-1]) < 0, -1, 1), axis=0)
    return np.concatenate([quaternions[:1], quaternions[1:] * signs])


def in_room(own: np.ndarray) -> np.ndarray:
    """From (frames, joints, 3, 3) turns that are relative to the parent, of all 22 joints or the first few."""
    turns = own.copy()
    for joint in range(1, turns.shape[1]):
        turns[:, joint] = turns[:, PARENTS[joint]] @ turns[:, joint]
    return turns


def from_parents(turns: np.ndarray) -> np.ndarray:
    """The reverse of `in_room`."""
    return np.concatenate([turns[:, :1], turns[:, _PARENTS].mT @ turns[:, 1:]], 1)


def placed(pelvis: np.ndarray, turns: np.ndarray, offsets: np.ndarray) -> np.ndarray:
    """(frames, points, 3) from the joints' turns in the room, and (points, 3) offsets, which may differ by frame."""
    parents = list(PARENTS[1 : offsets.shape[-2]])
    points = np.concatenate([pelvis[:, None], rotate(turns[:, parents], offsets[..., 1:, :])], 1)
    for point, parent in enumerate(parents, 1):
        points[:, point] += points[:, parent]
    return points


def moving_offsets(motion: Motion) -> dict[int, np.ndarray]:
    """The (frames, 3) place from its parent of the pelvis, and of any joint whose bone is not rigid."""
    bones = motion.positions[:, 1:] - motion.positions[:, _PARENTS]
    offsets = rotate(in_room(matrices(motion.rotations))[:, _PARENTS].mT, bones)
    moving = np.flatnonzero(length(offsets - motion.offsets[1:]).max(0) > _RIGID).tolist()
    return {0: motion.positions[:, 0]} | {bone + 1: offsets[:, bone] for bone in moving}
