"""`reconstruct` and `check`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from taolu.cli.options import (
    Exporting,
    Files,
    Hinting,
    Judging,
    PersonReading,
    Reading,
    Routine,
    Saving,
    Weights,
    grouped,
)

app = typer.Typer()


@app.command()
@grouped
def reconstruct(
    files: Files,
    judging: Judging,
    reading: Reading,
    hinting: Hinting,
    saving: Exporting,
    overlay: Annotated[bool, Option("--overlay", help="Also write the video with the findings drawn on it.")] = False,
    weights: Weights = None,
) -> None:
    """Make 3D motion and a form report from each file."""
    from taolu.cli.batch import for_each_person, run_batch
    from taolu.pipeline.studio import Studio

    studio = Studio(**vars(judging), **vars(hinting), weights=weights, wait=False)
    job = for_each_person(studio.reconstruct_all, reading, judging.height)
    raise typer.Exit(run_batch(studio, job, files, saving, overlay))


@app.command()
@grouped
def check(
    files: Annotated[list[Path], Argument(help="Files of 3D points or motion.", readable=False)],
    judging: Judging,
    reading: PersonReading,
    saving: Saving,
    routine: Routine = None,
) -> None:
    """Judge existing 3D motion without changing it."""
    from taolu.cli.batch import for_each_person, run_batch
    from taolu.pipeline.studio import Studio

    studio = Studio(**vars(judging), routine=routine, wait=False)
    raise typer.Exit(run_batch(studio, for_each_person(studio.check_all, reading, judging.height), files, saving))
