"""Bring the graph's SQLite file to the current schema, with no slow import unless it is of an older one."""

import sqlite3
from pathlib import Path

# What the migrations in graph/ come to. A test holds the two together.
_VERSION = "0002"
_TABLES = {
    "alembic_version": "version_num VARCHAR(32) NOT NULL PRIMARY KEY",
    "entities": "id TEXT NOT NULL PRIMARY KEY, properties TEXT NOT NULL",
    "edges": "subject TEXT NOT NULL, relation TEXT NOT NULL, object TEXT NOT NULL, at TEXT NOT NULL DEFAULT '', "
    "properties TEXT NOT NULL DEFAULT '{}', PRIMARY KEY (subject, relation, object, at)",
    "records": "shelf TEXT NOT NULL, key TEXT NOT NULL, value BLOB NOT NULL, PRIMARY KEY (shelf, key)",
}


def upgrade(connection: sqlite3.Connection, file: Path) -> None:
    tables = _tables(connection)
    if not tables:
        _create(connection, file)
    elif _TABLES.keys() - tables or connection.execute("SELECT * FROM alembic_version").fetchall() != [(_VERSION,)]:
        _migrate(file)


def _tables(connection: sqlite3.Connection) -> set[str]:
    return {name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}


def _create(connection: sqlite3.Connection, file: Path) -> None:
    from filelock import FileLock

    # SQLite does not wait for its own lock when two first runs both switch to WAL.
    with FileLock(f"{file}.lock"):
        if not _tables(connection):
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("BEGIN IMMEDIATE")
            for name, columns in _TABLES.items():
                connection.execute(f"CREATE TABLE {name} ({columns})")
            connection.execute("INSERT INTO alembic_version VALUES (?)", [_VERSION])
            connection.commit()


def _migrate(file: Path) -> None:
    """It refuses a database that is something else, or that a newer taolu wrote."""
    from sqlalchemy import URL, NullPool, create_engine
    from sqlalchemy.exc import DBAPIError

    from taolu.migrations.upgrade import GRAPH

    url = URL.create("sqlite", database=str(file.absolute()))
    engine = create_engine(url, poolclass=NullPool, connect_args={"isolation_level": None, "timeout": 30})
    try:
        with engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            if not GRAPH.is_current(connection):
                GRAPH.upgrade(connection)
    except DBAPIError as error:
        raise sqlite3.Error(error.orig) from None
