"""Opening the files that users name."""

import io
import os
import stat
from pathlib import Path

from taolu.errors import InputError

MAX_BYTES = 1_000_000_000
MAX_LINES = 1_000_000


def require_within_byte_limit(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(f"its data take {size / 1e6:,.0f} MB and the limit is {MAX_BYTES / 1e6:,.0f} MB; split it")


def require_within_line_limit(line_ends: int, limit: int = MAX_LINES) -> None:
    if line_ends >= limit:
        raise InputError(f"it has more than the limit of {limit:,} lines; split it")


def require_file(path: Path) -> None:
    try:
        status = path.stat()
    except (FileNotFoundError, ValueError):
        raise InputError("there is no such file") from None
    except OSError as error:
        raise _unreadable(error) from None
    if stat.S_ISDIR(status.st_mode):
        raise InputError("it is a folder, not a file")
    if not stat.S_ISREG(status.st_mode):
        raise InputError("it is not an ordinary file")
    if status.st_size == 0:
        raise InputError("it is empty")


def read_bytes(path: Path) -> bytes:
    require_file(path)
    try:
        require_within_byte_limit(path.stat().st_size)
        return path.read_bytes()
    except OSError as error:
        raise _unreadable(error) from None


def read_listed(entry: os.DirEntry[str]) -> bytes:
    """For a folder of very many files, whose sizes have been checked together."""
    if not entry.is_file() or not entry.stat().st_size:
        require_file(Path(entry))
    try:
        with open(entry, "rb", buffering=0) as file:  # noqa: PTH123 - making a Path takes as long as the reading
            return file.read()
    except OSError as error:
        raise _unreadable(error) from None


def read_head(path: Path) -> bytes:
    """Enough of a file's start to tell its kind."""
    try:
        with path.open("rb") as file:
            return file.read(65536)
    except OSError as error:
        raise _unreadable(error) from None


def read_text(path: Path) -> str:
    """The file's text, with every line end as a line feed."""
    not_text = InputError("it is not UTF-8 text; if it is text, save it again as UTF-8")
    try:
        text = io.TextIOWrapper(io.BytesIO(read_bytes(path)), "utf-8-sig").read()
    except UnicodeDecodeError:
        raise not_text from None
    if "\0" in text:
        raise not_text
    if not text or text.isspace():
        raise InputError("it is empty")
    return text


def read_lines(path: Path) -> list[str]:
    """The file's lines. The last is empty when the file ends with a line end."""
    lines = read_text(path).split("\n", MAX_LINES)
    require_within_line_limit(len(lines) - 1)
    return lines


def quote(text: str) -> str:
    """A piece of a file, made fit for a one-line message."""
    return repr(text if len(text) <= 40 else text[:40] + "...")


def _unreadable(error: OSError) -> InputError:
    return InputError(f"it cannot be read: {error.strerror}")
