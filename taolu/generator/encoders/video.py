"""A residual 3D convolution with attention, on small pictures of the performer."""

import numpy as np
import torch
from scipy.ndimage import gaussian_filter1d, maximum_filter1d
from torch import Tensor, nn
from torch.nn import functional

from taolu.generator.encoders import SHARED
from taolu.motion.skeleton import TRUNK_CORNERS
from taolu.motion.vectors import length
from taolu.nn.blocks import AttentionBlock
from taolu.vision.region import Region

SIDE = 48  # pixels
_TRUNKS_A_SIDE = 4.0
_GRID = SIDE // 8


def regions_of(pixels: np.ndarray, rate: float) -> list[Region]:
    """Squares that follow the (pictures, 25, 2) points, of which there are `rate` pictures a second."""
    corners = pixels[:, TRUNK_CORNERS]
    trunk = maximum_filter1d(length((corners[:, :2] - corners[:, 2:]).mean(1)), round(2 * rate) + 1)
    sides = np.maximum(_TRUNKS_A_SIDE * gaussian_filter1d(trunk, rate), 1)
    centres = gaussian_filter1d(corners[:, 2:].mean(1), 0.1 * rate, axis=0)
    return [Region(x, y, side) for (x, y), side in zip(centres.tolist(), sides.tolist(), strict=True)]


class _Residual(nn.Module):
    """Over the picture, then over time with gaps of `dilation`."""

    def __init__(self, channels: int, dilation: int) -> None:
        super().__init__()
        self.space = nn.Conv3d(channels, channels, (1, 3, 3), padding="same")
        self.time = nn.Conv3d(channels, channels, (3, 1, 1), padding=(dilation, 0, 0), dilation=(dilation, 1, 1))

    def forward(self, features: Tensor) -> Tensor:
        return features + self.time(functional.silu(self.space(features)))


class VideoEncoder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            nn.Conv3d(3, 16, (1, 4, 4), (1, 4, 4)),
            _Residual(16, 1),
            nn.SiLU(),
            nn.Conv3d(16, 32, (1, 2, 2), (1, 2, 2)),
            _Residual(32, 2),
        )
        self.where = nn.Linear(32, 1)
        self.gather = nn.Linear(32 * _GRID**2, SHARED)
        self.when = AttentionBlock(SHARED, 2)

    def forward(self, crops: Tensor) -> Tensor:
        """(windows, tokens, SHARED) from (windows, tokens, SIDE, SIDE, 3) RGB that runs from 0 to 1."""
        crops = functional.layer_norm(crops, crops.shape[1:])
        cells = self.layers(crops.permute(0, 4, 1, 2, 3)).permute(0, 2, 3, 4, 1).flatten(2, 3)
        cells = functional.layer_norm(cells.float(), [32]) * self.where(cells).sigmoid()
        return functional.layer_norm(self.when(self.gather(cells.flatten(2)).float()), [SHARED])


def mirrored_crops(crops: Tensor) -> Tensor:
    return torch.flip(crops, [3])
