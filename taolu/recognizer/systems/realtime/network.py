"""The whole network: when it turns to the pictures, how it answers (equation 26) and how it learns."""

import math
from typing import Literal, cast

import torch
from torch import Tensor, nn

from taolu.recognizer.clips import Clips
from taolu.recognizer.noise import LIMBS
from taolu.recognizer.systems.base import Batch, Network, cross_entropy
from taolu.recognizer.systems.realtime import fusion
from taolu.recognizer.systems.realtime.appearance import SIGHT
from taolu.recognizer.systems.realtime.distillation import Answer, disagreement
from taolu.recognizer.systems.realtime.occlusion import hiding, occluded
from taolu.recognizer.systems.realtime.skeleton import Design, SkeletonBranch

Pictures = Literal["never", "if occluded", "always"]
_HIDDEN = 128
_OCCLUDED_SHARE = 0.4
_FUSED_SHARE = 0.6  # of the answer, while the pictures are on; alone, they mislead too often


class Classifier(nn.Module):
    def __init__(self, width: int, classes: int) -> None:
        super().__init__()
        self.hidden = nn.Sequential(nn.LayerNorm(2 * width), nn.Dropout(0.1), nn.Linear(2 * width, _HIDDEN), nn.SiLU())
        self.name = nn.Linear(_HIDDEN, classes)

    def forward(self, frames: Tensor) -> Answer:
        features = self.hidden(torch.cat([frames.mean(1), frames.max(1).values / 2], -1))
        return Answer(features, self.name(features))


class RealTime(Network):
    def __init__(self, classes: int, design: Design, pictures: Pictures = "never") -> None:
        super().__init__()
        self.pictures = pictures
        self.skeleton = SkeletonBranch(design)
        if pictures != "never":
            self.fuse = fusion.Fusion(2 * design.frame_width)
            self.classify_fused = Classifier(2 * fusion.WIDTH, classes)
        self.classify = Classifier(2 * design.frame_width, classes)

    def forward(self, batch: Batch) -> Tensor:
        frames = self.skeleton(batch.clips)
        logits, chosen = self.classify(frames).logits, self._filmed(batch)
        if self.pictures == "if occluded":
            chosen &= occluded(batch.clips.seen)
        if chosen.any():
            chances = logits[chosen].softmax(-1).lerp(self._fused(batch, frames, chosen).softmax(-1), _FUSED_SHARE)
            logits = logits.index_put((chosen,), chances.log())
        return logits[None]

    def loss(self, batch: Batch, labels: Tensor) -> Tensor:
        return self._loss(batch, labels, None)

    def loss_with(self, teacher: Network, batch: Batch, labels: Tensor) -> Tensor:
        return self._loss(batch, labels, cast(RealTime, teacher))

    def _loss(self, batch: Batch, labels: Tensor, teacher: "RealTime | None") -> Tensor:
        frames = self.skeleton(batch.clips)
        answer = self.classify(frames)
        loss = cross_entropy(answer.logits[None], labels)
        if (filmed := self._filmed(batch)).any():
            fused = self._fused(batch, self._partly_hidden(batch.clips, frames), filmed)
            loss = loss + cross_entropy(fused[None], labels[filmed])
        if teacher:
            with torch.no_grad():
                taught = teacher.classify(teacher.skeleton(batch.clips))
            loss = loss + disagreement(answer, taught)
        return loss

    @torch.no_grad()
    def _partly_hidden(self, clips: Clips, frames: Tensor) -> Tensor:
        """Few lessons are occluded, so some are made so, for the fusion alone: the skeleton's branch would suffer."""
        rows = torch.randperm(len(frames))[: math.ceil(_OCCLUDED_SHARE * len(frames))]
        hidden = hiding(clips.at(rows), torch.rand(len(rows), len(LIMBS)) < 0.5)
        return frames.index_put((rows,), self.skeleton(hidden))

    def _filmed(self, batch: Batch) -> Tensor:
        if self.pictures == "never" or SIGHT not in batch.sights:
            return torch.zeros(len(batch.clips.bones), dtype=torch.bool)
        return batch.sights[SIGHT][:, 0].any(-1)

    def _fused(self, batch: Batch, frames: Tensor, chosen: Tensor) -> Tensor:
        return self.classify_fused(self.fuse(batch.sights[SIGHT][chosen], frames[chosen])).logits
