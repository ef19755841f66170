"""Tables of numbers in text, as programs write them and as spreadsheets save them."""

import csv
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count, islice
from typing import NamedTuple

import numpy as np

from taolu.errors import InputError
from taolu.formats.files import MAX_LINES, quote, require_within_line_limit
from taolu.formats.plain_rows import FILLED, outline, parse
from taolu.language import marked

_DELIMITERS = ",;\t| "
_HEADER_WITHIN_LINES = 100
_BLOCK = 1 << 17  # characters parsed at a time, which then stay in the processor's cache
_NARROW = 16  # columns. Numpy is slow along short rows, so fewer are stored a column at a time.
_BLANKS = frozenset({"", "nan", "-nan", "na", "n/a", "#n/a", "<na>", "null", "none", "-", "\u2013", "\u2014"})
# By decimal mark. Thousands may be set apart only before a decimal mark: 1,234 alone could mean two things.
_NUMBER = {
    ".": re.compile(r"[-+]?(\d+\.?\d*|\.\d+|\d{1,3}([,'\u2019\s]\d{3})+\.\d+)([eE][-+]?\d+)?"),
    ",": re.compile(r"[-+]?(\d+,?\d*|,\d+|\d{1,3}([.'\u2019\s]\d{3})+,\d+)([eE][-+]?\d+)?"),
}
_GROUPING = {".": re.compile(r"[,'\u2019\s]"), ",": re.compile(r"[.'\u2019\s]")}


class Labels(NamedTuple):
    """A column of text: its cells in the order of first use, and each row's place among them."""

    words: list[str]
    places: np.ndarray


class _Block(NamedTuple):
    lines: np.ndarray
    rows: list[str]
    text: str


@dataclass(frozen=True)
class Numbers:
    """Some columns of a table.

    Attributes:
        values: (rows, columns), NaN where blank.
        lines: (rows,) each row's line in the file, from 1.
        headings: the columns' headings.
        labels: the columns that were asked for as text, by their places.
        notes: what was passed over, as sentences for the report.
    """

    values: np.ndarray
    lines: np.ndarray
    headings: list[str]
    labels: dict[int, Labels]
    notes: tuple[str, ...] = ()

    def refuse(self, wrong: np.ndarray, cause: str) -> None:
        """Stop at the first cell marked in `wrong`, if there is one."""
        if wrong.any():
            row, column = np.argwhere(wrong)[0]
            value = self.values[row, column]
            shown = "blank" if np.isnan(value) else f"{value:g}"
            raise InputError(f"line {self.lines[row]}: {quote(self.headings[column])} is {shown}; {cause}")


