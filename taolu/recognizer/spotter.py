"""Find where in an uncut recording the taught movements are. Anything else scores nothing."""

from collections import defaultdict
from copy import deepcopy
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from taolu.nn.dense import linear
from taolu.recognizer.clips import Clips, Reel
from taolu.recognizer.encoder import DETAIL, EMBEDDING
from taolu.recognizer.lessons import Lessons
from taolu.recognizer.noise import varied
from taolu.recognizer.pretrained import pretrained
from taolu.recognizer.regression import solved
from taolu.recognizer.search import Grid
from taolu.recognizer.takes import Span, Take
from taolu.synthetic.chance import Chance

_WINDOWS, _CENTRES = (1500, 7000), 1000
_REACH, _STIFFNESS = 1.0, 0.05
# The embedding is made to care little where a clip is cut, so it counts for less here. The length comes last.
_SCALES = torch.cat([torch.full((EMBEDDING,), 0.4), torch.ones(DETAIL - EMBEDDING), torch.tensor([0.4])])
_LEAST_SCORES, _PLENTY = (0.36, 0.55), 12  # with one example a class, and with plenty
_SURE_ABOVE = 0.25  # the least score
_LEAST_SEEN = 1 / 3
_SHARED = 0.1  # of its length, which a find may share with each neighbour
_PROMISING = 0.5  # of the least score
_AT_ONCE = 2048


class Find(NamedTuple):
    """`sureness` is the chance that it is one of the taught movements at all."""

    span: Span
    sureness: float


class Spotter(nn.Module):
    """Kernel regression from a window to how well it overlaps an example of each class.

    Attributes:
        lengths: (classes, 2) the shortest and the longest that each usually lasts.
        least: the score of a find. The fewer the examples, the less is anybody else like them.
    """

    UNSURE = 0.3  # where nothing was found
    centres: Tensor
    weights: Tensor
    lengths: Tensor
    least: Tensor

    def __init__(self, classes: int, centres: int) -> None:
        super().__init__()
        self.encoder = deepcopy(pretrained().encoder)
        shapes = {
            "centres": (centres, len(_SCALES)),
            "weights": (centres, classes),
            "lengths": (classes, 2),
            "least": (),
        }
        for name, shape in shapes.items():
            self.register_buffer(name, torch.zeros(shape))

    @classmethod
    @torch.no_grad()
    def taught(cls, lessons: Lessons, seed: int = 0, recorded: bool = True) -> "Spotter":
        """Examples that were not `recorded` count as one, however many they are."""
        spotter, reel = cls(len(lessons.labels), _CENTRES), lessons.reel
        generator, lengths = torch.Generator().manual_seed(seed), (reel.ends - reel.starts).float()
        clips, targets = _windows(lessons, seed, 40 if recorded else 10)
        everyday = pretrained().everyday
        seconds = clips.seconds[torch.randint(len(targets), (len(everyday),), generator=generator)]
        windows = torch.cat([spotter._described(clips), _placed(everyday, seconds)])
        targets = torch.cat([targets, torch.zeros(len(everyday), targets.shape[1])])
        spotter.centres = windows[torch.randperm(len(windows), generator=generator)[:_CENTRES]].half().float()
        roots = torch.linalg.cholesky(spotter._kernel(spotter.centres) + 0.01 * torch.eye(_CENTRES))
        whitening = torch.linalg.solve_triangular(roots, torch.eye(_CENTRES), upper=False)
        spotter.weights = whitening.T @ solved(linear(spotter._kernel(windows), whitening), targets, _STIFFNESS)

        for number in lessons.classes.unique():
            own = lengths[(lessons.classes == number) | (lessons.twins[lessons.classes] == number)]
            leeway = (torch.tensor([-1, 1]) * (0.45 + 0.3 / len(own))).exp()
            spotter.lengths[number] = own.quantile(torch.tensor([0.05, 0.9])) * leeway
        each = len(lessons.examples) / len(lessons.labels) if recorded else 1
        spotter.least.fill_(np.interp(np.log(each), [0, np.log(_PLENTY)], _LEAST_SCORES))
        return spotter

    @property
    def longest(self) -> float:
        return float(self.lengths.max())

    def _described(self, clips: Clips) -> Tensor:
        return _placed(self.encoder.describe(clips, roughly=True), clips.seconds)

    def _kernel(self, windows: Tensor) -> Tensor:
        own, theirs = (each.square().sum(1) for each in (windows, self.centres))
        return torch.exp(-_REACH * (own[:, None] - 2 * linear(windows, self.centres) + theirs))

    @torch.no_grad()
    def scores(self, spans: list[Span]) -> Tensor:
        """(spans, classes)"""
        reel, parts = Reel(spans), []
        for rows in torch.arange(len(spans)).split(_AT_ONCE):
            clips = reel.cut(rows)
            is_seen = clips.seen.mean((1, 2))[:, None] >= _LEAST_SEEN
            parts.append(self._kernel(self._described(clips)) @ self.weights * is_seen)
        return torch.cat(parts)

    def find(self, take: Take) -> list[Find]:
        """In order of time, and not overlapping."""
        grid = Grid(take.duration, max(0.2, float(self.lengths[self.lengths > 0].min())), self.longest)
        least, found = float(self.least), []
        scores = grid.search(lambda rows: self._fitting_scores(take, grid.times[rows]), _PROMISING * least)
        good = scores.sum(1) > _PROMISING * least
        times, scores = grid.times[good], scores[good]
        gains = scores.sum(1) - least
        for best in _best_schedule(times + _SHARED * np.diff(times) * [1, -1], gains):
            # The windows about the best one vote on its ends, which steadies them.
            votes = (_overlap(times, times[best]) > 0.6) * scores[:, scores[best].argmax()] ** 4
            start, end = (votes @ times / votes.sum()).tolist()
            found.append(Find(Span(take, start, end), min(1.0, 0.5 + float(gains[best]) / _SURE_ABOVE / 2)))
        return _merged(sorted(found, key=lambda find: find.span.start))

    def _fitting_scores(self, take: Take, times: np.ndarray) -> np.ndarray:
        """Of (windows, 2) starts and ends. A window that is too short or too long for a class scores less for it."""
        lengths, (shortest, longest) = np.diff(times), self.lengths.numpy().T
        misfit = np.maximum(np.minimum(shortest, take.duration) / lengths, lengths / longest).clip(min=1)
        return self.scores([Span(take, *each) for each in times.tolist()]).numpy().clip(min=0) / misfit


