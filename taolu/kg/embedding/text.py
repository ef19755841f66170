"""What entities' names and descriptions say, with no language model: their terms, likenesses and mentions."""

import re
from collections import Counter, defaultdict
from itertools import pairwise

import numpy as np
import torch
from scipy import sparse
from torch import Tensor

from taolu.kg import spelling
from taolu.kg.embedding.facts import Facts

TEXT_RELATIONS = 2  # "reads like" and "mentions"

_WORD = re.compile(r"[\u3400-\u9fff]|[^\W_\u3400-\u9fff]+")  # each Chinese character stands alone
_STEM_LETTERS = 6
_LONGEST_NAME = 6
_ALIKE = 8
_COMMON_ABOVE = 200


def words(text: str) -> tuple[str, ...]:
    plain = " ".join(spelling.words(text))
    return tuple(word.removesuffix("s")[:_STEM_LETTERS] or word for word in _WORD.findall(plain))


class Text:
    """The text of every entity of one graph.

    Attributes:
        terms: Words and pairs of words.
        weights: (entities, terms) TF-IDF, with rows of unit length.
        alike: (pairs, 2) each entity with those whose text is most like its own.
        likeness: (pairs,) their cosines.
        mentions: (pairs, 2) each entity with those whose name stands in its text.
    """

    def __init__(self, facts: Facts) -> None:
        names = [[words(name) for name in own] for own in facts.names]
        descriptions = [words(text) for text in facts.descriptions]
        # Names count twice: they say more than any sentence of the same length.
        self.terms, self.weights = tf_idf([[*own, *own, text] for own, text in zip(names, descriptions, strict=True)])
        self.alike, self.likeness = _most_alike(self.weights)
        self.mentions = _mentions(names, descriptions)

    def shared_terms(self, limit: int) -> np.ndarray:
        """The numbers of the commonest terms. One that a single entity uses teaches nothing about another."""
        users = np.bincount(self.weights.indices, minlength=len(self.terms))
        return np.argsort(-users, kind="stable")[: min(limit, (users > 1).sum())]


def tf_idf(entities: list[list[tuple[str, ...]]]) -> tuple[list[str], sparse.csr_array]:
    counts = [
        Counter(term for phrase in phrases for term in (*phrase, *map(" ".join, pairwise(phrase))))
        for phrases in entities
    ]
    place: dict[str, int] = {}
    columns = np.array([place.setdefault(term, len(place)) for own in counts for term in own], dtype=int)
    rows = np.repeat(np.arange(len(counts)), [len(own) for own in counts])
    values = np.log1p([count for own in counts for count in own.values()])
    values *= np.log((1 + len(counts)) / np.bincount(columns))[columns]
    values /= np.sqrt(np.bincount(rows, values**2))[rows]
    return list(place), sparse.csr_array((values.astype(np.float32), (rows, columns)), (len(counts), len(place)))


def _most_alike(weights: sparse.csr_array) -> tuple[Tensor, Tensor]:
    # Common terms weigh little, and would make every entity meet every other.
    telling = weights[:, np.bincount(weights.indices, minlength=weights.shape[1]) <= _COMMON_ABOVE]
    cosines = (telling @ telling.T).tocoo()
    apart = cosines.row != cosines.col
    pairs, likeness = torch.tensor(np.stack(cosines.coords, 1)[apart]).long(), torch.tensor(cosines.data[apart])
    best = places_by_weight(pairs[:, 0], likeness) < _ALIKE
    return pairs[best], likeness[best]


def places_by_weight(groups: Tensor, weights: Tensor) -> Tensor:
    """Each item's place in its group, from 0 for the heaviest. Weights lie between 0 and 1."""
    order = (2 * groups - weights.double()).argsort(stable=True)
    sizes = groups.bincount()
    places = torch.empty_like(groups)
    places[order] = torch.arange(len(groups)) - (sizes.cumsum(0) - sizes)[groups[order]]
    return places


def _mentions(names: list[list[tuple[str, ...]]], descriptions: list[tuple[str, ...]]) -> Tensor:
    bearers = defaultdict(set)
    for entity, own in enumerate(names):
        for name in own:
            bearers[name].add(entity)
    pairs = {
        (entity, named)
        for entity, (own, description) in enumerate(zip(names, descriptions, strict=True))
        for phrase in (*own, description)
        for start in range(len(phrase))
        for end in range(start + 1, min(start + _LONGEST_NAME, len(phrase)) + 1)
        if len(found := bearers.get(phrase[start:end], ())) <= _ALIKE
        for named in found
        if named != entity
    }
    return torch.tensor(sorted(pairs), dtype=torch.long).reshape(-1, 2)
