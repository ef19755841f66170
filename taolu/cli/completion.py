"""The commands that fill a long gap, and join two recordings."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from taolu.cli.options import Exporting, Files, Judging, PersonReading, Reading, Weights, grouped

if TYPE_CHECKING:
    from taolu.pipeline.progress import OnProgress
    from taolu.pipeline.result import Result

app = typer.Typer()

_INPUT = "A video, or a file of points or motion."


@app.command()
@grouped
def fill(
    files: Files,
    judging: Judging,
    reading: Reading,
    saving: Exporting,
    through: Annotated[
        list[str] | None,
        Option(metavar="WORDS", help="The techniques to put in the gap; once for each gap."),
    ] = None,
    weights: Weights = None,
) -> None:
    """Make motion for each stretch of over a second in which nobody was seen. It is marked, and never judged."""
    from taolu.cli.batch import run_batch
    from taolu.pipeline.choices import one_persons_options
    from taolu.pipeline.completion import Completer
    from taolu.pipeline.studio import Studio

    one_persons_options(reading.choices)
    studio = Studio(**vars(judging), weights=weights)
    completer = Completer(studio, through)

    def job(file: Path, on_progress: "OnProgress") -> "dict[str, Result]":
        return {"-filled": completer.fill(file, on_progress, **reading.choices)}

    raise typer.Exit(run_batch(studio, job, files, saving))


@app.command()
@grouped
def join(
    first: Annotated[Path, Argument(help=f"{_INPUT} Its performer's body is kept.", readable=False)],
    second: Annotated[Path, Argument(help=_INPUT, readable=False)],
    judging: Judging,
    reading: PersonReading,
    saving: Exporting,
    through: Annotated[str | None, Option(metavar="WORDS", help="The techniques to put between them.")] = None,
    weights: Weights = None,
) -> None:
    """Join two recordings through the graph's transitions. What is made is marked, and never judged."""
    from taolu.cli.batch import run_batch
    from taolu.pipeline.choices import one_persons_options
    from taolu.pipeline.completion import Completer
    from taolu.pipeline.studio import Studio

    one_persons_options(reading.choices)
    studio = Studio(**vars(judging), weights=weights)
    completer = Completer(studio, through)

    def job(file: Path, on_progress: "OnProgress") -> "dict[str, Result]":
        return {"-joined": completer.join(file, second, on_progress, **reading.choices)}

    raise typer.Exit(run_batch(studio, job, [first], saving))
