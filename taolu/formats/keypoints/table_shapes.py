"""Giving each column of an unusual table a heading of its own, so that it reads as a wide or a long one."""

import re
from dataclasses import replace
from itertools import accumulate, islice

import numpy as np

from taolu.errors import InputError
from taolu.formats.keypoint_columns import FIELDS, long_columns
from taolu.formats.keypoints.detections import third_is_score
from taolu.formats.keypoints.layouts import KINECT, LAYOUTS
from taolu.formats.keypoints.naming import point_named
from taolu.formats.names import flatten
from taolu.formats.options import ReadOptions
from taolu.formats.table import Table, find_header, first_lines

_FEWEST_BARE_COLUMNS = 28
_NUMBER = re.compile(r"[-+]?[\d.,]*\d([eE][-+]?\d+)?|nan|NaN|")
_BRACKETED = re.compile(r"^[(\[]|[)\]]$")


def names_points_alone(headings: list[str]) -> bool:
    """Whether a row names points without their axes, which are then in the next row or within each cell."""
    return "bodyparts" in map(flatten, headings[:1]) or sum(bool(point_named(each)) for each in headings) >= 3


def with_axes(table: Table) -> tuple[Table, list[str]]:
    """For a header that `names_points_alone`: the table, and whose each column is where DeepLabCut says so."""
    first, row = next((each for each in table.each_row() if each[1].strip(f'{table.delimiter}" ')), (0, ""))
    axes = table.cells(row)
    if not {"x", "y"} <= set(map(flatten, axes)):
        return _unpacked(table), []
    names = (table.headings + [""] * len(axes))[: len(axes)]
    # A name merged over its axes stands in the first of their cells only.
    filled = list(accumulate(names, lambda before, name: name or before, initial=""))[1:]
    headings = [
        f"{name}_{axis}" if flatten(axis) in FIELDS else "frame" if flatten(axis) == "coords" else f"{own} {axis}"
        for own, name, axis in zip(names, filled, axes, strict=True)
    ]
    above = (table.cells(line) for line in first_lines(table.text, table.line - 1))
    owners = next((cells for cells in above if "individuals" in map(flatten, cells[:1])), [])
    return replace(table, headings=headings, line=first), owners


def _unpacked(table: Table) -> Table:
    """From cells such as `0.1 0.2 2.9` or `(0.1, 0.2)`. Cells past the last heading, such as a label, are dropped."""
    is_point = [_is_packed(table, column) for column in range(len(table.headings))]
    width, rows = max(is_point), {}
    if width not in (2, 3, 4):
        raise InputError("its header names points, but not their axes; give columns such as left_hip_x and left_hip_y")
    for line, row in table.rows.items():
        cells = table.cells(row)
        if not any(cells):
            continue
        values = [
            _parts(cell) or [""] * width if point else [cell] for cell, point in zip(cells, is_point, strict=False)
        ]
        if [len(each) for each in values] != [width if point else 1 for point in is_point]:
            if not re.search(r"\d[.,]\d", row):
                continue
            raise InputError(f"line {line} does not have {width} numbers for each point; is the file cut short?")
        rows[line] = "\t".join(value for each in values for value in each)
    axes = ("x", "y", "z", "state")[:width]
    headings = [
        heading
        for name, point in zip(table.headings, is_point, strict=True)
        for heading in ([f"{name}_{axis}" for axis in axes] if point else [name])
    ]
    return replace(table.with_rows(rows), headings=headings, delimiter="\t")


def _is_packed(table: Table, column: int) -> int:
    """How many numbers a column's cells hold, if several."""
    cells = (cell for row in islice(table.rows.values(), 20) for cell in table.cells(row)[column : column + 1])
    counts = [len(parts) for parts in map(_parts, cells) if len(parts) > 1 and all(map(_NUMBER.fullmatch, parts))]
    return max(counts, default=3 if point_named(table.headings[column]) and not table.rows else 0)


