"""What each column of a keypoint table holds."""

import re
from dataclasses import dataclass
from typing import Literal

from taolu.errors import InputError
from taolu.formats.files import quote
from taolu.formats.names import flatten, spellings
from taolu.motion.skeleton import POINTS

Clock = Literal["seconds", "milliseconds", "frames"]

# In order of preference, for a file that has several.
_CLOCKS: dict[str, Clock] = {
    r"time": "seconds",
    r"(time|timestamp|t)?(in)?(secs?|seconds)|(time|timestamp|t)s": "seconds",
    r"(time|timestamp|t)?(in)?(ms|msec|millis|milliseconds)": "milliseconds",
    r"timestamp|t": "seconds",
    r"frame(s|no|number|index|idx|id)?": "frames",
}
_FIELDS = {"x": "x", "y": "y", "z": "z"} | dict.fromkeys(
    ("score", "confidence", "conf", "visibility", "likelihood"), "score"
)
_POINT_COLUMNS = {
    key: (point, field)
    for point in POINTS
    for spelling in spellings(point)
    for word, field in _FIELDS.items()
    for key in (spelling + word, word + spelling)
}


@dataclass(frozen=True)
class Columns:
    """Where things are among a table's headings.

    Attributes:
        time: the column that tells the time.
        clock: what its heading says that it counts.
        fields: the column of each point's "x", "y", "z" and "score", for those that the table has.
        ignored_points: x headings of points that taolu does not know.
    """

    time: int
    clock: Clock
    fields: dict[tuple[str, str], int]
    ignored_points: list[str]


def is_point_heading(heading: str) -> bool:
    return _key(heading) in _POINT_COLUMNS


def identify_columns(headings: list[str]) -> Columns:
    fields: dict[tuple[str, str], int] = {}
    unknown = {}
    for column, heading in enumerate(headings):
        meaning = _POINT_COLUMNS.get(_key(heading))
        if meaning is None:
            unknown[_key(heading)] = heading
        elif fields.setdefault(meaning, column) != column:
            raise _duplicate(headings, fields[meaning], column)
    for point, field in fields:
        for axis in "xy":
            if (point, axis) not in fields:
                raise InputError(f"it has the column {quote(headings[fields[point, field]])} but no {point}_{axis}")
    y_keys = {key: re.sub(r"x(?=\d*$)|^x", "y", key) for key in unknown}
    ignored = [unknown[key] for key, y_key in y_keys.items() if y_key != key and y_key in unknown]
    return Columns(*_time_column(headings), fields, ignored)


def _key(heading: str) -> str:
    """Without a unit in brackets, as in `nose_x (px)`."""
    return flatten(re.sub(r"[(\[](px|pixels?|[cm]?m)[)\]]", "", heading.lower()))


def _time_column(headings: list[str]) -> tuple[int, Clock]:
    for pattern, clock in _CLOCKS.items():
        found = [column for column, heading in enumerate(headings) if re.fullmatch(pattern, flatten(heading))]
        if len(found) > 1:
            raise _duplicate(headings, *found[:2])
        if found:
            return found[0], clock
    raise InputError("it has no `time` column; add one, in seconds")


def _duplicate(headings: list[str], first: int, second: int) -> InputError:
    both = " and ".join(f"{column + 1} ({quote(headings[column])})" for column in (first, second))
    return InputError(f"columns {both} hold the same thing; remove one")
