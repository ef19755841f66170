"""Rows of words between spaces, of which only some are needed as numbers."""

from collections.abc import Sequence

import numpy as np

from taolu.formats.world import LARGEST_COORDINATE


class Columns:
    """Parses the `wanted` of `width` columns. The others are only counted, which is several times quicker."""

    def __init__(self, width: int, wanted: Sequence[int], allow_nan: bool = False) -> None:
        self._width, self._wanted, self._allow_nan = width, wanted, allow_nan
        # The numbers lie side by side at the start of each record, and all other words in its last byte.
        offsets = dict(zip(wanted, range(0, 4 * len(wanted), 4), strict=True))
        self._record = np.dtype(
            {
                "names": list(map(str, range(width))),
                "formats": ["f4" if column in offsets else "S1" for column in range(width)],
                "offsets": [offsets.get(column, 4 * len(wanted)) for column in range(width)],
                "itemsize": 4 * len(wanted) + 4,
            }
        )

    def parse(self, rows: list[str]) -> np.ndarray | None:
        """(wanted, rows), or None if a row has another width or an unusable number."""
        try:
            with np.errstate(over="ignore"):
                records = np.loadtxt(rows, self._record, comments=None, ndmin=1)
        except ValueError:
            return None
        values = records.view(np.float32).reshape(len(records), -1)[:, :-1].T.copy()
        usable = (np.abs(values) < LARGEST_COORDINATE) | (self._allow_nan and np.isnan(values))
        return values if len(records) == len(rows) and usable.all() else None

    def first_fault(self, rows: list[str]) -> tuple[int, str | None]:
        """The first row that `parse` refuses, and the word at fault; None if it is the row's width."""
        row = next(index for index, text in enumerate(rows) if not text.strip() or self.parse([text]) is None)
        words, single = rows[row].split(), Columns(1, [0], self._allow_nan)
        if len(words) != self._width:
            return row, None
        suspects = [words[column] for column in sorted(self._wanted)] + [word for word in words if not word.isascii()]
        return row, next((word for word in suspects if single.parse([word]) is None), rows[row])
