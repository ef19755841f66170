"""A video in pieces of a tenth of a second. People are followed from the end of one to the end of the next."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import Protocol, TypeVar

from taolu.vision.picture import Picture
from taolu.vision.tracking.cuts import with_cuts

WINDOW_SECONDS = 0.105
_MOST_ROWS_A_SECOND = 75  # reconstruction runs no faster, so 120 and 240 frames a second become 60


class Timed(Protocol):
    @property
    def time(self) -> float: ...


Frame = TypeVar("Frame", bound=Timed)


@dataclass(frozen=True, eq=False)
class Row:
    """A picture that gets a row in the observations: its place among them, and its second in real time."""

    index: int
    time: float
    picture: Picture
    ends_shot: bool


# Consecutive rows. The first is the last of the window before, but a window that starts a shot has one row only.
Window = list[Row]


def windows(pictures: Iterable[Picture], slow_motion: float) -> Iterator[Window]:
    window: Window = []
    marked = with_cuts(thinned(pictures, slow_motion))
    for index, ((picture, starts_shot), following) in enumerate(pairwise(chain(marked, [None]))):  # type: ignore[misc]
        row = Row(index, picture.time / slow_motion, picture, ends_shot=following is None or following[1])
        if len(window) > 1 and (starts_shot or row.time - window[0].time > WINDOW_SECONDS):
            yield window
            window = window[-1:]
        window = [row] if starts_shot else [*window, row]
        if starts_shot:
            yield window
    if len(window) > 1:
        yield window


def thinned(frames: Iterable[Frame], slow_motion: float = 1) -> Iterator[Frame]:
    kept_at = -math.inf
    for frame in frames:
        if frame.time - kept_at >= slow_motion / _MOST_ROWS_A_SECOND:
            kept_at = frame.time
            yield frame
