"""PointNet++ on the skeleton's cloud."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from taolu.recognizer.systems.base import Batch, Network
from taolu.recognizer.systems.pointnet.abstraction import Points, SetAbstraction, SetNetwork
from taolu.recognizer.systems.pointnet.cloud import CODES, cloud_of

WIDTHS = (64, 128, 256)  # of the three levels


def classifier(width: int, classes: int) -> nn.Module:
    return nn.Sequential(nn.Dropout(0.3), nn.Linear(width, classes))


class Levels(nn.Module):
    """Two levels of ever fewer points, and one for the whole cloud. Each may take `added` channels from elsewhere."""

    def __init__(self, codes: Sequence[str] = tuple(CODES), added: tuple[int, int, int] = (0, 0, 0)) -> None:
        super().__init__()
        self.codes = codes
        channels = 3 + sum(CODES[code] for code in codes)
        self.fine = SetAbstraction(channels + added[0], 48, WIDTHS[0], centres=40, radius=0.25, size=8)
        self.coarse = SetAbstraction(WIDTHS[0] + added[1], 64, WIDTHS[1], centres=10, radius=0.6, size=8)
        self.whole = SetNetwork(3 + WIDTHS[1] + added[2], WIDTHS[1], WIDTHS[2])

    def forward(self, batch: Batch, added: Sequence[Tensor | None] = (None,) * 3) -> tuple[Tensor, Tensor]:
        """The features of the coarse points, and of the whole. What is added is for each point, or for all at once."""
        cloud = cloud_of(batch.clips, self.codes)
        fine = self.fine(_joined(Points(cloud[..., :3], cloud), added[0]))
        coarse = self.coarse(_joined(fine, added[1]))
        return coarse.features, self.whole(torch.cat(_joined(coarse, added[2]), -1))


def _joined(points: Points, added: Tensor | None) -> Points:
    if added is None:
        return points
    return points._replace(features=torch.cat([points.features, added.expand(-1, points.places.shape[1], -1)], -1))


class SkeletonNetwork(Network):
    def __init__(self, classes: int, codes: Sequence[str] = tuple(CODES)) -> None:
        super().__init__()
        self.levels, self.head = Levels(codes), classifier(WIDTHS[2], classes)

    def forward(self, batch: Batch) -> Tensor:
        return self.head(self.levels(batch)[1])[None]
