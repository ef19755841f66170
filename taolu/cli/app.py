"""The commands and their options. Jobs are imported inside each, so that --help is quick."""

import gc
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from taolu.cli import (
    completion,
    correction,
    generation,
    kg,
    kg_embeddings,
    kg_extraction,
    kg_recordings,
    kg_rehearsal,
    live,
    recognition,
)
from taolu.cli.options import Judging, Reading, Saving, grouped
from taolu.errors import TaoluError
from taolu.pipeline.defaults import PRETRAINING_STEPS, TRAINING_BATCH, TRAINING_STEPS

if TYPE_CHECKING:
    from taolu.pipeline.training import Training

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
app.add_typer(correction.app)
app.add_typer(generation.app)
app.add_typer(completion.app)
app.add_typer(recognition.app)
app.add_typer(live.app)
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
    files: Annotated[list[Path], Argument(help="Videos, keypoint CSVs, BVH or motion.npz files.", readable=False)],
    judging: Judging,
    reading: Reading,
    saving: Saving,
    overlay: Annotated[bool, Option("--overlay", help="Also write the video with the findings drawn on it.")] = False,
    weights: Annotated[Path | None, Option(help="Weights from `taolu train`, in place of the shipped ones.")] = None,
) -> None:
    """Make 3D motion and a form report from each file."""
    from taolu.cli.batch import run_batch
    from taolu.pipeline.choices import video_options
    from taolu.pipeline.jobs import Studio
    from taolu.pipeline.result import OnProgress, Result

    everybody = video_options(reading.choices, judging.height).person == "all"
    studio = Studio(**vars(judging), weights=weights, wait=False)

    def job(file: Path, on_progress: OnProgress) -> dict[str, Result]:
        results = studio.reconstruct_all(file, on_progress, **reading.choices)
        return {f"-person-{number}" if everybody else "": result for number, result in results.items()}

    raise typer.Exit(run_batch(studio, job, files, saving, overlay))


@app.command()
@grouped
def check(
    files: Annotated[list[Path], Argument(help="motion.npz, BVH or 3D keypoint CSV files.", readable=False)],
    judging: Judging,
    saving: Saving,
) -> None:
    """Judge existing 3D motion without changing it."""
    from taolu.cli.batch import run_batch
    from taolu.pipeline.jobs import Studio

    studio = Studio(**vars(judging), wait=False)
    raise typer.Exit(run_batch(studio, lambda file, on_progress: {"": studio.check(file, on_progress)}, files, saving))


@app.command()
def train(
    folder: Annotated[Path, Argument(help="A folder of motion files; its subfolders are read too.")],
    out: Annotated[Path, Option(help="The weights file to write.")] = Path("reconstructor.safetensors"),
    steps: Annotated[int, Option(help="How many batches to learn from.")] = TRAINING_STEPS,
    start: Annotated[Path | None, Option(help="Weights to train further, in place of new ones.")] = None,
    batch: Annotated[int, Option(help="How many windows of motion make a batch.")] = TRAINING_BATCH,
    seed: Annotated[int, Option(help="Fixes the first weights and every random choice.")] = 0,
) -> None:
    """Train the reconstruction network, on a GPU if there is one. Run it again to resume."""
    from taolu.pipeline import training

    _run_training(partial(training.train, folder, out, start=start, batch=batch, seed=seed), steps)


@app.command()
def pretrain(
    folder: Annotated[Path, Argument(help="A folder of motion files, as for `train`.")],
    out: Annotated[Path, Option(help="The weights file to write.")] = Path("encoder.safetensors"),
    steps: Annotated[int, Option(help="How many batches to learn from.")] = PRETRAINING_STEPS,
    seed: Annotated[int, Option(help="Fixes the first weights and every random choice.")] = 0,
) -> None:
    """Train the encoder that recognition starts from. Run it again to resume."""
    from taolu.pipeline import pretraining

    _run_training(partial(pretraining.pretrain, folder, out, seed=seed), steps)


def _run_training(job: "Callable[..., Training]", steps: int) -> None:
    from taolu.cli.terminal import console, errors, printable, progress_bar

    errors.print("If this is stopped, the same command carries on from the last minute's checkpoint.")
    with progress_bar() as show:
        done = job(
            steps=steps,
            on_step=lambda step, losses: show(f"Step {step}, loss {losses['loss']:.3f}", step / steps),
            on_skip=lambda line: errors.print(printable(f"Left out {line}")),
        )
    scores = ", ".join(f"{name} {value:g}" for name, value in done.scores.items())
    console.print(
        f"Wrote {done.weights}. " + (f"On held-out performers: {scores}." if scores else "No performer was held out.")
    )


def main() -> None:
    gc.set_threshold(200_000)  # frequent collection makes importing torch much slower
    sys.setswitchinterval(0.0005)  # or tracking, which often lets go of the interpreter, waits behind that import
    try:
        app(prog_name="taolu")
    except TaoluError as error:
        from taolu.cli.terminal import show_error

        show_error(error)
        sys.exit(1)
