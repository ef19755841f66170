"""Three judges of how motion looks: its moments, its whole course, and its style."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from taolu.generator.features import norm, shifted
from taolu.generator.limbs import ROOTS, TIPS, VECTORS, shape_of
from taolu.nn.blocks import AttentionBlock, LocalBlock

_FEATURES = 9 * VECTORS + 8 + 2 + 2 + 1
_WIDTH, _GROUP = 64, 3


class Judged(NamedTuple):
    """Logits: `local` is (windows, frames), `whole` (windows,) and `style` (windows, styles)."""

    local: Tensor
    whole: Tensor
    style: Tensor


def _describe(points: Tensor, fps: Tensor) -> Tensor:
    """(windows, frames, features) of the twelve limb joints, whatever the way that they face."""
    shape, pace = shape_of(points), fps[:, None, None, None] / 30
    before, after = shifted(shape, -1), shifted(shape, 1)
    step, jolt = (after - before) * pace, (before + after - 2 * shape) * pace**2
    bones = norm(torch.cat([shape[:, :, :4], shape[:, :, 4:8] - shape[:, :, :4]], 2))
    roaming = torch.cat([points[:, :, TIPS[2:]], points[:, :, ROOTS[2:]].mean(2, keepdim=True)], 2)
    travel = (shifted(roaming, 1) - shifted(roaming, -1)) * pace
    columns = [
        3 * shape.flatten(1, 2),
        (12 * step / (1 + 6 * step.abs())).flatten(1, 2),
        (80 * jolt / (1 + 40 * jolt.abs())).flatten(1, 2),
        torch.tanh(30 * (bones - bones.mean(-1, keepdim=True))),
        2 * torch.tanh(20 * norm(travel)),
        torch.tanh(30 * travel[:, 1, 2:]),
        pace[:, 0].log().expand(-1, -1, shape.shape[-1]),
    ]
    return torch.cat(columns, 1).mT


def _over_seconds(outputs: int) -> nn.Sequential:
    blocks = LocalBlock(_WIDTH, 2 * _WIDTH, 5), AttentionBlock(_WIDTH, 2), LocalBlock(_WIDTH, 2 * _WIDTH, 5)
    return nn.Sequential(
        nn.Linear(_GROUP * _FEATURES, _WIDTH), *blocks, nn.LayerNorm(_WIDTH), nn.Linear(_WIDTH, outputs)
    )


class Discriminators(nn.Module):
    """A style is known by its RGCN embedding, which is kept in `style_vectors`."""

    style_vectors: Tensor

    def __init__(self, styles: Sequence[str]) -> None:
        super().__init__()
        self.styles = list(styles)
        self.register_buffer("style_vectors", torch.zeros(len(styles), 256))
        self.local = nn.Sequential(nn.Linear(_FEATURES, 48), LocalBlock(48, 96, 5), nn.SiLU(), nn.Linear(48, 1))
        self.whole, self.style = _over_seconds(1), _over_seconds(_WIDTH)
        self.by_style = nn.Linear(256, _WIDTH)

    def forward(self, points: Tensor, fps: Tensor) -> Judged:
        """Of (windows, 3, 25, frames) metres of a body of the standard size; the frames are a multiple of three."""
        features = _describe(points, fps)
        groups = features.unflatten(1, (-1, _GROUP)).flatten(2)
        style = self.style(groups).mean(1) @ functional.normalize(self.by_style(self.style_vectors)).T
        return Judged(self.local(features)[..., 0], self.whole(groups).mean((1, 2)), style)
