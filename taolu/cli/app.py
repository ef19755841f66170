"""The commands and their options. Jobs are imported inside each, so that --help is quick."""

import gc
import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from taolu.cli import (
    backups,
    comparison,
    completion,
    correction,
    files,
    generation,
    kg,
    kg_embeddings,
    kg_extraction,
    kg_recordings,
    kg_rehearsal,
    kg_teaching,
    live,
    recognition,
    service,
    sheets,
    training,
)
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
    section_help,
)
from taolu.errors import TaoluError

app = typer.Typer(
    help="Clean 3D motion and an honest form report from a martial-arts video or capture.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
kg.app.add_typer(kg_rehearsal.app)
kg.app.add_typer(kg_extraction.app)
kg.app.add_typer(kg_embeddings.app)
kg.app.add_typer(kg_recordings.app)
kg.app.add_typer(kg_teaching.app)
app.add_typer(comparison.app)
app.add_typer(correction.app)
app.add_typer(sheets.app)
app.add_typer(files.app)
app.add_typer(generation.app)
app.add_typer(completion.app)
app.add_typer(recognition.app)
app.add_typer(live.app)
app.add_typer(training.app)
app.add_typer(service.app)
app.add_typer(backups.app)
app.add_typer(kg.app, name="kg")


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(version("taolu"))
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    pass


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
    from taolu.cli.batch import run_batch
    from taolu.pipeline.choices import video_options
    from taolu.pipeline.progress import OnProgress
    from taolu.pipeline.result import Result
    from taolu.pipeline.studio import Studio

    everybody = video_options(reading.choices, judging.height).person == "all"
    studio = Studio(**vars(judging), **vars(hinting), weights=weights, wait=False)

    def job(file: Path, on_progress: OnProgress) -> dict[str, Result]:
        results = studio.reconstruct_all(file, on_progress, **reading.choices)
        return {f"-person-{number}" if everybody else "": result for number, result in results.items()}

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
    from taolu.cli.batch import run_batch
    from taolu.pipeline.choices import video_options
    from taolu.pipeline.progress import OnProgress
    from taolu.pipeline.result import Result
    from taolu.pipeline.studio import Studio

    everybody = video_options(reading.choices, judging.height).person == "all"
    studio = Studio(**vars(judging), routine=routine, wait=False)

    def job(file: Path, on_progress: OnProgress) -> dict[str, Result]:
        results = studio.check_all(file, on_progress, **reading.choices)
        return {f"-person-{number}" * everybody: result for number, result in results.items()}

    raise typer.Exit(run_batch(studio, job, files, saving))


section_help(app)


def main() -> None:
    gc.set_threshold(200_000)  # frequent collection makes importing torch much slower
    sys.setswitchinterval(0.0005)  # or tracking, which often lets go of the interpreter, waits behind that import
    try:
        app(prog_name="taolu")
    except TaoluError as error:
        from taolu.cli.terminal import show_error

        show_error(error)
        sys.exit(1)
    finally:
        gc.freeze()  # or the last collection, as the program ends, takes a fifth of a short job's time
