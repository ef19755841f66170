"""A spatial-temporal graph convolution over the skeleton (ST-GCN)."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from taolu.generator.encoders import SHARED
from taolu.motion.skeleton import LIMB_JOINTS, POINTS, SIDES, indices
from taolu.nn.blocks import TimeFilter

_NODES = LIMB_JOINTS + indices("head")
_CHAINS = [("shoulder", "elbow"), ("elbow", "wrist"), ("shoulder", "hip"), ("hip", "knee"), ("knee", "ankle")]
_OUTWARD = [(f"{side}_{a}", f"{side}_{b}") for side in SIDES for a, b in _CHAINS]
_OUTWARD += [(f"{side}_shoulder", "head") for side in SIDES] + [
    (f"left_{x}", f"right_{x}") for x in ("hip", "shoulder")
]
_CHANNELS = 24


class _Block(nn.Module):
    """Each joint hears itself, the joints nearer the trunk and those further out; then its own past and future."""

    def __init__(self) -> None:
        super().__init__()
        outward = torch.tensor([[(POINTS[a], POINTS[b]) in _OUTWARD for b in _NODES] for a in _NODES]).float()
        self.edges = nn.Parameter(functional.normalize(torch.stack([outward, outward.T], 1), p=1, dim=-1))
        self.mix = nn.Linear(3 * _CHANNELS, _CHANNELS)
        self.time = TimeFilter(len(_NODES) * _CHANNELS, 3)

    def forward(self, nodes: Tensor) -> Tensor:
        """(joints, windows, tokens, channels), so that passing messages is one product."""
        heard = (self.edges.transpose(0, 1) @ nodes.flatten(1)).view(2, *nodes.shape)
        mixed = functional.silu(self.mix(torch.cat([nodes, *heard], -1)))
        in_time = self.time(mixed.permute(1, 2, 0, 3).flatten(2))
        return nodes + in_time.unflatten(2, (len(_NODES), -1)).permute(2, 0, 1, 3)


class MotionEncoder(nn.Module):
    def __init__(self, stride: int) -> None:
        super().__init__()
        self.stride = stride
        self.read = nn.Linear(4 * stride, _CHANNELS)
        self.joints = nn.Parameter(0.3 * torch.randn(len(_NODES), 1, 1, _CHANNELS))
        self.blocks = nn.Sequential(_Block(), _Block())
        self.salience = nn.Parameter(torch.zeros(_CHANNELS))
        self.gather = nn.Linear(len(_NODES) * _CHANNELS, SHARED)

    def forward(self, pose: Tensor, scores: Tensor) -> Tensor:
        """(windows, tokens, SHARED) from (windows, 3, 25, frames) points about the trunk's centre."""
        given = torch.cat([3 * pose[:, :, _NODES], 1 - scores[:, None, _NODES]], 1)
        nodes = self.blocks(
            self.read(given.unflatten(3, (-1, self.stride)).permute(2, 0, 3, 1, 4).flatten(3)) + self.joints
        )
        nodes = nodes * 2 * (nodes @ self.salience).sigmoid()[..., None]
        return functional.layer_norm(self.gather(nodes.permute(1, 2, 0, 3).flatten(2)).float(), [SHARED])
