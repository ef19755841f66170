"""The layers through which key poses steer the network."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from taolu.generator.context import PHASES, Keys
from taolu.generator.encoders import SHARED
from taolu.generator.features import norm
from taolu.generator.limbs import TIPS, VECTORS, shape_of, with_limbs_moved

_HEADS = 4  # as many as there are limbs
_INFLUENCE = 0.4  # the paper's lambda
_AIM = 16


class Expected(NamedTuple):
    """A window's keys, set against what was seen.

    Attributes:
        tokens: (windows, keys, SHARED)
        timely: (windows, 1, frames, keys) logits from their times alone.
        unlike: (windows, 4, frames, keys) metres by which each limb, where it was seen, is off each key's.
    """

    keys: Keys
    tokens: Tensor
    timely: Tensor
    unlike: Tensor


class KeyReader(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.read = nn.Linear(3 * VECTORS + len(PHASES) + SHARED + 1, 2 * SHARED)
        self.shrink = nn.Linear(2 * SHARED, SHARED)

    def forward(self, keys: Keys, points: Tensor, scores: Tensor, fps: Tensor) -> Expected:
        phases, sureness = functional.one_hot(keys.phases, len(PHASES)), 2 / (1 + 3 * keys.leeways[..., None])
        given = torch.cat([5 * keys.shapes.flatten(1, 2).mT, 2.0 * phases, 0.3 * keys.meanings, sureness], -1)
        tokens = functional.layer_norm(self.shrink(functional.silu(self.read(given))).float(), [SHARED])
        seconds = torch.arange(points.shape[-1], device=fps.device) / fps[:, None]
        late = (seconds[..., None] - keys.times[:, None]) / (keys.leeways[:, None] + 0.2)
        timely = (-0.5 * late.square()).clamp(min=-15).masked_fill(keys.phases[:, None] == 0, -1e4)
        apart = shape_of(points)[:, :, 4:8, :, None] - keys.shapes[:, :, 4:8, None]
        return Expected(keys, tokens, timely[:, None], norm(apart) * (scores[:, TIPS, :, None] > 0))


class _Weighing(nn.Module):
    """Attention to the keys, conditioned on how well each fits the moment. What is left over goes to none of them."""

    def __init__(self, width: int, indifference: float) -> None:
        super().__init__()
        self.query = nn.Linear(width, _HEADS * (_AIM + 1))
        self.key = nn.Linear(SHARED, _HEADS * _AIM)
        self.compatibility = nn.Parameter(0.5 * (1 - torch.eye(_HEADS)))
        self.indifference = indifference

    def forward(self, features: Tensor, expected: Expected, step: int) -> Tensor:
        """(windows, heads, moments, keys), for features at every `step`th frame."""
        features = functional.layer_norm(features, features.shape[-1:])
        query, own = self.query(features).float().unflatten(-1, (_HEADS, -1)).transpose(1, 2).split([_AIM, 1], -1)
        key = self.key(expected.tokens).float().unflatten(-1, (_HEADS, -1)).permute(0, 2, 3, 1)
        timely, unlike = (values[:, :, step // 2 :: step] for values in (expected.timely, expected.unlike))
        with torch.autocast(features.device.type, enabled=False):
            fit = -10 * (self.compatibility @ unlike.flatten(2)).view_as(unlike)
            logits = query @ key / _AIM**0.5 + timely + _INFLUENCE * fit
        return torch.cat([2 * own + self.indifference, logits], -1).softmax(-1)[..., 1:]


class KnowledgeAttention(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.weigh = _Weighing(width, indifference=-1)
        self.value = nn.Linear(SHARED, SHARED)
        self.merge = nn.Linear(SHARED, width, bias=False)
        nn.init.zeros_(self.merge.weight)

    def forward(self, tokens: Tensor, expected: Expected) -> Tensor:
        values = self.value(expected.tokens).unflatten(-1, (_HEADS, -1)).transpose(1, 2)
        weights = self.weigh(tokens, expected, expected.timely.shape[2] // tokens.shape[1])
        return tokens + self.merge((weights @ values).transpose(1, 2).flatten(2))


class Pointer(nn.Module):
    """Draws each unseen limb toward the keys that fit, so that no pose has to be copied through the layers."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.weigh = _Weighing(width, indifference=1.5)
        self.amend = nn.Linear(width, 3 * 8)
        for values in self.amend.parameters():
            nn.init.zeros_(values)

    def forward(self, points: Tensor, frames: Tensor, scores: Tensor, expected: Expected) -> Tensor:
        unseen = (scores[:, TIPS, :, None] == 0).float()
        weights = (self.weigh(frames, expected, 1) * unseen).repeat(1, 2, 1, 1)
        wanted = torch.einsum("blfk,balk->balf", weights, expected.keys.shapes[:, :, :8])
        own = shape_of(points)[:, :, :8] - 0.1 * self.amend(frames).mT.unflatten(1, (3, 8))
        return with_limbs_moved(points, wanted - weights.sum(-1)[:, None] * own)
