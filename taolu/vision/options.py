"""What a user may say about a video. Kept apart so that saying it loads no decoder."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from taolu.errors import InputError
from taolu.formats.options import NO_OPTIONS, ReadOptions
from taolu.language import marked

MAX_SIDE = 8192  # pixels
MAX_SLOW_MOTION = 64
_ROUNDING = 1e-4  # seconds by which a frame's time may fall short of the one that was typed


@dataclass(frozen=True)
class VideoOptions:
    """How to read a video.

    Attributes:
        person: a number from the contact sheet, or "all"; None for the most prominent, who is number 1.
        start: the second of the video, as a player counts them, at which to begin.
        end: the second at which to stop.
        slow_motion: how many times slower than life the video plays.
        mirrored: whether it shows left as right, as a selfie or a mirror does.
        file: how to read a file of points, whether it is the input or stands in for a video's.
        turn: degrees by which to turn its picture clockwise, if a player shows it sideways or upside down.
    """

    person: int | Literal["all"] | None = None
    start: float | None = None
    end: float | None = None
    slow_motion: float = 1
    mirrored: bool = False
    file: ReadOptions = NO_OPTIONS
    turn: int = 0

    def __post_init__(self) -> None:
        if self.person not in (None, "all") and not (type(self.person) is int and self.person >= 1):
            raise InputError(f"the person must be a number from 1, or 'all', not {self.person!r}")
        for name, seconds in (("start", self.start), ("end", self.end)):
            if seconds is not None and not (_is_number(seconds) and seconds >= 0):
                raise InputError(f"the {name} must be a number of seconds from 0, not {seconds!r}")
        if self.end is not None and self.end <= (self.start or 0):
            raise InputError(f"the end, {self.end:g} s, must come after the start, {self.start or 0:g} s")
        if not (_is_number(self.slow_motion) and 1 <= self.slow_motion <= MAX_SLOW_MOTION):
            raise InputError(
                f"slow motion must be from 1 to {MAX_SLOW_MOTION} times slower than life, not {self.slow_motion!r}; "
                "240 frames a second played at 30 is 8"
            )
        if type(self.turn) is not int or self.turn not in (0, 90, 180, 270):
            raise InputError(f"the turn must be 0, 90, 180 or 270 degrees clockwise, not {self.turn!r}")

    def notes(self, first: float, last: float, ends_early: bool) -> Iterator[str]:
        """What a report says of these options, given the input's times of the first and last frames read.

        `ends_early` is whether the input goes on after the last of them.
        """
        if self.start or ends_early:
            yield marked(
                "Only {first:.2f} to {last:.2f} s of the input was read; times count from {first:.2f} s."
            ).format(first=first, last=last)
        if self.slow_motion != 1:
            yield marked(
                "The input was taken to play {factor:g} times slower than life; times are those of life."
            ).format(factor=self.slow_motion)
        if self.turn:
            yield marked("The picture was turned clockwise by {degrees:.0f}°.").format(degrees=self.turn)
        if self.mirrored:
            yield marked("The input was taken to be mirrored, so left and right were exchanged.")


def bounds(start: float | None, end: float | None) -> tuple[float, float]:
    """A frame is read if its time is at least the first of these and under the second."""
    return (start or 0) - _ROUNDING, (end or math.inf) - _ROUNDING


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and math.isfinite(value)
