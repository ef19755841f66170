"""The boxes CSV: a row for each object at each time, with its top left corner and size in upright pixels."""

import csv
import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

import numpy as np

from taolu.errors import InputError
from taolu.formats.files import quote, read_lines
from taolu.formats.table import Numbers, Table, find_table

_SPELLINGS = {
    "time": ("time", "t", "seconds"),
    "object": ("object", "name", "id"),
    "x": ("x", "left"),
    "y": ("y", "top"),
    "width": ("width", "w"),
    "height": ("height", "h"),
}
_COLUMNS = {spelling: column for column, spellings in _SPELLINGS.items() for spelling in spellings}
_UNIT = re.compile(r"[\s_(\[]+(s|sec|seconds|px|pixels)[)\]]?$")
_WANTED = f"the columns are {', '.join(_SPELLINGS)}, in seconds and pixels"
_LARGEST = 1e6
_SLACK = 0.04  # seconds for which a row holds, so that rounded times still meet their frames


class Track(NamedTuple):
    """Rising seconds, and the (times, 2, 2) top left and bottom right corners; NaN where it is out of sight."""

    times: np.ndarray
    corners: np.ndarray

    def at(self, times: np.ndarray) -> np.ndarray:
        """A box moves steadily from row to row. It is absent beyond its rows, and next to a blank one."""
        columns = [np.interp(times, self.times, each, np.nan, np.nan) for each in self.corners.reshape(-1, 4).T]
        between, gaps = np.stack(columns, -1).reshape(-1, 2, 2), np.abs(times[:, None] - self.times)
        held = np.isnan(between) & (gaps.min(1) <= _SLACK)[:, None, None]
        return np.where(held, self.corners[gaps.argmin(1)], between)


def boxes_beside(video: Path) -> Path:
    return video.with_suffix(".boxes.csv")


def read_boxes(path: Path, seconds: float = 0) -> dict[str, Track]:
    """Each object by its name in lower case; a header alone gives none. `seconds` is the video's length, if known."""
    table = find_table(read_lines(path), lambda heading: _column(heading) is not None)
    if table is None:
        raise InputError(f"it has no header; {_WANTED}")
    time, name, *box = _places(table.headings)
    if not any(row.strip(f'{table.delimiter}" ') for row in table.rows.values()):
        return {}
    numbers = table.numbers([time, *box])
    _check(numbers, seconds)
    rows: dict[str, dict[float, int]] = {}
    for row, line in enumerate(numbers.lines):
        label, second = _name(table, line, name), numbers.values[row, 0]
        earlier = rows.setdefault(label, {}).setdefault(second, row)
        if earlier != row and not np.array_equal(numbers.values[earlier], numbers.values[row], equal_nan=True):
            raise InputError(
                f"lines {numbers.lines[earlier]} and {line} give {quote(label)} two boxes at {second:g} s; "
                "give each object a name of its own"
            )
    return {label: _track(numbers.values[[own[second] for second in sorted(own)]]) for label, own in rows.items()}


def _column(heading: str) -> str | None:
    return _COLUMNS.get(_UNIT.sub("", heading.casefold()))


def _places(headings: list[str]) -> list[int]:
    """Where each column is. Its own name wins over another spelling, so that `id` may stand beside `object`."""
    places = []
    for column in _SPELLINGS:
        found = [place for place, heading in enumerate(headings) if _column(heading) == column]
        found = [place for place in found if headings[place].casefold().startswith(column)] or found
        if len(found) != 1:
            raise InputError(f"its header has {'more than one' if found else 'no'} column for {column}; {_WANTED}")
        places += found
    return places


def _check(numbers: Numbers, seconds: float) -> None:
    values, columns = numbers.values, np.arange(5)
    blank, sizes = np.isnan(values), values[:, 3:]
    numbers.refuse((columns == 0) & ~(values >= 0), "every row needs a time, in seconds from the video's start")
    if seconds:
        numbers.refuse((columns == 0) & (values > seconds + 1), f"the video ends at {seconds:.1f} s; give seconds")
    numbers.refuse(blank & ~blank[:, 1:].all(1, keepdims=True), "give the whole box, or leave it all blank")
    numbers.refuse((columns >= 3) & (values <= 0), "a box's size must be above 0")
    numbers.refuse(np.abs(values) > _LARGEST, "give the video's seconds and pixels")
    if not (sizes > 1).any():
        numbers.refuse((columns >= 3) & ~blank, "give pixels, not shares of the picture")


def _name(table: Table, line: int, place: int) -> str:
    cells = next(csv.reader([table.rows[line]], delimiter=table.delimiter, skipinitialspace=True))
    if not (name := " ".join("".join(cells[place : place + 1]).split())):
        raise InputError(f"line {line}: {quote(table.headings[place])} is blank; every row needs its object's name")
    return unicodedata.normalize("NFKC", name).casefold().rstrip(".")


def _track(rows: np.ndarray) -> Track:
    return Track(rows[:, 0], rows[:, 1:].reshape(-1, 2, 2).cumsum(1))
