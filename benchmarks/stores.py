"""Time a job's load of the graph from each store, at the shipped size and at multiples of it.

tools/neo4j/run python -m benchmarks.stores [MULTIPLE...]

It wipes the database that TAOLU_TEST_NEO4J_URL names.
"""

import os
import sqlite3
import statistics
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from benchmarks.common import enlarged, parser_of
from taolu.kg.neo4j import Neo4jStore
from taolu.kg.sqlite import SqliteStore
from taolu.kg.store import Store

RULE = "karate.kiba.knees_bent"


def edit_by_hand(store: Store) -> None:
    if isinstance(store, Neo4jStore):
        with store.session() as session:
            session.run("MATCH (n:Entity {id: $id}) SET n.min = n.min + 1", id=RULE).consume()
    else:
        with closing(sqlite3.connect(str(store))) as connection, connection:
            raised = "json_set(properties, '$.min', json_extract(properties, '$.min') + 1)"
            connection.execute(f"UPDATE entities SET properties = {raised} WHERE id = ?", [RULE])


def milliseconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - start)


def peak_megabytes(action: Callable[[], object]) -> float:
    tracemalloc.start()
    action()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def measure(store: Store, times: int) -> str:
    """Every load opens its own connection, logs in, reads the whole graph and hashes it."""
    graph = store.edit(lambda shipped: enlarged(shipped, times), "Copies")
    loads = [milliseconds(store.load) for _ in range(12)][3:]  # a new server compiles its queries at first
    after_edits = []
    for _ in range(3):
        edit_by_hand(store)
        after_edits.append(milliseconds(store.load))
    return (
        f"{len(graph.entities):,} | {len(graph.edges):,} | {statistics.median(loads):.0f} ms | {max(loads):.0f} ms | "
        f"{statistics.median(after_edits):.0f} ms | {peak_megabytes(store.load):.0f} MB"
    )


def main() -> None:
    parser = parser_of(__doc__)
    parser.add_argument("multiples", nargs="*", type=int, default=[1, 10])
    multiples = parser.parse_args().multiples
    print("| Store | Entities | Edges | Load, median | Slowest of 9 | First load after an edit | Peak memory |")
    print("|-|-|-|-|-|-|-|")
    for times in multiples:
        with tempfile.TemporaryDirectory() as folder:
            print(f"| SQLite | {measure(SqliteStore(Path(folder) / 'graph.sqlite'), times)} |", flush=True)
        store = Neo4jStore(os.environ["TAOLU_TEST_NEO4J_URL"])
        with store.session() as session:
            session.run("MATCH (n) DETACH DELETE n").consume()
        print(f"| Neo4j | {measure(store, times)} |", flush=True)


if __name__ == "__main__":
    main()
