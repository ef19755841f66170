"""Measure the graph's embeddings beside PyKEEN's, on one thread. Needs `pip install pykeen`, and MAon in ../shared.

python -m benchmarks.link_prediction [taolu] [maon] [umls] [--graph GRAPH.json]
"""

import time
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor

from benchmarks import link_data
from benchmarks.common import parser_of
from benchmarks.link_cache import cached
from benchmarks.link_data import Split, evaluate
from benchmarks.link_peers import SEARCH, train_peer
from benchmarks.link_probes import classification, nearness, new_entities
from taolu.kg.embedding.model import Embedded, Model
from taolu.kg.embedding.training import Recipe, train
from taolu.ontology.graph import Graph
from taolu.ontology.validation import validate
from taolu.ontology.yaml_files import SHIPPED_FILES, read_knowledge

SEEDS = (0, 1, 2)
COLUMNS = ("typed MRR", "typed Hits@10", "all MRR", "all Hits@10", "unlinked MRR")
_WATCHED_STEPS = (2, 4, 6, 8, 10, 15, 20, 25, 30, 40, 50, 75, 100, 150)

Run = tuple[dict[str, Any], Tensor]


def train_ours(name: str, data: Split, seed: int, **recipe: Any) -> Run:
    """As `train_peer`, and also with the embeddings scoring alone."""
    curve, curve_alone = [], []
    started = time.process_time()

    def watch(step: int, model: Model) -> None:
        nonlocal started
        paused = time.process_time()
        if step in _WATCHED_STEPS or step == Recipe(**recipe).steps:
            for points, scorer in zip((curve, curve_alone), _scorers(model, data)[1:], strict=True):
                points.append((paused - started, evaluate(scorer, data, "validation", ("typed",))["typed MRR"]))
        started += time.process_time() - paused

    vectors, whole, alone = _scorers(train(data.facts, Recipe(**recipe), seed, watch), data)
    figures = {part: evaluate(whole, data, part) for part in ("validation", "test")}
    return figures | {"alone": evaluate(alone, data, "test"), "curve": curve, "curve alone": curve_alone}, vectors


def _scorers(model: Model, data: Split) -> tuple[Tensor, link_data.Scorer, link_data.Scorer]:
    embedded = Embedded(model, data.facts)
    return embedded.vectors, embedded.scores, partial(model.network.by_embeddings, embedded.vectors)


def ours(data: Split, seeds: tuple[int, ...] = SEEDS, **recipe: Any) -> list[Run]:
    return [cached(train_ours, "ours", data, seed, **recipe) for seed in seeds]


def tuned(name: str, data: Split) -> list[Run]:
    """Search on the first seed's validation MRR, then run every seed."""
    tried = [cached(train_peer, name, data, SEEDS[0], **settings)[0] for settings in SEARCH[name]]
    mrrs = [round(figures["validation"]["typed MRR"], 3) for figures in tried]
    best = SEARCH[name][int(np.argmax(mrrs))]
    print(f"  ({name}: validation {mrrs}, so {best})", flush=True)
    return [cached(train_peer, name, data, seed, **best) for seed in SEEDS]


def show(title: str, runs: list[Run], part: str = "test") -> None:
    values = np.array([[figures[part][column] for column in COLUMNS] for figures, _ in runs])
    print(f"{title:32}" + "".join(f"{each.mean():9.3f} ±{each.std():.3f}" for each in values.T), flush=True)


def show_times(own: list[Run], peer: list[Run]) -> None:
    """The peer is timed to its best epoch, not to the later one at which it stops."""
    bests = [max(figures["curve"], key=lambda point: point[1]) for figures, _ in peer]
    print("CPU seconds to the RGCN's best validation MRR:", [(round(s, 1), round(mrr, 3)) for s, mrr in bests])
    for curve in ("curve", "curve alone"):
        reached = [
            next((round(seconds, 1) for seconds, mrr in figures[curve] if mrr >= best), "never")
            for (figures, _), (_, best) in zip(own, bests, strict=True)
        ]
        print(f"  ours, {curve}: {reached}, of {np.mean([figures[curve][-1][0] for figures, _ in own]):.1f} in all")


def compare(data: Split) -> dict[str, list[Run]]:
    sizes = [len(each) for each in (data.facts.ids, data.facts.triples, data.validation, data.test)]
    print("{} entities; {} training, {} validation and {} test triples".format(*sizes))
    print(" " * 32 + "".join(f"{column:>16}" for column in COLUMNS))
    runs = {}
    for title, facts in (("ours", data.facts), ("ours, no text", link_data.without_text(data.facts))):
        runs[title] = ours(replace(data, facts=facts))
        show(title, runs[title])
        show(f"{title}, embeddings alone", runs[title], "alone")
    for name in SEARCH:
        runs[name] = tuned(name, data)
        show(name, runs[name])
    show_times(runs["ours"], runs["RGCN"])
    return runs


def look_closer(data: Split, runs: dict[str, list[Run]]) -> None:
    print("Losses, on one seed")
    for recipe in ({}, {"similarity": 0}, {"hierarchy": 0}, {"structure": 0}):
        ((figures, vectors),) = ours(data, SEEDS[:1], **recipe)
        print(f"  {recipe}: MRR {figures['test']['typed MRR']:.3f}, alone {figures['alone']['typed MRR']:.3f}", end=" ")
        print(nearness(vectors, data))
    print("Entity classification, on one seed")
    unlabelled = ours(replace(data, facts=link_data.without_kinds(data.facts)), SEEDS[:1])
    show("ours, no kinds or schema", unlabelled)
    for name, (first, *_) in ({"ours": unlabelled} | {name: runs[name] for name in SEARCH}).items():
        print(f"  {name}: {classification(first[1], data.facts.kinds)}")
    print("Techniques that training never saw:", cached(new_entities, "new", data, SEEDS[0]))


def main() -> None:
    parser = parser_of(__doc__)
    parser.add_argument("names", nargs="*", default=["taolu", "maon", "umls"])
    parser.add_argument("--graph", type=Path, help="a graph's JSON, in place of the shipped knowledge")
    options = parser.parse_args()
    torch.set_num_threads(1)
    for name in options.names:
        print(f"\n{name}")
        if name != "taolu":
            compare(link_data.split({"maon": link_data.maon_facts, "umls": link_data.umls_facts}[name]()))
            continue
        raw = Graph.from_json(options.graph.read_text()) if options.graph else read_knowledge(SHIPPED_FILES)
        graph = raw if options.graph else validate(raw).graph
        print(f"graph {graph.hash}, {len(graph.edges)} edges")
        data = link_data.split(link_data.taolu_facts(graph))
        look_closer(data, compare(data))


if __name__ == "__main__":
    main()