def _merged(finds: list[Find]) -> list[Find]:
    """Two whose votes have drawn them over each other are one movement. Two that only touch meet halfway."""
    merged = finds[:1]
    for (take, start, end), sureness in finds[1:]:
        last = merged[-1].span
        if min(end, last.end) - start > min(end - start, last.end - last.start) / 2:
            merged[-1] = Find(Span(take, last.start, max(end, last.end)), max(sureness, merged[-1].sureness))
        else:
            if start < last.end:
                start = (start + last.end) / 2
                merged[-1] = merged[-1]._replace(span=last._replace(end=start))
            merged.append(Find(Span(take, start, end), sureness))
    return merged


def _placed(described: Tensor, seconds: Tensor) -> Tensor:
    return torch.cat([described, seconds.clamp(min=0.05).log()[:, None]], 1) * _SCALES


def _best_schedule(times: np.ndarray, gains: np.ndarray) -> list[int]:
    """The spans that do not overlap and that gain most together."""
    order = np.argsort(times[:, 1])
    before, totals = np.searchsorted(times[order, 1], times[order, 0], "right"), [0.0]
    for row, earlier in zip(order, before, strict=True):
        totals.append(max(totals[-1], totals[earlier] + gains[row]))
    chosen, count = [], len(order)
    while count:
        is_used = totals[count] > totals[count - 1]
        chosen += [int(order[count - 1])] * int(is_used)
        count = before[count - 1] if is_used else count - 1
    return chosen


def _overlap(spans: np.ndarray, others: np.ndarray) -> np.ndarray:
    """Intersection over union of (..., 2) starts and ends."""
    (start, end), (other_start, other_end) = np.moveaxis(spans, -1, 0), np.moveaxis(others, -1, 0)
    shared = np.minimum(end, other_end) - np.maximum(start, other_start)
    return shared.clip(min=0) / (np.maximum(end, other_end) - np.minimum(start, other_start))


def _windows(lessons: Lessons, seed: int, each: int) -> tuple[Clips, Tensor]:
    """Windows on, across and beside the examples, and what each should score for each class."""
    reel, count = lessons.reel, int(np.clip(each * len(lessons.examples), *_WINDOWS))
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
    clips = varied(reel.cut(rows, starts, ends).mirrored(mirrored), chance, 0.3)
    return clips, torch.where(mirrored[:, None], twin_targets, targets)
