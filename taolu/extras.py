"""Naming an optional part that is not installed, with the command that installs it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from taolu.errors import TaoluError


class MissingExtraError(TaoluError):
    """A library of one of the extras is not installed."""


@contextmanager
def needs_extra(extra: str, purpose: str = "this") -> Iterator[None]:
    """Around the imports of an extra's libraries, or as a decorator. `purpose` opens the message: "reading a PDF"."""
    try:
        yield
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] in {"taolu", *sys.stdlib_module_names}:
            raise
        raise MissingExtraError(f"{purpose} needs the {extra} extra: {install_command(extra)}") from None


def install_command(extra: str) -> str:
    """For this very environment, however taolu got into it.

    It lists the extra's libraries and never says `taolu[extra]`: on a package index that name is not ours.
    """
    from importlib.metadata import requires

    declared = (line.replace('"', "'").partition("; ") for line in requires("taolu") or ())
    libraries = [f'"{library}"' for library, _, marker in declared if marker == f"extra == '{extra}'"]
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    return " ".join([python, "-m pip install", *libraries])
