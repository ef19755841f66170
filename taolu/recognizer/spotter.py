"""Find where in an uncut recording the taught movements are. Anything else scores nothing."""

from collections import defaultdict
from copy import deepcopy
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from taolu.recognizer.clips import Reel
from taolu.recognizer.encoder import GIST
from taolu.recognizer.lessons import Lessons
from taolu.recognizer.noise import varied
from taolu.recognizer.pretrained import pretrained
from taolu.recognizer.regression import solved
from taolu.recognizer.takes import Span, Take
from taolu.synthetic.chance import Chance

_WINDOWS, _CENTRES = (2000, 9000), 1200
_REACH, _STIFFNESS = 2.0, 0.05
_LEAST_SCORE, _SURE_SCORE = 0.4, 0.7
_LEAST_SEEN = 1 / 3
_SCALE_STEP, _STRIDE = 1.3, 1 / 7  # between lengths of window, and the share of its length by which each moves on
_AT_ONCE = 2048


class Find(NamedTuple):
    """`sureness` is the chance that it is one of the taught movements at all."""

    span: Span
    sureness: float


class Spotter(nn.Module):
    """Kernel regression from a window's gist to how well it overlaps an example of each class."""

    UNSURE = 0.3  # where nothing was found
    centres: Tensor
    weights: Tensor
    lengths: Tensor

    def __init__(self, classes: int, centres: int) -> None:
        super().__init__()
        self.encoder = deepcopy(pretrained().encoder)
        for name, shape in {"centres": (centres, GIST), "weights": (centres, classes), "lengths": (classes, 2)}.items():
            self.register_buffer(name, torch.zeros(shape))

    @classmethod
    def taught(cls, lessons: Lessons, seed: int = 0) -> "Spotter":
        gists, targets = _windows(lessons, seed)
        everyday = pretrained().everyday
        gists, targets = (
            torch.cat([gists, everyday]),
            torch.cat([targets, torch.zeros(len(everyday), targets.shape[1])]),
        )
        order = torch.randperm(len(gists), generator=torch.Generator().manual_seed(seed))
        spotter = cls(len(lessons.labels), min(_CENTRES, len(gists)))
        spotter.centres = gists[order[:_CENTRES]].half().float()
        roots = torch.linalg.cholesky(spotter._kernel(spotter.centres) + 0.01 * torch.eye(len(spotter.centres)))
        whitening = torch.linalg.inv(roots).T
        spotter.weights = whitening @ solved(spotter._kernel(gists) @ whitening, targets, _STIFFNESS)
        lengths, quantiles = (lessons.reel.ends - lessons.reel.starts).float(), torch.tensor([0.1, 0.9])
        for number in lessons.classes.unique():
            own = lengths[(lessons.classes == number) | (lessons.twins[lessons.classes] == number)]
            spotter.lengths[number] = own.quantile(quantiles) * torch.tensor([-1, 1]).mul(0.1 + 0.5 / len(own)).exp()
        return spotter

    @property
    def longest(self) -> float:
        return float(self.lengths.max())

    def _kernel(self, gists: Tensor) -> Tensor:
        return torch.exp(-_REACH * torch.cdist(gists, self.centres) ** 2)

    def scores(self, spans: list[Span]) -> Tensor:
        """(spans, classes)"""
        reel, parts = Reel(spans), []
        for rows in torch.arange(len(spans)).split(_AT_ONCE):
            clips = reel.cut(rows)
            is_seen = clips.seen.mean((1, 2))[:, None] >= _LEAST_SEEN
            parts.append(self._kernel(self.encoder.describe(clips)[:, :GIST]) @ self.weights * is_seen)
        return torch.cat(parts)

    def find(self, take: Take) -> list[Find]:
        """In order of time, and hardly overlapping."""
        spans = self._spans(take)
        times = np.array([span[1:] for span in spans])
        lengths, scores = np.diff(times), self.scores(spans).numpy()
        shortest, longest = self.lengths.numpy().T
        misfit = np.maximum(np.minimum(shortest, take.duration) / lengths, lengths / longest).clip(min=1)
        scores = scores.clip(min=0) / misfit
        totals, found = scores.sum(1), list[Find]()
        busy, edges = np.zeros(len(take.bones), bool), np.rint(times * take.fps).astype(int)
        good = np.flatnonzero(totals >= _LEAST_SCORE / 2)
        for best in good[np.argsort(-totals[good])]:
            if totals[best] < _LEAST_SCORE:
                break
            if busy[edges[best, 0] : edges[best, 1] + 1].mean() > 0.25:
                continue
            # The windows about the best one vote on its ends, which steadies them.
            votes = (_overlap(times[good], times[best]) > 0.5) * scores[good, scores[best].argmax()] ** 4
            start, end = votes @ times[good] / votes.sum()
            busy[round(start * take.fps) : round(end * take.fps) + 1] = True
            found.append(Find(Span(take, float(start), float(end)), min(1.0, float(totals[best]) / _SURE_SCORE)))
        return sorted(found, key=lambda find: find.span.start)

    def _spans(self, take: Take) -> list[Span]:
        shortest, longest = max(0.2, float(self.lengths[self.lengths > 0].min())), self.longest
        count = 1 + int(np.ceil(np.log(max(longest / shortest, 1)) / np.log(_SCALE_STEP)))
        return [
            Span(take, start, start + length)
            for length in np.unique(np.geomspace(shortest, longest, count).clip(max=take.duration)).tolist()
            for start in np.linspace(0, take.duration - length, 1 + round((take.duration / length - 1) / _STRIDE))
        ]


