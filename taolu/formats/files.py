"""Opening the files that users name."""

import stat
from pathlib import Path

from taolu.errors import InputError

MAX_BYTES = 1_000_000_000


def require_within_byte_limit(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(f"it holds {size / 1e6:,.0f} MB and the limit is {MAX_BYTES / 1e6:,.0f} MB; split it")


def read_bytes(path: Path) -> bytes:
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise InputError("it is a folder, not a file")
        if not stat.S_ISREG(status.st_mode):
            raise InputError("it is not an ordinary file")
        require_within_byte_limit(status.st_size)
        content = path.read_bytes()
    except FileNotFoundError:
        raise InputError("there is no such file") from None
    except OSError as error:
        raise InputError(f"it cannot be read: {error.strerror}") from None
    if not content:
        raise InputError("it is empty")
    return content


def read_text(path: Path) -> str:
    """The file's text, with every kind of line end as a newline."""
    try:
        text = read_bytes(path).decode("utf-8-sig")
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise InputError("it is not UTF-8 text; if it is text, save it again as UTF-8")
    if not text or text.isspace():
        raise InputError("it is empty")
    return text.replace("\r\n", "\n").replace("\r", "\n")
