"""Reading and writing in Cypher. Every query is a constant: even labels and types go in as parameters."""

from collections import defaultdict
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, LiteralString

from taolu.kg.neo4j_shapes import Node, Nodes, node_for, relationship_properties
from taolu.kg.storing.changes import Changes, same
from taolu.kg.storing.transaction import Shelf
from taolu.kg.storing.unreadable import is_unreadable
from taolu.ontology.graph import Graph, Link, Properties

if TYPE_CHECKING:
    import neo4j

# One row holds everything, because the driver spends far longer on a row than on a value.
_READ: LiteralString = """
RETURN COLLECT { MATCH (n) WHERE NOT n:_Taolu RETURN [elementId(n), labels(n), properties(n)] },
       COLLECT { MATCH (a)-[r]->(b) RETURN [elementId(a), type(r), elementId(b), properties(r)] }"""
# Cypher locks only what it writes, so something is written and taken back.
_HOLD: LiteralString = """
MATCH (n) WHERE n.id IN $rows SET n._taolu_lock = true REMOVE n._taolu_lock
WITH n MATCH (n)-[r]->() SET r._taolu_lock = true REMOVE r._taolu_lock"""
_CREATE_NODES: LiteralString = """
UNWIND $rows AS row CREATE (n:$(row.labels)) SET n = row.properties RETURN row.properties.id, elementId(n)"""
_UPDATE_NODES: LiteralString = """
UNWIND $rows AS row MATCH (n) WHERE elementId(n) = row.element
REMOVE n:$(row.dropped) SET n:$(row.labels), n += row.properties"""
_DELETE_UNUSED: LiteralString = """
MATCH (n:_Missing) WHERE size(labels(n)) = 1 AND keys(n) = ['id'] AND NOT EXISTS { (n)--() }
WITH n, elementId(n) AS element DELETE n RETURN element"""
_FIND_RELATIONSHIPS: LiteralString = """
MATCH (a) WHERE a.id IN $rows MATCH (a)-[r]->(b)
RETURN elementId(r), elementId(a), type(r), elementId(b), properties(r)"""
_CREATE_RELATIONSHIPS: LiteralString = """
UNWIND $rows AS row MATCH (a) WHERE elementId(a) = row.start MATCH (b) WHERE elementId(b) = row.end
CREATE (a)-[r:$(row.type)]->(b) SET r = row.properties"""
_UPDATE_RELATIONSHIPS: LiteralString = """
UNWIND $rows AS row MATCH ()-[r]->() WHERE elementId(r) = row.element SET r += row.properties"""
_DELETE_RELATIONSHIPS: LiteralString = "UNWIND $rows AS row MATCH ()-[r]->() WHERE elementId(r) = row DELETE r"
_NAMES: LiteralString = "MATCH (n:_Taolu) WHERE n.key STARTS WITH $prefix RETURN substring(n.key, size($prefix))"
_RECORDS: LiteralString = _NAMES + ", n.value"
_GET: LiteralString = "MATCH (n:_Taolu {key: $key}) RETURN n.value"
_PUT: LiteralString = "UNWIND $rows AS row MERGE (n:_Taolu {key: row.key}) SET n.value = row.value"
_REMOVE: LiteralString = "UNWIND $rows AS row MATCH (n:_Taolu {key: row}) DETACH DELETE n"