def _parts(cell: str) -> list[str]:
    cell = _BRACKETED.sub("", cell).strip()
    return re.split(r",?\s+" if " " in cell else ",", cell) if cell else []


def with_repeats(table: Table) -> Table:
    """A long table's header over rows that run on with more points, as scripts write them by mistake."""
    columns = long_columns(table.headings) or {}
    width, start = len(table.headings), min(columns.values(), default=0)
    group, mark = table.headings[start:], table.delimiter
    if len(group) != len(columns) or not table.has_extra_cells():
        return table
    counts = {line: table.count_cells(row.rstrip(mark)) for line, row in table.rows.items()}
    widest = max(counts.values(), default=0)
    if mark == " " or widest <= width or (widest - width) % len(group):
        return table
    if widest * len(counts) > 20 * sum(counts.values()):
        raise InputError(f"one row has {widest:,} cells and the header has {width}; is a line end missing?")
    rows = {
        line: row + mark * (widest - table.count_cells(row)) if (counts[line] - start) % len(group) == 0 else row
        for line, row in table.rows.items()
    }
    return replace(table.with_rows(rows), headings=table.headings[:start] + group * ((widest - start) // len(group)))


def without_header(text: str, options: ReadOptions) -> Table | None:
    """Rows of numbers alone: a frame number, a timestamp, both or neither, and then each point's values."""
    table = find_header(text, _is_bare_row)
    if table is None:
        return None
    width = len(table.headings)
    table = replace(table, headings=[f"column {column + 1}" for column in range(width)], line=table.line - 1)
    spread = dict(islice(table.rows.items(), 0, None, len(table.rows) // 200 + 1))
    values = replace(table.with_rows(spread), ends_with_line_end=True).numbers(list(range(width))).values
    values[np.isinf(values)] = np.nan  # refused later, by its line
    rising = (~(np.diff(values[:, :2], axis=0) < 0).any(0) & ~(values[-1, :2] <= values[0, :2])).tolist()
    counts = [len(LAYOUTS[name]) for name in (*KINECT, "mediapipe", "coco17")]
    counts = [len(LAYOUTS[name]) for name in LAYOUTS if name == flatten(options.layout or "")] or counts
    for stride, count in ((stride, count) for stride in (4, 3, 2) for count in counts):
        lead = width - stride * count
        if lead in (0, 1, 2) and all(rising[:lead]) and (axes := _axes(values[:, lead:].reshape(-1, stride))):
            clocks = _clocks(values[:, :lead])
            return replace(table, headings=clocks + [f"{point}_{axis}" for point in range(count) for axis in axes])
    raise InputError(
        f"it has no header, and its {width} columns are not a rising time and a known body's points; "
        "add a header with columns such as left_hip_x, or give --layout"
    )


def _is_bare_row(cells: list[str]) -> bool:
    """A few bad cells must not make it a title, which would be passed over."""
    numbers = (bool(_NUMBER.fullmatch(cell.strip("()-\u2212"))) for cell in cells)
    return sum(map(bool, cells)) >= _FEWEST_BARE_COLUMNS and sum(numbers) > len(cells) / 2


def _clocks(columns: np.ndarray) -> list[str]:
    """Of two rising columns, the frames are the whole numbers that rise more slowly."""
    if columns.shape[1] < 2:
        return ["time"] * columns.shape[1]
    rises = np.where((columns == columns.round()).all(0), np.ptp(columns, axis=0), np.inf)
    return ["frame", "time"] if rises[0] <= rises[1] else ["time", "frame"]


def _axes(values: np.ndarray) -> tuple[str, ...]:
    """What (points, 2 to 4) values are; nothing if they cannot be points."""
    if values.shape[1] < 4:
        return ("x", "y", "score" if values.shape[1] == 3 and third_is_score(values) else "z")[: values.shape[1]]
    last = values[np.isfinite(values[:, 3]), 3]
    if np.isin(last, (0, 1, 2)).all():
        return "x", "y", "z", "state"
    return ("x", "y", "z", "score") if ((last >= 0) & (last <= 1)).all() else ()
