"""The knowledge graph, for those who look things up in it and those who keep it."""

import dataclasses
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from taolu.errors import InputError
from taolu.kg import curating
from taolu.kg.curating import Outcome
from taolu.kg.difference import Difference, compare
from taolu.kg.exporting import export_graph
from taolu.kg.importing import TURTLE_SUFFIXES, YAML_SUFFIXES, read_files
from taolu.kg.queries import relation_named
from taolu.kg.snapshot import Snapshot
from taolu.kg.store import Store, Version, open_store
from taolu.kg.takes import Attached, attached
from taolu.kg.views import Counters, Entry, Found, Neighbours, Step, summary_of
from taolu.ontology.graph import Graph
from taolu.ontology.yaml_files import read_knowledge

if TYPE_CHECKING:
    from taolu.pipeline.choices import Choices
    from taolu.pipeline.progress import OnProgress

Place = str | os.PathLike[str]


class Knowledge:
    """The graph in a store: the usual one, or that in an SQLite file or at a Neo4j URL.

    Queries take an id or any name, and leave broken entries out. They answer from one snapshot, which is loaded at
    the first of them and again after a change made here or a `refresh`.

    >>> knowledge = Knowledge()
    >>> [found.entry.id for found in knowledge.search("tiger", kind="animal")]
    ['tiger']
    """

    def __init__(self, place: Place | Store | None = None) -> None:
        self.store = place if isinstance(place, Store) else open_store(place)
        self._loaded: Snapshot | None = None

    def refresh(self) -> None:
        """Take in what others have changed. Queries on other threads keep the old snapshot until this is done."""
        self._loaded = Snapshot(self.store.load())

    @property
    def graph(self) -> Graph:
        """The snapshot that queries use. Treat it as read-only."""
        return self._snapshot.index.graph

    @property
    def problems(self) -> list[str]:
        """A line for each broken entry that the snapshot leaves out."""
        return list(self._snapshot.problems)

    def search(self, text: str, *, kind: str | None = None, style: str | None = None, limit: int = 20) -> list[Found]:
        """Entries by name in any spelling or script, the best first. `kind` may be a class, such as technique."""
        if limit < 1:
            raise InputError("the limit must be at least 1")
        index = self._snapshot.index
        hits = index.search(text, kind=kind, style=style, limit=limit)
        return [Found(summary_of(hit.id, index), hit.match, hit.text) for hit in hits]

    def show(self, name: str, *, style: str | None = None) -> Entry:
        snapshot = self._snapshot
        return snapshot.viewer.entry(snapshot.find(name, None, style), snapshot.compiler)

    def neighbours(
        self, name: str, *, hops: int = 1, relations: str | Iterable[str] = (), style: str | None = None
    ) -> Neighbours:
        """What lies within `hops` edges, followed either way; along `relations` only, if any are given."""
        if hops < 1:
            raise InputError("hops must be at least 1")
        chosen = [relation_named(each) for each in ([relations] if isinstance(relations, str) else relations)]
        snapshot = self._snapshot
        return snapshot.viewer.neighbours(snapshot.find(name, None, style), hops, chosen)

    def learning_path(self, name: str, *, with_parts: bool = False, style: str | None = None) -> list[Step]:
        """A technique's prerequisites, each after its own, and then itself. `with_parts` adds stances and parts."""
        snapshot = self._snapshot
        return snapshot.viewer.learning_path(snapshot.find(name, "technique", style), with_parts)

    def counters(self, name: str, *, style: str | None = None) -> Counters:
        snapshot = self._snapshot
        return snapshot.viewer.counters(snapshot.find(name, "technique", style))

    def validate(self, *files: Place, alone: bool = False) -> list[str]:
        """The store's problems as it stands now, or those that the files would bring to it or have `alone`."""
        if files:
            return curating.problems_of_files(self.store, _paths(files), alone=alone)
        return curating.problems_of(self.store.load())

    def history(self) -> list[Version]:
        """Oldest first."""
        return self.store.history()

    def version(self, name: Place = "present") -> Graph:
        """A graph, broken entries and all: "present", "shipped", the start of a hash, or a file or folder."""
        if name == "present":
            return self.store.load()
        if name == "shipped":
            return read_knowledge(self.store.seed_files)
        if isinstance(name, str) and re.fullmatch("[0-9a-fA-F]+", name):
            self.store.load()
            return self.store.snapshot(name)
        if isinstance(name, str) and not Path(name).suffix and not os.path.lexists(name):
            raise InputError(f"{name!r} is not a file, a hash from `taolu kg history`, shipped or present")
        return read_files(_paths([name]), Graph({}, {})).graph

    def diff(self, old: Place = "shipped", new: Place = "present") -> Difference:
        """Between two graphs, named as for `version`."""
        return compare(self.version(old), self.version(new))

    def export(self, file: Place, *, version: Place = "present", overwrite: bool = False) -> Graph:
        """Write a graph to a .yaml or .ttl file, and return it."""
        graph = self.version(version)
        export_graph(graph, Path(file).expanduser(), overwrite=overwrite)
        return graph

    def import_files(self, *files: Place, replace: bool = False, dry_run: bool = False) -> Outcome:
        """Merge YAML or Turtle files into the graph, or `replace` it with an export. All of it is done, or none."""
        return self._changed(curating.import_files(self.store, _paths(files), whole=replace, dry_run=dry_run))

    def delete(self, *ids: str, cascade: bool = False, dry_run: bool = False) -> Outcome:
        """Remove entries with their edges and rules and, with `cascade`, the other entries that rest on them."""
        return self._changed(curating.delete_entries(self.store, ids, cascade=cascade, dry_run=dry_run))

    def unlink(
        self, subject: str, relation: str, target: str, *, at: str | int | None = None, dry_run: bool = False
    ) -> Outcome:
        """Remove one edge, given by the ids at its ends."""
        place = None if at is None else str(at)
        return self._changed(curating.delete_edge(self.store, subject, relation, target, place, dry_run=dry_run))

    def attach(
        self,
        technique: str,
        file: Place,
        *,
        side: str | None = None,
        focus: float | str | None = None,
        style: str | None = None,
        weights: Place | None = None,
        dry_run: bool = False,
        on_progress: "OnProgress | None" = None,
        **choices: "Unpack[Choices]",
    ) -> Outcome:
        """Keep a real performance from any file that `reconstruct` takes, to be used in place of the key poses.

        Args:
            side: the one that leads. It is needed only if the technique is not spotted.
            focus: the moment of the file that shows the technique best.
            choices: as for `reconstruct`. With neither `start` nor `end`, the surest performance is cut out.
        """
        snapshot = self._snapshot
        name = snapshot.find(technique, "technique", style)
        from taolu.pipeline.attaching import recorded  # brings torch
        from taolu.pipeline.progress import quiet
        from taolu.pipeline.studio import Studio

        studio, [path] = Studio(weights=weights, wait=False), _paths([file])
        properties, notes = recorded(
            snapshot.compiler, name, path, studio, choices, side=side, focus=focus, on_progress=on_progress or quiet
        )
        outcome = curating.attach(self.store, name, properties, dry_run=dry_run)
        return self._changed(dataclasses.replace(outcome, notes=notes))

    def recordings(self, technique: str | None = None, *, style: str | None = None) -> list[Attached]:
        """The attached recordings of one technique, of a style's, or of all."""
        snapshot = self._snapshot
        if technique is not None:
            return attached(snapshot.index, snapshot.find(technique, "technique", style))
        chosen = style and snapshot.find(style, "style", None)
        return [each for each in attached(snapshot.index) if not chosen or chosen in each.technique.styles]

    def detach(self, name: str, *, style: str | None = None, dry_run: bool = False) -> Outcome:
        """Remove a recording, given by its id or as a technique's only one."""
        return self._changed(curating.detach(self.store, name, style, dry_run=dry_run))

    def restore(self, graph_hash: str) -> Outcome:
        """Go back to a version. The present one stays in the history."""
        return self._changed(Outcome(compare(self.store.load(), self.store.restore(graph_hash))))

    def copy_to(self, place: Place, *, replace: bool = False) -> Graph:
        """Give another store this graph and its history. Work that only that store has needs `replace`."""
        if "://" not in str(place) and Path(place).suffix.lower() in YAML_SUFFIXES + TURTLE_SUFFIXES:
            raise InputError(f"{place}: a store is an SQLite file or a Neo4j URL; `taolu kg export` writes such files")
        return self.store.copy_to(open_store(place), replace=replace)

    @property
    def _snapshot(self) -> Snapshot:
        snapshot = self._loaded = self._loaded or Snapshot(self.store.load())
        return snapshot

    def _changed(self, outcome: Outcome) -> Outcome:
        self._loaded = None
        return outcome


def _paths(files: Iterable[Place]) -> list[Path]:
    return [Path(file).expanduser() for file in files]
