"""Make bone lengths constant by moving the joints that are least sure."""

import numpy as np

from taolu.motion.skeleton import MIRROR, indices, other_side
from taolu.motion.vectors import length

_ONE_SIDE = [
    ("left_hip", "right_hip"),
    ("left_collar", "right_collar"),
    ("left_hip", "spine1"),
    ("spine1", "spine2"),
    ("spine2", "spine3"),
    ("spine3", "left_collar"),
    ("left_collar", "left_shoulder"),
    ("left_shoulder", "left_elbow"),
    ("left_elbow", "left_wrist"),
    ("left_hip", "left_knee"),
    ("left_knee", "left_ankle"),
    ("left_ankle", "left_foot"),
]
# Distances that never change: the bones, and the triangles that keep the pelvis and the chest rigid.
_LINKS = sorted({tuple(sorted(indices(*ends))) for link in _ONE_SIDE for ends in (link, map(other_side, link))})
_A, _B = np.array(_LINKS).T
_TWINS = [_LINKS.index(tuple(sorted((MIRROR[a], MIRROR[b])))) for a, b in _LINKS]
_ROUNDS = 16


def link_lengths(points: np.ndarray, usable: np.ndarray, symmetric: bool) -> np.ndarray:
    """Each link's usual length, from the (frames, points) usable ends where there are any."""
    lengths = length(points[:, _A] - points[:, _B])
    usable = usable[:, _A] & usable[:, _B]
    usual = np.array([np.median(row[ok] if ok.any() else row) for row, ok in zip(lengths.T, usable.T, strict=True)])
    return (usual + usual[_TWINS]) / 2 if symmetric else usual


def hold_lengths(points: np.ndarray, variance: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """Project (frames, points, 3) onto the link lengths, moving each coordinate in proportion to its variance."""
    moved, variance = (
        np.ascontiguousarray(a.transpose(1, 2, 0), np.float32) for a in (points - points[:, :1], variance)
    )
    for _ in range(_ROUNDS):
        for a, b, wanted in zip(_A, _B, lengths.astype(np.float32), strict=True):
            link = moved[b] - moved[a]
            span = np.sqrt((link * link).sum(0)) + 1e-9
            link /= span
            give_a, give_b = variance[a] * link, variance[b] * link
            pull = (span - wanted) / (((give_a + give_b) * link).sum(0) + 1e-12)
            moved[a] += pull * give_a
            moved[b] -= pull * give_b
    return moved.transpose(2, 0, 1) + points[:, :1]
