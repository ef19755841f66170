"""A job's result, and saving it without ever losing another."""

import filecmp
import itertools
import os
import shutil
import uuid
from collections.abc import Iterator
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from taolu.errors import InputError, TaoluError
from taolu.formats.bvh_writer import write_bvh
from taolu.formats.motion_file import save_motion
from taolu.motion.motion import Motion
from taolu.report.document import Report
from taolu.report.page import render_page

MOTION_FILES = ("motion.npz", "motion.bvh")
_REPORT_FILES = ("report.json", "report.html")


@dataclass(frozen=True, eq=False, repr=False)
class Result:
    """A motion and its report. `judged_only` results are saved without the motion, which is the input's own."""

    motion: Motion
    report: Report
    judged_only: bool = False

    def __repr__(self) -> str:
        return f"Result({self.report.input!r}, {self.report.summary})"

    def save(self, folder: str | PathLike[str], *, overwrite: bool = False) -> Path:
        """Write the files into `folder`, all or none, and return where they are.

        If it holds other results, they go into `folder`-2, -3 and so on, unless `overwrite` is set.
        """
        folder = Path(folder) if Path(folder).name.strip(".") else Path(folder).resolve()
        staged = (folder if folder.is_dir() else folder.parent) / f".taolu-{uuid.uuid4().hex}"
        try:
            staged.mkdir(parents=True)
            self._write(staged)
            return next(place for place in numbered(folder) if _settle(staged, place, overwrite))
        except OSError as error:
            raise TaoluError(f"{folder}: the results cannot be written: {error.strerror}") from None
        finally:
            shutil.rmtree(staged, ignore_errors=True)

    def _write(self, folder: Path) -> None:
        if not self.judged_only:
            save_motion(self.motion, folder / "motion.npz")
            write_bvh(self.motion, folder / "motion.bvh")
        (folder / "report.json").write_bytes(self.report.model_dump_json(indent=1).encode())
        (folder / "report.html").write_bytes(render_page(self.report, self.motion).encode())


def result_name(source: Path) -> str:
    """The name of an input's folder: its stem, or for taolu's own files the folder that says whose they are."""
    name = source.resolve().parent.name if source.name in MOTION_FILES else source.stem
    return name if name.strip(". ") else "input"


def numbered(folder: Path) -> Iterator[Path]:
    yield folder
    yield from (Path(f"{folder}-{number}") for number in itertools.count(2))


def require_writable(folder: Path) -> None:
    """Say before a long job, and without making the folder, that its results could not be written."""
    nearest = next(place for place in (folder, *folder.absolute().parents) if os.path.lexists(place))
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise InputError(f"{folder}: results cannot be written there, as {nearest} is not a writable folder")


def holds_results(folder: Path) -> bool:
    return any((folder / name).exists() for name in (*MOTION_FILES, *_REPORT_FILES))


def _settle(staged: Path, place: Path, overwrite: bool) -> bool:
    """Move the staged files to a place if it is free; also true if it already holds the same ones."""
    names = [file.name for file in staged.iterdir()]
    if place.is_dir() and (overwrite or not holds_results(place)):
        for name in names:
            (staged / name).replace(place / name)
        return True
    try:
        staged.rename(place)  # fails, rather than replaces, if something is there
    except OSError:
        if not place.exists():
            raise
        return filecmp.cmpfiles(staged, place, names, shallow=False)[0] == names
    return True
