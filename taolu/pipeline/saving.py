"""Where results go, and putting them there without ever losing another."""

import filecmp
import itertools
import os
import shutil
import uuid
from collections.abc import Callable, Iterator
from os import PathLike
from pathlib import Path

from taolu.errors import InputError, TaoluError
from taolu.formats.reading import is_folder_input
from taolu.pipeline.exporting import FORMATS
from taolu.pipeline.video_link import links_in

MOTION_FILES = ("motion.npz", "motion.bvh")
OVERLAY_FILE, SHEET_FILE = "overlay.mp4", "people.jpg"
COMPARISON_FILE, TEACHER_SHEET_FILE = "comparison.json", "teacher-people.jpg"
_TABLES = ("score-sheet.csv", "angles.csv", "balance.csv", "peaks.csv", "chain.csv")
_EXTRA_FILES = ("score-sheet.html", "numbers.html", *_TABLES)
EXPORT_FILES = tuple(each.file for each in FORMATS.values() if each.file not in MOTION_FILES)
_REPORT_FILES = ("report.json", "report.html", COMPARISON_FILE, OVERLAY_FILE, SHEET_FILE)


def save_whole(
    folder: str | PathLike[str], write: Callable[[Path, Path], None], overwrite: bool, findings: str = "report.json"
) -> Path:
    """`write` is given an empty folder to fill, and the one that its files are for. `findings` is one of them."""
    folder = Path(folder) if Path(folder).name.strip(".") else Path(folder).resolve()
    staged = (folder if folder.is_dir() else folder.parent) / f".taolu-{uuid.uuid4().hex}"
    try:
        staged.mkdir(parents=True)
        write(staged, folder)
        return next(place for place in numbered(folder) if _settle(staged, place, overwrite, findings))
    except OSError as error:
        raise TaoluError(f"{folder}: the results cannot be written: {error.strerror}") from None
    finally:
        shutil.rmtree(staged, ignore_errors=True)


def result_name(source: Path) -> str:
    """The name of an input's folder: its stem, or for taolu's own files the folder that says whose they are."""
    name = source.resolve().parent.name if source.name in MOTION_FILES else source.stem
    name = source.resolve().name if is_folder_input(source) else name
    return name if name.strip(". ") else "input"


def input_title(path: Path) -> str:
    name = f"{result_name(path)}/{path.name}" if path.name in MOTION_FILES else path.name
    return name.encode(errors="replace").decode()  # a file's name need not be valid Unicode


def numbered(folder: Path) -> Iterator[Path]:
    yield folder
    yield from (Path(f"{folder}-{number}") for number in itertools.count(2))


def require_writable(folder: Path) -> None:
    """Say before a long job, and without making the folder, that its results could not be written."""
    nearest = next(place for place in (folder, *folder.absolute().parents) if os.path.lexists(place))
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise InputError(f"{folder}: results cannot be written there, as {nearest} is not a writable folder")


def write_file(path: Path, content: bytes, overwrite: bool) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb" if overwrite else "xb") as file:
            file.write(content)
    except OSError as error:
        if isinstance(error, FileExistsError) and error.filename == str(path):
            raise InputError(f"{path} exists; give --overwrite to replace it") from None
        raise TaoluError(f"{path} cannot be written: {error.strerror}") from None


def holds_results(folder: Path) -> bool:
    return any((folder / name).exists() for name in (*MOTION_FILES, *_REPORT_FILES))


def _settle(staged: Path, place: Path, overwrite: bool, findings: str) -> bool:
    """Move the staged files to a place if it is free, or if what it holds of them is the same."""
    if not os.path.lexists(place):
        try:
            staged.rename(place)  # fails, rather than replaces, if another job has just filled it
            return True
        except OSError:
            if not place.exists():
                raise
    if not place.is_dir():
        return False
    links = links_in(staged)
    names = [file.name for file in staged.iterdir() if file.name not in links]
    if any((place / name).exists() and not (place / name).is_symlink() for name in links):
        return False
    taken = [name for name in names if name in EXPORT_FILES and (place / name).exists()]
    if not overwrite and filecmp.cmpfiles(staged, place, taken, shallow=False)[0] != taken:
        return False  # a name such as motion.csv may well be the user's own file
    if overwrite and (place / findings).exists():
        # These would pass for part of the new results.
        for name in (OVERLAY_FILE, SHEET_FILE, TEACHER_SHEET_FILE, *_EXTRA_FILES, *EXPORT_FILES, *links_in(place)):
            (place / name).unlink(missing_ok=True)
    elif not overwrite and holds_results(place):
        held = [name for name in names if (place / name).exists()]
        if findings not in held or filecmp.cmpfiles(staged, place, held, shallow=False)[0] != held:
            return False
    for name in (*names, *links):
        (staged / name).replace(place / name)
    return True
