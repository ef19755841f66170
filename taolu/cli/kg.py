"""The `taolu kg` commands. The graph is imported when one runs, so that --help is quick."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer
from typer import Argument, Option

import taolu
from taolu.cli import kg_changes, kg_entries
from taolu.cli.kg_lines import show_json
from taolu.errors import InputError

if TYPE_CHECKING:
    from taolu.kg.curating import Outcome
    from taolu.pipeline.knowledge import Knowledge

app = typer.Typer(
    help="Look things up in the knowledge graph, and keep it.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

T = TypeVar("T")
Name = Annotated[list[str], Argument(metavar="NAME", help="An id, or a name in any spelling or script.")]
Style = Annotated[str | None, Option(help="Look only among this style's entries.")]
Json = Annotated[bool, Option("--json", help="Write JSON, for a script.")]
DryRun = Annotated[bool, Option("--dry-run", help="Say what would change, and change nothing.")]
Everything = Annotated[bool, Option("--all", help="List every line, however many.")]
_VERSIONS = "A hash from `history`, a file or folder, shipped or present."


def _print(value: T, show: Callable[[T], None], as_json: bool) -> None:
    (show_json if as_json else show)(value)


def answer(query: Callable[["Knowledge"], T], show: Callable[[T], None], as_json: bool) -> T:
    knowledge = taolu.Knowledge()
    if knowledge.problems:
        typer.echo(f"Broken entries are left out ({len(knowledge.problems)}); see `taolu kg validate`.", err=True)
    found = query(knowledge)
    _print(found, show, as_json)
    return found


def change(edit: Callable[["Knowledge"], "Outcome"], dry_run: bool, as_json: bool) -> None:
    from taolu.cli.terminal import errors, printable
    from taolu.kg.curating import BrokenEntriesError

    try:
        outcome = edit(taolu.Knowledge())
    except BrokenEntriesError as error:
        for problem in error.problems:
            errors.print(printable(problem))
        raise InputError("Nothing was changed, as it would leave these entries broken.") from None
    _print(outcome, lambda outcome: kg_changes.show_outcome(outcome, dry_run), as_json)


@app.command()
def search(
    text: Annotated[list[str] | None, Argument(help="A name or a part of one. Without it, entries are listed.")] = None,
    kind: Annotated[str | None, Option(help="A kind, such as stance or rule, or a class, such as technique.")] = None,
    style: Style = None,
    limit: Annotated[int, Option(help="The most to list.")] = 20,
    as_json: Json = False,
) -> None:
    """Find entries by name, in any spelling or script. Exits with 1 if there are none."""
    found = answer(
        lambda knowledge: knowledge.search(" ".join(text or []), kind=kind, style=style, limit=limit),
        lambda found: kg_entries.show_found(found, limit),
        as_json,
    )
    raise typer.Exit(0 if found else 1)


@app.command()
def show(name: Name, style: Style = None, everything: Everything = False, as_json: Json = False) -> None:
    """Show an entry with its origin, sources, edges and rules."""
    answer(
        lambda knowledge: knowledge.show(" ".join(name), style=style),
        lambda entry: kg_entries.show_entry(entry, everything),
        as_json,
    )


@app.command()
def neighbours(
    name: Name,
    hops: Annotated[int, Option(help="How many edges away to look.")] = 1,
    relation: Annotated[list[str] | None, Option(help="Follow only this relation. May be repeated.")] = None,
    style: Style = None,
    everything: Everything = False,
    as_json: Json = False,
) -> None:
    """List what is linked to an entry, in either direction."""
    answer(
        lambda knowledge: knowledge.neighbours(" ".join(name), hops=hops, relations=relation or (), style=style),
        lambda found: kg_entries.show_neighbours(found, everything),
        as_json,
    )


@app.command()
def path(
    name: Name,
    with_parts: Annotated[bool, Option("--with-parts", help="Add the stances and components too.")] = False,
    style: Style = None,
    as_json: Json = False,
) -> None:
    """List what to learn before a technique, in an order for teaching."""
    answer(
        lambda knowledge: knowledge.learning_path(" ".join(name), with_parts=with_parts, style=style),
        kg_entries.show_path,
        as_json,
    )


@app.command()
def counters(name: Name, style: Style = None, as_json: Json = False) -> None:
    """List what a technique answers, and what answers it."""
    answer(lambda knowledge: knowledge.counters(" ".join(name), style=style), kg_entries.show_counters, as_json)


@app.command()
def validate(
    files: Annotated[
        list[Path] | None, Argument(help="Files or folders. Without any, the store.", readable=False)
    ] = None,
    alone: Annotated[bool, Option("--alone", help="The files may not refer to entries in the store.")] = False,
    as_json: Json = False,
) -> None:
    """Name the broken entries in the store, or those that files would bring. Exits with 1 if there are any."""
    problems = taolu.Knowledge().validate(*files or [], alone=alone)
    _print(problems, kg_changes.show_problems, as_json)
    raise typer.Exit(1 if problems else 0)


@app.command()
def history(as_json: Json = False) -> None:
    """List the graph's versions, oldest first. Reports cite them by hash."""
    _print(taolu.Knowledge().history(), kg_changes.show_history, as_json)


