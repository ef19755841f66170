"""The pieces that the `taolu kg` commands write with."""

from __future__ import annotations

import dataclasses
import json
import sys
import zlib
from collections.abc import Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Any

import typer
from rich.cells import cell_len

if TYPE_CHECKING:
    from taolu.kg.views import Summary
    from taolu.ontology.graph import Properties


def show_json(value: Any) -> None:
    typer.echo(json.dumps(_plain(value), indent=1))


def _plain(value: Any) -> Any:
    if dataclasses.is_dataclass(value):
        value = vars(value)
    elif hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_plain(each) for each in value]
    return value.isoformat() if isinstance(value, datetime) else value


def _shown(text: str) -> str:
    if text.isprintable() and sys.stdout.encoding == "utf-8":
        return text
    from taolu.cli.terminal import printable  # brings in Rich's console, a tenth of a search's time

    return printable(text)


def line(text: str = "", *, bold: bool = False) -> None:
    typer.secho(_shown(text), bold=bold or None)


def show_some(lines: Sequence[str], most: int | None, indent: str, how: str) -> None:
    """`how` tells how to see the rest."""
    shown = lines if most is None or len(lines) <= most + 1 else lines[:most]
    for text in shown:
        line(indent + text)
    if len(shown) < len(lines):
        line(f"{indent}and {len(lines) - len(shown):,} more; {how}")


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    cells = [[_shown(cell) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    padded = ([cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)] for row in cells)
    return ["  ".join(row).rstrip() for row in padded]


def names(entry: Summary) -> str:
    others = [name for name in (entry.romanised, entry.native) if name and name != entry.name]
    return entry.name + (f" ({', '.join(others)})" if others else "")


def titled(entry: Summary) -> str:
    return f"{names(entry)} [{entry.id}]"


def in_words(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def legible(properties: Properties) -> Properties:
    """With a recording's motion, which would fill the screen, given as its size and checksum."""
    if not isinstance(motion := properties.get("motion"), str):
        return properties
    return properties | {"motion": f"{len(motion):,} characters, CRC {zlib.crc32(ascii(motion).encode()):08x}"}


def listed(properties: Properties) -> str:
    return "; ".join(f"{key}: {in_words(value)}" for key, value in legible(properties).items())


def counted(number: int, one: str, many: str) -> str:
    return f"{number:,} {one if number == 1 else many}"
