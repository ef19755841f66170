"""PointNet++'s set abstraction: sample centres, group the points around each, and pool what a small network sees."""

from functools import partial
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

_norm = partial(nn.BatchNorm1d, momentum=0.2)  # settles within a short lesson


class Points(NamedTuple):
    """(clips, points, 3) places and (clips, points, channels) features."""

    places: Tensor
    features: Tensor


def farthest_points(places: Tensor, count: int) -> tuple[Tensor, Tensor]:
    """(clips, count) points, each the farthest from those before it, and their squared distances to all points.

    The first is the farthest from the middle, so that the order of the points does not matter.
    """
    axes, clips = places.permute(2, 0, 1).contiguous().numpy(), np.arange(len(places))  # NumPy's small steps cost less
    chosen, distances = [], []
    nearest = np.square(axes - axes.mean(2, keepdims=True)).sum(0)
    for number in range(count):
        chosen.append(nearest.argmax(1))
        distances.append(np.square(axes - axes[:, clips, chosen[-1], None]).sum(0))
        nearest = np.minimum(nearest, distances[-1]) if number else distances[-1]
    return torch.from_numpy(np.stack(chosen, 1)), torch.from_numpy(np.stack(distances, 1))


def ball_groups(squared_distances: Tensor, radius: float, size: int) -> Tensor:
    """(clips, centres, size) the nearest points within the radius. The nearest of all fills the places left over."""
    near, members = squared_distances.topk(size, largest=False)
    return torch.where(near <= radius**2, members, members[..., :1])


def picked(values: Tensor, points: Tensor) -> Tensor:
    """(clips, ..., channels) from each clip's own (clips, points, channels) values."""
    rows = points.flatten(1) + values.shape[1] * torch.arange(len(values))[:, None]
    return values.flatten(0, 1).index_select(0, rows.flatten()).view(*points.shape, -1)


class SetNetwork(nn.Module):
    """Two layers on each of (..., members, channels), and the largest answer among the members."""

    def __init__(self, channels: int, hidden: int, width: int) -> None:
        super().__init__()
        self.each = nn.Sequential(
            nn.Linear(channels, hidden, bias=False), _norm(hidden), nn.ReLU(True), nn.Linear(hidden, width)
        )
        self.pooled = nn.Sequential(_norm(width), nn.ReLU(True))  # cheaper after pooling than before

    def forward(self, members: Tensor) -> Tensor:
        answers = self.each(members.flatten(0, -2)).unflatten(0, (-1, members.shape[-2]))
        return self.pooled(answers.max(1).values).view(*members.shape[:-2], -1)


class SetAbstraction(nn.Module):
    def __init__(self, channels: int, hidden: int, width: int, centres: int, radius: float, size: int) -> None:
        super().__init__()
        self.centres, self.radius, self.size = centres, radius, size
        self.network = SetNetwork(channels + 3, hidden, width)

    def forward(self, points: Points) -> Points:
        chosen, distances = farthest_points(points.places, self.centres)
        centres, groups = picked(points.places, chosen), ball_groups(distances, self.radius, self.size)
        offsets = (picked(points.places, groups) - centres[:, :, None]) / self.radius
        return Points(centres, self.network(torch.cat([offsets, picked(points.features, groups)], -1)))
