import numpy as np
import pytest

from taolu.recognizer.search import Grid


def overlaps(times, spans):
    (start, end), (first, last) = times.T[..., None], spans.T
    return (np.minimum(end, last) - np.maximum(start, first)).clip(0) / (
        np.maximum(end, last) - np.minimum(start, first)
    )


def test_each_movements_best_window_is_reached_with_most_windows_unscored():
    rng, grid, asked = np.random.default_rng(0), Grid(120, 0.3, 3), []
    starts = np.arange(0, 116, 4) + rng.random(29)
    everything = overlaps(grid.times, np.c_[starts, starts + rng.uniform(0.4, 2.8, 29)])
    scores = grid.search(lambda rows: asked.extend(rows) or everything[rows], promising=0.2)
    assert scores.max(0) == pytest.approx(everything.max(0))
    assert len(set(asked)) == len(asked) < len(grid.times) / 3


@pytest.mark.parametrize("duration", [0.05, 0.3, 0.31, 1.7])
def test_a_short_recording_is_scored_whole_and_no_window_leaves_it(duration):
    grid = Grid(duration, 0.3, 3)
    scores = grid.search(lambda rows: np.full((len(rows), 1), 0.1), promising=0.2)
    assert grid.times.min() == 0 and grid.times.max() == pytest.approx(duration)
    assert grid.times[-1] == pytest.approx([0, duration]) and scores[-1] == 0.1
