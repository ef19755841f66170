"""Graph convolution for the arms, the legs and the torso apart, and a shuffle between them (equations 19 and 20)."""

import torch
from torch import Tensor, nn

from taolu.recognizer.systems.realtime.deformable import GraphConvolution
from taolu.recognizer.systems.realtime.nodes import ANATOMY, GROUPS


def shuffled(features: Tensor) -> Tensor:
    """Each joint keeps half of its channels, and hands a quarter each to two joints of other groups."""
    ahead, behind, *kept = features.chunk(4, -1)
    return torch.cat([ahead.roll(max(GROUPS), -2), behind.roll(-max(GROUPS), -2), *kept], -1)


class GroupedConvolution(nn.Module):
    def __init__(self, width: int, depth: float, adaptive: bool) -> None:
        super().__init__()
        anatomies = [rows.split(GROUPS, 1)[group] for group, rows in enumerate(ANATOMY.split(GROUPS))]
        self.groups = nn.ModuleList(GraphConvolution(anatomy, width, depth, adaptive) for anatomy in anatomies)

    def forward(self, features: Tensor) -> Tensor:
        pairs = zip(self.groups, features.split(GROUPS, 1), strict=True)
        return shuffled(torch.cat([convolve(part.contiguous()) for convolve, part in pairs], 1))
