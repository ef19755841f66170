"""What a knowledge file holds, before it meets a graph."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from taolu.errors import InputError
from taolu.formats.files import quote, require_file
from taolu.ontology.graph import Graph, Link, Properties

FORMAT_VERSION = 1
MAX_BYTES = 50_000_000


@dataclass
class Pack:
    """Entries that may refer to, or add to, others outside it.

    Attributes:
        cleared: the properties that it sets to null, which removes them.
        exported_from: for an export, the hash of the graph that was written.
        unmapped: a line for each sort of thing in the file that has no place in a graph.
    """

    graph: Graph = field(default_factory=lambda: Graph({}, {}))
    cleared: set[tuple[str | Link, str]] = field(default_factory=set)
    exported_from: str | None = None
    unmapped: list[str] = field(default_factory=list)

    def add_entity(self, name: str, properties: Properties) -> None:
        """An entry may be named again to give it more edges, but is defined only once."""
        earlier = self.graph.entities.setdefault(name, properties)
        if earlier is properties or earlier == properties:
            return
        if earlier.get("kind") != properties.get("kind") or (_defines(earlier) and _defines(properties)):
            raise InputError(f"{name} is defined twice")
        if _defines(properties):
            self.graph.entities[name] = properties

    def add_edge(self, link: Link, properties: Properties) -> None:
        earlier = self.graph.edges.setdefault(link, properties)
        if earlier is not properties and earlier != properties:
            raise InputError(f"{link.title} is given twice, with different properties")

    def add(self, graph: Graph) -> None:
        for name, properties in graph.entities.items():
            self.add_entity(name, properties)
        for link, properties in graph.edges.items():
            self.add_edge(link, properties)


def _defines(properties: Properties) -> bool:
    return bool(properties.keys() - {"kind", "origin"})


def read_packs(files: Iterable[Path], read: Callable[[Path], Pack]) -> Pack:
    """Several files as one pack. An error names its file."""
    whole = Pack()
    for place, file in enumerate(files):
        try:
            require_file(file)
            if file.stat().st_size > MAX_BYTES:
                raise InputError(f"it is larger than the limit of {MAX_BYTES / 1e6:.0f} MB; split it")
            pack = read(file)
            if place and pack.exported_from != whole.exported_from:
                raise InputError("an export cannot be read together with other files; import them one at a time")
            whole.add(pack.graph)
        except InputError as error:
            raise InputError(f"{file}: {error}") from None
        said = set(whole.unmapped)
        whole.cleared |= pack.cleared
        whole.exported_from = pack.exported_from
        whole.unmapped += [line for line in pack.unmapped if line not in said]
    return whole


def require_known_version(version: Any) -> None:
    if str(version) != str(FORMAT_VERSION):
        raise InputError(f"its format_version is {quote(str(version))}, and this taolu reads {FORMAT_VERSION}")


def edge_order(link: Link) -> tuple[str, str, float, str, str]:
    """Sorts edges so that place 10 follows place 9."""
    place = float(link.at) if link.at.replace(".", "", 1).isdecimal() else math.inf
    return link.subject, link.relation, place, link.at, link.object
