"""Cut spans of takes into clips of one length, all facing one way."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import normalize

from taolu.recognizer.takes import BONES, TWIN_BONES, Span, bones_named
from taolu.synthetic.camera import about_axis
from taolu.synthetic.chance import Chance

FRAMES = 32
_ACROSS = bones_named("shoulders", "hips")
_FLIP = torch.tensor([[1.0, -1, -1] if bone in _ACROSS else [-1.0, 1, 1] for bone in range(len(BONES))])


class Clips(NamedTuple):
    """Each faces +Z on the whole.

    Attributes:
        bones: (clips, frames, 13, 3) unit vectors.
        path: (clips, frames, 3) of the hips about its mean, in leg lengths.
        seen: (clips, frames, 13) from 0 to 1.
        seconds: (clips,) how long each lasted.
    """

    bones: Tensor
    path: Tensor
    seen: Tensor
    seconds: Tensor

    def at(self, rows: Tensor | slice) -> "Clips":
        return Clips(*(values[rows] for values in self))

    def turned(self, turns: Tensor) -> "Clips":
        bones = (self.bones.flatten(1, 2) @ turns.mT).view(self.bones.shape)
        return self._replace(bones=bones, path=self.path @ turns.mT)

    def mirrored(self, chosen: Tensor | None = None) -> "Clips":
        """The chosen ones, or all, as the other side would do them."""
        twin = Clips(self.bones[:, :, TWIN_BONES] * _FLIP, self.path * _FLIP[0], self.seen[..., TWIN_BONES], self[3])
        if chosen is None:
            return twin
        pairs = zip(twin, self, strict=True)
        return Clips(*(torch.where(chosen.view(-1, *[1] * (new.dim() - 1)), new, old) for new, old in pairs))


class Reel:
    """Spans, with the frames of all their takes in one table, so that any number of them is cut at once."""

    def __init__(self, spans: Sequence[Span]) -> None:
        self.spans = spans
        takes = list(dict.fromkeys(span.take for span in spans))
        firsts = dict(zip(takes, np.cumsum([0, *(len(take.bones) for take in takes)]).tolist(), strict=False))
        tables = [np.c_[take.bones.reshape(len(take.bones), -1), take.path, take.seen] for take in takes]
        self._frames = torch.from_numpy(np.concatenate(tables, dtype=np.float32))
        rows = [(firsts[take], len(take.bones) - 1, take.fps, start, end) for take, start, end in spans]
        self._first, self._last, self._fps, self.starts, self.ends = torch.tensor(rows, dtype=torch.float64).T

    def __len__(self) -> int:
        return len(self.spans)

    def cut(self, rows: Tensor, starts: Tensor | None = None, ends: Tensor | None = None) -> Clips:
        """These spans as they are, or other times of their takes."""
        starts, ends = self.starts[rows] if starts is None else starts, self.ends[rows] if ends is None else ends
        return self._at(rows, starts, ends, torch.linspace(0, 1, FRAMES))

    def cut_loosely(
        self, rows: Tensor, chance: Chance, starts: Tensor | None = None, ends: Tensor | None = None
    ) -> Clips:
        """As somebody else might have cut them, and at an uneven tempo."""
        starts, ends = self.starts[rows] if starts is None else starts, self.ends[rows] if ends is None else ends
        early, late = (0.09 * chance.normal(2).clamp(-2.5, 2.5) * (ends - starts)[:, None]).T
        shares = torch.linspace(0, 1, FRAMES)
        waves = torch.sin(torch.pi * torch.tensor([[1.0], [2.0]]) * shares)
        shares = shares + (chance.uniform(-1, 1, 2) * torch.tensor([0.12, 0.06])) @ waves
        return self._at(rows, starts + early, ends + late, shares)

    def _at(self, rows: Tensor, starts: Tensor, ends: Tensor, shares: Tensor) -> Clips:
        first, last, fps = (values[rows, None] for values in (self._first, self._last, self._fps))
        starts, ends = (torch.minimum((times[:, None] * fps).clamp(min=0), last) for times in (starts, ends))
        at = first + starts + (ends - starts) * shares.clamp(0, 1)
        before, after = (self._frames[torch.minimum(each, first + last).long()] for each in (at, at + 1))
        bones, path, seen = torch.lerp(before, after, at.frac().float()[..., None]).split(
            [3 * len(BONES), 3, len(BONES)], -1
        )
        bones = normalize(bones.unflatten(-1, (-1, 3)), dim=-1)
        left = bones[:, :, _ACROSS].sum((1, 2))
        clips = Clips(bones, path - path.mean(1, keepdim=True), seen, ((ends - starts) / fps)[:, 0].float())
        return clips.turned(about_axis(1, torch.atan2(left[:, 2], left[:, 0]).rad2deg()))
