"""Two-way cross-attention between the pictures and the skeleton (equations 23 to 25)."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from taolu.recognizer.systems.realtime.appearance import APPEARANCE, STILLS

WIDTH = 64
_MOST_BLENDED = 0.8


class CrossAttention(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.query, self.key, self.value = (nn.Linear(WIDTH, WIDTH, bias=False) for _ in range(3))

    def forward(self, own: Tensor, other: Tensor) -> Tensor:
        return (self.query(own) @ self.key(other).mT * WIDTH**-0.5).softmax(-1) @ self.value(other)


class Fusion(nn.Module):
    """Gives (clips, STILLS, 2 × WIDTH). The skeleton's frames are averaged about each picture's time."""

    def __init__(self, skeleton_width: int) -> None:
        super().__init__()
        self.read_pictures = nn.Sequential(nn.Dropout(0.7), nn.Linear(APPEARANCE, WIDTH), nn.LayerNorm(WIDTH))
        self.read_skeleton = nn.Sequential(nn.Linear(skeleton_width, WIDTH), nn.LayerNorm(WIDTH))
        self.place = nn.Parameter(0.1 * torch.randn(STILLS, WIDTH))
        self.to_pictures, self.to_skeleton = CrossAttention(), CrossAttention()

    def forward(self, pictures: Tensor, frames: Tensor) -> Tensor:
        if self.training:
            # A lesson's pictures never vary. Unless they are blended with another's, its scenery is learnt by heart.
            pictures = pictures.lerp(pictures.roll(1, 0), _MOST_BLENDED * torch.rand(len(pictures), 1, 1))
        pictures = self.read_pictures(functional.layer_norm(pictures, [APPEARANCE])) + self.place
        averages = functional.adaptive_avg_pool1d(torch.eye(frames.shape[1]), STILLS).T
        skeleton = self.read_skeleton(averages.expand(len(frames), -1, -1) @ frames) + self.place
        return torch.cat(
            [pictures + self.to_pictures(pictures, skeleton), skeleton + self.to_skeleton(skeleton, pictures)], -1
        )
