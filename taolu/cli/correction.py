"""The command that corrects a performance."""

from functools import partial
from typing import Annotated

import typer
from typer import Option

from taolu.cli.options import Exporting, Files, Hinting, Judging, Reading, Weights, grouped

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
    from taolu.cli.batch import for_each_person, run_batch
    from taolu.pipeline.correction import corrected_result
    from taolu.pipeline.studio import Studio

    studio = Studio(**vars(judging), **vars(hinting), weights=weights, wait=False)
    correcting = partial(corrected_result, studio, keep_length=keep_length or overlay)
    job = for_each_person(studio.reconstruct_all, reading, judging.height, then=correcting)
    raise typer.Exit(run_batch(studio, job, files, saving, overlay, ending="-corrected"))
