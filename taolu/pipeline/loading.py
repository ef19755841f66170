"""Load the graph and the network on another thread, so that a video need not wait for them."""

from concurrent.futures import Future, ThreadPoolExecutor
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from taolu.generator.network import Generator
    from taolu.ontology.compiler import Compiler
    from taolu.ontology.syllabus import Syllabus


class Loading:
    """The graph comes first and needs no torch, so that a wrong style is soon known."""

    def __init__(
        self, style: str | None, lineage: str | None, weights: Path | None, compiler: "Compiler | None" = None
    ) -> None:
        self._thread, self._weights = ThreadPoolExecutor(1, "loading"), weights
        self._syllabus = self._thread.submit(load_syllabus, style, lineage, compiler)
        self._network: Future[tuple[Generator, str]] | None = None

    def carry_on(self) -> None:
        """Raise at once what has gone wrong, and start on the network once the graph is there.

        Call it when this thread has done its own imports: two threads that import one package can break it.
        """
        if self._network is None and self._syllabus.done():
            self._start_network()

    def syllabus(self) -> "Syllabus":
        return self._syllabus.result()[0]

    def compiler(self) -> "Compiler":
        return self._syllabus.result()[1]

    def network(self) -> "tuple[Generator, str]":
        """With the hash of its weights."""
        return (self._network or self._start_network()).result()

    def _start_network(self) -> "Future[tuple[Generator, str]]":
        self.syllabus()
        self._network = self._thread.submit(_load_network, self._weights)
        return self._network


def current_compiler() -> "Compiler":
    """For the graph as it stands in the user's store."""
    from taolu.kg.store import open_store
    from taolu.ontology.compiler import compiled

    return compiled(open_store().load())


def load_syllabus(
    style: str | None, lineage: str | None, compiler: "Compiler | None" = None
) -> "tuple[Syllabus, Compiler]":
    from taolu.ontology.syllabus import syllabus_of

    compiler = compiler or current_compiler()
    return syllabus_of(compiler, style, lineage), compiler


def _load_network(weights: Path | None) -> "tuple[Generator, str]":
    from taolu.generator.inference import SHIPPED_WEIGHTS, load_network

    loaded = load_network(weights or SHIPPED_WEIGHTS)
    for needed_next in ("generator.reconstruction", "report.assessment", "report.page"):
        import_module(f"taolu.{needed_next}")
    return loaded
