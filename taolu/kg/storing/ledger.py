"""A store's graph and its bookkeeping, as one transaction sees them."""

import json
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from taolu.errors import UnavailableError
from taolu.kg.storing.archive import EMPTY, Archive
from taolu.kg.storing.attribution import attributed
from taolu.kg.storing.changes import differences, writable
from taolu.kg.storing.merging import with_release
from taolu.kg.storing.release import Release
from taolu.kg.storing.transaction import Transaction
from taolu.ontology.graph import Graph

_MOST_READS = 10


class State(NamedTuple):
    """`head` is the hash of the newest version, and `seed` that of the shipped knowledge which it grew from.

    `digest` and `release` tell which shipped files were last taken in, and from which version of taolu.
    """

    head: str = ""
    seed: str = ""
    digest: str = ""
    release: str = ""


class Ledger:
    def __init__(self, transaction: Transaction) -> None:
        self.transaction = transaction
        self.archive = Archive(transaction)
        self.state = read_state(transaction)
        self.graph = transaction.read()

    def lacks(self, release: Release) -> bool:
        """An older taolu that shares the store does not take its own knowledge back in."""
        return self.state.digest != release.digest and not release.is_older_than(self.state.release)

    @property
    def has_direct_edits(self) -> bool:
        return self.graph.hash != self.state.head and bool(self.state.head or self.graph.entities or self.graph.edges)

    def record_direct_edits(self) -> None:
        if self.has_direct_edits and not self.transaction.is_isolated:
            self._read_until_settled()
        if self.has_direct_edits:
            if self.archive.get(self.state.seed) is None:
                self.state = self.state._replace(digest="")
            previous = self.archive.graph(self.state.head, otherwise=self.graph)
            note = f"Edited in the store: {differences(previous, self.graph).summary()}".strip(": ")
            self.commit(attributed(self.graph, previous, self.archive.graph(self.state.seed), direct=True), note)

    def take_in(self, release: Release) -> None:
        if self.lacks(release):
            seed = release.read()
            old = self.archive.graph(self.state.seed)
            graph = with_release(self.graph, old, seed)
            if old is EMPTY and graph is not seed:  # the records were deleted, so what differs must be the curator's
                graph = attributed(graph, seed, seed, direct=True)
            self.archive.add_seed(seed)
            self.state = self.state._replace(seed=seed.hash, digest=release.digest, release=release.version)
            self.commit(graph, f"Took in the knowledge shipped with taolu {release.version}")

    def commit(self, graph: Graph, note: str, author: str | None = None) -> None:
        changes = writable(self.graph, graph)
        if any(changes):
            self.transaction.write(changes)
            # Not read back: an edit made in Cypher meanwhile must still be new to the next load.
            written = changes.applied_to(self.graph)
            self.graph = graph if written == graph else written  # its hash may be known already
        if self.graph.hash != self.state.head:
            self.archive.add(self.graph, self.state.seed)
            entry = {"hash": self.graph.hash, "note": note} | ({"author": author} if author else {})
            self.transaction.put("history", {self._next_time(): json.dumps(entry).encode()})
        self.state = self.state._replace(head=self.graph.hash)
        self.transaction.put("state", {"graph": json.dumps(self.state._asdict()).encode()})

    def _read_until_settled(self) -> None:
        """Half of an edit in Cypher, such as a new unit with the old limit, must never judge anybody."""
        for _ in range(_MOST_READS):
            earlier, self.graph = self.graph, self.transaction.read()
            if self.graph.hash == earlier.hash:
                return
        raise UnavailableError("the graph keeps changing while it is read; try again when those edits are done")

    def _next_time(self) -> str:
        """History stays in order even if one machine's clock is behind another's."""
        time = datetime.now(UTC)
        if last := max(self.transaction.names("history"), default=None):
            time = max(time, datetime.fromisoformat(last) + timedelta(microseconds=1))
        return time.isoformat(timespec="microseconds")


def read_state(transaction: Transaction) -> State:
    try:
        return State(**json.loads(transaction.get("state", "graph") or "{}"))
    except (TypeError, ValueError):
        return State()