@app.command()
def diff(
    old: Annotated[str, Argument(help=_VERSIONS)] = "shipped",
    new: Annotated[str, Argument(help=_VERSIONS)] = "present",
    as_json: Json = False,
) -> None:
    """Compare two graphs. With no arguments, show all that differs from the shipped knowledge."""
    _print(taolu.Knowledge().diff(old, new), kg_changes.show_difference, as_json)


@app.command()
def restore(
    version: Annotated[str, Argument(help="A hash from `history` or a report, or its start.")], as_json: Json = False
) -> None:
    """Go back to a version. The present one stays in the history."""
    change(lambda knowledge: knowledge.restore(version), False, as_json)


@app.command("import")
def import_files(
    files: Annotated[list[Path], Argument(help="YAML or Turtle files, or folders of them.", readable=False)],
    replace: Annotated[bool, Option("--replace", help="Make the graph exactly what this export holds.")] = False,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Merge packs, an export or the Martial Arts Ontology into the graph: all of it, or nothing."""
    change(lambda knowledge: knowledge.import_files(*files, replace=replace, dry_run=dry_run), dry_run, as_json)


@app.command()
def export(
    file: Annotated[Path, Argument(help="A .yaml or .ttl file to write.", readable=False)],
    version: Annotated[str, Option(help=_VERSIONS)] = "present",
    overwrite: Annotated[bool, Option("--overwrite", help="Replace the file if it is there.")] = False,
) -> None:
    """Write the whole graph as YAML or Turtle."""
    kg_changes.show_written(taolu.Knowledge().export(file, version=version, overwrite=overwrite), str(file))


@app.command()
def copy(
    target: Annotated[str, Argument(help="An SQLite file, or a bolt:// or neo4j:// URL.")],
    source: Annotated[str | None, Option("--from", help="The store to copy, in place of the usual one.")] = None,
    replace: Annotated[bool, Option("--replace", help="Overwrite work that only the target has.")] = False,
) -> None:
    """Copy the graph and its history to another store."""
    from taolu.kg.store import open_store

    # Opening a mistyped name would make a new store, and copy the shipped knowledge from it.
    if source is not None and "://" not in source and not os.path.lexists(Path(source).expanduser()):
        raise InputError(f"{source}: there is no such file")
    kg_changes.show_written(taolu.Knowledge(source).copy_to(target, replace=replace), str(open_store(target)))


@app.command()
def delete(
    ids: Annotated[list[str], Argument(help="The entries' ids.")],
    cascade: Annotated[bool, Option("--cascade", help="Also delete what rests on them, as on a style.")] = False,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Delete entries, with their edges and their own rules."""
    change(lambda knowledge: knowledge.delete(*ids, cascade=cascade, dry_run=dry_run), dry_run, as_json)


@app.command()
def unlink(
    subject: Annotated[str, Argument(help="The id at the edge's start.")],
    relation: Annotated[str, Argument(help="Such as counters.")],
    target: Annotated[str, Argument(help="The id at its end.")],
    at: Annotated[str | None, Option(help="Its place or phase, if the pair is linked more than once.")] = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Delete one edge."""
    change(lambda knowledge: knowledge.unlink(subject, relation, target, at=at, dry_run=dry_run), dry_run, as_json)
