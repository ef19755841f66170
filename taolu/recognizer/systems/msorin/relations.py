"""The relation transformer, and the late fusion of one for each stream."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from taolu.recognizer.systems.base import Batch, Network
from taolu.recognizer.systems.inflated import Standardised
from taolu.recognizer.systems.msorin.geometry import geometry, jittered, presence
from taolu.recognizer.systems.msorin.looks import SLOTS, WIDTHS

_WIDTH, _HEADS = 64, 2
_HIDDEN = 0.2  # the share of boxes that training hides


def position_code(positions: Tensor, width: int) -> Tensor:
    """(positions, width) sines at the even places and cosines at the odd ones."""
    angles = positions[:, None] / 10000 ** (torch.arange(0, width, 2) / width)
    return torch.stack([angles.sin(), angles.cos()], -1).flatten(1)


class RelationTransformer(nn.Module):
    """Every box at every moment attends to all the others that are present."""

    def __init__(self, channels: int, classes: int) -> None:
        super().__init__()
        self.embedding = nn.Sequential(nn.Linear(channels, _WIDTH, bias=False), nn.BatchNorm1d(_WIDTH), nn.ReLU(True))
        self.layer = nn.TransformerEncoderLayer(_WIDTH, _HEADS, 2 * _WIDTH, 0.1, batch_first=True)
        self.layer.self_attn.dropout = self.layer.dropout.p = 0  # the paper drops only before each skip connection
        self.head = nn.Sequential(nn.Dropout(0.2), nn.Linear(SLOTS * _WIDTH, classes))

    def forward(self, features: Tensor, present: Tensor) -> Tensor:
        """Logits, from (clips, moments, slots, channels) features and whether each box is there."""
        tokens = features.new_zeros(*present.shape, _WIDTH)
        tokens[present] = self.embedding(features.flatten(0, 2).index_select(0, present.flatten().nonzero()[:, 0]))
        # Half of the code counts moments and half slots, so that the same box at another moment looks alike.
        places = torch.cartesian_prod(*(torch.arange(count) for count in present.shape[1:]))
        tokens = tokens.flatten(1, 2) + torch.cat([position_code(each, _WIDTH // 2) for each in places.T], 1)
        # Each clip's boxes go first, so that the absent ones which all clips share cost nothing.
        absent, order = (~present.flatten(1)).sort(stable=True)
        absent = absent[:, : int((~absent).sum(1).max())]
        order = order[:, : absent.shape[1], None].expand(-1, -1, _WIDTH)
        related = self.layer(tokens.gather(1, order), src_key_padding_mask=absent).masked_fill(absent[..., None], 0)
        related = torch.zeros_like(tokens).scatter(1, order, related).view(*present.shape, _WIDTH)
        return self.head((related.sum(1) / present.sum(1).clamp(min=1)[..., None]).flatten(1))


class Msorin(Network):
    """A branch for the boxes' geometry, and one for each of these streams of pooled features."""

    def __init__(self, classes: int, streams: Sequence[str] = tuple(WIDTHS)) -> None:
        super().__init__()
        self.scales = nn.ModuleDict({stream: Standardised(WIDTHS[stream]) for stream in streams})
        self.geometry_scale = Standardised(6 + SLOTS, dropout=0)
        widths = [6 + SLOTS, *(WIDTHS[stream] for stream in streams)]
        self.branches = nn.ModuleList(RelationTransformer(width, classes) for width in widths)

    def forward(self, batch: Batch) -> Tensor:
        boxes = jittered(batch.sights["boxes"]) if self.training else batch.sights["boxes"]
        present = presence(boxes) & (torch.rand(boxes.shape[:-1]) > _HIDDEN if self.training else True)
        present[:, 0, 0] = True  # attention needs one box, even with no video
        streams = [self.geometry_scale(geometry(boxes))]
        streams += [scale(batch.sights[f"box_{stream}"]) for stream, scale in self.scales.items()]
        return torch.stack([branch(each, present) for branch, each in zip(self.branches, streams, strict=True)])
