"""Changes to a store that are checked first, and made whole or not at all."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from pathlib import Path

from taolu.errors import InputError
from taolu.kg.difference import Change, Difference, compare
from taolu.kg.importing import merge, read_files
from taolu.kg.queries import relation_named
from taolu.kg.removal import without_edges, without_entries
from taolu.kg.search import MAX_QUERY_LENGTH, Index
from taolu.kg.store import Store
from taolu.kg.storing.archive import EMPTY
from taolu.kg.storing.attribution import attributed
from taolu.kg.storing.changes import Changes, writable
from taolu.kg.storing.ledger import Ledger
from taolu.kg.storing.unreadable import is_id
from taolu.kg.takes import holds_motion, take_links, with_take
from taolu.kg.validated import validated
from taolu.ontology.graph import Graph, Link, Properties
from taolu.ontology.pack import Pack

_MOST_NAMED, _MOST_HINTS = 3, 20


class BrokenEntriesError(InputError):
    """A change was refused. `problems` has a line for each entry that it would have left broken."""

    def __init__(self, problems: list[str]) -> None:
        more = f"; and {len(problems) - _MOST_NAMED} more" if len(problems) > _MOST_NAMED else ""
        super().__init__(
            f"nothing was changed, as it would leave broken entries: {'; '.join(problems[:_MOST_NAMED])}{more}"
        )
        self.problems = problems


@dataclass(frozen=True)
class Outcome:
    """What a change did or, in a dry run, would do.

    Attributes:
        withheld: changes that were not made, because they would undo a curator's.
        unmapped: what the files held that has no place in a graph.
        absent: how many of the graph's entries and edges a merged export lacked. They were kept.
        notes: what was decided on the curator's behalf, as sentences.
    """

    difference: Difference
    withheld: list[Change] = field(default_factory=list)
    unmapped: list[str] = field(default_factory=list)
    absent: int = 0
    notes: list[str] = field(default_factory=list)


def import_files(store: Store, paths: list[Path], *, whole: bool, dry_run: bool) -> Outcome:
    """Merge the files into the graph or, with `whole`, make them the graph."""
    pack, is_credited = _credited(read_files(paths, EMPTY if whole else store.load()), store)
    if whole and not pack.exported_from:
        raise InputError(
            "only an export can replace the graph; a pack is merged, and `taolu kg delete` removes entries"
        )
    withheld: list[Change] = []
    absent = 0

    def imported(graph: Graph) -> Graph:
        nonlocal withheld, absent
        graph, withheld = (pack.graph, []) if whole else merge(graph, pack)
        if pack.exported_from:
            absent = len(graph.entities.keys() - pack.graph.entities) + len(graph.edges.keys() - pack.graph.edges)
        return graph

    note = f"{'Replaced the graph with' if whole else 'Imported'} {', '.join(path.absolute().name for path in paths)}"
    return Outcome(apply_change(store, imported, note, dry_run, is_credited), withheld, pack.unmapped, absent)


def _credited(pack: Pack, store: Store) -> tuple[Pack, bool]:
    """Mark what was edited in an export after it was written, and say whether all its origins can then be trusted."""
    if not pack.exported_from or pack.exported_from == pack.graph.hash:
        return pack, bool(pack.exported_from)
    try:
        exported = store.snapshot(pack.exported_from)
    except InputError:
        exported = EMPTY
    return replace(pack, graph=attributed(pack.graph, exported, exported, direct=True)), exported is not EMPTY


def problems_of(graph: Graph) -> list[str]:
    return validated(graph)[1]


def _with_hints(problems: list[str], graph: Graph) -> list[str]:
    """A name is often typed where an edge needs an id."""
    index, hints = Index(graph), {}
    for link in [link for link in graph.edges if link.object not in graph.entities][:_MOST_HINTS]:
        if hits := index.search(link.object[:MAX_QUERY_LENGTH], limit=3):
            hints[f": there is no {link.object}"] = f"; did you mean {' or '.join(hit.id for hit in hits)}?"
    return [problem + "".join(hint for end, hint in hints.items() if problem.endswith(end)) for problem in problems]


def problems_of_files(store: Store, paths: list[Path], *, alone: bool) -> list[str]:
    """An export is checked alone, and any other file beside the graph that it would join."""
    graph = EMPTY if alone else store.load()
    pack = read_files(paths, graph)
    if pack.exported_from:
        graph = EMPTY
    merged = merge(graph, pack).graph
    writable(graph, merged)
    old = set(problems_of(graph))
    own = tuple(f"{name}{end}" for name in pack.graph.entities for end in ": ")
    return _with_hints([each for each in problems_of(merged) if each not in old or each.startswith(own)], merged)


def delete_entries(store: Store, names: Collection[str], *, cascade: bool, dry_run: bool) -> Outcome:
    def deleted(graph: Graph) -> Graph:
        for name in names:
            if name not in graph.entities:
                raise InputError(f"only an id is deleted, and that of {name!r} is {Index(graph).find(name)}")
        return without_entries(graph, names, cascade)

    return Outcome(apply_change(store, deleted, f"Deleted {', '.join(names)}", dry_run))


def delete_edge(store: Store, subject: str, relation: str, target: str, at: str | None, *, dry_run: bool) -> Outcome:
    def deleted(graph: Graph) -> Graph:
        between = [link for link in graph.edges if (link.subject, link.object) == (subject, target)]
        named = relation if any(link.relation == relation for link in between) else relation_named(relation)
        links = [link for link in between if link.relation == named and at in (None, link.at)]
        wanted = Link(subject, named, target, at or "").title
        if not links:
            raise InputError(f"there is no edge {wanted}; give the ids at its ends, as `taolu kg show` lists them")
        if len(links) > 1:
            raise InputError(
                f"{wanted} is there {len(links)} times; choose with --at: {sorted(link.at for link in links)}"
            )
        return without_edges(graph, links)

    return Outcome(apply_change(store, deleted, f"Deleted {subject} {relation} {target}", dry_run))


def attach(store: Store, technique: str, properties: Properties, *, dry_run: bool, note: str = "") -> Outcome:
    def attached(graph: Graph) -> Graph:
        if technique not in graph.entities:
            raise InputError(f"{technique} was deleted while the recording was read")
        return with_take(graph, technique, properties)

    return Outcome(apply_change(store, attached, note or f"Attached {properties['address']} to {technique}", dry_run))


def detach(store: Store, name: str, style: str | None, *, dry_run: bool) -> Outcome:
    """By the graph as it stands, so that a broken recording can be removed too."""

    def detached(graph: Graph) -> Graph:
        if holds_motion(graph.entities.get(name, {})):
            return without_entries(graph, [name], cascade=False)
        technique = Index(graph).find(name, kind="technique", style=style)
        own = [link for link in take_links(graph) if link.subject == technique]
        if len(own) != 1:
            several = f"{len(own)} recordings; give one's id: {', '.join(sorted(link.object for link in own))}"
            raise InputError(f"{technique} has {several if own else 'no attached recording'}")
        rest = without_edges(graph, own)
        is_shared = any(link.object == own[0].object for link in take_links(rest))
        return rest if is_shared else without_entries(rest, [own[0].object], cascade=False)

    return Outcome(apply_change(store, detached, f"Detached {name}", dry_run))


def apply_change(
    store: Store,
    change: Callable[[Graph], Graph],
    note: str,
    dry_run: bool,
    is_credited: bool = False,
    held: Collection[str] = (),
) -> Difference:
    """Like `Store.edit`, but it can be tried without effect, and can keep the origins that an export states.

    Nobody else can change the `held` entries, or their edges, between the reading and the writing.
    """
    store.load()
    with store.transaction(write=not dry_run) as transaction:
        if held and not dry_run:
            transaction.hold(list(filter(is_id, held)))
        ledger = Ledger(transaction)
        if not dry_run:
            ledger.record_direct_edits()
        before, after = ledger.graph, change(ledger.graph)
        if not is_credited:
            after = attributed(after, before, ledger.archive.graph(ledger.state.seed), direct=False)
        require_sound(before, after, writable(before, after))
        if not dry_run:
            ledger.commit(after, note, store.author)
    return compare(before, after)


def require_sound(before: Graph, after: Graph, changes: Changes) -> None:
    if changes.applied_to(before).hash != after.hash:
        raise InputError("an entry that taolu cannot read is removed only in the store itself, with SQL or Cypher")
    if problems := problems_of(after):
        old = set(problems_of(before))
        if new := [problem for problem in problems if problem not in old]:
            raise BrokenEntriesError(_with_hints(new, after))
