"""Boxes, and tracks of them. A box is its (2, 2) top left and bottom right corners, and NaN when it is absent."""

from collections.abc import Sequence

import numpy as np

_SAME = 0.05  # overlap; moments lie far apart, and weapons are quick


def as_boxes(points: np.ndarray, margin: float = 0) -> np.ndarray:
    """(..., 2, 2) around the known ones of (..., points, 2)."""
    return np.stack([np.fmin.reduce(points, -2) - margin, np.fmax.reduce(points, -2) + margin], -2)


def is_present(boxes: np.ndarray) -> np.ndarray:
    return np.asarray(np.isfinite(boxes).all((-2, -1)))


def overlap(one: np.ndarray, other: np.ndarray) -> np.ndarray:
    """Intersection over union; 0 with an absent box."""
    sides = np.minimum(one, other)[..., 1, :] - np.maximum(one, other)[..., 0, :]
    shared, areas = sides.clip(0).prod(-1), sum(np.diff(box, axis=-2).prod((-2, -1)) for box in (one, other))
    return np.nan_to_num(shared / np.maximum(areas - shared, 1e-12))


def linked(found: Sequence[Sequence[np.ndarray]], least: int) -> list[np.ndarray]:
    """(moments, 2, 2) tracks of at least so many boxes. Each box joins the track whose last box it overlaps most."""
    tracks: list[np.ndarray] = []
    for moment, boxes in enumerate(found):
        lasts = [track[is_present(track)][-1] for track in tracks]
        pairs = [(float(overlap(last, box)), t, b) for t, last in enumerate(lasts) for b, box in enumerate(boxes)]
        left = dict(enumerate(boxes))
        for share, track, box in sorted(pairs, reverse=True):
            if share >= _SAME and box in left and not is_present(tracks[track][moment]):
                tracks[track][moment] = left.pop(box)
        for new in left.values():
            tracks.append(np.full((len(found), 2, 2), np.nan))
            tracks[-1][moment] = new
    return [track for track in tracks if is_present(track).sum() >= least]
