"""All that a back end does: read and write, inside one transaction."""

from collections.abc import Mapping
from typing import Literal, Protocol

from taolu.kg.storing.changes import Changes
from taolu.ontology.graph import Graph

Shelf = Literal["state", "archive", "history", "proposal"]


class Transaction(Protocol):
    """Beside the graph, a store keeps records of its own: bytes by shelf and key.

    Attributes:
        is_isolated: a read sees all of somebody else's edit or none of it.
    """

    is_isolated: bool

    def hold(self, entries: list[str]) -> None:
        """Make direct edits to these entries, and to the edges that leave them, wait for this transaction."""

    def read(self) -> Graph:
        """The graph, with a stand-in for everything that is unreadable."""

    def write(self, changes: Changes) -> None:
        """Change the graph, which must have been read first."""

    def names(self, shelf: Shelf) -> list[str]: ...

    def get(self, shelf: Shelf, key: str) -> bytes | None: ...

    def records(self, shelf: Shelf) -> dict[str, bytes]: ...

    def put(self, shelf: Shelf, records: Mapping[str, bytes | None]) -> None:
        """Add or replace records. None removes one."""
