"""Find the other people in a span."""

from functools import cache
from typing import TYPE_CHECKING

import numpy as np

from taolu.motion.vectors import length
from taolu.recognizer.systems.inflated import MOMENTS, Watched
from taolu.recognizer.systems.msorin.tracks import as_boxes, linked

if TYPE_CHECKING:
    from taolu.vision.pose.finder import Finder

_SAME_BODY = 0.08  # of its size
_FLESH = 0.03


@cache
def _finder() -> "Finder":
    from taolu.vision.pose.finder import Finder

    return Finder()


def partners(watched: Watched) -> list[np.ndarray]:
    """(moments, 2, 2) tracks of those who are found at the middle moment, and followed both ways from there."""
    shown, middle = [watched.shown[still] for still in MOMENTS], len(MOMENTS) // 2
    found: list[list[np.ndarray]] = [[] for _ in MOMENTS]
    for first in _finder().others(shown[middle].picture, [watched.region], []):
        if _is_performer(first.points, first.region.side, shown[middle].pixels):
            continue
        found[middle].append(as_boxes(watched.in_square(first.points), _FLESH))
        for moments in (range(middle + 1, len(shown)), range(middle - 1, -1, -1)):
            region = first.region
            for moment in moments:
                pose = _finder().near(shown[moment].picture, region)
                if pose and not _is_performer(pose.points, pose.region.side, shown[moment].pixels):
                    found[moment].append(as_boxes(watched.in_square(pose.points), _FLESH))
                    region = pose.region
    return linked(found, 2)


def _is_performer(points: np.ndarray, size: float, performer: np.ndarray) -> bool:
    """Whether most points lie on the performer's, even with left and right exchanged."""
    known = points[np.isfinite(points[:, 0])]
    return bool(np.median(length(known[:, None] - performer).min(1)) < _SAME_BODY * size)
