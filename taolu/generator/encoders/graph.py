"""What the graph says of a technique: its RGCN embedding, and attention over the entries linked to it."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from taolu.generator.encoders import SHARED
from taolu.ontology.compiler import Compiler
from taolu.ontology.validation import validate

_MOST_NODES, _HEADS, _EMBEDDING, _DIRECTIONS = 24, 4, 256, 54
_NOBODY, _ITSELF = 0, 1


class Subgraphs(NamedTuple):
    """The RGCN's (entries, 256) vectors; for each technique, the rows of its nodes and the edges that lead to them."""

    vectors: Tensor
    nodes: Tensor
    edges: Tensor


@lru_cache(maxsize=1)
def _embedded(compiler: Compiler) -> tuple[Tensor, dict[str, int], dict[int, list[tuple[int, int]]]]:
    """Always by the shipped RGCN, whose space the generator has learned."""
    from taolu.kg.embedding.facts import Facts, both_ways
    from taolu.kg.embedding.model import SHIPPED_MODEL, Embedded, Model

    model = Model.load(SHIPPED_MODEL)
    facts, linked = Facts.from_graph(validate(compiler.graph).graph, model.relations), defaultdict(list)
    for start, direction, end in both_ways(facts.triples).tolist():  # a technique's own edges come first
        linked[start].append((end, 2 + direction))
    return Embedded(model, facts).vectors, {name: row for row, name in enumerate(facts.ids)}, linked


def subgraphs_of(compiler: Compiler, names: Sequence[str]) -> Subgraphs:
    vectors, rows, linked = _embedded(compiler)
    padding = [(0, _NOBODY)] * _MOST_NODES
    table = [[(rows[name], _ITSELF), *linked[rows[name]], *padding][:_MOST_NODES] for name in names]
    return Subgraphs(vectors, *torch.tensor(table).view(len(names), _MOST_NODES, 2).unbind(-1))


class GraphEncoder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.read = nn.Linear(_EMBEDDING, SHARED)
        self.edges = nn.Parameter(0.3 * torch.randn(2 + _DIRECTIONS, SHARED))
        self.attention = nn.Parameter(0.1 * torch.randn(_HEADS, SHARED // _HEADS))
        self.merge = nn.Linear(2 * SHARED, SHARED)

    def forward(self, subgraphs: Subgraphs) -> Tensor:
        """(techniques, SHARED): each one's meaning."""
        nodes = functional.embedding(subgraphs.nodes, self.read(subgraphs.vectors))
        messages = (nodes + functional.embedding(subgraphs.edges, self.edges)).unflatten(-1, (_HEADS, -1))
        logits = (functional.leaky_relu(messages + messages[:, :1]) * self.attention).sum(-1)
        weights = logits.masked_fill((subgraphs.edges == _NOBODY)[..., None], -1e4).softmax(1)
        around = (weights[..., None] * messages).sum(1).flatten(1)
        return functional.layer_norm(self.merge(torch.cat([nodes[:, 0], around], 1)), [SHARED])
