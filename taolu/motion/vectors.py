"""Small vector helpers. Arrays end in an axis of 3 and may have any leading axes."""

from typing import Any

import numpy as np

UP = np.array([0.0, 1.0, 0.0])


def dot(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """The dot product, keeping its axis so that it broadcasts against vectors."""
    return np.einsum("...i,...i->...", a, b)[..., None]


def length(vectors: np.ndarray) -> np.ndarray:
    return np.sqrt(dot(vectors, vectors))[..., 0]


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(length(vectors), 1e-9)[..., None]


def across(vectors: np.ndarray, axis: np.ndarray) -> np.ndarray:
    """The part of each vector at right angles to a unit axis."""
    return vectors - dot(vectors, axis) * axis


def rotate(matrices: np.ndarray, vectors: np.ndarray) -> np.ndarray:
    return np.einsum("...ij,...j->...i", matrices, vectors)


def middle_joint(root: Any, aim: Any, aside: Any, span: Any, upper: Any, lower: Any) -> Any:
    """Where two bones meet whose tip lies `span` along the unit `aim`, bent toward the unit `aside`.

    Of arrays or of tensors. The three lengths must broadcast against the vectors.
    """
    along = (upper**2 - lower**2 + span**2) / (2 * span)
    return root + along * aim + (upper**2 - along**2).clip(min=0) ** 0.5 * aside


def shortest_turn(start: np.ndarray, end: np.ndarray) -> np.ndarray:
    """(..., 3, 3) rotations between unit vectors."""
    total = start + end
    halfway = total[..., :, None] * total[..., None, :] / (1 + dot(start, end))[..., None]
    return np.eye(3) - halfway + 2 * end[..., :, None] * start[..., None, :]
