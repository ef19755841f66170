"""A snapshot of the knowledge graph."""

import hashlib
import json
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Self

Properties = dict[str, Any]
# Where a store finds something that it cannot read, it hands on an entry with this property, which says what is wrong.
UNREADABLE = "unreadable"


class Link(NamedTuple):
    """What identifies an edge. `at` tells apart two edges between one pair: a phase, or a place in an order."""

    subject: str
    relation: str
    object: str
    at: str = ""

    @property
    def title(self) -> str:
        return " ".join(self[:3]) + (f" at {self.at}" if self.at else "")


@dataclass(frozen=True)
class Graph:
    """Entities by id and edges by link, each with flat properties. Treat both as read-only."""

    entities: dict[str, Properties]
    edges: dict[Link, Properties]

    def to_json(self) -> str:
        entities = {name: canonical(entity) for name, entity in self.entities.items()}
        edges = [[*link, canonical(self.edges[link])] for link in sorted(self.edges)]
        return json.dumps({"entities": entities, "edges": edges}, sort_keys=True, ensure_ascii=False)

    @classmethod
    def from_json(cls, text: str) -> Self:
        content = json.loads(text)
        return cls(content["entities"], {Link(*edge[:-1]): edge[-1] for edge in content["edges"]})

    @cached_property
    def hash(self) -> str:
        return hashlib.sha256(self.to_json().encode()).hexdigest()[:16]

    def merged(self, old: Self, new: Self) -> Self:
        """Take the changes from `old` to `new`, except where this graph has its own."""
        return type(self)(_merge(self.entities, old.entities, new.entities), _merge(self.edges, old.edges, new.edges))


def canonical(properties: Properties) -> Properties:
    """A list that mixes integers with floats holds only floats, as it would in Neo4j."""
    for name, value in properties.items():
        if type(value) is list and float in map(type, value):
            properties = properties | {name: [float(item) if type(item) is int else item for item in value]}
    return properties


def _merge(own: dict, old: dict, new: dict) -> dict:
    chosen = {key: (new if own.get(key) == old.get(key) else own).get(key) for key in own | new}
    return {key: value for key, value in chosen.items() if value is not None}
