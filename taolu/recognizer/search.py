"""Windows of many lengths all along a recording, and a search that finds the best of them without scoring most."""

from collections.abc import Callable

import numpy as np

_SCALE_STEP, _STRIDE = 1.3, 1 / 7  # between lengths of window, and the share of its length by which each moves on
_ROUNDS, _AROUND, _NEARLY = 2, 3, 0.8


class Grid:
    """Attributes:
    times: (windows, 2) starts and ends, the shortest windows first.
    """

    def __init__(self, duration: float, shortest: float, longest: float) -> None:
        steps = int(np.ceil(np.log(max(longest / shortest, 1)) / np.log(_SCALE_STEP)))
        lengths = np.unique(np.geomspace(shortest, longest, 1 + steps).clip(max=duration))
        lasts = np.rint((duration / lengths - 1) / _STRIDE).astype(int)
        strides, firsts = (duration - lengths) / lasts.clip(min=1), np.cumsum(lasts + 1) - lasts - 1
        scale = np.repeat(np.arange(len(lengths)), lasts + 1)
        place = np.arange(len(scale)) - firsts[scale]
        self.times = (place * strides[scale])[:, None] + lengths[scale, None] * [0, 1]
        self._sample = (place % 3 == 0) & (scale % 2 == min(1, scale[-1])) | (place == lasts[scale])

        # Each window's neighbours: the three nearest of its own length, of the next shorter and of the next longer.
        scales = (scale[:, None] + np.repeat([-1, 0, 1], 3)).clip(0, scale[-1])
        places = (self.times.mean(1, keepdims=True) - lengths[scales] / 2) / strides[scales].clip(min=1e-9)
        self._neighbours = firsts[scales] + (np.rint(places).astype(int) + [-1, 0, 1] * 3).clip(0, lasts[scales])

    def search(self, score: Callable[[np.ndarray], np.ndarray], promising: float) -> np.ndarray:
        """The (windows, classes) scores that `score` gives for rows of `times`; 0 for those that were passed over.

        A sixth are scored, and then the neighbours of each that is `promising` and nearly the best around it.
        """
        is_scored, first = self._sample.copy(), score(np.flatnonzero(self._sample))
        scores = np.zeros((len(self.times), first.shape[1]))
        scores[is_scored] = first
        for _ in range(_ROUNDS):
            worth = best = scores.sum(1)
            for _ in range(_AROUND):
                best = best[self._neighbours].max(1)
            rows = np.unique(self._neighbours[(worth > promising) & (worth >= _NEARLY * best)])
            if not len(rows := rows[~is_scored[rows]]):
                break
            scores[rows], is_scored[rows] = score(rows), True
        return scores
