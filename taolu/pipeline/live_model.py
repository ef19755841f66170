"""A taught model on a rolling take. Scoring every window anew would take longer than the wait between readings."""

from copy import copy
from dataclasses import replace

import numpy as np
import torch

from taolu.recognizer.found import Found
from taolu.recognizer.model import Model
from taolu.recognizer.takes import Span, Take

_FRESH = 0.15  # seconds; windows that end later are scored anew
_SAME_PLACE = 1 / 7  # of a window's length
_WHOLE = 1.6  # times its longest movement; a model names a shorter take as a whole


class RollingModel:
    def __init__(self, model: Model) -> None:
        self._spotter, self._model = model.spotter, replace(model, spotter=copy(model.spotter))
        self._model.spotter.scores = self._scores  # type: ignore[method-assign]
        self._known: dict[tuple[float, int], torch.Tensor] = {}
        self._start = 0.0

    def lengthened(self, take: Take) -> Take:
        """With unseen frames before it, if it is so short that the model would take it for one movement."""
        lacking = max(0, round((_WHOLE * self._spotter.longest - take.duration) * take.fps))
        rows = np.arange(-lacking, len(take.bones))
        own = rows.clip(min=0)
        return replace(take, bones=take.bones[own], path=take.path[own], seen=take.seen[own] & (rows >= 0)[:, None])

    def read(self, take: Take, start: float) -> list[Found]:
        """Of a take that begins at that second of the source."""
        self._start = start
        return self._model.read(take).found

    def _scores(self, spans: list[Span]) -> torch.Tensor:
        places = [(round(end - start, 3), self._start + start) for _, start, end in spans]
        keys = [(length, round(start / (_SAME_PLACE * length))) for length, start in places]
        rows = [
            row
            for row, span in enumerate(spans)
            if span.take.duration - span.end <= _FRESH or keys[row] not in self._known
        ]
        scored = dict(zip(rows, self._spotter.scores([spans[row] for row in rows]) if rows else [], strict=True))
        scores = torch.stack([scored[row] if row in scored else self._known[key] for row, key in enumerate(keys)])
        kept = {key: each for key, each in self._known.items() if key[0] * _SAME_PLACE * (key[1] + 1) > self._start}
        self._known = kept | {keys[row]: each for row, each in scored.items()}
        return scores
