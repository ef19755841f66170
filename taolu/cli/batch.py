"""Run one job on several files; a bad one does not stop the rest."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from taolu.cli.terminal import console, printable, progress_bar, say, show_error, show_summary
from taolu.errors import TaoluError
from taolu.pipeline.jobs import OnProgress
from taolu.pipeline.result import Result, holds_results, numbered, require_writable, result_name

Job = Callable[[Path, OnProgress], Result]


def run_batch(job: Job, files: list[Path], out: Path, overwrite: bool) -> int:
    """Returns the exit status."""
    require_writable(out)
    status = 0
    claimed: set[str] = set()
    for file in files:
        # Each input has its own place, even if it fails, so that `overwrite` never hits another's results.
        wanted = out / result_name(file)
        own = next(place for place in numbered(wanted) if place.name.casefold() not in claimed)
        claimed.add(own.name.casefold())
        replacing = overwrite and holds_results(own)
        try:
            with progress_bar() as show:
                result = job(file, partial(_show_stage, show, file))
            folder = result.save(own if overwrite else wanted, overwrite=overwrite)
        except TaoluError as error:
            show_error(error)
            status = 1
            continue
        show_summary(result.report)
        if folder != wanted:
            say(f"  {wanted} holds other results, which were kept.", "yellow")
        if replacing:
            say(f"  The earlier results in {folder} were replaced.", "yellow")
        console.print(printable(f"  Report: {folder / 'report.html'}"))
    return status


def _show_stage(show: OnProgress, file: Path, stage: str, share: float) -> None:
    show(f"{file.name}: {stage}", share)
