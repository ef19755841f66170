"""A job's result, and saving it without ever losing another."""

import filecmp
import itertools
import shutil
import uuid
from collections.abc import Iterator
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from taolu.errors import TaoluError
from taolu.formats.bvh_writer import write_bvh
from taolu.formats.motion_file import save_motion
from taolu.motion.motion import Motion
from taolu.report.document import Report
from taolu.report.page import render_page


@dataclass(frozen=True, eq=False)
class Result:
    """A motion and its report. `judged_only` results are saved without the motion, which is the input's own."""

    motion: Motion
    report: Report
    judged_only: bool = False

    def save(self, folder: str | PathLike[str], *, overwrite: bool = False) -> Path:
        """Write the files into `folder`, all or none, and return where they are.

        If it holds other results, they go into `folder`-2, -3 and so on, unless `overwrite` is set.
        """
        folder = Path(folder)
        staged = folder.parent / f".taolu-{uuid.uuid4().hex}"
        try:
            staged.mkdir(parents=True)
            self._write(staged)
            if overwrite and folder.is_dir():
                for file in staged.iterdir():
                    file.replace(folder / file.name)
                return folder
            return next(place for place in numbered(folder) if _settle(staged, place))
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


def numbered(folder: Path) -> Iterator[Path]:
    yield folder
    yield from (Path(f"{folder}-{number}") for number in itertools.count(2))


def _settle(staged: Path, place: Path) -> bool:
    """Move the staged files to a place if it is free; also true if it already holds the same ones."""
    names = [file.name for file in staged.iterdir()]
    if place.is_dir() and not any(place.iterdir()):
        for name in names:
            (staged / name).rename(place / name)
        return True
    try:
        staged.rename(place)  # fails, rather than replaces, if something is there
    except OSError:
        if not place.exists():
            raise
        return filecmp.cmpfiles(staged, place, names, shallow=False)[0] == names
    return True
