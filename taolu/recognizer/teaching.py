"""From lessons to a model, and how well it does on people whom it has not seen."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np
import torch
from torch import Tensor

from taolu.recognizer.catalogue import SYSTEMS
from taolu.recognizer.fitting import fit
from taolu.recognizer.lessons import Lessons, side_of
from taolu.recognizer.model import Meaning, Model, sharpened
from taolu.recognizer.pretrained import pretrained
from taolu.recognizer.spotter import Spotter
from taolu.recognizer.systems.base import System

Fold = tuple[Tensor, Tensor]  # the rows to teach and the rows to score
_FOLDS = 4
_CONVINCING = 40  # held-out examples, all named rightly
_SHARPNESS = torch.logspace(-0.6, 0.3, 19)


@dataclass(frozen=True)
class HeldOut:
    """How examples were named by a model that was taught without them.

    Attributes:
        by: "performer", or "file" if the lessons do not name two; the same people may then be on both sides.
        performers: those who were scored.
        confusion: [true label][given label] counts, in the order of the labels.
    """

    by: Literal["performer", "file"]
    performers: list[str]
    confusion: list[list[int]]

    @property
    def examples(self) -> int:
        return int(np.sum(self.confusion))

    @property
    def accuracy(self) -> float:
        return float(np.trace(self.confusion) / self.examples)


def teach(lessons: Lessons, name: str, seed: int, on_share: Callable[[float], None]) -> tuple[Model, HeldOut | None]:
    system, count = SYSTEMS[name], len(lessons.labels)
    lessons = lessons.without_doubtful_twins(lambda clips: pretrained().encoder(clips).embedding)
    by, folds = _folds(lessons)
    steps = system.steps(len(lessons.examples), count)
    chances = _solved_trials(system, lessons, folds, steps > 0) if system.solves or not steps else None
    if chances is None:
        folds = folds[:1]  # each costs a whole training
        chances = [_trial(system, lessons, fold, steps, seed, _part_of(on_share, 0, 2)) for fold in folds]
    else:
        steps = 0
    network = fit(system, lessons, steps, seed, _part_of(on_share, len(folds), len(folds) + 1))

    held_out, sharpness = None, 1.0
    if folds:
        rows, given = torch.cat([held for _, held in folds]), torch.cat(chances)
        confusion = (count * lessons.classes[rows] + given.argmax(1)).bincount(minlength=count**2).view(count, count)
        performers = sorted({lessons.examples[row].performer for row in rows.tolist()}) if by == "performer" else []
        held_out, sharpness = HeldOut(by, performers, confusion.tolist()), _best_sharpness(given, lessons.classes[rows])
    meanings = [Meaning(label, side_of(label)) for label in lessons.labels]
    uses_video = bool(system.looks) and any(example.span.take.view for example in lessons.examples)
    return Model(meanings, name, network, Spotter.taught(lessons, seed), sharpness, uses_video), held_out


def _solved_trials(system: System, lessons: Lessons, folds: list[Fold], could_tune: bool) -> list[Tensor] | None:
    """Each fold's chances with no steps taken. None if it `could_tune` and these leave something to be gained."""
    if could_tune and sum(len(held) for _, held in folds) < _CONVINCING:
        return None
    trials = []
    for fold in folds:
        trials.append(_trial(system, lessons, fold))
        if could_tune and (trials[-1].argmax(1) != lessons.classes[fold[1]]).any():
            return None
    return trials


def _trial(
    system: System,
    lessons: Lessons,
    fold: Fold,
    steps: int = 0,
    seed: int = 0,
    on_share: Callable[[float], None] = lambda share: None,
) -> Tensor:
    taught, held = fold
    network = fit(system, lessons.part(taught), round(len(taught) / len(lessons.examples) * steps), seed, on_share)
    with torch.no_grad():
        return network.chances(lessons.plain(held))


def _part_of(on_share: Callable[[float], None], run: int, runs: int) -> Callable[[float], None]:
    return lambda share: on_share((run + share) / runs)


def _folds(lessons: Lessons) -> tuple[Literal["performer", "file"], list[Fold]]:
    """The fullest first. An example whose class would not be taught is not scored."""
    performers: list[object] = [example.performer for example in lessons.examples]
    by_performer = len(set(performers) - {""}) > 1
    owners = performers if by_performer else [example.span.take for example in lessons.examples]
    # Files are dealt out class by class. An example with no performer may be anybody's, so it is left out of this.
    order = range(len(owners)) if by_performer else lessons.classes.argsort(stable=True).tolist()
    dealt = dict.fromkeys(owners[row] for row in order if owners[row] != "")
    places = {owner: number % _FOLDS for number, owner in enumerate(dealt)}
    fold_of, folds = torch.tensor([places.get(owner, -1) for owner in owners]), []
    for fold in range(_FOLDS):
        taught = (fold_of != fold) & (fold_of >= 0)
        held = (fold_of == fold) & torch.isin(lessons.classes, lessons.classes[taught])
        if held.any() and len(lessons.classes[taught].unique()) > 1:
            folds.append((taught.nonzero()[:, 0], held.nonzero()[:, 0]))
    return "performer" if by_performer else "file", sorted(
        folds, key=lambda fold: -len(lessons.classes[fold[1]].unique())
    )


def _best_sharpness(chances: Tensor, classes: Tensor) -> float:
    """The likeliest, held toward 1 so that a few lucky examples cannot make a model sure of itself."""
    losses = [
        torch.nn.functional.nll_loss(sharpened(chances, float(power)).log(), classes, reduction="sum")
        + 8 * power.log() ** 2
        for power in _SHARPNESS
    ]
    return round(float(_SHARPNESS[torch.stack(losses).argmin()]), 3)
