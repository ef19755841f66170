"""Reading TRC, the table of markers that Motion Analysis, OpenSim, OpenCap and Pose2Sim write."""

import math
import re
from pathlib import Path

import numpy as np

from taolu.errors import InputError
from taolu.formats.capture.marked_people import people_of
from taolu.formats.contents import Contents, Facts, knowing
from taolu.formats.files import quote, read_lines, require_within_byte_limit
from taolu.formats.names import flatten
from taolu.formats.options import ReadOptions
from taolu.formats.plain_rows import outline, parse
from taolu.language import marked
from taolu.motion.observation import require_within_limits

_LABEL_LINE = re.compile(r'\s*"?frame ?#?"? *?([\t;, ])\s*"?time', re.IGNORECASE)
_AXIS = re.compile(r'[\s;,"]*x\d*\b', re.IGNORECASE)
_HEADER_LINES = 30
_CELLS_AT_ONCE = 12_000  # which then stay in the processor's cache
_UNSEEN = ("", "na", "n/a", "#n/a", "null", "none")


def read(path: Path, options: ReadOptions) -> Contents:
    lines = read_lines(path)
    found = next(
        ((at, match) for at, line in enumerate(lines[:_HEADER_LINES]) if (match := _LABEL_LINE.match(line))), None
    )
    if found is None:
        raise InputError("it has no line that starts with Frame# and Time, as a TRC file has")
    label_line, delimiter = found[0], found[1][1].strip(" ") or None
    header, labels = _header(lines[:label_line]), _labels(_cells(lines[label_line], delimiter))
    rows = [at for at in range(label_line + 1, len(lines)) if lines[at][:200].strip(' \t;,"')]
    rows = rows[1:] if rows and _AXIS.match(lines[rows[0]]) else rows
    claimed, rate = _number(header.get("numframes", "")), _number(header.get("datarate", ""))
    facts = Facts("TRC", len(rows), rate if 1 <= rate < math.inf else None, ignored=labels)
    with knowing(facts):
        require_within_limits(max(len(rows), claimed))
        if not rows:
            raise InputError("it has no frames")
        require_within_byte_limit(len(rows) * len(labels) * 3 * 4)
        values = _values(lines, rows, delimiter, 2 + 3 * len(labels))
        notes: tuple[str, ...] = ()
        if claimed > len(rows) + 1:  # some writers put the last frame's number there, so this is no proof
            note = marked("The file claims {claimed:,} frames and holds {count:,}; it may be cut short.")
            notes = (note.format(claimed=int(claimed), count=len(rows)),)
        markers = values[:, 2:].reshape(len(rows), len(labels), 3)
        times = _times(values[:, 0], values[:, 1], facts.fps, options)
        unit = header.get("units", "")
        return people_of(facts, lambda places: markers[:, places], times, options, unit=unit, notes=notes)


def _cells(line: str, delimiter: str | None) -> list[str]:
    return [cell.strip(' "') for cell in line.split(delimiter)]


def _header(lines: list[str]) -> dict[str, str]:
    filled = [line for line in lines if flatten(line)]
    for names, values in zip(filled, filled[1:], strict=False):
        if flatten(names).startswith("datarate"):
            word = r'[^\s;,"]+' if "," in names else r'[^\s;"]+'
            return dict(zip(re.findall(word, names.lower()), re.findall(word, values), strict=False))
    return {}


def _labels(cells: list[str]) -> tuple[str, ...]:
    """Each stands over the first of its three columns, unless the writer left out the blanks between."""
    named = [column for column, cell in enumerate(cells[2:]) if cell]
    if not named:
        raise InputError("it names no markers")
    if all(column % 3 == 0 for column in named):
        return tuple(cell or f"marker{number}" for number, cell in enumerate(cells[2 : named[-1] + 3 : 3], 1))
    return tuple(filter(None, cells[2:]))


def _number(text: str) -> float:
    try:
        return float(text.replace(",", "."))
    except ValueError:
        return 0


def _values(lines: list[str], rows: list[int], delimiter: str | None, width: int) -> np.ndarray:
    """(frames, width), NaN where blank."""
    if rows[-1] == len(lines) - 1 and len(lines[-1].split(delimiter)) < width:
        raise InputError(f"line {len(lines)} has too few values; is the file cut short?")
    values, step = np.empty((len(rows), width)), _CELLS_AT_ONCE // width + 1
    for start in range(0, len(rows), step):
        values[start : start + step] = _block(lines, rows[start : start + step], delimiter, width)
    return values


def _block(lines: list[str], rows: list[int], delimiter: str | None, width: int) -> np.ndarray:
    mark = delimiter or " "
    texts = [lines[row].rstrip() if delimiter else mark.join(lines[row].split()) for row in rows]
    if (values := _parse(texts, mark, width)) is not None:
        return values
    texts = [_mended(text, delimiter, width) for text in texts]
    if (values := _parse(texts, mark, width)) is not None:
        return values
    row, text = next(each for each in zip(rows, texts, strict=True) if _parse([each[1]], mark, width) is None)
    if len(cells := text.split(delimiter)) != width:
        raise InputError(f"line {row + 1} has {len(cells)} values, and its markers need {width}")
    wrong = next((cell for cell in cells if not cell.strip() or _parse([cell], mark, 1) is None), text)
    raise InputError(f"line {row + 1}: {quote(wrong)} is not a usable number")


def _mended(text: str, delimiter: str | None, width: int) -> str:
    """A row with blanks, quotes or decimal commas. Writers leave off the blanks at its end."""
    text = text.replace('"', "") if delimiter == "," else text.replace('"', "").replace(",", ".")
    cells = text.rstrip(f" {delimiter or ''}").split(delimiter)
    cells = [cell if len(cell) > 4 or cell.strip().lower() not in _UNSEEN else "nan" for cell in cells]
    if delimiter and len(cells) % 3 == 2:
        cells += ["nan"] * (width - len(cells))
    return (delimiter or " ").join(cells)


def _parse(texts: list[str], mark: str, width: int) -> np.ndarray | None:
    text = "\n".join(texts)
    is_even = outline(text, mark) + b"\n" == f"{mark * (width - 1)}\n".encode() * len(texts)
    return parse(texts, text, mark, list(range(width)), {}) if is_even else None


def _times(numbers: np.ndarray, seconds: np.ndarray, rate: float | None, options: ReadOptions) -> np.ndarray:
    """Frame numbers at the stated rate are exact, and the Time column is rounded; it serves where the two differ."""
    if not np.isfinite(numbers + seconds).all():
        raise InputError("a row has no frame number or no time")
    counted, timed = numbers - numbers[0], seconds - seconds[0]
    if not (np.diff(timed) > 0).all() or len(timed) == 1:
        return counted / (rate or options.needed_fps())
    return seconds[0] + counted / rate if rate and np.abs(counted - timed * rate).max() < 0.6 else seconds.copy()
