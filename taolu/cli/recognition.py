"""The commands that name techniques, and that learn new names."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from taolu.cli.options import (
    Files,
    Naming,
    PersonReading,
    Reading,
    Saving,
    Weights,
    grouped,
)
from taolu.errors import TaoluError

if TYPE_CHECKING:
    from taolu.pipeline.learning import Learned
    from taolu.report.techniques import Timeline, TimelineSegment

app = typer.Typer()
_MOST_LINES, _WIDEST_MATRIX, _MOST_CONFUSIONS = 20, 24, 15


@app.command()
@grouped
def recognize(
    files: Files,
    naming: Naming,
    reading: Reading,
    saving: Saving,
    weights: Weights = None,
) -> None:
    """Write a timeline of the techniques in each file."""
    from taolu.cli.batch import own_places, progress_on
    from taolu.cli.terminal import console, printable, show_error
    from taolu.pipeline.choices import video_options
    from taolu.pipeline.saving import result_name

    video_options(reading.choices)
    places, status = own_places(files, saving.out), 0

    from taolu.pipeline.recognition import Recognizer, save_timeline

    recognizer = Recognizer(**vars(naming), weights=weights)
    for file, own in zip(files, places, strict=True):
        try:
            with progress_on(file) as on_progress:
                timeline = recognizer.recognize(file, on_progress, **reading.choices)
            written = save_timeline(
                timeline, own if saving.overwrite else saving.out / result_name(file), saving.overwrite
            )
            _show_timeline(timeline)
            console.print(printable(f"  Timeline: {written}"))
        except TaoluError as error:
            show_error(error)
            status = 1
    raise typer.Exit(status)


@app.command()
@grouped
def learn(
    lessons: Annotated[
        Path,
        Argument(
            help="A CSV of file, label and optionally performer, start, end; or a folder with one for each label."
        ),
    ],
    reading: PersonReading,
    out: Annotated[Path, Option(help="The model file to write.")] = Path("model.safetensors"),
    system: Annotated[
        str | None,
        Option(help="Which network: skeleton, skeleton-scene, realtime, msorin, pointnet and their variants."),
    ] = None,
    seed: Annotated[int, Option(help="Fixes every random choice.")] = 0,
    overwrite: Annotated[bool, Option("--overwrite", help="Replace an earlier model.")] = False,
    weights: Weights = None,
) -> None:
    """Teach new names from a few examples, for `recognize --model` and `live --model`."""
    from taolu.cli.terminal import progress_bar
    from taolu.pipeline import learning

    with progress_bar() as show:
        learned = learning.learn(
            lessons,
            out,
            system=system,
            seed=seed,
            overwrite=overwrite,
            weights=weights,
            on_progress=show,
            **reading.choices,
        )
    _show_learned(learned)


def segment_line(segment: "TimelineSegment") -> str:
    side = f", {segment.side}" if segment.side and segment.side not in segment.label.casefold() else ""
    return f"{segment.start:6.1f} to {segment.end:.1f} s  {segment.label}{side} ({segment.confidence:.0%})"


def _show_timeline(timeline: "Timeline") -> None:
    from taolu.cli.terminal import say

    best = f"{timeline.label} ({timeline.confidence:.0%})"
    if not timeline.segments:
        best = "nothing recognised" + (f"; the nearest is {best}" if timeline.label else "")
    say(f"{timeline.input}: {timeline.duration:.1f} s, {best}", "bold")
    for segment in timeline.segments[:_MOST_LINES]:
        say(segment_line(segment))
    if more := len(timeline.segments[_MOST_LINES:]):
        say(f"  and {more} more")
    for note in timeline.notes:
        say(f"  {note}", "dim")


def _show_learned(learned: "Learned") -> None:
    from taolu.cli.terminal import say

    labels, held_out = list(learned.examples), learned.held_out
    total = sum(learned.examples.values())
    say(f"Wrote {learned.model}: {len(labels)} labels from {total} examples, system {learned.system}.", "bold")
    for note in learned.notes:
        say(note, "yellow")
    if held_out is None:
        say("Its accuracy is unknown. To have it measured, give examples of each label by two performers or more.")
        return
    right = round(held_out.accuracy * held_out.examples)
    whom = f"performers ({', '.join(held_out.performers)})" if held_out.by == "performer" else "files"
    say(f"On held-out {whom}: {held_out.accuracy:.1%} right, {right} of {held_out.examples}.")
    if held_out.by == "file":
        say("No two performers are named, so expect less on other people.", "yellow")
    _show_confusion(labels, held_out.confusion)


def _show_confusion(labels: list[str], confusion: list[list[int]]) -> None:
    from rich.cells import cell_len

    from taolu.cli.terminal import console, printable, say

    if len(labels) > _WIDEST_MATRIX:
        say("The commonest confusions; the whole matrix is in the model's header:")
        pairs = [
            (count, a, b)
            for a, row in zip(labels, confusion, strict=True)
            for b, count in zip(labels, row, strict=True)
        ]
        for count, true, given in sorted((pair for pair in pairs if pair[0] and pair[1] != pair[2]), reverse=True)[
            :_MOST_CONFUSIONS
        ]:
            say(f"{count:5} x {true} taken for {given}")
        return
    names = [printable(f"{number:2} {label}") for number, label in enumerate(labels, 1)]
    margin, width = max(map(cell_len, names)), 1 + max(2, len(str(max(map(max, confusion)))))
    say("Rows are the true labels, and columns the labels given:")
    console.print(" " * margin + "".join(f"{number:{width}}" for number in range(1, len(labels) + 1)))
    for name, row in zip(names, confusion, strict=True):
        console.print(name + " " * (margin - cell_len(name)) + "".join(f"{count or '.':>{width}}" for count in row))
