"""The `taolu kg` commands that teach a routine by showing it, and show what that proposes."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from taolu.cli.kg_extraction import Ids, Json, records, show_proposals
from taolu.cli.kg_lines import line, show_json
from taolu.cli.options import Weights, WholeReading, grouped

app = typer.Typer()


@app.command()
@grouped
def teach(
    spans: Annotated[Path, Argument(help="A table with the columns file, label, start and end.", readable=False)],
    routine: Annotated[str, Option(help="What to call the routine.")],
    style: Annotated[str, Option(help="A style of the graph, or the name of a new one.")],
    recording: Annotated[
        Path | None, Argument(help="The one recording, if the table has no file column.", readable=False)
    ] = None,
    *,
    reading: WholeReading,
    weights: Weights = None,
    as_json: Json = False,
) -> None:
    """Propose a routine, with its techniques, key poses and rules, from a teacher's recordings."""
    from taolu.cli.terminal import progress_bar
    from taolu.pipeline import teaching

    with progress_bar() as show:
        done = teaching.teach(
            spans,
            recording,
            routine=routine,
            style=style,
            weights=weights,
            on_progress=show,
            **reading.choices,
        )
    if as_json:
        return show_json(vars(done) | {"pending": records(done.pending)})
    show_proposals(done.pending, len(done.pending))
    for note in done.notes:
        line(note)
    if done.known or done.decided:
        line(f"Left out: {done.known} that the graph has, and {done.decided} already rejected.")
    if done.routine:
        line(f"Nothing is in the graph yet. `taolu kg preview {done.routine}` shows it all,")
        line(f"and `taolu kg accept {done.routine}` or `taolu kg reject {done.routine}` decides it all.")
    return None


@app.command()
def preview(
    ids: Ids,
    out: Annotated[Path, Option(help="The folder for the pictures; earlier ones are replaced.")] = Path("out/poses"),
) -> None:
    """List what taught proposals would add, and draw their key poses. A routine shows its parts too."""
    from taolu.pipeline import teaching

    shown, pictures = teaching.preview(*ids, out=out)
    for proposal in shown:
        line(f"{proposal.id}  {proposal.new[0].name} ({proposal.claim}), {proposal.status}", bold=True)
        for detail in proposal.details:
            line(f"    {detail}")
    for picture in pictures:
        line(str(picture))
