"""One version of the graph without its broken entries, ready for queries."""

from functools import cached_property
from typing import TYPE_CHECKING

from taolu.errors import InputError
from taolu.kg.search import Index
from taolu.kg.validated import validated
from taolu.kg.views import Viewer
from taolu.ontology.graph import Graph, Link

if TYPE_CHECKING:
    from taolu.ontology.compiler import Compiler
    from taolu.ontology.syllabus import Syllabus

_MOST_SYLLABI = 200


class Snapshot:
    def __init__(self, raw: Graph) -> None:
        self.raw = raw
        graph, self.problems = validated(raw)
        self.index = Index(graph)
        self._syllabi: dict[tuple[str | None, str | None], Syllabus] = {}

    @cached_property
    def viewer(self) -> Viewer:
        return Viewer(self.index)

    @cached_property
    def broken_links(self) -> list[Link]:
        return sorted(self.raw.edges.keys() - self.index.graph.edges.keys())

    @cached_property
    def compiler(self) -> "Compiler":
        """What jobs make of the graph."""
        from taolu.ontology.compiler import compiled

        return compiled(self.raw)

    def syllabus(self, style: str | None, lineage: str | None = None) -> "Syllabus":
        from taolu.ontology.syllabus import syllabus_of

        if (syllabus := self._syllabi.get((style, lineage))) is None:
            syllabus = syllabus_of(self.compiler, style, lineage)
            if len(self._syllabi) < _MOST_SYLLABI:  # a style has endless spellings
                self._syllabi[style, lineage] = syllabus
        return syllabus

    def find(self, name: str, kind: str | None, style: str | None) -> str:
        if name in self.raw.entities and name not in self.index.graph.entities:
            cause = next((problem for problem in self.problems if problem.startswith(f"{name}:")), name)
            raise InputError(f"a broken entry is left out: {cause}")
        return self.index.find(name, kind=kind, style=style)
