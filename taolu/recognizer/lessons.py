"""Labelled spans, and batches drawn from them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import normalize, one_hot

from taolu.motion.skeleton import other_side
from taolu.recognizer.clips import Clips, Reel
from taolu.recognizer.noise import varied
from taolu.recognizer.systems.base import Batch, Look, Sights, look_at
from taolu.recognizer.takes import Span
from taolu.synthetic.chance import Chance

_SIDE = re.compile(r"(?<![^\W\d_])(?:left|right)(?![^\W\d_])|[左右]", re.IGNORECASE)
_SIDES = {"left": "left", "right": "right", "左": "left", "右": "right"}
_ALIKE = 0.45
_UNSIDED = 0.3  # a label without a side may still mean one, so its mirror image counts for less


class Example(NamedTuple):
    span: Span
    label: str
    performer: str = ""


def side_of(label: str) -> str | None:
    found = {_SIDES[word.casefold()] for word in _SIDE.findall(label)}
    return found.pop() if len(found) == 1 else None


def without_side(label: str) -> str:
    return _SIDE.sub(" ", label)


def twins_of(labels: Sequence[str]) -> list[int]:
    """The label that each one's mirror image has: its own if it names no side, and -1 if the other side has none."""
    keys = [(without_side(label).casefold(), side_of(label)) for label in labels]
    others = [(name, side and other_side(side)) for name, side in keys]
    return [
        number if not _SIDE.search(label) else keys.index(other) if other[1] and other in keys else -1
        for number, (label, other) in enumerate(zip(labels, others, strict=True))
    ]


@dataclass(frozen=True, eq=False)
class Lessons:
    """`sights` has a row for each example, and `twins` is as `twins_of` gives it."""

    examples: list[Example]
    labels: list[str]
    sights: Sights
    twins: Tensor

    @classmethod
    def of(cls, examples: list[Example], looks: tuple[Look, ...] = ()) -> "Lessons":
        labels = sorted({example.label for example in examples})
        sights = look_at([example.span for example in examples], looks)
        return cls(examples, labels, sights, torch.tensor(twins_of(labels)))

    def part(self, rows: Tensor) -> "Lessons":
        sights = {name: values[rows] for name, values in self.sights.items()}
        return replace(self, examples=[self.examples[row] for row in rows.tolist()], sights=sights)

    @cached_property
    def reel(self) -> Reel:
        return Reel([example.span for example in self.examples])

    @cached_property
    def classes(self) -> Tensor:
        return torch.tensor([self.labels.index(example.label) for example in self.examples])

    @property
    def mirror_weights(self) -> Tensor:
        """For each class, how much an example's mirror image counts as one of its twin's."""
        return torch.where(self.twins == torch.arange(len(self.twins)), _UNSIDED, 1) * (self.twins >= 0)

    def without_doubtful_twins(self, embed: Callable[[Clips], Tensor]) -> "Lessons":
        """A class whose mirror image looks more like another class than like itself has a side, whatever its name."""
        clips, members = self.reel.cut(torch.arange(len(self.examples))), one_hot(self.classes).float().T
        own, mirrored = (normalize(members @ embed(each)) for each in (clips, clips.mirrored()))
        likeness, nearest = (mirrored @ own.T).max(1)
        unsided = self.twins == torch.arange(len(self.twins))
        return replace(self, twins=self.twins.masked_fill(unsided & (nearest != self.twins) & (likeness > _ALIKE), -1))

    def plain(self, rows: Tensor) -> Batch:
        return Batch(self.reel.cut(rows), {name: values[rows] for name, values in self.sights.items()})

    def drawn(self, seed: int, size: int, sees_no_side: bool = False) -> tuple[Batch, Tensor]:
        """Varied examples, with rare classes drawn more often, and their classes."""
        chance = Chance(seed, size, torch.device("cpu"))
        rows = chance.pick(self.classes.bincount()[self.classes].rsqrt())
        classes = self.classes[rows]
        # The pictures are not mirrored, so a body that comes with them cannot be.
        weights = self.mirror_weights[classes] * (sees_no_side or not self.sights)
        mirrored = chance.happens(weights / (1 + weights))
        clips = varied(self.reel.cut_loosely(rows, chance).mirrored(mirrored), chance, 0.7)
        sights = {name: values[rows] for name, values in self.sights.items()}
        return Batch(clips, sights), torch.where(mirrored, self.twins[classes], classes)
