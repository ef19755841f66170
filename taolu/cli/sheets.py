"""The commands that add a score sheet, or numbers for research, to a result."""

from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from taolu.cli.options import Files, Hinting, Judging, Reading, Saving, Weights, grouped

if TYPE_CHECKING:
    from taolu.pipeline.progress import OnProgress
    from taolu.pipeline.result import Result

app = typer.Typer()


@app.command()
@grouped
def sheet(
    files: Files, judging: Judging, reading: Reading, hinting: Hinting, saving: Saving, weights: Weights = None
) -> None:
    """List the IWUF deductions that can be seen, and those that cannot be judged. A practice aid, not a score."""
    from taolu.cli.batch import for_each_person, run_batch
    from taolu.cli.terminal import say
    from taolu.pipeline.sheets import require_deductions, sheet_of
    from taolu.pipeline.studio import Studio

    studio = Studio(**vars(judging), **vars(hinting), weights=weights, wait=False)
    require_deductions(studio)
    in_words: dict[Result, str] = {}

    def with_sheet(result: "Result", on_progress: "OnProgress") -> "Result":
        made = sheet_of(result)
        in_words[made.result] = str(made)
        return made.result

    def show(result: "Result") -> None:
        """Not the report's summary, whose score would pass for the sheet's."""
        say(result.report.input, "bold")
        for line in in_words.pop(result).splitlines():
            say(f"  {line}")

    job = for_each_person(studio.reconstruct_all, reading, judging.height, with_sheet)
    raise typer.Exit(run_batch(studio, job, files, saving, show=show))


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
    from taolu.cli.batch import for_each_person, run_batch
    from taolu.pipeline import sheets
    from taolu.pipeline.studio import Studio

    sheets.require_rate(rate)
    if unrepaired:
        sheets.require_whole(reading.choices)
    studio = Studio(**vars(judging), weights=weights, wait=False)
    results_of = studio.check_all if unrepaired else studio.reconstruct_all
    job = for_each_person(results_of, reading, judging.height, lambda each, _: sheets.numbers(each, rate=rate).result)
    raise typer.Exit(run_batch(studio, job, files, saving))
