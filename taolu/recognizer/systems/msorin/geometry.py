"""Where each box is, how it moves, and how far it is from the others. Boxes are (clips, moments, slots, 4)."""

import torch
from torch import Tensor


def presence(boxes: Tensor) -> Tensor:
    return boxes.any(-1)


def geometry(boxes: Tensor) -> Tensor:
    """(..., 6 + slots): centre, size, the unsigned step from the moment before, and the distance to each box.

    A step or a distance to an absent box is 0.
    """
    centres, sizes, present = (boxes[..., :2] + boxes[..., 2:]) / 2, boxes[..., 2:] - boxes[..., :2], presence(boxes)
    steps = centres.diff(dim=1, prepend=centres[:, :1]).abs() * present.roll(1, 1)[..., None]
    distances = torch.cdist(centres, centres) * present[:, :, None]
    return torch.cat([centres - 0.5, sizes, steps, distances], -1) * present[..., None]


def jittered(boxes: Tensor) -> Tensor:
    """As another framing and another detector might have given them."""
    zoom = (0.12 * torch.randn(len(boxes), 1, 1, 1) + 0.06 * torch.randn(len(boxes), 1, 1, 2)).exp()
    shift = 0.03 * torch.randn(len(boxes), 1, 1, 2) + 0.015 * torch.randn(len(boxes), 1, boxes.shape[2], 2)
    moved = (boxes - 0.5) * zoom.tile(2) + 0.5 + shift.tile(2) + 0.003 * torch.randn_like(boxes)
    return moved * presence(boxes)[..., None]
