"""From the camera's bearings to the view of a camera that never moved."""

from dataclasses import dataclass
from itertools import groupby, pairwise

import numpy as np

from taolu.vision.camera.background import Bearing

_SQUARE = np.array([[-0.25, 0.25, -0.25, 0.25], [-0.25, -0.25, 0.25, 0.25], [1, 1, 1, 1]])
# In long sides of the picture.
_STILL = 0.002
_WIDEST_TURN = 0.8
_LEAST_STEADY_SECONDS = 1.5  # between two unsteady spans, which are then one


@dataclass(frozen=True, eq=False)
class Steadying:
    """What could be done about the camera.

    Attributes:
        to_source: (rows, 3, 3) from steadied pixels to the picture's; exactly the identity for a still camera.
        turned: (rows,) where a turn or zoom was undone.
        unsteady: (rows,) where the camera moved in a way that could not be.
    """

    to_source: np.ndarray
    turned: np.ndarray
    unsteady: np.ndarray


def steady(bearings: list[Bearing], times: np.ndarray, cut_rows: list[int], size: tuple[int, int]) -> Steadying:
    views = np.tile(np.eye(3), (len(times), 1, 1))
    turned, unsteady = np.zeros((2, len(times)), bool)
    for start, stop in pairwise([0, *cut_rows, len(times)]):
        shot = [bearing for bearing in bearings if start <= bearing.row < stop]
        known: dict[int, np.ndarray] = {}
        unsteady[start:stop] = True
        for run in _steady_runs(shot, times):
            own, rows = _from_middle(run), slice(run[0].row, run[-1].row + 1)
            if (reach := _reach(own)) < _WIDEST_TURN:
                turned[rows], unsteady[rows] = reach > _STILL, False
                known |= {
                    bearing.row: view if reach > _STILL else np.eye(3) for bearing, view in zip(run, own, strict=True)
                }
        if turned[start:stop].any():  # an unsteady span slides from one steadied view to the next, without a jump
            entries = np.reshape(list(known.values()), (-1, 9)).T
            between = [np.interp(times[start:stop], times[list(known)], entry) for entry in entries]
            views[start:stop] = np.transpose(between).reshape(-1, 3, 3)
    to_pixels = np.array([[max(size), 0, size[0] / 2], [0, max(size), size[1] / 2], [0, 0, 1]])
    moved = (views != np.eye(3)).any(axis=(1, 2))
    views[moved] = to_pixels @ views[moved] @ np.linalg.inv(to_pixels)
    return Steadying(views, turned, unsteady)


def _steady_runs(shot: list[Bearing], times: np.ndarray) -> list[list[Bearing]]:
    """What the background did across the cut, before the first bearing, does not count."""
    flags = groupby(enumerate(shot), lambda each: each[1].steady or each[0] == 0)
    runs = [[bearing for _, bearing in run] for is_steady, run in flags if is_steady]
    return [
        run for run in runs if len(run) == len(shot) or times[run[-1].row] - times[run[0].row] >= _LEAST_STEADY_SECONDS
    ]


def _from_middle(run: list[Bearing]) -> np.ndarray:
    """Each view from the one that is nearest to their middle."""
    views = np.array([bearing.view for bearing in run])
    seen = np.linalg.inv(views @ np.linalg.inv(views[len(views) // 2])) @ _SQUARE
    seen = seen[:, :2] / seen[:, 2:]
    middle = np.abs(seen - np.median(seen, axis=0)).sum(axis=(1, 2)).argmin()
    views = views @ np.linalg.inv(views[middle])
    return views / views[:, 2:, 2:]


def _reach(views: np.ndarray) -> float:
    """How far the views move the middle of the picture."""
    seen = np.linalg.inv(views) @ _SQUARE
    return float(np.abs(seen[:, :2] / seen[:, 2:].clip(1e-6) - _SQUARE[:2]).max())
