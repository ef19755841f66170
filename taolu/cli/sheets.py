"""The commands that add a score sheet, or numbers for research, to a result."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from taolu.cli.options import (
    Files,
    Hinting,
    Judging,
    Reading,
    Saving,
    Weights,
    grouped,
)
from taolu.errors import InputError

if TYPE_CHECKING:
    from taolu.cli.batch import Job
    from taolu.pipeline.progress import OnProgress
    from taolu.pipeline.result import Result
    from taolu.pipeline.studio import Studio

app = typer.Typer()


@app.command()
@grouped
def sheet(
    files: Files, judging: Judging, reading: Reading, hinting: Hinting, saving: Saving, weights: Weights = None
) -> None:
    """List the IWUF deductions that can be seen, and those that cannot be judged. A practice aid, not a score."""
    from taolu.cli.batch import run_batch
    from taolu.cli.terminal import say
    from taolu.pipeline.sheets import require_deductions, sheet_of
    from taolu.pipeline.studio import Studio

    studio = Studio(**vars(judging), **vars(hinting), weights=weights, wait=False)
    require_deductions(studio)
    in_words: dict[Result, str] = {}

    def with_sheet(result: "Result") -> "Result":
        made = sheet_of(result)
        in_words[made.result] = str(made)
        return made.result

    def show(result: "Result") -> None:
        """Not the report's summary, whose score would pass for the sheet's."""
        say(result.report.input, "bold")
        for line in in_words.pop(result).splitlines():
            say(f"  {line}")

    raise typer.Exit(run_batch(studio, _job(studio, with_sheet, reading), files, saving, show=show))


@app.command()
@grouped
def numbers(
    files: Files,
    judging: Judging,
    reading: Reading,
    saving: Saving,
    rate: Annotated[float | None, Option(help="Rows a second for each measure. By default, every frame.")] = None,
    unrepaired: Annotated[
        bool, Option("--unrepaired", help="Measure a 3D capture as it is, as `check` judges it.")
    ] = False,
    weights: Weights = None,
) -> None:
    """Joint angles, centre of mass, weight split, peak speeds and kinetic-chain timing, as CSV and plots."""
    from taolu.cli.batch import run_batch
    from taolu.pipeline import sheets
    from taolu.pipeline.studio import Studio

    sheets.require_rate(rate)
    if unrepaired and reading.choices.keys() & {"start", "end", "slow_motion", "mirrored"}:
        raise InputError(
            "--unrepaired takes the whole capture as it is, with no --start, --end, --slow-motion or --mirrored"
        )
    studio = Studio(**vars(judging), weights=weights, wait=False)
    job = _job(studio, lambda result: sheets.numbers(result, rate=rate).result, reading, unrepaired)
    raise typer.Exit(run_batch(studio, job, files, saving))


def _job(studio: "Studio", add: "Callable[[Result], Result]", reading: Reading, unrepaired: bool = False) -> "Job":
    from taolu.pipeline.choices import video_options

    everybody = video_options(reading.choices, studio.height).person == "all"

    def job(file: Path, on_progress: "OnProgress") -> "dict[str, Result]":
        results = (studio.check_all if unrepaired else studio.reconstruct_all)(file, on_progress, **reading.choices)
        return {f"-person-{number}" * everybody: add(result) for number, result in results.items()}

    return job
