"""The command that corrects a performance."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from taolu.cli.options import (
    Exporting,
    Files,
    Hinting,
    Judging,
    Reading,
    Weights,
    grouped,
)

app = typer.Typer()


@app.command()
@grouped
def correct(
    files: Files,
    judging: Judging,
    reading: Reading,
    hinting: Hinting,
    saving: Exporting,
    keep_length: Annotated[bool, Option("--keep-length", help="Leave holds as short as they were.")] = False,
    overlay: Annotated[
        bool, Option("--overlay", help="Also draw the corrected figure on the video; implies --keep-length.")
    ] = False,
    weights: Weights = None,
) -> None:
    """Change each performance as little as will satisfy the rules, and show it over the original."""
    from taolu.cli.batch import run_batch
    from taolu.pipeline.choices import video_options
    from taolu.pipeline.correction import corrected_result
    from taolu.pipeline.progress import OnProgress
    from taolu.pipeline.result import Result
    from taolu.pipeline.studio import Studio

    everybody = video_options(reading.choices, judging.height).person == "all"
    studio = Studio(**vars(judging), **vars(hinting), weights=weights, wait=False)

    def job(file: Path, on_progress: OnProgress) -> dict[str, Result]:
        return {
            f"-person-{number}" * everybody: corrected_result(
                studio, result, on_progress, keep_length=keep_length or overlay
            )
            for number, result in studio.reconstruct_all(file, on_progress, **reading.choices).items()
        }

    raise typer.Exit(run_batch(studio, job, files, saving, overlay, ending="-corrected"))
