"""RGB alone, and the five places at which it may join the skeleton's cloud."""

import math

import torch
from torch import Tensor, nn

from taolu.recognizer.systems.base import Batch, Network
from taolu.recognizer.systems.inflated import CHANNELS, Standardised
from taolu.recognizer.systems.pointnet.looks import GRID
from taolu.recognizer.systems.pointnet.skeleton import WIDTHS, Levels, SkeletonNetwork, classifier

_SCENE = sum(CHANNELS)
# The share of clips that learn without their pictures, which are so easily learned by heart that the cloud would idle.
_UNSEEN = 0.4
_GAIN = 0.05  # slows the learning from so many channels


def _at_times_unseen(features: Tensor, training: bool) -> Tensor:
    return features * (torch.rand(len(features), *[1] * (features.dim() - 1)) > _UNSEEN) if training else features


def _reduction(channels: int, width: int) -> nn.Module:
    return nn.Sequential(Standardised(channels), nn.Linear(channels, width))


class RgbNetwork(Network):
    def __init__(self, classes: int) -> None:
        super().__init__()
        self.scene, self.head = Standardised(_SCENE), nn.Linear(_SCENE, classes)
        nn.init.zeros_(self.head.weight)  # few examples would never wash out a random start

    def forward(self, batch: Batch) -> Tensor:
        return self.head(_GAIN * self.scene(batch.sights["scene_means"]))[None]


class InputFusion(Network):
    """Each point carries the colour of its pixel."""

    def __init__(self, classes: int) -> None:
        super().__init__()
        self.levels, self.head = Levels(added=(3, 0, 0)), classifier(WIDTHS[2], classes)

    def forward(self, batch: Batch) -> Tensor:
        colours = _at_times_unseen(batch.sights["colours"].float(), self.training)
        return self.head(self.levels(batch, (colours, None, None))[1])[None]


class IntermediateFusion(Network):
    """Each level's points are joined by the pooled map of the same depth before they go on."""

    def __init__(self, classes: int) -> None:
        super().__init__()
        widths = (8, 16)
        self.reductions = nn.ModuleList(map(_reduction, CHANNELS, widths))
        self.reductions.append(Standardised(CHANNELS[2]))
        self.levels, self.head = Levels(added=(0, *widths)), classifier(WIDTHS[2] + CHANNELS[2], classes)

    def forward(self, batch: Batch) -> Tensor:
        maps = batch.sights["scene_means"].split(list(CHANNELS), -1)
        fine, coarse, last = (
            _GAIN * _at_times_unseen(reduce(each), self.training)
            for reduce, each in zip(self.reductions, maps, strict=True)
        )
        whole = self.levels(batch, (None, fine[:, None], coarse[:, None]))[1]
        return self.head(torch.cat([whole, last], -1))[None]


class FeatureFusion(Network):
    """One classifier reads both networks' last features, end to end."""

    def __init__(self, classes: int) -> None:
        super().__init__()
        self.levels, self.scene = Levels(), Standardised(_SCENE)
        self.head = classifier(WIDTHS[2] + _SCENE, classes)

    def forward(self, batch: Batch) -> Tensor:
        scene = _at_times_unseen(self.scene(batch.sights["scene_means"]), self.training) * _GAIN
        return self.head(torch.cat([self.levels(batch)[1], scene], -1))[None]


class AttentionFusion(Network):
    """The points attend to each other, and then ask the RGB map's cells for what they need."""

    def __init__(self, classes: int) -> None:
        super().__init__()
        width = WIDTHS[1]
        self.levels, self.cells = Levels(), _reduction(CHANNELS[-1], width)
        self.cell_places = nn.Parameter(0.1 * torch.randn(math.prod(GRID), width))
        self.among_points, self.to_cells = (nn.MultiheadAttention(width, 4, batch_first=True) for _ in range(2))
        self.head = classifier(WIDTHS[2] + width, classes)

    def forward(self, batch: Batch) -> Tensor:
        points, whole = self.levels(batch)
        queries = points + self.among_points(points, points, points, need_weights=False)[0]
        cells = self.cells(batch.sights["scene_grid"])
        answers = self.to_cells(queries, cells + self.cell_places, cells, need_weights=False)[0]
        return self.head(torch.cat([whole, 4 * _GAIN * _at_times_unseen(answers.mean(1), self.training)], -1))[None]


class DecisionFusion(Network):
    """Each network is a branch, so their chances are averaged."""

    def __init__(self, classes: int) -> None:
        super().__init__()
        self.skeleton, self.rgb = SkeletonNetwork(classes), RgbNetwork(classes)

    def forward(self, batch: Batch) -> Tensor:
        return torch.cat([self.skeleton(batch), self.rgb(batch)])
