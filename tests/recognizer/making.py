"""Performances of the graph's techniques by made-up people, as files."""

from functools import cache

import numpy as np

from taolu.formats.keypoint_csv import write_keypoints
from taolu.motion.skeleton import MIRROR
from taolu.ontology.compiler import compiled
from taolu.ontology.yaml_files import SHIPPED_FILES, read_knowledge
from taolu.recognizer.exemplars import definition_of
from taolu.synthetic.renditions import FPS, render_steps
from tests.making import captured


@cache
def shipped():
    return compiled(read_knowledge(SHIPPED_FILES))


def performance(technique, side="left", seed=0):
    """Points, start and end. Its seeds are none that a model is made from."""
    points, start, end = render_steps(*definition_of(shipped(), technique), np.random.default_rng(1000 + seed))
    return (points[:, MIRROR] * [-1, 1, 1] if side == "right" else points), start, end


def one_after_another(performances, pause=1.0):
    """Points, and the span of each. The body glides from each one's end to the next one's start."""
    parts, spans, frames = [], [], 0
    for points, start, end in performances:
        if parts:
            points = points + (parts[-1][-1, 0] - points[0, 0]) * [1, 0, 1]
            shares = np.linspace(0, 1, round(pause * FPS))[:, None, None]
            parts.append(parts[-1][-1] * (1 - shares) + points[0] * shares)
            frames += len(parts[-1])
        spans.append((frames / FPS + start, frames / FPS + end))
        parts.append(points)
        frames += len(points)
    return np.concatenate(parts), spans


def write(points, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    write_keypoints(captured(points, FPS), path)
    return path


def overlap(segment, span):
    shared = min(segment.end, span[1]) - max(segment.start, span[0])
    return shared / (max(segment.end, span[1]) - min(segment.start, span[0]))
