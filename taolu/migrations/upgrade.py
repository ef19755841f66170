"""Bring a database to the current schema."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from taolu.errors import TaoluError

_FOLDER = Path(__file__).parent
LATEST = max(script.name.partition("_")[0] for script in (_FOLDER / "versions").glob("0*.py"))


def upgrade(connection: Connection) -> None:
    stamped = inspect(connection).has_table("alembic_version")
    version = connection.scalar(text("SELECT version_num FROM alembic_version")) if stamped else ""
    if version > LATEST:
        raise TaoluError(f"{connection.engine.url.database}: a newer taolu wrote it; upgrade taolu")
    if version < LATEST:
        # Alembic takes longer to import than a job takes to load the graph.
        from alembic import command
        from alembic.config import Config

        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
        command.upgrade(config, "head")
