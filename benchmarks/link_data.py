"""The graphs that link prediction is measured on, their splits, and the one evaluator that scores every model."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, cached_property
from importlib.util import find_spec
from pathlib import Path

import rdflib
import torch
from torch import Tensor

from benchmarks.common import SHARED
from taolu.kg.embedding.facts import Facts, answers, both_ways, pair_numbers
from taolu.ontology.graph import Graph

MAON = SHARED / "data/maon/maon_full.ttl"

Scorer = Callable[[Tensor], Tensor]
"""From (queries, 2) starts and directions to (queries, entities) scores."""


@dataclass(frozen=True, eq=False)
class Split:
    """`facts` holds the training edges alone."""

    facts: Facts
    validation: Tensor
    test: Tensor

    @cached_property
    def everything(self) -> Tensor:
        return torch.cat([self.facts.triples, self.validation, self.test])


def split(facts: Facts) -> Split:
    """Hold out about a tenth of the linked pairs for validation and a tenth for the test.

    All edges between two entities go together, so no held-out edge has an inverse, symmetric or parallel twin in
    training. Every entity and relation keeps a training edge, since the peers could not learn it otherwise.
    A pair's part follows from its ids, so what was tuned on does not move into the test as the graph grows.
    """
    pairs = pair_numbers(facts.triples)
    parts = torch.zeros(len(pairs), dtype=torch.long)
    for pair in pairs.unique():
        edges = facts.triples[pairs == pair]
        part = int(_digest(" ".join(sorted(facts.ids[end] for end in edges[0, ::2]))), 16) % 10
        if part in (1, 2):
            rest = facts.triples[(parts == 0) & (pairs != pair)]
            if all(torch.isin(edges[:, columns], rest[:, columns]).all() for columns in ([0, 2], [1])):
                parts[pairs == pair] = part
    training, validation, test = (facts.triples[parts == part] for part in range(3))
    return Split(replace(facts, triples=training), validation, test)


def ranks(scores: Tensor, truths: Tensor, rivals: Tensor) -> Tensor:
    """A tie counts half: the mean of the best and the worst rank."""
    own = scores.gather(1, truths[:, None])
    return 1 + ((scores > own) & rivals).sum(1) + ((scores == own) & rivals).sum(1) / 2


@cache
def _questions(data: Split, part: str) -> tuple[Tensor, Tensor, Tensor, dict[str, Tensor]]:
    edges = both_ways(getattr(data, part))
    queries, rows = edges[:, :2].unique(dim=0, return_inverse=True)
    entities = len(data.facts.ids)
    false = ~answers(data.everything, queries, entities)[rows]
    typed = false & data.facts.allowed[edges[:, 1]]
    linked = torch.eye(entities, dtype=torch.bool)
    linked[tuple(both_ways(data.facts.triples)[:, [0, 2]].T)] = True
    return queries, rows, edges[:, 2], {"all": false, "typed": typed, "unlinked": typed & ~linked[edges[:, 0]]}


@torch.no_grad()
def evaluate(
    scorer: Scorer, data: Split, part: str, among: tuple[str, ...] = ("all", "typed", "unlinked")
) -> dict[str, float]:
    """Filtered MRR and Hits@10 in both directions.

    Rivals are `all` entities, those that the schema allows (`typed`), or those of them that are `unlinked` to the
    start in training. The split never holds out a linked pair, and the last keeps a model from gaining by that.
    """
    queries, rows, truths, rivals = _questions(data, part)
    scores = scorer(queries).float()[rows]
    if scores.isnan().any():
        raise ValueError("a score is NaN, which would rank first")
    figures = {}
    for name in among:
        found = ranks(scores, truths, rivals[name])
        figures |= {f"{name} MRR": (1 / found).mean().item(), f"{name} Hits@10": (found <= 10).float().mean().item()}
    return figures


def without_text(facts: Facts) -> Facts:
    return replace(facts, names=[[] for _ in facts.ids], descriptions=["" for _ in facts.ids])


def without_kinds(facts: Facts) -> Facts:
    return replace(facts, kinds=["" for _ in facts.ids], allowed=torch.ones_like(facts.allowed))


def taolu_facts(graph: Graph) -> Facts:
    """Entities are renamed, so that neither an id nor its place in the alphabet can leak an edge."""
    new = {name: _digest(name) for name in graph.entities}
    edges = {link._replace(subject=new[link.subject], object=new[link.object]): {} for link in graph.edges}
    return Facts.from_graph(Graph({new[name]: entity for name, entity in graph.entities.items()}, edges))


def umls_facts() -> Facts:
    """PyKEEN's three files, pooled, because its own split has twins. The only text is each entity's name."""
    folder = Path(find_spec("pykeen").origin).parent / "datasets/umls"
    rows = {tuple(line.split("\t")) for file in folder.glob("*.txt") for line in file.read_text().splitlines()}
    return _untyped(rows, lambda name: [name], lambda name: "", ("isa",))


def maon_facts() -> Facts:
    """MAon's links between individuals. Its `rdfs:label` is an id, and is left out."""
    graph = rdflib.Graph().parse(MAON)
    individuals = set(graph.subjects(rdflib.RDF.type, rdflib.OWL.NamedIndividual))
    rows = {
        (str(subject), relation.rsplit("/", 1)[1], str(target))
        for subject, relation, target in graph
        if subject in individuals and target in individuals and subject != target and relation != rdflib.RDF.type
    }

    def texts(name: str, *marks: str) -> list[str]:
        own = graph.predicate_objects(rdflib.URIRef(name))
        return sorted(str(value) for field, value in own if any(mark in field.lower() for mark in marks))

    return _untyped(
        rows,
        lambda name: texts(name, "name_"),
        lambda name: " ".join(texts(name, "#description", "#comment")),
        ("type_of", "belongs_to", "in_form"),
    )


def _untyped(
    rows: set[tuple[str, ...]],
    names: Callable[[str], list[str]],
    description: Callable[[str], str],
    hierarchy: tuple[str, ...],
) -> Facts:
    ids = sorted({end for row in rows for end in row[::2]}, key=_digest)
    relations = sorted({row[1] for row in rows})
    triples = torch.tensor(sorted((ids.index(s), relations.index(r), ids.index(o)) for s, r, o in rows))
    allowed = torch.ones(2 * len(relations), len(ids), dtype=torch.bool)
    return Facts(
        ids, [""] * len(ids), [*map(names, ids)], [*map(description, ids)], relations, triples, allowed, hierarchy
    )


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
