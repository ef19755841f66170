"""The embedded store: one SQLite file.

It is on the way of every command, and importing SQLAlchemy takes longer than a whole search. So it uses `sqlite3`,
and only a file of an older layout goes through Alembic.
"""

import json
import os
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

import platformdirs

from taolu.errors import TaoluError
from taolu.kg.store import Store
from taolu.kg.storing.changes import Changes
from taolu.kg.storing.transaction import Shelf, Transaction
from taolu.kg.storing.unreadable import GraphReader
from taolu.migrations import sqlite_schema
from taolu.ontology.graph import Graph, Link, Properties, canonical
from taolu.ontology.yaml_files import SHIPPED_FILES

_WAIT_SECONDS = 30
_encoded = json.JSONEncoder(ensure_ascii=False).encode


def default_path() -> Path:
    return Path(os.environ.get("TAOLU_HOME") or platformdirs.user_data_dir("taolu", appauthor=False)) / "graph.sqlite"


class SqliteStore(Store):
    def __init__(self, path: Path, seed_files: list[Path] = SHIPPED_FILES) -> None:
        super().__init__(seed_files)
        self.path = path

    def __str__(self) -> str:
        return str(self.path)

    @contextmanager
    def transaction(self, *, write: bool) -> Iterator[Transaction]:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise self._unusable(error.strerror) from None
        try:
            with closing(sqlite3.connect(self.path.absolute(), _WAIT_SECONDS, isolation_level=None)) as connection:
                sqlite_schema.upgrade(connection, self.path)
                # Text that is not UTF-8 spoils only its own row.
                connection.text_factory = lambda data: data.decode(errors="surrogateescape")
                connection.execute("PRAGMA secure_delete = ON")  # an erased recording leaves no trace in the file
                connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                yield _SqliteTransaction(connection)
                connection.commit()
        except sqlite3.Error as error:
            raise self._unusable(error) from None

    def change_mark(self) -> object:
        stamps = []
        for file in (self.path, Path(f"{self.path}-wal")):
            with suppress(OSError):
                if (status := file.stat()).st_size:  # a reader leaves an empty log
                    stamps.append((status.st_mtime_ns, status.st_size))
        return self.head(), stamps  # two writes may fall in one tick of the file system's clock

    def _unusable(self, cause: object) -> TaoluError:
        return TaoluError(f"{self}: the graph cannot be used ({cause}); TAOLU_HOME sets its folder")


class _SqliteTransaction:
    is_isolated = True

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def hold(self, entries: list[str]) -> None:
        """A writer holds the whole file already."""

    def read(self) -> Graph:
        reader, parsed = GraphReader(), cache(_parsed)  # most edges have the same few properties
        for name, text in self._connection.execute("SELECT id, properties FROM entities"):
            reader.add_entity(name, *_parsed(text))
        for *link, text in self._connection.execute("SELECT subject, relation, object, at, properties FROM edges"):
            properties, fault = parsed(text)
            reader.add_edge(Link(*link), dict(properties), fault)
        return reader.graph

    def write(self, changes: Changes) -> None:
        self._replace("entities", ("id", "properties"), [(n, _text(each)) for n, each in changes.entities.items()])
        self._replace("edges", (*Link._fields, "properties"), [(*k, _text(each)) for k, each in changes.edges.items()])

    def names(self, shelf: Shelf) -> list[str]:
        return [key for (key,) in self._connection.execute("SELECT key FROM records WHERE shelf = ?", [shelf])]

    def get(self, shelf: Shelf, key: str) -> bytes | None:
        rows = self._connection.execute("SELECT value FROM records WHERE shelf = ? AND key = ?", [shelf, key])
        return next((value for (value,) in rows), None)

    def records(self, shelf: Shelf) -> dict[str, bytes]:
        return dict(self._connection.execute("SELECT key, value FROM records WHERE shelf = ?", [shelf]))

    def put(self, shelf: Shelf, records: Mapping[str, bytes | None]) -> None:
        self._replace("records", ("shelf", "key", "value"), [(shelf, *record) for record in records.items()])

    def _replace(self, table: str, columns: tuple[str, ...], rows: list[tuple]) -> None:
        """A row is its key's columns and then one value. A value of None removes it."""
        delete = f"DELETE FROM {table} WHERE {' AND '.join(f'{key} = ?' for key in columns[:-1])}"
        insert = f"INSERT OR REPLACE INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
        self._connection.executemany(delete, [row[:-1] for row in rows if row[-1] is None])
        self._connection.executemany(insert, [row for row in rows if row[-1] is not None])


def _parsed(text: Any) -> tuple[Properties, str | None]:
    try:
        return {name: value for name, value in json.loads(text).items() if value is not None}, None
    except (ValueError, TypeError, AttributeError, RecursionError):
        return {"properties": text}, "its properties are not a JSON object"


def _text(properties: Properties | None) -> str | None:
    return None if properties is None else _encoded(canonical(properties))
