"""What the benchmarks share."""

import argparse
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType

import numpy as np

from taolu.formats.keypoint_csv import write_keypoints
from taolu.kg.search import Index
from taolu.motion.observation import Observation
from taolu.ontology.compiler import Compiler, compiled
from taolu.ontology.graph import Graph, Link
from taolu.ontology.yaml_files import SHIPPED_FILES, read_knowledge

ROOT = Path(__file__).resolve().parents[1]
SHARED = ROOT.parent / "shared"


def parser_of(doc: str | None) -> argparse.ArgumentParser:
    return argparse.ArgumentParser(description=doc, formatter_class=argparse.RawDescriptionHelpFormatter)


def referee(module: str) -> ModuleType:
    """Its modules import each other by their bare names."""
    if (folder := str(SHARED / "referee")) not in sys.path:
        sys.path.append(folder)
    return import_module(module)


def captures() -> list:
    """The referee's clips from CMU and ACCAD."""
    return [clip for name in ("cmu", "accad") for clip in referee("packs").load(SHARED / f"data/mocap/{name}.npz")]


def shipped_compiler() -> Compiler:
    return compiled(read_knowledge(SHIPPED_FILES))


def enlarged(graph: Graph, times: int) -> Graph:
    """Copy the styles until the edges are `times` as many. What styles share is not copied, so hubs grow."""
    own = Index(graph).styles.keys() | {name for name, entity in graph.entities.items() if entity["kind"] == "style"}
    entities, edges = dict(graph.entities), dict(graph.edges)
    while len(edges) < times * len(graph.edges):
        ids = {name: f"copy{len(entities)}.{name}" for name in own}
        entities |= {ids[name]: dict(graph.entities[name]) for name in sorted(own)}
        for (subject, relation, target, at), edge in graph.edges.items():
            if subject in own or target in own:
                carried = {"carries": [ids.get(rule, rule) for rule in edge["carries"]]} if "carries" in edge else {}
                edges[Link(ids.get(subject, subject), relation, ids.get(target, target), at)] = edge | carried
    return Graph(entities, edges)


def write_points(points: np.ndarray, fps: float, path: Path) -> Path:
    """A keypoint table of (frames, 27, 2 or 3) points."""
    path.parent.mkdir(parents=True, exist_ok=True)
    write_keypoints(Observation(points, np.arange(len(points)) / fps, np.ones(points.shape[:2])), path)
    return path
