"""What the tables share, and the little that differs between SQLite and PostgreSQL."""

import secrets
import time
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Column, Double, Engine, ForeignKey, MetaData, Text, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.functions import FunctionElement

from taolu.errors import InputError
from taolu.extras import needs_extra

metadata = MetaData(naming_convention={"ix": "%(table_name)s_by_%(column_0_N_name)s"})
ID_PATTERN = "[0-9a-f]{24}"
_WAIT_SECONDS, _CONNECT_SECONDS = 30, 5
_POOL = {"pool_size": 8, "max_overflow": 24}
# By default a machine that vanishes is missed only after a quarter of an hour, and its locks are held for two hours.
_KEEPALIVES = {"keepalives_idle": 15, "keepalives_interval": 5, "keepalives_count": 3}


def new_id() -> str:
    """Ids sort by age, so a list is paged by its last id."""
    return f"{time.time_ns() // 1000:014x}{secrets.token_hex(5)}"


def id_column() -> Column:
    return Column("id", Text, primary_key=True)


def part_of(name: str, table: str, nullable: bool = False, index: bool = True, **options: Any) -> Column:
    """A reference whose row goes when the other does."""
    return Column(name, ForeignKey(f"{table}.id", ondelete="CASCADE"), nullable=nullable, index=index, **options)


class Now(FunctionElement):
    """Seconds since 1970 by the database's clock, which all machines share."""

    type = Double()
    inherit_cache = True


@compiles(Now, "sqlite")
def _now_in_sqlite(*_: Any, **__: Any) -> str:
    return "((julianday('now') - 2440587.5) * 86400)"


@compiles(Now, "postgresql")
def _now_in_postgresql(*_: Any, **__: Any) -> str:
    return "date_part('epoch', clock_timestamp())"


def sqlite_engine(file: Path) -> Engine:
    engine = create_engine(
        URL.create("sqlite", database=str(file)),
        connect_args={"isolation_level": None, "timeout": _WAIT_SECONDS},
        hide_parameters=True,
        **_POOL,
    )

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _: Any) -> None:
        for setting in ("foreign_keys=ON", "secure_delete=ON"):
            connection.execute(f"PRAGMA {setting}")

    return engine


def postgresql_engine(address: str) -> Engine:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = None
    # With a bare @ in the password, the rest of it would be logged as the host's name.
    if url is None or url.get_backend_name() not in ("postgresql", "postgres") or "@" in f"{url.host}{url.database}":
        example = "postgresql://user:password@host/database"
        raise InputError(f"TAOLU_DATABASE_URL must be like {example}, with %40 for @ in the password")
    timeouts = {"connect_timeout": _CONNECT_SECONDS, "tcp_user_timeout": 1000 * _WAIT_SECONDS, **_KEEPALIVES}
    with needs_extra("cluster", "PostgreSQL"):
        engine = create_engine(
            url.set(drivername="postgresql+psycopg"),
            connect_args={name: value for name, value in timeouts.items() if name not in url.query},
            pool_pre_ping=True,
            hide_parameters=True,
            **_POOL,
        )

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _: Any) -> None:
        settings = {f"tcp_{name}": value for name, value in _KEEPALIVES.items()}
        for name, value in (settings | {"lock_timeout": 1000 * _WAIT_SECONDS}).items():
            connection.execute(f"SET {name} = {value}")
        connection.commit()

    return engine
