"""A snapshot of the knowledge graph, and the shipped one."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, Self

from taolu.ontology.schema import read_yaml, schema

Properties = dict[str, Any]
SHIPPED_FILES = sorted(Path(__file__).with_name("knowledge").glob("*.yaml"))


class Link(NamedTuple):
    """What identifies an edge. `at` tells apart two edges between one pair, such as a cue before and at the focus."""

    subject: str
    relation: str
    object: str
    at: str = ""


@dataclass(frozen=True)
class Graph:
    """Entities by id and edges by link, each with flat properties. Treat both as read-only."""

    entities: dict[str, Properties]
    edges: dict[Link, Properties]

    def to_json(self) -> str:
        edges = [[*link, self.edges[link]] for link in sorted(self.edges)]
        return json.dumps({"entities": self.entities, "edges": edges}, sort_keys=True, ensure_ascii=False)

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


def _merge(own: dict, old: dict, new: dict) -> dict:
    chosen = {key: (new if own.get(key) == old.get(key) else own).get(key) for key in own | new}
    return {key: value for key, value in chosen.items() if value is not None}


def read_knowledge(files: list[Path]) -> Graph:
    """Read YAML files of `kind: {id: properties}`, in which a property named after a relation holds edges."""
    entities: dict[str, Properties] = {}
    edges: dict[Link, Properties] = {}
    for file in files:
        content = read_yaml(file)
        origin = content.pop("origin")
        for kind, entries in content.items():
            for name, entry in entries.items():
                relations = [key for key in entry if key in schema().relations]
                entities[name] = {"kind": kind, "origin": origin} | {
                    k: v for k, v in entry.items() if k not in relations
                }
                for relation in relations:
                    edges.update(_edges(name, relation, entry[relation]))
    return Graph(entities, edges)


def _edges(subject: str, relation: str, targets: str | list[str | Properties]) -> Iterator[tuple[Link, Properties]]:
    for target in [targets] if isinstance(targets, str) else targets:
        properties = {"to": target} if isinstance(target, str) else dict(target)
        yield Link(subject, relation, properties.pop("to"), properties.pop("at", "")), properties
