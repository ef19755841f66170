"""Where an edited video starts another shot: a frame that changes far more than those around it."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from taolu.vision.picture import Picture

_PIXELS = 64
_CHANGED = 20  # levels of luma
_LEAST_SHARE = 0.025  # of the picture; a jump cut moves only the person
_MOST_OF_IT = 0.4
_TIMES_USUAL, _TIMES_USUAL_IF_MOST = 2.2, 1.6
_AROUND_SECONDS = 0.11  # long enough to see past frames that are repeated
_LEAST_AROUND = 2  # frames


class _Change(NamedTuple):
    """The share of a picture that differs from the one before, and the seconds between the two."""

    time: float
    share: float
    step: float


def with_cuts(pictures: Iterable[Picture]) -> Iterator[tuple[Picture, bool]]:
    """Each picture, and whether it starts a shot, as the first does. It comes when what follows it is known."""
    waiting: deque[tuple[Picture, _Change | None]] = deque()
    past: deque[_Change] = deque(maxlen=32)

    def release() -> tuple[Picture, bool]:
        picture, change = waiting.popleft()
        if change is None:
            return picture, True
        coming = [other for _, other in waiting if other]
        is_cut = bool(past and coming) and _stands_out(change, [list(reversed(past)), coming])
        past.append(change)
        return picture, is_cut

    last = None
    for picture in pictures:
        luma = picture.glimpse(_PIXELS).astype(np.float32)
        luma *= 128 / max(float(luma.mean()), 48)  # a change of light or exposure is no cut
        change = last and _Change(picture.time, (np.abs(luma - last[0]) > _CHANGED).mean(), picture.time - last[1])
        waiting.append((picture, change))
        last = luma, picture.time
        while len(waiting) > _LEAST_AROUND and picture.time - waiting[0][0].time > _AROUND_SECONDS:
            yield release()
    while waiting:
        yield release()


def _stands_out(change: _Change, sides: list[list[_Change]]) -> bool:
    if change.share < _LEAST_SHARE:
        return False
    usual = max(
        other.share * max(change.step / other.step, 1)  # after dropped frames, more has changed
        for side in sides
        for place, other in enumerate(side)
        if place < _LEAST_AROUND or abs(other.time - change.time) <= _AROUND_SECONDS
    )
    return bool(change.share > (_TIMES_USUAL_IF_MOST if change.share > _MOST_OF_IT else _TIMES_USUAL) * usual)
