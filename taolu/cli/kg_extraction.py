"""The `taolu kg` commands for manuals and their proposals."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from taolu.kg.extraction.defaults import LEAST_CONFIDENCE, TRAINING_ROUNDS

if TYPE_CHECKING:
    from taolu.kg.proposals import Proposal

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

Ids = Annotated[list[str], Argument(help="Ids from `proposals`. Their first four characters or more will do.")]
Json = Annotated[bool, Option("--json", help="Write JSON, for a script.")]
Backbone = Annotated[Path | None, Option(help="A folder with the language model, in place of the download.")]
_MOST_SHOWN = 20


@app.command()
def extract(
    manual: Annotated[Path, Argument(help="A .txt, .md or .pdf file in English or Chinese.", readable=False)],
    style: Annotated[str | None, Option(help="The style that the manual teaches.")] = None,
    least_confidence: Annotated[float, Option(help="Propose nothing less sure than this.")] = LEAST_CONFIDENCE,
    weights: Annotated[Path | None, Option(help="Weights from `train-extractor`, in place of ours.")] = None,
    backbone: Backbone = None,
    as_json: Json = False,
) -> None:
    """Propose entries and edges from a manual. The graph is not changed."""
    from taolu.cli.kg_lines import counted, line, show_json, show_some
    from taolu.cli.terminal import progress_bar
    from taolu.pipeline import extraction

    with progress_bar() as show:
        done = extraction.extract(
            manual, style=style, least_confidence=least_confidence, weights=weights, backbone=backbone, on_progress=show
        )
    if as_json:
        return show_json(vars(done) | {"pending": records(done.pending)})
    show_proposals(done.pending, _MOST_SHOWN)
    line(
        f"{counted(done.sentences, 'sentence', 'sentences')} gave "
        f"{counted(len(done.pending), 'proposal', 'proposals')}. "
        f"Left out: {done.known} that the graph has, and {done.decided} already decided."
    )
    if done.pages_without_text:
        line(f"Not read: {counted(done.pages_without_text, 'page', 'pages')} with no text layer.")
    if done.unclear:
        line("Passed over, as each names several entries" + ("." if style else "; --style may settle them."))
        show_some([f"{name}: {', '.join(entries)}" for name, entries in done.unclear.items()], 10, "  ", "see --json")
    if done.pending:
        line("Nothing enters the graph until you run `taolu kg accept ID`.")
    return None


@app.command()
def proposals(
    status: Annotated[str, Option(help="pending, accepted or rejected.")] = "pending", as_json: Json = False
) -> None:
    """List what manuals and teachers' recordings have proposed, the surest first."""
    from taolu.cli.kg_lines import line, show_json
    from taolu.pipeline.extraction import list_proposals

    found = list_proposals(status)
    if as_json:
        show_json(records(found))
    elif found:
        show_proposals(found, len(found))
    else:
        line(f"No proposal is {status}.")


@app.command()
def accept(
    ids: Ids,
    kind: Annotated[str | None, Option(help="The new entry's kind, in place of the guess.")] = None,
    same_as: Annotated[str | None, Option(help="The new entry is only another name for this one.")] = None,
    in_order: Annotated[
        bool, Option("--in-order", help="Put links of a chain, or parts, last in their order, as the ids are given.")
    ] = False,
    replace: Annotated[
        bool, Option("--replace", help="What was taught takes the place of what the graph has.")
    ] = False,
    dry_run: Annotated[bool, Option("--dry-run", help="Say what would change, and change nothing.")] = False,
) -> None:
    """Put proposals into the graph. An edge brings its new ends, and a taught routine its parts."""
    from taolu.cli.kg_lines import line, show_some
    from taolu.pipeline import extraction

    done = extraction.accept(*ids, kind=kind, same_as=same_as, in_order=in_order, replace=replace, dry_run=dry_run)
    for proposal in done.proposals:
        line(f"Accepted {proposal.claim}" + (f" as another name for {proposal.same_as}" if proposal.same_as else ""))
    if done.entries:
        line(f"New entries ({len(done.entries):,}):")
        wholes_first = sorted(done.entries, key=lambda entry: entry.count("."))
        show_some(wholes_first, _MOST_SHOWN // 2, "  ", "`taolu kg show` lists an entry's parts")
    for effect in done.effects or ["No check on students changes."]:
        line(effect, bold=bool(done.effects))
    if dry_run:
        line("This was a dry run, and nothing was changed.")


@app.command()
def reject(ids: Ids) -> None:
    """Turn proposals down, so that no manual makes them again."""
    from taolu.cli.kg_lines import line
    from taolu.pipeline import extraction

    for proposal in extraction.reject(*ids):
        line(f"Rejected {proposal.claim}")


@app.command()
def train_extractor(
    out: Annotated[Path, Option(help="The weights file to write.")] = Path("extractor.safetensors"),
    sentences: Annotated[list[Path] | None, Option(help="Labelled sentences of your own, to add to ours.")] = None,
    rounds: Annotated[int, Option(help="How often each sentence is filled with names.")] = TRAINING_ROUNDS,
    seed: Annotated[int, Option(help="Fixes the first weights and every random choice.")] = 0,
    backbone: Backbone = None,
) -> None:
    """Train the network that `extract` uses. Run it again to resume."""
    from taolu.cli.kg_lines import line
    from taolu.cli.terminal import progress_bar
    from taolu.pipeline import extraction

    with progress_bar() as show:
        f1 = extraction.train(
            out, sentences=sentences or (), rounds=rounds, seed=seed, backbone=backbone, on_progress=show
        )
    line(f"Wrote {out}. F1 on the validation sentences: entities {f1['mentions']}, relations {f1['statements']}.")


def records(found: list["Proposal"]) -> list[dict]:
    return [{"id": proposal.id} | proposal.to_record() for proposal in found]


def show_proposals(found: list["Proposal"], most: int) -> None:
    from taolu.cli.kg_lines import line

    for proposal in found[:most]:
        sureness = "taught" if proposal.taught else f"{proposal.confidence:.2f}"
        line(f"{proposal.id}  {sureness}  {proposal.claim}", bold=True)
        for entry in proposal.new:
            line(f"    new {entry.kind.replace('_', ' ')}: {entry.name}")
        line(f"    {proposal.evidence.manual}, {proposal.evidence.place}: {proposal.evidence.sentence}")
    if len(found) > most:
        line(f"and {len(found) - most:,} more; `taolu kg proposals` lists them")
