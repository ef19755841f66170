"""Pictures of key poses, as numbered files."""

from collections.abc import Sequence
from pathlib import Path

from taolu.pipeline.saving import write_file
from taolu.report.contact_sheet import PER_SHEET, Strip, contact_sheet


def write_sheets(strips: Sequence[Strip], folder: Path, stem: str) -> list[Path]:
    files = {folder / f"{stem}-{1 + first // PER_SHEET}.png": first for first in range(0, len(strips), PER_SHEET)}
    for file, first in files.items():
        write_file(file, contact_sheet(strips[first : first + PER_SHEET]), overwrite=True)
    return list(files)
