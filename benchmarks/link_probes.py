"""What embeddings are good for besides ranking links: classes, nearness, and entities that training never saw."""

from dataclasses import replace

import numpy as np
import torch
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import KFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from torch import Tensor

from benchmarks.link_data import Split, evaluate, ranks
from taolu.kg.embedding.facts import Facts
from taolu.kg.embedding.model import Embedded
from taolu.kg.embedding.text import Text
from taolu.kg.embedding.training import Recipe, train
from taolu.ontology.schema import schema


def classification(vectors: Tensor, kinds: list[str]) -> dict[str, str]:
    """Five-fold accuracy of a logistic regression, beside that of always naming the commonest label."""
    class_of = {kind: name for name, members in schema().classes.items() for kind in members}
    features, labels, classes = vectors.detach().numpy(), np.array(kinds), np.array([class_of[kind] for kind in kinds])
    tasks = {
        "class": (features, classes),
        "kind": (features, labels),
        "technique's kind": (features[classes == "technique"], labels[classes == "technique"]),
    }
    probe, folds = make_pipeline(StandardScaler(), LogisticRegression(C=0.1)), KFold(5, shuffle=True, random_state=0)
    return {
        task: f"{cross_val_score(probe, x, y, cv=folds).mean():.3f} ({np.unique_counts(y).counts.max() / len(y):.3f})"
        for task, (x, y) in tasks.items()
    }


def nearness(vectors: Tensor, data: Split) -> dict[str, float]:
    """By cosine: the MRR of held-out parents among all entities, and the share of text neighbours in the nearest 8."""
    directions = torch.nn.functional.normalize(vectors)
    cosines = (directions @ directions.T).fill_diagonal_(-1)
    children, parents = replace(data.facts, triples=data.test).parents().T
    found = ranks(cosines[children], parents, torch.arange(len(vectors)) != parents[:, None])
    first, second = Text(data.facts).alike.T
    kept = (cosines.topk(8).indices[first] == second[:, None]).any(1)
    return {"parent MRR": round((1 / found).mean().item(), 3), "text neighbours": round(kept.float().mean().item(), 3)}


def new_entities(name: str, data: Split, seed: int) -> dict[str, float]:
    """Train without a fifth of the techniques, and rank their test edges once they are put in."""
    facts = data.facts
    new = torch.tensor([kind in schema().classes["technique"] for kind in facts.kinds])
    new &= torch.arange(len(new)) % 5 == 0
    theirs, untouched = new[data.test[:, ::2]].any(1), ~new[facts.triples[:, ::2]].any(1)
    asked = Split(facts, torch.cat([data.validation, data.test[~theirs]]), data.test[theirs])
    without = train(_only(facts, ~new), Recipe(), seed, lambda *_: None)
    cases = {
        "with their edges": Embedded(without, facts),
        "text alone": Embedded(without, replace(facts, triples=facts.triples[untouched])),
    }
    return {case: round(evaluate(each.scores, asked, "test")["typed MRR"], 3) for case, each in cases.items()}


def _only(facts: Facts, kept: Tensor) -> Facts:
    triples = facts.triples[kept[facts.triples[:, ::2]].all(1)]
    triples[:, ::2] = (kept.cumsum(0) - 1)[triples[:, ::2]]
    lists = {
        field: [value for value, keep in zip(getattr(facts, field), kept, strict=True) if keep]
        for field in ("ids", "kinds", "names", "descriptions")
    }
    return replace(facts, triples=triples, allowed=facts.allowed[:, kept], **lists)
