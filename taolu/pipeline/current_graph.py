"""The graph as a server reads it: a snapshot that a thread keeps fresh, and that outlasts its store."""

import logging
import threading
import time
from contextlib import suppress
from pathlib import Path

from taolu.errors import TaoluError
from taolu.kg.snapshot import Snapshot
from taolu.kg.store import Store
from taolu.ontology.graph import Graph

# A glance is cheap, and notices a write. The rare whole load is for a store that was replaced, as by a backup.
GLANCE_SECONDS, LOAD_SECONDS = 1, 120
log = logging.getLogger(__name__)


class CurrentGraph:
    """Threads may share it. Nothing is loaded until it is first asked for.

    Attributes:
        spare: a copy of the last graph, for a server that starts while the store is away.
        is_stale: the last attempt to reach the store failed.
    """

    def __init__(self, store: Store, spare: Path) -> None:
        self.store, self.spare, self.is_stale = store, spare, False
        self._snapshot: Snapshot | None = None
        self._loaded_at = 0.0
        self._mark: object = None
        self._lock, self._closed = threading.RLock(), threading.Event()

    @property
    def snapshot(self) -> Snapshot:
        """Only the first call waits for the store. Use one snapshot for a whole request."""
        if self._snapshot is None:
            with self._lock:
                if self._snapshot is None:
                    self._snapshot = _ready(self._first_graph())
                    threading.Thread(target=self._watch, name="graph", daemon=True).start()
        return self._snapshot

    def refresh(self) -> Snapshot:
        """Take in what has changed, if the store can be reached."""
        with self._lock:  # or a slow load could put an older graph over a newer one
            if self._snapshot is not None:
                with suppress(TaoluError):
                    if (graph := self._load()).hash != self._snapshot.raw.hash:
                        self._snapshot = _ready(graph)
            return self.snapshot

    def latest(self) -> Snapshot:
        """As `refresh`, but it loads nothing if nobody has written to the store."""
        with self._lock:
            with suppress(TaoluError):
                if not self.is_stale and self.store.change_mark() == self._mark:
                    return self.snapshot
            return self.refresh()

    def close(self) -> None:
        self._closed.set()

    def _first_graph(self) -> Graph:
        try:
            return self._load()
        except TaoluError:
            with suppress(OSError, ValueError, LookupError):
                return Graph.from_json(self.spare.read_text("utf-8"))
            raise

    def _load(self) -> Graph:
        try:
            mark, graph = self.store.change_mark(), self.store.load()
        except TaoluError as error:
            if not self.is_stale:
                log.warning("the graph is not being refreshed: %s", error)
            self.is_stale = True
            raise
        self.is_stale, self._loaded_at, self._mark = False, time.monotonic(), mark
        if self._snapshot is None or graph.hash != self._snapshot.raw.hash:
            with suppress(OSError):  # a copy that is cut short is no JSON, and so is never used
                self.spare.write_text(graph.to_json(), "utf-8")
        return graph

    def _watch(self) -> None:
        while not self._closed.wait(GLANCE_SECONDS):
            try:
                is_due = time.monotonic() - self._loaded_at >= LOAD_SECONDS
                (self.refresh if is_due else self.latest)()
            except Exception:
                log.exception("the graph could not be refreshed")


def _ready(graph: Graph) -> Snapshot:
    """With all that it works out on demand, so that no request waits for it."""
    snapshot = Snapshot(graph)
    _ = snapshot.compiler, snapshot.viewer, snapshot.index.styles
    return snapshot
