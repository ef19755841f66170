"""A span's pictures and optical flow, read by an ImageNet network whose kernels are inflated over time."""

from copy import deepcopy
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache, partial
from itertools import pairwise
from typing import Any

import cv2
import numpy as np
import torch
from torch import Tensor, nn

from taolu.nn.downloaded import picture_model
from taolu.nn.precision import fast_dtype
from taolu.recognizer.pictures import Still, around_body, as_input, stills
from taolu.recognizer.takes import Span
from taolu.vision.region import Region

STILLS = 13
MOMENTS = range(1, STILLS, 2)  # the stills on which the feature maps are centred
CHANNELS = (128, 256, 512)  # of the maps, which have a cell for 8, 16 and 32 pixels
PIXELS, FLOW_PIXELS = 192, 128
_MARGIN = 1.8  # leaves room for a weapon
_BRISK = 3.0  # pixels of flow
# Stills lie far apart, and frozen kernels cannot learn to undo the blur of equal shares.
SHARES = (0.125, 0.75, 0.125)
resnet = partial(picture_model, "resnet18.a1_in1k", "491b427b45c94c7fb0e78b5474cc919aff584bbf")


class Inflated(nn.Module):
    """A 2D convolution repeated over three frames in SHARES. Mixing the frames first costs a third as much."""

    def __init__(self, flat: nn.Module, halving: bool = False) -> None:
        super().__init__()
        self.flat, self.halving = flat, halving

    def forward(self, frames: Tensor) -> Tensor:
        """(frames, channels, height, width). Halving takes strides of two; otherwise the end frames are repeated."""
        step, frames = (2, frames) if self.halving else (1, torch.cat([frames[:1], frames, frames[-1:]]))
        before, now, after = frames[:-2:step], frames[1:-1:step], frames[2::step]
        return self.flat((SHARES[1] * now).add_(before, alpha=SHARES[0]).add_(after, alpha=SHARES[2]))


@cache
def _network() -> Any:
    """As in I3D's ResNets, the stem and each block's first convolution reach over time."""
    network: Any = deepcopy(resnet())
    network.conv1 = Inflated(network.conv1, halving=True)
    for block in (*network.layer1, *network.layer2, *network.layer3, *network.layer4):
        block.conv1 = Inflated(block.conv1)
    return network.to(fast_dtype(torch.device("cpu")), memory_format=torch.channels_last)


def feature_maps(frames: Tensor, count: int) -> list[Tensor]:
    """The first of the (moments, CHANNELS, height, width) maps of (STILLS, 3, height, width) frames."""
    network = _network()
    frames = frames.to(network.bn1.weight.dtype, memory_format=torch.channels_last)
    maps = [network.layer1(network.maxpool(network.bn1(network.conv1(frames)).relu_()))]
    for stage in (network.layer2, network.layer3, network.layer4)[:count]:
        maps.append(stage(maps[-1]))
    return [each.float() for each in maps[1:]]


@dataclass(frozen=True, eq=False)
class Watched:
    """One square of a span's video, with any mirroring undone. Each part is worked out when first asked for."""

    shown: list[Still]
    region: Region
    mirrored: bool

    def in_square(self, pixels: np.ndarray) -> np.ndarray:
        """(..., 2) pixels of the upright picture as shares of the square."""
        return (pixels - (self.region.x, self.region.y)) / self.region.side * (-1 if self.mirrored else 1, 1) + 0.5

    @cached_property
    def points(self) -> np.ndarray:
        """(STILLS, 25, 2) the body in the square; NaN where nobody was found."""
        return self.in_square(np.stack([still.pixels for still in self.shown]))

    @cached_property
    def crops(self) -> list[np.ndarray]:
        """RGB from 0 to 1."""
        crops = [still.picture.crop(self.region, PIXELS) for still in self.shown]
        return [cv2.flip(crop, 1) for crop in crops] if self.mirrored else crops

    @cached_property
    def greys(self) -> list[np.ndarray]:
        return [cv2.convertScaleAbs(cv2.cvtColor(crop, cv2.COLOR_RGB2GRAY), alpha=255) for crop in self.crops]

    @cached_property
    def flows(self) -> np.ndarray:
        """(STILLS - 1, FLOW_PIXELS, FLOW_PIXELS, 2) pixels from each still to the next."""
        small = [cv2.resize(grey, (FLOW_PIXELS, FLOW_PIXELS)) for grey in self.greys]
        search: Any = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_MEDIUM)
        return np.stack([search.calc(before, after, None) for before, after in pairwise(small)])

    @cached_property
    def rgb_maps(self) -> list[Tensor]:
        return feature_maps(as_input(self.crops), 3)

    @cached_property
    def flow_maps(self) -> list[Tensor]:
        """The network reads the two components and the speed as colours, less the camera's own drift."""
        flows = torch.from_numpy(self.flows - np.median(self.flows[:, ::8, ::8], (1, 2), keepdims=True))
        flows = torch.cat([flows[:1], (flows[:-1] + flows[1:]) / 2, flows[-1:]])
        painted = torch.cat([flows, torch.hypot(flows[..., :1], flows[..., 1:])], -1)
        return feature_maps(2.5 * (painted / _BRISK).tanh().permute(0, 3, 1, 2), 2)


@lru_cache(maxsize=1)
def watch(span: Span) -> Watched | None:
    """None without a video. The last span is kept, so that all the looks at it share one pass."""
    if (view := span.take.view) is None:
        return None
    shown = stills(span, np.linspace(0, 1, STILLS))
    return Watched(shown, around_body(shown, _MARGIN), view.mirrored)


class Standardised(nn.BatchNorm1d):
    """Frozen features (clips, ..., channels) at a common scale. In training, each clip loses some channels."""

    def __init__(self, channels: int, dropout: float = 0.5) -> None:
        super().__init__(channels, eps=1e-3, momentum=None, affine=False)
        self.dropout = nn.Dropout(dropout)

    def forward(self, features: Tensor) -> Tensor:
        kept = self.dropout(torch.ones(len(features), *[1] * (features.dim() - 2), self.num_features))
        return super().forward(features.float().flatten(0, -2)).view(features.shape) * kept
