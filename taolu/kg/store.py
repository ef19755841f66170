"""The one contract of the stores, and the choice between them."""

import copy
import json
import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from datetime import datetime
from pathlib import Path
from typing import NamedTuple, Self

from taolu.errors import ConflictError, InputError
from taolu.kg.storing.archive import Archive
from taolu.kg.storing.attribution import attributed
from taolu.kg.storing.changes import tidy_copy
from taolu.kg.storing.ledger import Ledger, read_state
from taolu.kg.storing.release import Release
from taolu.kg.storing.transaction import Transaction
from taolu.kg.storing.unreadable import is_id, readable_part
from taolu.memory import collector_paused
from taolu.ontology.graph import Graph, Properties


class Version(NamedTuple):
    """A state that the graph has been in. `time` is when taolu first saw it, in UTC.

    `author` is known of edits made through the service.
    """

    hash: str
    time: datetime
    note: str
    author: str | None = None


class Store(ABC):
    """Keeps the graph, and archives by hash every version that it hands out.

    It holds no connection between calls, so it needs no closing and threads may share it.
    `str(store)` says where it is, without any password.
    """

    def __init__(self, seed_files: list[Path]) -> None:
        self.seed_files = seed_files
        self.author: str | None = None

    def signed(self, author: str) -> Self:
        """The same store, whose edits the history credits to somebody."""
        store = copy.copy(self)
        store.author = author
        return store

    @abstractmethod
    def transaction(self, *, write: bool) -> AbstractContextManager[Transaction]:
        """Transactions that write run one at a time. An exception undoes one."""

    @abstractmethod
    def change_mark(self) -> object:
        """Far cheaper than `load`. It differs after any write, in Cypher or SQL too, and may differ after none."""

    @collector_paused()
    def load(self) -> Graph:
        """The graph as it stands, with edits made in Cypher or SQL and any new shipped knowledge."""
        with self.transaction(write=False) as transaction:
            ledger = Ledger(transaction)
        if ledger.has_direct_edits or ledger.lacks(Release(self.seed_files)):
            with self._up_to_date() as ledger:
                pass
        return ledger.graph

    def edit(self, change: Callable[[Graph], Graph], note: str) -> Graph:
        """Replace the graph with what `change` makes of it, while other writers wait. It must not use the store."""
        with self._up_to_date() as ledger:
            changed = tidy_copy(change(tidy_copy(ledger.graph)))
            shipped = ledger.archive.graph(ledger.state.seed)
            ledger.commit(attributed(changed, ledger.graph, shipped, direct=False), note, self.author)
        return ledger.graph

    def head(self) -> str:
        """The hash of the newest version. It is far quicker than `load`, and knows nothing of new direct edits."""
        with self.transaction(write=False) as transaction:
            return read_state(transaction).head

    def snapshot(self, graph_hash: str) -> Graph:
        """The version with this hash, or with a hash that alone begins so. Raises InputError if there is none."""
        with self.transaction(write=False) as transaction:
            return Archive(transaction).find(graph_hash).graph

    def history(self) -> list[Version]:
        """Oldest first. The last is the graph as it stands."""
        self.load()
        with self.transaction(write=False) as transaction:
            entries = sorted(transaction.records("history").items())
        return [Version(time=datetime.fromisoformat(time), **json.loads(entry)) for time, entry in entries]

    def restore(self, graph_hash: str, *, present: str | None = None) -> Graph:
        """Go back to a version. Shipped knowledge that is newer than it returns with the next release.

        Raises ConflictError if the graph is no longer the version `present`.
        """
        with self._up_to_date() as ledger:
            if present not in (None, ledger.graph.hash):
                raise ConflictError("nothing was restored, because the graph was edited since you read it")
            graph, seed = ledger.archive.find(graph_hash)
            ledger.state = ledger.state._replace(seed=seed)
            ledger.commit(readable_part(graph), f"Restored {graph.hash}", self.author)
        return ledger.graph

    def erase_recording(self, title: str) -> None:
        """Take the motion that was cut from one file out of every version. Each is still found by its old hash."""
        from taolu.kg.takes import takes_from  # jobs have no other use for its imports

        with self.transaction(write=True) as transaction:
            Archive(transaction).erase(lambda graph: takes_from(graph, title))

    def copy_to(self, other: "Store", *, replace: bool = False) -> Graph:
        """Give `other` this graph, with its versions and proposals.

        Work that only `other` has is refused without `replace`. With it, that graph stays in `other`'s history.
        """
        with self._up_to_date() as source:
            records = source.transaction.records
            archive, history, proposals = records("archive"), records("history"), records("proposal")
        if readable_part(source.graph) != source.graph:
            raise InputError(f"{self} has unreadable entries, which a copy would lose; `taolu kg validate` names them")
        with other.transaction(write=True) as transaction:
            target = Ledger(transaction)
            target.record_direct_edits()
            edited = target.state.head != target.state.seed and target.state.head not in archive
            decided = any(proposals.get(name, own) != own for name, own in transaction.records("proposal").items())
            if (edited or decided) and not replace:
                work = "edits" if edited else "decisions on proposals"
                raise InputError(f"{other} has {work} that {self} lacks; copy with `replace` to overwrite them")
            transaction.put("archive", {name: archive[name] for name in archive.keys() - transaction.names("archive")})
            transaction.put("history", history)
            transaction.put("proposal", proposals)
            target.state = source.state._replace(head="")
            target.commit(source.graph, f"Copied from {self}")
        return target.graph

    def proposals(self) -> dict[str, Properties]:
        """Records by id, kept outside the graph and its hash."""
        with self.transaction(write=False) as transaction:
            return {name: json.loads(record) for name, record in sorted(transaction.records("proposal").items())}

    def put_proposals(self, proposals: Mapping[str, Properties | None]) -> None:
        """Add or replace these records, and leave the others. None removes one."""
        if not all(map(is_id, proposals)):
            raise InputError("a proposal's id must be text of 1 to 1000 characters")
        records = {name: None if p is None else json.dumps(p, sort_keys=True).encode() for name, p in proposals.items()}
        with self.transaction(write=True) as transaction:
            transaction.put("proposal", records)

    @contextmanager
    def _up_to_date(self) -> Iterator[Ledger]:
        with self.transaction(write=True) as transaction:
            ledger = Ledger(transaction)
            ledger.record_direct_edits()
            ledger.take_in(Release(self.seed_files))
            yield ledger


def open_store(place: str | os.PathLike[str] | None = None) -> Store:
    """The store at a bolt:// or neo4j:// URL, or in a file.

    With no place: Neo4j if TAOLU_NEO4J_URL is set, or else graph.sqlite in TAOLU_HOME.
    """
    url = os.environ.get("TAOLU_NEO4J_URL", "").strip() if place is None else str(place)
    if "://" in url or (place is None and url):
        from taolu.kg.neo4j import Neo4jStore

        return Neo4jStore(url)
    from taolu.kg.sqlite import SqliteStore, default_path

    return SqliteStore(default_path() if place is None else Path(place).expanduser())