@dataclass(frozen=True)
class Table:
    """A header, and the lines of `text` below it that are neither blank nor comments."""

    headings: list[str]
    delimiter: str
    text: str
    ends_with_line_end: bool
    line: int  # the header's
    most_lines: int = MAX_LINES  # more can only be had of a table as a program wrote it

    @cached_property
    def rows(self) -> dict[int, str]:
        """By their line numbers."""
        require_within_line_limit(self._line_ends)
        return dict(self.each_row())

    def each_row(self) -> Iterator[tuple[int, str]]:
        for block in self._blocks():
            yield from zip(block.lines.tolist(), block.rows, strict=True)

    def with_rows(self, rows: dict[int, str]) -> "Table":
        lines = [""] * max(rows, default=0)
        for line, row in rows.items():
            lines[line - 1] = row
        return replace(self, text="\n".join(lines))

    def cells(self, row: str) -> list[str]:
        return _split(row, self.delimiter)

    def count_cells(self, row: str) -> int:
        return len(self.cells(row)) if '"' in row else row.count(self.delimiter) + 1

    def has_extra_cells(self) -> bool:
        """Whether a row has more cells than the header, leaving aside blank ones at its end."""
        mark, width = self.delimiter, len(self.headings)
        if mark.encode() * width not in self._outline:
            return False
        return any(self.count_cells(row.rstrip(mark)) > width for _, row in self.each_row())

    def numbers(self, columns: list[int], labelled: Sequence[int] = ()) -> Numbers:
        """`labelled` are more columns, to be read as text."""
        require_within_line_limit(self._line_ends, self.most_lines)
        if not any(self._blocks()):
            raise InputError("it has a header but no rows")
        numbers = self._read_plain(columns, labelled) or self._read_cell_by_cell(columns, labelled)
        if not self.ends_with_line_end:
            self._refuse_cut_number()
        return numbers

    @cached_property
    def _outline(self) -> bytes:
        starts = range(0, len(self.text), _BLOCK)
        return b"".join(outline(self.text[start : start + _BLOCK], self.delimiter) for start in starts)

    @cached_property
    def _line_ends(self) -> int:
        return self._outline.count(b"\n")

    def _blocks(self) -> Iterator[_Block]:
        """The rows, some thousands at a time, so that a long table never lies in memory as separate lines."""
        start, line = sum(len(above) + 1 for above in first_lines(self.text, self.line)), self.line + 1
        mark, width = self.delimiter, len(self.headings)
        while start < len(self.text):
            end = self.text.find("\n", start + _BLOCK)
            text = self.text[start : end if end >= 0 else len(self.text) - self.text.endswith("\n")]
            rows = text.split("\n")
            lines = np.arange(line, line + len(rows))
            start, line = start + len(text) + 1, line + len(rows)
            if " " in text or "#" in text or not all(rows):
                rows = [row.strip(" ") for row in rows]
                kept = [
                    at for at, row in enumerate(rows) if row and not (row[0] == "#" and _is_comment(row, mark, width))
                ]
                lines, rows = lines[kept], [rows[at] for at in kept]
                text = "\n".join(rows)
            if rows:
                yield _Block(lines, rows, text)

    def _read_plain(self, columns: list[int], labelled: Sequence[int]) -> Numbers | None:
        """Read quickly what a program wrote, or give None."""
        mark, last, first = self.delimiter, len(self.headings) - 1, next(self._blocks()).rows[0]
        if set(labelled) & set(columns):
            return None
        has_end_marks = first.count(mark) == last + 1
        last += has_end_marks
        has_commas = mark != "," and not any("." in block.text for block in self._blocks())
        words = {column: _numbering() for column in labelled}
        converters = {column: each.__getitem__ for column, each in words.items()}
        used, done, shape = [*columns, *labelled], 0, f"{mark * last}\n".encode()
        most = min(self._line_ends + 1, len(self.text) // max(last, 1) + 1)
        values = np.empty((most, len(columns)), order="F" if len(columns) < _NARROW else "C")
        places, lines = np.empty((len(labelled), most), np.int32), np.empty(most, np.int32)
        below = self._outline.split(b"\n", self.line)[-1] + b"\n" * (not self.text.endswith("\n"))
        is_even = mark != " " and below.count(shape) * len(shape) == len(below)
        for own_lines, rows, text in self._blocks():
            if not (is_even or outline(text, mark) + b"\n" == shape * len(rows)):
                return None
            if has_end_marks and any(row[-1] != mark for row in rows):
                return None
            if '"' in text or (mark == " " and "  " in text):
                return None
            if has_commas:
                rows = (text := text.replace(",", ".")).split("\n")
            if (parsed := parse(rows, text, mark, used, converters)) is None:
                return None
            own, span = parsed[:, : len(columns)], slice(done, done := done + len(rows))
            if np.isnan(own[np.isnan(own[:, 0])]).all(1).any():
                return None
            values[span], lines[span] = own, own_lines
            places[:, span] = parsed[:, len(columns) : len(columns) + len(labelled)].T
        labels = {
            column: _labels([word.replace(".", ",") if has_commas else word for word in words[column]], own[:done])
            for column, own in zip(labelled, places, strict=True)
        }
        return Numbers(values[:done], lines[:done], [self.headings[column] for column in columns], labels)

    def _read_cell_by_cell(self, columns: list[int], labelled: Sequence[int]) -> Numbers:
        rows, wordy_lines = self._cells([*columns, *labelled])
        labels = {}
        for column in reversed(labelled):
            words = _numbering()
            places = np.array([words[cells.pop()] for cells in rows.values()], int)
            labels[column] = _labels(list(words), places)
        if not rows:
            raise InputError("it has no rows of numbers below its header")
        headings = [self.headings[column] for column in columns]
        last_marks = [cell.rstrip("0123456789eE+-")[-1:] for cells in islice(rows.values(), 1000) for cell in cells]
        decimal_mark = max(_NUMBER, key=last_marks.count)
        values = np.empty((len(rows), len(columns)))
        for row, (line, cells) in enumerate(rows.items()):
            values[row] = [_number(cell, decimal_mark, line, name) for cell, name in zip(cells, headings, strict=True)]
        notes: tuple[str, ...] = ()
        if wordy_lines:
            skipped = marked("Rows without numbers were skipped: {count}, the first on line {number}.")
            notes = (skipped.format(count=len(wordy_lines), number=wordy_lines[0]),)
        return Numbers(values, np.array(list(rows)), headings, labels, notes)

    def _cells(self, columns: list[int]) -> tuple[dict[int, list[str]], list[int]]:
        """The wanted cells of each row by its line, and the lines that hold only words."""
        rows, wordy_lines, lines, width = {}, [], list(self.rows), len(self.headings)
        reader = csv.reader(self.rows.values(), delimiter=self.delimiter, skipinitialspace=True)
        start = 0
        try:
            for record in reader:
                line, cells = lines[start], [cell.strip() for cell in record]
                # A quoted remark may span lines, but a stray quote must not swallow the rows after it.
                if reader.line_num > start + 1 and any(cell.count(self.delimiter) >= width for cell in cells):
                    raise csv.Error
                start = reader.line_num
                if all(cell.lower() in _BLANKS for cell in cells):
                    continue
                if not any(number.fullmatch(cell) for cell in cells for number in _NUMBER.values()):
                    wordy_lines.append(line)
                elif len(cells) < width or any(cells[width:]):
                    cause = "is the file cut short?" if len(cells) < width else "are decimal commas unquoted?"
                    raise InputError(f"line {line} has {len(cells)} cells and the header has {width}; {cause}")
                else:
                    rows[line] = [cells[column] for column in columns]
        except csv.Error:
            raise InputError(f"line {lines[start]} has a quote that is not closed, or a cell far too long") from None
        return rows, wordy_lines

    def _refuse_cut_number(self) -> None:
        """A file cut in its last number still has every cell; only the missing digits show it."""
        rows: list[str] = []
        for block in self._blocks():
            rows, line = (rows + block.rows)[-100:], block.lines[-1]
        *others, last = (row.rpartition(self.delimiter)[2].strip() for row in rows)
        decimals = [len(re.sub(r"^[^.,]*", "", cell)) for cell in others if cell]
        is_fixed_point = len(decimals) >= 8 and len(set(decimals)) == 1
        if is_fixed_point and re.fullmatch(rf"-?\d+([.,]\d{{0,{max(decimals[0] - 2, 0)}}})?", last) and decimals[0]:
            raise InputError(f"line {line} ends in {quote(last)}, with digits missing; is the file cut short?")


def find_table(lines: list[str], is_wanted: Callable[[str], bool]) -> Table | None:
    """The table under the first line that has two wanted headings."""
    return find_header("\n".join(lines), lambda headings: sum(map(is_wanted, headings)) >= 2)


def find_header(text: str, is_header: Callable[[list[str]], bool]) -> Table | None:
    """The table under the first line whose cells, by any delimiter, make a header."""
    for number, line in enumerate(first_lines(text, _HEADER_WITHIN_LINES), 1):
        if len(line) >= csv.field_size_limit():
            continue
        for delimiter in _DELIMITERS:
            if delimiter in line and is_header(headings := _split(line.strip(" "), delimiter)):
                while not headings[-1]:
                    headings.pop()
                return Table(headings, delimiter, text, ends_with_line_end=text.endswith("\n"), line=number)
    return None


def first_lines(text: str, most: int) -> Iterator[str]:
    return (match[1] for match in islice(re.finditer(r"(.*)\n?", text), most))


def _numbering() -> dict[str, float]:
    """Gives each new word the next number, with no call into Python."""
    return defaultdict(count(0.0).__next__)


def _labels(words: list[str], places: np.ndarray) -> Labels:
    """A spreadsheet's 7.0 is 7, but 01:07.0 is a time."""
    words = ["" if word == FILLED else word.strip() for word in words]
    return Labels([word if ":" in word else word.removesuffix(".0") for word in words], places)


def _split(row: str, delimiter: str) -> list[str]:
    if ('"' in row or delimiter == " ") and len(row) < csv.field_size_limit():
        cells = next(csv.reader([row], delimiter=delimiter, skipinitialspace=True), [])
    else:
        cells = row.split(delimiter)
    return list(map(str.strip, cells))


def _is_comment(row: str, delimiter: str, width: int) -> bool:
    """Of a row that starts with #. A whole row that starts with a spreadsheet's #VALUE! is not one."""
    return row[1:2] == " " or row.count(delimiter) < width - 1


def _number(cell: str, decimal_mark: str, line: int, heading: str) -> float:
    text = cell.replace("\u2212", "-")
    if _NUMBER[decimal_mark].fullmatch(text):
        return float(_GROUPING[decimal_mark].sub("", text).replace(",", "."))
    if text.lower() in _BLANKS:
        return np.nan
    cause = "give a number, or leave it blank"
    if any(number.fullmatch(text) for number in _NUMBER.values()):
        cause = f"the rest of the file has {decimal_mark!r} as its decimal mark"
    raise InputError(f"line {line}: {quote(heading)} is {quote(cell)}; {cause}")
