"""Who and what part of a recording to read, as users say it."""

import re
from typing import Literal, TypedDict

from taolu.errors import InputError
from taolu.vision.options import VideoOptions

_CLOCK = re.compile(r"(?:(?:(\d{1,2}):(?=[0-5]\d:))?(\d{1,3}):(?=[0-5]\d(?!\d)))?(\d{1,9}(?:\.\d*)?|\.\d+) ?s?")


class Choices(TypedDict, total=False):
    """As VideoOptions, but a time may also be written as m:ss or h:mm:ss."""

    person: int | Literal["all"] | None
    start: float | str | None
    end: float | str | None
    slow_motion: float
    mirrored: bool


def video_options(choices: Choices, height: float | None = None) -> VideoOptions:
    if height and choices.get("person") == "all":
        raise InputError("one height cannot be everybody's; give it with one person's number")
    times = {name: seconds_of(name, text) for name in ("start", "end") if isinstance(text := choices.get(name), str)}
    return VideoOptions(**{**choices, **times})  # type: ignore[arg-type]


def seconds_of(name: str, text: str) -> float:
    if not (match := _CLOCK.fullmatch(text.strip())):
        raise InputError(f"the {name} must be a time such as 12.5 or 1:30, not {text!r}")
    hours, minutes, seconds = map(float, match.groups("0"))
    return 3600 * hours + 60 * minutes + seconds
