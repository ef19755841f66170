"""The commands that attach real recordings to techniques, list them and detach them."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from taolu.cli.kg import DryRun, Json, Style, answer, change
from taolu.cli.kg_lines import aligned, line
from taolu.cli.options import Reading, Weights, grouped

if TYPE_CHECKING:
    from taolu.kg.curating import Outcome
    from taolu.kg.takes import Attached
    from taolu.pipeline.knowledge import Knowledge

app = typer.Typer()


@app.command()
@grouped
def attach(
    technique: Annotated[str, Argument(help="An id, or a name in any spelling or script.")],
    file: Annotated[Path, Argument(help="A video, or a file of points or motion.", readable=False)],
    reading: Reading,
    side: Annotated[
        str | None, Option(metavar="left|right", help="The side that leads; needed if the technique is not spotted.")
    ] = None,
    focus: Annotated[str | None, Option(metavar="TIME", help="The moment that shows it best.")] = None,
    style: Style = None,
    weights: Weights = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Keep a real performance of a technique in the graph. It is then used in place of the key poses."""
    from taolu.cli.batch import progress_on

    def attached(knowledge: "Knowledge") -> "Outcome":
        with progress_on(file) as on_progress:
            return knowledge.attach(
                technique,
                file,
                side=side,
                focus=focus,
                style=style,
                weights=weights,
                dry_run=dry_run,
                on_progress=on_progress,
                **reading.choices,
            )

    change(attached, dry_run, as_json)


@app.command()
def recordings(
    name: Annotated[list[str] | None, Argument(help="A technique. Without it, every recording is listed.")] = None,
    style: Style = None,
    as_json: Json = False,
) -> None:
    """List the attached recordings, and say which of each technique's is in use."""
    answer(lambda knowledge: knowledge.recordings(" ".join(name or []) or None, style=style), _show_attached, as_json)


@app.command()
def detach(
    name: Annotated[list[str], Argument(help="A recording's id, or a technique that has only one.")],
    style: Style = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Remove an attached recording. The history keeps it."""
    change(lambda knowledge: knowledge.detach(" ".join(name), style=style, dry_run=dry_run), dry_run, as_json)


def _show_attached(found: "list[Attached]") -> None:
    rows = [
        (
            each.id,
            each.technique.name,
            f"take {each.take}",
            f"{each.seconds:.1f} s",
            "in use" * each.in_use,
            each.address or "",
        )
        for each in found
    ]
    for text in aligned(rows) or ["No recording is attached; `taolu kg attach` adds one."]:
        line(text)
