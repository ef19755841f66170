"""Layers over time. Features are (windows, frames, width)."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from taolu.nn.dense import Dense


class TimeFilter(nn.Module):
    """A depthwise convolution over time, as a sum of shifts, which is faster on a CPU than `Conv1d`."""

    def __init__(self, width: int, taps: int) -> None:
        super().__init__()
        self.taps = nn.Parameter(torch.randn(taps, width) * 0.3 / taps**0.5)

    def forward(self, features: Tensor) -> Tensor:
        reach, frames = len(self.taps) // 2, features.shape[1]
        padded = functional.pad(features, (0, 0, reach, reach))
        for shift, tap in enumerate(self.taps):
            features = torch.addcmul(features, padded[:, shift : shift + frames], tap)
        return features


class LocalBlock(nn.Module):
    """Mixes each frame with its neighbours, then its features with each other."""

    def __init__(self, width: int, hidden: int, taps: int) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(width)
        self.filter = TimeFilter(width, taps)
        self.expand = Dense(width, hidden)
        self.shrink = Dense(hidden, width)
        nn.init.zeros_(self.shrink.weight)

    def forward(self, features: Tensor) -> Tensor:
        return features + self.shrink(functional.silu(self.expand(self.filter(self.norm(features)))))


class AttentionBlock(nn.Module):
    """Self-attention whose heads lose interest with distance: half of them faster in the past, half in the future."""

    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.heads = heads
        self.norm = nn.LayerNorm(width)
        self.project = Dense(width, 3 * width)
        self.merge = Dense(width, width)
        nn.init.zeros_(self.merge.weight)

    def forward(self, features: Tensor) -> Tensor:
        query, key, value = self.project(self.norm(features)).unflatten(-1, (3, self.heads, -1)).permute(2, 0, 3, 1, 4)
        steps = torch.arange(features.shape[1], device=features.device)
        head = torch.arange(self.heads, device=features.device)[:, None, None]
        ahead = (steps - steps[:, None]) * (1 - 2 * (head % 2))
        penalty = 0.3 * 0.1 ** (head // 2) * (ahead.abs() + 0.5 * ahead)
        with torch.autocast(features.device.type, enabled=False):  # matrices this small are faster in float32
            weights = (query.float() @ key.float().mT * query.shape[-1] ** -0.5 - penalty).softmax(-1)
            attended = weights @ value.float()
        return features + self.merge(attended.transpose(1, 2).flatten(2))
