"""How changes, versions and problems look in a terminal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from taolu.cli.kg_lines import aligned, counted, legible, line, listed, show_some

if TYPE_CHECKING:
    from taolu.kg.curating import Outcome
    from taolu.kg.difference import Change, Difference
    from taolu.kg.store import Version
    from taolu.ontology.graph import Graph

_SIGNS = {"added": "+", "changed": "~", "removed": "-"}
_MOST_LINES = 15
_IN_BRIEF = ("kind", "name", "origin")


def show_problems(problems: list[str]) -> None:
    for problem in problems:
        line(problem)
    line(f"{counted(len(problems), 'problem', 'problems')}." if problems else "No problems.", bold=True)


def show_history(versions: list[Version]) -> None:
    for text in aligned([(each.hash, f"{each.time:%Y-%m-%d %H:%M:%S} UTC", each.note) for each in versions]):
        line(text)


def show_written(graph: Graph, place: str) -> None:
    line(f"Wrote version {graph.hash} to {place}: {_sizes(len(graph.entities), len(graph.edges))}.")


def show_difference(difference: Difference) -> None:
    for change in (*difference.entries, *difference.edges):
        line(_described(change, in_full=True))
    line(f"From {difference.old_hash} to {difference.new_hash}: {_totals(difference)}.", bold=True)


def show_outcome(outcome: Outcome, dry_run: bool) -> None:
    """What was overwritten is listed in full, and so is a curator's work that was removed."""
    difference = outcome.difference
    rest = "--json lists them" if dry_run else f"`taolu kg diff {difference.old_hash} {difference.new_hash}` lists them"
    for changes in (difference.entries, difference.edges):
        for action in ("added", "removed"):
            plain = [change for change in changes if change.action == action and not _is_a_loss(change)]
            show_some([_described(change) for change in plain], _MOST_LINES, "", rest)
        for change in filter(_is_a_loss, changes):
            line(_described(change))
    for note in outcome.notes:
        line(note)
    if outcome.withheld:
        line(
            "Not changed, because a curator's work would be undone. To change them, give `origin: curator`:", bold=True
        )
        for change in outcome.withheld:
            line(f"  {_described(change)}")
    if outcome.unmapped:
        line("Not mapped:", bold=True)
        for text in outcome.unmapped:
            line(f"  {text}")
    if outcome.absent:
        kept = counted(outcome.absent, "entry or edge", "entries and edges")
        line(f"The graph keeps {kept} that the export lacks; --replace would not.")
    if difference.old_hash == difference.new_hash:
        line(f"Nothing to change. The graph is version {difference.new_hash}.", bold=True)
    elif dry_run:
        line(f"A dry run, so nothing was changed. It would have {_totals(difference)}.", bold=True)
    else:
        line(f"{_totals(difference).capitalize()}. The graph is now version {difference.new_hash}.", bold=True)
        line(f"To undo this: taolu kg restore {difference.old_hash}")


def _is_a_loss(change: Change) -> bool:
    return change.action == "changed" or change.before.get("origin") == "curator"


def _described(change: Change, in_full: bool = False) -> str:
    what = f"{_SIGNS[change.action]} {change.link.title if change.link else change.id}"
    if change.action == "changed":
        keys = sorted(change.before | change.after)
        old, new = (
            {key: repr(side[key]) if key in side else "none" for key in keys}
            for side in map(legible, (change.before, change.after))
        )
        return f"{what}  " + "; ".join(f"{key}: {old[key]} -> {new[key]}" for key in keys)
    properties = change.before or change.after
    shown = properties if in_full else {key: value for key, value in properties.items() if key in _IN_BRIEF}
    return f"{what}  {listed(shown)}".rstrip()


def _totals(difference: Difference) -> str:
    counts = {
        action: [sum(change.action == action for change in side) for side in (difference.entries, difference.edges)]
        for action in _SIGNS
    }
    return "; ".join(f"{action} {_sizes(*sizes)}" for action, sizes in counts.items() if any(sizes)) or "no difference"


def _sizes(entries: int, edges: int) -> str:
    sizes = [(entries, "entry", "entries"), (edges, "edge", "edges")]
    return " and ".join(counted(*size) for size in sizes if size[0]) or "nothing"
