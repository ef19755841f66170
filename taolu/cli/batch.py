"""Run one job on several files; a bad one does not stop the rest."""

from collections.abc import Callable
from pathlib import Path

from taolu.cli.terminal import console, printable, progress_bar, show_error, show_summary
from taolu.errors import TaoluError
from taolu.pipeline.jobs import OnProgress
from taolu.pipeline.result import Result, numbered

Job = Callable[[Path, OnProgress], Result]


def run_batch(job: Job, files: list[Path], out: Path, overwrite: bool) -> int:
    """Returns the exit status."""
    status = 0
    written: set[str] = set()
    for file in files:
        wanted = out / _folder_name(file)
        # Even with `overwrite`, one input of this call never replaces another's results, whatever their letter case.
        free = next(place for place in numbered(wanted) if place.name.casefold() not in written)
        try:
            result = _run(job, file)
            folder = result.save(free if overwrite else wanted, overwrite=overwrite)
        except TaoluError as error:
            show_error(error)
            status = 1
            continue
        written.add(folder.name.casefold())
        show_summary(result.report)
        if folder != wanted:
            console.print(printable(f"  {wanted} holds other results, which were kept."), style="yellow")
        console.print(printable(f"  Report: {folder / 'report.html'}"))
    return status


def _run(job: Job, file: Path) -> Result:
    with progress_bar() as show:
        return job(file, lambda stage, share: show(f"{file.name}: {stage}", share))


def _folder_name(file: Path) -> str:
    """The stem, or for taolu's own motion.npz the folder that says whose it is."""
    name = file.resolve().parent.name if file.name == "motion.npz" else file.stem
    return name if name.strip(". ") else "input"
