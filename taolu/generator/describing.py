"""Find the technique that free words describe."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import normalize

from taolu.generator.encoders.graph import subgraphs_of
from taolu.generator.encoders.text import read_words
from taolu.generator.network import Generator
from taolu.ontology.compiler import Compiler


class Described(NamedTuple):
    """(texts, techniques) `likeness` up to 1, and the (texts, SHARED) texts as the generator takes them."""

    likeness: Tensor
    texts: Tensor


@torch.no_grad()
def described(network: Generator, compiler: Compiler, texts: Sequence[str], techniques: Sequence[str]) -> Described:
    """Half by the adapted encoder against the graph, and half by the language model against the descriptions.

    The first knows the field's words, and the second knows when a text is about something else altogether.
    """
    entries = [compiler.entries[name] for name in techniques]
    words = read_words([*texts, *(f"{entry.name}. {entry.description or ''}" for entry in entries)])
    plain, adapted = normalize(words.float().sum(1)), network.text(words[: len(texts)])
    by_graph = normalize(adapted) @ normalize(network.graph(subgraphs_of(compiler, techniques))).T
    return Described((by_graph + plain[: len(texts)] @ plain[len(texts) :].T) / 2, adapted)
