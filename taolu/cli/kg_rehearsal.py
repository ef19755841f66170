"""The `taolu kg` commands that perform techniques from their key poses."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

if TYPE_CHECKING:
    from taolu.ontology.entries import Named
    from taolu.pipeline.rehearsal import Rehearsal

app = typer.Typer()

Style = Annotated[str, Argument(help="The style, in any spelling.")]
Names = Annotated[list[str] | None, Argument(help="Only these of its techniques or routines.")]


def _chosen(style: str, names: list[str] | None) -> tuple["Rehearsal", list["Named"]]:
    from taolu.kg.store import open_store
    from taolu.ontology.syllabus import find_entry
    from taolu.pipeline.rehearsal import Rehearsal

    rehearsal = Rehearsal(open_store().load(), style)
    chosen = [find_entry(rehearsal.entries, name, "technique with key poses named", style) for name in names or []]
    return rehearsal, chosen or rehearsal.entries


@app.command()
def poses(
    style: Style,
    names: Names = None,
    out: Annotated[Path, Option(help="The folder for the pictures; earlier ones are replaced.")] = Path("out/poses"),
) -> None:
    """Draw a style's key poses on contact sheets."""
    from taolu.cli.terminal import say

    rehearsal, entries = _chosen(style, names)
    for file in rehearsal.draw(entries, out):
        say(str(file))


@app.command()
def rehearse(style: Style, names: Names = None) -> None:
    """Perform each technique well, and with a fault against each rule, and say what is misjudged."""
    from taolu.cli.terminal import say

    rehearsal, entries = _chosen(style, names)
    flawed, broken = set(), [] if names else rehearsal.problems
    for problem in broken:
        say(problem)
    for entry in entries:
        for flaw in rehearsal.flaws(entry.id):
            say(f"{entry.id}: {flaw}")
            flawed.add(entry.id)
    say(f"{len(entries) - len(flawed)} of {len(entries)} are spotted and judged as they should be.")
    raise typer.Exit(bool(flawed or broken or not entries))
