"""Deformable adaptive graph convolution (equations 6 to 11). Features are (frames, joints, width)."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

NEIGHBOURS = 8
_KEY = 8


def nearest_attention(query: Tensor, key: Tensor) -> Tensor:
    """Each joint's weights for the others, of which only the greatest are kept."""
    weights = (query @ key.mT * key.shape[-1] ** -0.5).softmax(-1)
    if weights.shape[-1] <= NEIGHBOURS:
        return weights
    least = torch.from_numpy(np.sort(weights.detach().numpy()))[..., -NEIGHBOURS, None]  # quicker than `topk`
    return weights * (weights >= least)


def deformed(links: Tensor, offsets: Tensor) -> Tensor:
    """Entry (i, j) is read bilinearly, as far across and down from there as joint i's two offsets say."""
    steps = torch.linspace(-1, 1, links.shape[-1])
    grid = torch.stack(torch.meshgrid(steps, steps, indexing="xy"), -1)
    shifts = (offsets * 2 / (len(steps) - 1)) @ torch.eye(2).repeat(1, len(steps))
    grid = (grid.flatten(1) + shifts).unflatten(-1, (-1, 2))
    return functional.grid_sample(links[:, None], grid, padding_mode="border", align_corners=True)[:, 0]


def normalised(links: Tensor) -> Tensor:
    links = links + torch.eye(links.shape[-1])
    scales = links.sum(-1, keepdim=True).rsqrt()
    return scales * links * scales.mT


class Topology(nn.Module):
    """Links for each frame. `depth`, from 0 to 1, says how far it starts out from the anatomy."""

    def __init__(self, width: int, depth: float) -> None:
        super().__init__()
        self.project = nn.Linear(width, 2 * width)
        self.read = nn.Linear(2 * width, 3 * _KEY + 1)
        self.offset = nn.Linear(_KEY, 2)
        self.leaning = 1 - 2 * depth

    def forward(self, features: Tensor, anatomy: Tensor) -> Tensor:
        # The same as `read(project(features))`, without ever holding the wide features.
        read = functional.linear(features, self.read.weight @ self.project.weight, self.read(self.project.bias))
        query, key, hidden, vote = read.split(_KEY, -1)
        learned = deformed(nearest_attention(query, key), self.offset(hidden.relu()))
        return torch.lerp(learned, anatomy, (vote.mean(1, keepdim=True) + self.leaning).sigmoid())


class GraphConvolution(nn.Module):
    """Gives what is to be added to its input."""

    def __init__(self, anatomy: Tensor, width: int, depth: float, adaptive: bool) -> None:
        super().__init__()
        self.anatomy = anatomy
        self.topology = Topology(width, depth) if adaptive else None
        self.weigh = nn.Linear(width, width)

    def forward(self, features: Tensor) -> Tensor:
        links = self.topology(features, self.anatomy) if self.topology else self.anatomy
        return self.weigh(normalised(links).expand(len(features), -1, -1) @ features).relu()
