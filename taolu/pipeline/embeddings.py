"""What the graph's embeddings answer: similar entries and missing links. And their retraining."""

from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path

import numpy as np

from taolu.errors import InputError
from taolu.kg.embedding.facts import Facts
from taolu.kg.embedding.model import SHIPPED_MODEL, Embedded, Model
from taolu.kg.embedding.suggesting import suggestions
from taolu.kg.embedding.training import Recipe, train
from taolu.kg.queries import relation_named
from taolu.kg.search import Index, kinds_named
from taolu.kg.sqlite import default_path
from taolu.kg.views import Summary, summary_of
from taolu.ontology.graph import Graph
from taolu.ontology.schema import schema

MAX_LIMIT = 500

# These need numbers or a source in hand, which a guess cannot supply.
_ONLY_ON_REQUEST = {
    "spotted_by",
    "culminates_in",
    "has_key_pose",
    "constrains",
    "judges",
    "documented_in",
    "demonstrated_in",
}


@dataclass(frozen=True)
class Similar:
    """`score` is the cosine of the two embeddings."""

    entry: Summary
    score: float


@dataclass(frozen=True)
class Suggestion:
    """`score` lies between 0 and 1. It orders guesses, and is not the chance that the link is true."""

    subject: Summary
    relation: str
    object: Summary
    score: float


def own_model_path() -> Path:
    return default_path().with_name(SHIPPED_MODEL.name)


class Embeddings:
    """The embeddings of a validated graph, such as `Knowledge().graph`, as it stands now.

    Without a `model` file, it is the one that `retrain` last wrote, or else the shipped one.
    Entries are given by id or by any name.
    """

    def __init__(self, graph: Graph, model: Path | None = None) -> None:
        self._index, self._model = Index(graph), model

    def vector(self, name: str, *, style: str | None = None) -> np.ndarray:
        """256 numbers with mean 0 and variance 1. Those of different models cannot be compared."""
        entity = self._number(self._index.find(name, style=style))
        return self._embedded.vectors[entity].numpy().copy()

    def similar(
        self, name: str, *, style: str | None = None, kind: str | None = None, among: str | None = None, limit: int = 10
    ) -> list[Similar]:
        """The nearest entries of `kind`, in the style `among`. By default techniques, or else the entry's own kind."""
        _require_limit(limit)
        entry = self._index.find(name, style=style)
        own = self._index.graph.entities[entry]["kind"]
        kind = kind or ("technique" if own in kinds_named("technique") else own)
        others = [hit.id for hit in self._index.search("", kind=kind, style=among, limit=None) if hit.id != entry]
        cosines = dict(zip(self._embedded.facts.ids, self._embedded.cosines(self._number(entry)).tolist(), strict=True))
        nearest = sorted(others, key=lambda other: -cosines[other])[:limit]
        return [Similar(summary_of(other, self._index), round(cosines[other], 3)) for other in nearest]

    def suggest(
        self, name: str | None = None, *, style: str | None = None, relations: Iterable[str] = (), limit: int = 10
    ) -> list[Suggestion]:
        """Links that the schema allows and the graph lacks, to or from one entry or anywhere, the likeliest first."""
        _require_limit(limit)
        if name is None and style is not None:
            raise InputError("a style says which entry a name means; give the name too")
        chosen = [*map(relation_named, relations)] or [*(schema().relations.keys() - _ONLY_ON_REQUEST)]
        entity = None if name is None else self._number(self._index.find(name, style=style))
        if not self._index.graph.entities:
            return []
        return [
            Suggestion(
                summary_of(link.subject, self._index),
                link.relation,
                summary_of(link.object, self._index),
                round(score, 3),
            )
            for link, score in islice(suggestions(self._embedded, chosen, entity, limit), limit)
        ]

    @cached_property
    def _embedded(self) -> Embedded:
        path = self._model or (own_model_path() if own_model_path().exists() else SHIPPED_MODEL)
        try:
            model = Model.load(path)
        except InputError as error:
            raise InputError(f"{error}; `taolu kg embed` trains a new one") from None
        return Embedded(model, Facts.from_graph(self._index.graph, model.relations))

    def _number(self, entry: str) -> int:
        return self._embedded.facts.ids.index(entry)


def retrain(graph: Graph, *, seed: int = 0, on_progress: Callable[[float], None] = lambda share: None) -> Path:
    """Train on a validated graph, and write the model that is used from then on."""
    from taolu.pipeline.saving import require_writable

    if not 0 <= seed < 2**63:
        raise InputError("the seed must be 0 or more, and below 2^63")
    path, recipe = own_model_path(), Recipe()
    require_writable(path.parent)
    model = train(Facts.from_graph(graph), recipe, seed, lambda step, _: on_progress(step / recipe.steps))
    path.parent.mkdir(parents=True, exist_ok=True)
    trained_on = {"hash": graph.hash, "entities": len(graph.entities), "edges": len(graph.edges)}
    model.save(path, {"graph": trained_on, "seed": seed, "recipe": asdict(recipe)})
    return path


def _require_limit(limit: int) -> None:
    if not 1 <= limit <= MAX_LIMIT:
        raise InputError(f"the limit must be from 1 to {MAX_LIMIT}")