class Neo4jTransaction:
    is_isolated = False  # Neo4j's level is read committed

    def __init__(self, transaction: "neo4j.Transaction") -> None:
        self._transaction = transaction
        self._nodes = Nodes({})
        self._edges: dict[Link, Properties] = {}

    def hold(self, entries: list[str]) -> None:
        self._transaction.run(_HOLD, rows=entries).consume()

    def read(self) -> Graph:
        [(nodes, relationships)] = self._transaction.run(_READ)
        self._nodes = Nodes({element: Node(labels, properties) for element, labels, properties in nodes})
        graph = self._nodes.graph(relationships)
        self._edges = graph.edges
        return graph

    def write(self, changes: Changes) -> None:
        ends = {end for link, edge in changes.edges.items() if edge is not None for end in (link.subject, link.object)}
        self._write_nodes(dict.fromkeys(ends - self._nodes.elements.keys()) | changes.entities)
        self._write_relationships(changes.edges)
        unused = set(self._transaction.run(_DELETE_UNUSED).value())
        self._nodes = Nodes({element: node for element, node in self._nodes.nodes.items() if element not in unused})
        self._edges = changes.applied_to(Graph({}, self._edges)).edges

    def names(self, shelf: Shelf) -> list[str]:
        return self._transaction.run(_NAMES, prefix=f"{shelf}/").value()

    def get(self, shelf: Shelf, key: str) -> bytes | None:
        return next(iter(self._transaction.run(_GET, key=f"{shelf}/{key}").value()), None)

    def records(self, shelf: Shelf) -> dict[str, bytes]:
        return {row[0]: row[1] for row in self._transaction.run(_RECORDS, prefix=f"{shelf}/")}

    def put(self, shelf: Shelf, records: Mapping[str, bytes | None]) -> None:
        rows = [{"key": f"{shelf}/{key}", "value": value} for key, value in records.items()]
        self._each(_PUT, [row for row in rows if row["value"] is not None])
        self._each(_REMOVE, [row["key"] for row in rows if row["value"] is None])

    def _write_nodes(self, entities: dict[str, Properties | None]) -> None:
        """A removed entity's node stays, as missing, for as long as relationships end at it."""
        created, updated = [], []
        nodes = {name: node_for(name, entity) for name, entity in entities.items()}
        for name, node in nodes.items():
            if element := self._nodes.elements.get(name):
                old = self._nodes.nodes[element]
                dropped = [label for label in old.labels if label not in node.labels]
                updated.append(
                    _update(element, old.properties, node.properties) | {"labels": node.labels, "dropped": dropped}
                )
            else:
                created.append(node._asdict())
        self._each(_UPDATE_NODES, updated)
        elements = self._nodes.elements | dict(self._each(_CREATE_NODES, created))
        self._nodes = Nodes(self._nodes.nodes | {elements[name]: node for name, node in nodes.items()})

    def _write_relationships(self, edges: dict[Link, Properties | None]) -> None:
        existing, elements = defaultdict(list), self._nodes.elements
        for element, start, name, end, old in self._each(_FIND_RELATIONSHIPS, list({link.subject for link in edges})):
            existing[self._nodes.link(start, name, end, old.get("at"))].append((element, old))
        created, updated, deleted = [], [], []
        for link, edge in edges.items():
            if edge is not None:
                properties = relationship_properties(link, edge)
                if existing[link]:
                    element, old = existing[link].pop()
                    if link in self._edges and not is_unreadable(self._edges[link]):
                        old = relationship_properties(link, self._edges[link])
                    updated.append(_update(element, old, properties))
                else:
                    ends = {"start": elements[link.subject], "end": elements[link.object]}
                    created.append(ends | {"type": link.relation.upper(), "properties": properties})
            deleted += [element for element, _ in existing[link]]
        self._each(_DELETE_RELATIONSHIPS, deleted)
        self._each(_UPDATE_RELATIONSHIPS, updated)
        self._each(_CREATE_RELATIONSHIPS, created)

    def _each(self, query: LiteralString, rows: list[Any]) -> list[Any]:
        return self._transaction.run(query, rows=rows).values() if rows else []


def _update(element: str, old: Properties, new: Properties) -> dict[str, Any]:
    """Only the properties that differ: an edit in Cypher takes no lock of ours, and may be changing the others."""
    differing = [name for name in old | new if not same({name: old.get(name)}, {name: new.get(name)})]
    return {"element": element, "properties": {name: new.get(name) for name in differing}}
