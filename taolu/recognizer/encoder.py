"""The shipped network, which turns a clip into numbers that say what is done and not who does it."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from taolu.nn.blocks import AttentionBlock, LocalBlock
from taolu.nn.dense import Dense
from taolu.nn.precision import mixed_precision
from taolu.recognizer.clips import FRAMES, Clips
from taolu.recognizer.takes import bones_named

WIDTH, EMBEDDING = 192, 128
_DEPTH, _STRIDE = 4, 2
_UPPER, _LOWER = bones_named("upper_arm", "thigh"), bones_named("forearm", "shin")
_SHOULDERS, _HIPS, _SPINE = bones_named("shoulders", "hips", "spine")
POSE_FEATURES = 36 + 5 * 12 + 4
GIST = EMBEDDING + 2 * WIDTH
DETAIL = GIST + 4 * WIDTH + 4 * POSE_FEATURES
_AT_ONCE = 128
_FEATURES = POSE_FEATURES + 36 + 3 + 3 + 1


def pose_features(bones: Tensor) -> Tensor:
    """(..., POSE_FEATURES): the bones in the room, and each limb as its own chest or hips see it."""
    spine = bones[..., [_SPINE], :]
    left = bones[..., [_SHOULDERS, _SHOULDERS, _HIPS, _HIPS], :]
    front = normalize(torch.linalg.cross(left, spine), dim=-1)
    axes = torch.stack([left, torch.linalg.cross(front, left), front], -2)
    upper, lower = bones[..., _UPPER, :], bones[..., _LOWER, :]
    own_upper, own_lower = ((axes * limb[..., None, :]).sum(-1) for limb in (upper, lower))
    # A limb's plane tells a side kick from a front kick better than its direction does.
    parts = [bones[..., :12, :], own_upper, own_lower, upper + lower, torch.linalg.cross(upper, lower)]
    parts += [torch.linalg.cross(own_upper, own_lower), 1.5 * (upper * lower).sum(-1, keepdim=True)]
    return torch.cat([part.flatten(-2) for part in parts], -1)


def _features(clips: Clips, pose: Tensor) -> Tensor:
    steps = torch.gradient(torch.cat([pose[..., :36], clips.path], -1), dim=1)[0]
    seconds = clips.seconds.clamp(0.2, 10).log()[:, None, None].expand(-1, FRAMES, 1)
    return torch.cat([1.5 * pose, 2 * torch.tanh(5 * steps), 2 * torch.tanh(2 * clips.path), seconds], -1)


class Encoded(NamedTuple):
    """`tokens` are (clips, 16, WIDTH), `pooled` their mean and maximum, and `embedding` has unit length.

    `pose` is as `pose_features` gives it.
    """

    tokens: Tensor
    pooled: Tensor
    embedding: Tensor
    pose: Tensor


class Encoder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.read = Dense(_STRIDE * _FEATURES, WIDTH)
        self.place = nn.Parameter(0.1 * torch.randn(FRAMES // _STRIDE, WIDTH))
        self.blocks = nn.Sequential(
            *(block for _ in range(_DEPTH) for block in (LocalBlock(WIDTH, 2 * WIDTH, 3), AttentionBlock(WIDTH, 4)))
        )
        self.norm = nn.LayerNorm(WIDTH)
        self.project = nn.Sequential(nn.Linear(2 * WIDTH, 2 * WIDTH), nn.SiLU(), nn.Linear(2 * WIDTH, EMBEDDING))

    def forward(self, clips: Clips, roughly: bool = False) -> Encoded:
        pose = pose_features(clips.bones)
        features = _features(clips, pose).unflatten(1, (-1, _STRIDE)).flatten(2)
        with mixed_precision(features.device, enabled=self.training or roughly):
            tokens = self.norm(self.blocks(self.read(features).float() + self.place))
        pooled = torch.cat([tokens.mean(1), tokens.amax(1) - 1], -1)
        return Encoded(tokens, pooled, normalize(self.project(pooled), dim=-1), pose)

    @torch.no_grad()
    def describe(self, clips: Clips, roughly: bool = False) -> Tensor:
        """(clips, DETAIL) for linear and kernel models, each part with about the spread that it deserves.

        The first GIST say what is done, and the rest add when, and in exactly which poses.
        `roughly` is quicker on a processor with bfloat16, and then right to three parts in a thousand.
        """
        rows = []
        for start in range(0, len(clips.bones), _AT_ONCE):
            tokens, pooled, embedding, pose = self(clips.at(slice(start, start + _AT_ONCE)), roughly)
            quarters = tokens.unflatten(1, (4, -1)).mean(2).flatten(1)
            spread = ((pose - pose.mean(1, True)).square().sum(1) / (FRAMES - 1)).sqrt()  # `std` is ten times slower
            extremes = torch.cat([pose.amax(1), pose.amin(1), pose.mean(1), spread], 1)
            rows.append(torch.cat([0.7 * embedding, pooled / 20, quarters / 40, extremes / 13], 1))
        return torch.cat(rows)