def _overlap(spans: np.ndarray, others: np.ndarray) -> np.ndarray:
    """Intersection over union of (..., 2) starts and ends."""
    (start, end), (other_start, other_end) = np.moveaxis(spans, -1, 0), np.moveaxis(others, -1, 0)
    shared = np.minimum(end, other_end) - np.maximum(start, other_start)
    return shared.clip(min=0) / (np.maximum(end, other_end) - np.minimum(start, other_start))


def _windows(lessons: Lessons, seed: int) -> tuple[Tensor, Tensor]:
    """The gists of windows on, across and beside the examples, and what each should score for each class."""
    reel, count = lessons.reel, int(np.clip(40 * len(lessons.examples), *_WINDOWS))
    chance = Chance(seed, count, torch.device("cpu"))
    rows = chance.pick(lessons.classes.bincount()[lessons.classes].rsqrt())
    lengths, looseness = (reel.ends - reel.starts)[rows], torch.where(chance.happens(0.4), 0.12, 0.7)
    middles = (reel.starts + reel.ends)[rows] / 2 + looseness * lengths * chance.normal()
    lengths = lengths * (0.7 * looseness * chance.normal() - 0.2 * looseness).exp()
    durations = torch.tensor([span.take.duration for span in reel.spans], dtype=lengths.dtype)[rows]
    starts = torch.minimum(middles - lengths / 2, durations - 0.15).clamp(min=0)
    ends = torch.minimum(torch.maximum(middles + lengths / 2, starts + 0.15), durations)

    by_take, times = defaultdict(list), torch.stack([reel.starts, reel.ends], 1).numpy()
    for number, span in enumerate(reel.spans):
        by_take[span.take].append(number)
    overlaps, windows = np.zeros((count, len(lessons.labels)), np.float32), torch.stack([starts, ends], 1).numpy()
    for window, row in enumerate(rows.tolist()):
        beside = by_take[reel.spans[row].take]
        np.maximum.at(overlaps[window], lessons.classes.numpy()[beside], _overlap(times[beside], windows[window]))
    targets = ((torch.from_numpy(overlaps) - 0.3) / 0.5).clamp(0, 1)

    weights = lessons.mirror_weights[targets.argmax(1)]
    mirrored = chance.happens(weights / (1 + weights))
    twin_targets = torch.zeros_like(targets).index_add(1, lessons.twins.clamp(min=0), targets * (lessons.twins >= 0))
    clips = varied(reel.cut(rows, starts, ends).mirrored(mirrored), chance, 0.7)
    return pretrained().encoder.describe(clips)[:, :GIST], torch.where(mirrored[:, None], twin_targets, targets)
