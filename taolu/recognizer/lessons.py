"""Labelled spans, and batches drawn from them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import torch
from torch import Tensor

from taolu.recognizer.clips import Reel
from taolu.recognizer.noise import varied
from taolu.recognizer.systems.base import Batch, Look, Sights, look_at
from taolu.recognizer.takes import Span
from taolu.synthetic.chance import Chance

_SIDE = re.compile(r"(?<![^\W\d_])(?:left|right)(?![^\W\d_])|[左右]", re.IGNORECASE)
_OTHER = {"left": "right", "right": "left", "左": "右", "右": "左"}


class Example(NamedTuple):
    span: Span
    label: str
    performer: str = ""


def twins_of(labels: Sequence[str]) -> list[int]:
    """The label that each one's mirror image has; -1 where the labels do not say."""
    plain = [label.casefold() for label in labels]
    others = [_SIDE.sub(lambda side: _OTHER[side[0]], label) for label in plain]
    return [
        plain.index(other) if other != own and other in plain else -1 for own, other in zip(plain, others, strict=True)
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

    def plain(self, rows: Tensor) -> Batch:
        return Batch(self.reel.cut(rows), {name: values[rows] for name, values in self.sights.items()})

    def drawn(self, seed: int, size: int) -> tuple[Batch, Tensor]:
        """Varied examples, with rare classes drawn more often, and their classes."""
        chance = Chance(seed, size, torch.device("cpu"))
        rows = chance.pick(self.classes.bincount()[self.classes].rsqrt())
        classes = self.classes[rows]
        # The pictures are not mirrored, so a body that comes with them cannot be.
        mirrored = chance.happens(0 if self.sights else 0.5) & (self.twins[classes] >= 0)
        clips = varied(self.reel.cut_loosely(rows, chance).mirrored(mirrored), chance, 0.7)
        sights = {name: values[rows] for name, values in self.sights.items()}
        return Batch(clips, sights), torch.where(mirrored, self.twins[classes], classes)
