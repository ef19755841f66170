"""The store on a Neo4j server, which curators edit in Cypher."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from taolu.errors import TaoluError, UnavailableError
from taolu.extras import needs_extra
from taolu.kg.neo4j_address import Address
from taolu.kg.neo4j_transaction import Neo4jTransaction
from taolu.kg.store import Store
from taolu.kg.storing.transaction import Transaction
from taolu.migrations import neo4j_schema
from taolu.ontology.yaml_files import SHIPPED_FILES

if TYPE_CHECKING:
    from neo4j import Session

_CONNECT_SECONDS = 4
_TRANSACTION_SECONDS = 300
# A transaction that timed out or was stopped, as by a restart. The driver takes these for the client's own fault.
_ENDED = ("Neo.ClientError.Transaction.", "Neo.ClientError.Statement.EntityNotFound")
# The driver logs a failure as well as raising it, which Python would print beside our own line.
logging.getLogger("neo4j").addHandler(logging.NullHandler())


class Neo4jStore(Store):
    def __init__(self, url: str, seed_files: list[Path] = SHIPPED_FILES) -> None:
        super().__init__(seed_files)
        self.address = Address.parse(url)

    def __str__(self) -> str:
        return str(self.address)

    @contextmanager
    def transaction(self, *, write: bool) -> Iterator[Transaction]:
        with self.session() as session:
            neo4j_schema.upgrade(session, str(self))
            # Not a managed transaction: the driver would run the caller's change again after a failure.
            with session.begin_transaction(timeout=_TRANSACTION_SECONDS) as transaction:
                if write:
                    transaction.run(neo4j_schema.LOCK).consume()
                yield Neo4jTransaction(transaction)

    def change_mark(self) -> object:
        with self.session() as session:
            session.run("MATCH (n) RETURN count(n)").consume()
            return session.last_bookmarks().raw_values  # names the database's last transaction

    @contextmanager
    def session(self) -> Iterator["Session"]:
        """A session of the driver, whose failures become one-line errors.

        Each has a driver of its own, so threads and child processes share nothing. Reads too keep the default
        access mode: in a cluster that sends them to the leader, and so they need no bookmarks to see the last write.
        """
        with needs_extra("neo4j", "a graph in Neo4j"):
            from neo4j import GraphDatabase
            from neo4j.exceptions import DriverError, Neo4jError

        address = self.address
        try:
            with (
                GraphDatabase.driver(
                    address.server,
                    auth=(address.user, address.password) if address.password else None,
                    connection_timeout=_CONNECT_SECONDS,
                    connection_acquisition_timeout=_CONNECT_SECONDS,
                    max_transaction_retry_time=_CONNECT_SECONDS,
                    notifications_min_severity="OFF",
                    telemetry_disabled=True,
                ) as driver,
                driver.session(database=address.database) as session,
            ):
                yield session
        except (DriverError, Neo4jError) as error:
            raise self._explained(error) from None

    def _explained(self, error: Exception) -> TaoluError:
        """An UnavailableError makes the service try a job again, so only what may pass by itself is one."""
        from neo4j import exceptions

        match error:
            case exceptions.AuthError():
                return TaoluError(f"{self}: the login was refused; set TAOLU_NEO4J_USER and TAOLU_NEO4J_PASSWORD")
            case exceptions.Neo4jError(code="Neo.ClientError.Security.CredentialsExpired"):
                return TaoluError(f"{self}: Neo4j wants a new password for {self.address.user}; set one there first")
            case exceptions.CypherSyntaxError() | exceptions.ConfigurationError():
                return TaoluError(f"{self}: the server is too old or no Neo4j; taolu needs Neo4j 5.26 or newer")
            case exceptions.Neo4jError() if error.is_retryable() or str(error.code).startswith(_ENDED):
                return UnavailableError(f"{self}: Neo4j could not finish; try again ({_brief(error.message)})")
            case exceptions.Neo4jError():
                return TaoluError(f"{self}: Neo4j refused ({_brief(error.message)})")
            case exceptions.IncompleteCommit():
                return UnavailableError(f"{self}: Neo4j was lost while saving; `taolu kg history` shows if it did")
        return UnavailableError(f"{self}: Neo4j cannot be reached ({_brief(_root_cause(error))})")


def _root_cause(error: BaseException) -> BaseException:
    """The driver's own words are the same for a closed port, a wrong port and a certificate that is not trusted."""
    while inner := error.exceptions[0] if isinstance(error, BaseExceptionGroup) else error.__cause__:
        error = inner
    return error


def _brief(cause: object) -> str:
    return str(cause).strip().partition("\n")[0].partition(". ")[0].rstrip(":. ")
