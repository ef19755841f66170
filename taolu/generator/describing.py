"""Find the technique that free words describe."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import normalize

from taolu.errors import InputError
from taolu.formats.files import quote
from taolu.generator.encoders.graph import subgraphs_of
from taolu.generator.encoders.text import read_words
from taolu.generator.network import Generator
from taolu.ontology.compiler import Compiler
from taolu.ontology.entries import Named

# With less of a lead over the next, the nearest technique is the wrong one about half of the time.
_LEAST_LIKENESS, _LEAST_LEAD, _OFFERED = 0.25, 0.085, 3


class Described(NamedTuple):
    """A text, its `likeness` of up to 1 to each of the `entries`, and the (SHARED,) form that the generator takes."""

    text: str
    entries: list[Named]
    likeness: Tensor
    encoded: Tensor

    def technique(self) -> str | None:
        """None if the text is about something else. Raises InputError, with the nearest, if none is clearly meant."""
        likeness, rows = self.likeness.topk(min(_OFFERED, len(self.entries)))
        nearest = [self.entries[row] for row in rows]
        if likeness[0] < _LEAST_LIKENESS:
            return None
        if (likeness[1:] > likeness[0] - _LEAST_LEAD).any():
            offered = ", ".join(f"{entry.name!r} ({entry.id})" for entry in nearest)
            raise InputError(f"{quote(self.text)} fits no one technique clearly; name it. The nearest are {offered}")
        return nearest[0].id


@torch.no_grad()
def described(network: Generator, compiler: Compiler, texts: Sequence[str], names: Sequence[str]) -> list[Described]:
    """A third each by the adapted encoder against the graph, by the language model, and by the words in common.

    The first knows the field, the second knows when a text is about something else, and the third parts near ones.
    """
    from taolu.kg.embedding.text import tf_idf, words

    entries, count = [compiler.entries[name] for name in names], len(texts)
    everything = [*texts, *(f"{entry.name}. {entry.description or ''}" for entry in entries)]
    read = read_words(everything)
    plain, adapted = normalize(read.float().sum(1)), network.text(read[:count])
    by_graph = normalize(adapted) @ normalize(network.graph(subgraphs_of(compiler, names))).T
    terms = tf_idf([[(word,) for word in words(text)] for text in everything])[1]
    by_words = torch.from_numpy((terms[:count] @ terms[count:].T).toarray())
    likeness = (by_graph + plain[:count] @ plain[count:].T + by_words) / 3
    return [Described(text, entries, *rest) for text, *rest in zip(texts, likeness, adapted, strict=True)]
