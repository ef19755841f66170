"""Versions of the graph by hash. Each is kept as its differences from the shipped knowledge that it grew from."""

import json
import zlib
from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from taolu.errors import InputError, TaoluError
from taolu.kg.storing.changes import Changes, differences
from taolu.kg.storing.transaction import Transaction
from taolu.ontology.graph import Graph, Link

_FORMAT = 1
EMPTY = Graph({}, {})


class Archived(NamedTuple):
    """`seed` is the hash of the shipped knowledge that the graph had taken in."""

    graph: Graph
    seed: str


class Archive:
    def __init__(self, transaction: Transaction) -> None:
        self._transaction = transaction
        self._opened: dict[str, Archived] = {}

    def find(self, prefix: str) -> Archived:
        prefix = prefix.strip().lower()
        matches = [name for name in self._transaction.names("archive") if prefix and name.startswith(prefix)]
        if len(matches) > 1:
            raise InputError(f"{len(matches)} versions of the graph begin with {prefix!r}; give more of the hash")
        if not matches or (found := self.get(matches[0])) is None:
            raise InputError(f"the store has no version {prefix!r} of the graph")
        return found

    def get(self, graph_hash: str) -> Archived | None:
        content = None if graph_hash in self._opened else self._content(graph_hash)
        if content and (base := self.get(content["base"]) if content["base"] else Archived(EMPTY, "")):
            changes = Changes(content["entities"], {Link(*edge[:-1]): edge[-1] for edge in content["edges"]})
            self._opened[graph_hash] = Archived(changes.applied_to(base.graph), content["seed"])
        return self._opened.get(graph_hash)

    def graph(self, graph_hash: str, otherwise: Graph = EMPTY) -> Graph:
        found = self.get(graph_hash)
        return found.graph if found else otherwise

    def add_seed(self, seed: Graph) -> None:
        self._put(seed, seed.hash, None)

    def add(self, graph: Graph, seed: str) -> None:
        if (kept := self.get(graph.hash)) is None or kept.graph != graph:  # an erased recording may be back
            self._put(graph, seed, self.get(seed))

    def erase(self, chosen: Callable[[Graph], Collection[str]]) -> None:
        """Rewrite each version without some entries and their edges, chosen among those that it added or changed."""
        for graph_hash in self._transaction.names("archive"):
            content = self._content(graph_hash)
            if content and (names := chosen(Changes(content["entities"], {}).applied_to(EMPTY))):
                content["entities"] = {name: each for name, each in content["entities"].items() if name not in names}
                content["edges"] = [edge for edge in content["edges"] if edge[0] not in names and edge[2] not in names]
                self._write(graph_hash, content)
        self._opened.clear()

    def _put(self, graph: Graph, seed: str, base: Archived | None) -> None:
        entities, edges = differences(base.graph if base else EMPTY, graph)
        content = {
            "format": _FORMAT,
            "seed": seed,
            "base": seed if base else None,
            "entities": entities,
            "edges": [[*link, edge] for link, edge in edges.items()],
        }
        self._write(graph.hash, content)
        self._opened[graph.hash] = Archived(graph, seed)

    def _write(self, graph_hash: str, content: dict[str, Any]) -> None:
        self._transaction.put("archive", {graph_hash: zlib.compress(json.dumps(content, ensure_ascii=False).encode())})

    def _content(self, graph_hash: str) -> dict[str, Any] | None:
        """A record that was damaged is as good as lost, and must not stop a job."""
        try:
            content = json.loads(zlib.decompress(self._transaction.get("archive", graph_hash) or b""))
        except (TypeError, zlib.error):
            return None
        if content["format"] > _FORMAT:
            raise TaoluError(f"a newer taolu archived version {graph_hash} of the graph; upgrade taolu")
        return content
