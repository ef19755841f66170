"""A pose as its own chest and hips see it, so that the way it faces does not count.

Points are (windows, 3, 25, frames). The limbs are the left and right arm, then the left and right leg.
"""

import torch
from torch import Tensor

from taolu.generator.features import norm
from taolu.motion.skeleton import both
from taolu.synthetic.bodies import BODY, below

ROOTS, MIDDLES, TIPS = both("shoulder", "hip"), both("elbow", "knee"), both("wrist", "ankle")
VECTORS = 9  # of a shape: from each limb's root to its middle, then to its tip, and the spine
LIMBS = torch.tensor([[point in below(middle) for point in range(len(BODY))] for middle in MIDDLES])
_CARRIED = torch.tensor(
    [[point == middle for middle in MIDDLES] + [point in below(tip) for tip in TIPS] for point in range(len(BODY))]
).float()
_LIMB_OF, _TWIN_VECTORS = [0, 1, 2, 3, 0, 1, 2, 3, 2], [1, 0, 3, 2, 5, 4, 7, 6, 8]


def lefts(points: Tensor) -> Tensor:
    """(windows, 2, VECTORS, frames) X and Z of the level direction to the left, for each vector of a shape."""
    across = points[:, ::2, ROOTS[::2]] - points[:, ::2, ROOTS[1::2]]
    across = across + 0.25 * across.flip(2)
    return (across / norm(across)[:, None])[:, :, [limb // 2 for limb in _LIMB_OF]]


def _turned(vectors: Tensor, cos: Tensor, sin: Tensor) -> Tensor:
    x, y, z = vectors.unbind(1)
    return torch.stack([x * cos + z * sin, y, z * cos - x * sin], 1)


def shape_of(points: Tensor) -> Tensor:
    """(windows, 3, VECTORS, frames) with X to the left and Z to the front."""
    spine = (points[:, :, ROOTS[:2]] - points[:, :, ROOTS[2:]]).mean(2, keepdim=True)
    vectors = torch.cat([points[:, :, MIDDLES + TIPS] - points[:, :, ROOTS + ROOTS], spine], 2)
    return _turned(vectors, *lefts(points).unbind(1))


def mirror_shape(shape: Tensor) -> Tensor:
    return shape[:, :, _TWIN_VECTORS] * shape.new_tensor([-1, 1, 1])[:, None, None]


def with_limbs_moved(points: Tensor, change: Tensor) -> Tensor:
    """By a (windows, 3, 8, frames) change of the shape's limbs. Feet go with their ankles."""
    cos, sin = lefts(points.detach())[:, :, :8].unbind(1)
    return points + _CARRIED.to(points.device) @ _turned(change, cos, -sin)
