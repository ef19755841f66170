"""The command that names techniques as they finish."""

import json
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from taolu.cli.options import Naming, PersonReading, grouped
from taolu.cli.recognition import segment_line

if TYPE_CHECKING:
    from taolu.pipeline.live import Live

app = typer.Typer()


@app.command()
@grouped
def live(
    source: Annotated[
        str, Argument(help="A camera's number; or a video, or a file of points or motion, to play at its own pace.")
    ] = "0",
    *,
    naming: Naming,
    reading: PersonReading,
    mirrored: Annotated[bool, Option("--mirrored", help="It shows left as right, as a selfie does.")] = False,
    as_json: Annotated[bool, Option("--json", help="Print each technique as a line of JSON.")] = False,
    out: Annotated[Path | None, Option(help="A folder in which to save the run's techniques.json.")] = None,
) -> None:
    """Name techniques as they finish. Ctrl-C ends it."""
    from taolu.cli.terminal import errors, printable, say
    from taolu.pipeline.live import Live, source_of
    from taolu.pipeline.recognition import Recognizer, save_timeline
    from taolu.pipeline.saving import require_writable

    if out:
        require_writable(out)
    run = Live(source_of(source), Recognizer(**vars(naming)), mirrored=mirrored, **reading.choices)
    try:
        with _on_interrupt(run.stop):
            for segment in run.watch(lambda: errors.print("Watching. Ctrl-C ends it.", style="dim")):
                if as_json:
                    typer.echo(json.dumps(segment.model_dump()))
                else:
                    say(segment_line(segment))
    finally:  # a camera that is unplugged, or a pipe that is closed, loses nothing
        if run.summary.frames:
            _show_summary(run)
            if out:
                errors.print(printable(f"  Timeline: {save_timeline(run.timeline, out)}"))


@contextmanager
def _on_interrupt(stop: Callable[[], None]) -> Iterator[None]:
    """The first Ctrl-C asks; a second one interrupts as usual."""

    def ask(*_: object) -> None:
        signal.signal(signal.SIGINT, usual)
        stop()

    usual = signal.signal(signal.SIGINT, ask)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


def _show_summary(run: "Live") -> None:
    from taolu.cli.terminal import errors, printable

    summary = run.summary
    frames = f"{summary.frames} frames in {summary.seconds:.1f} s, {summary.dropped} dropped"
    errors.print(f"{frames}: {summary.rate:.1f} a second.", style="bold")
    if delays := summary.delays:
        after = f"median {1000 * median(delays):.0f} ms, longest {1000 * max(delays):.0f} ms"
        errors.print(f"  Techniques named: {len(delays)}. Delay: {after}.")
    else:
        errors.print("  Nothing recognised.")
    for note in run.notes:
        errors.print(printable(f"  {note}"), style="dim")
