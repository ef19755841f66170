"""Examples of a technique that nobody has recorded, made from its key poses in the graph."""

from collections.abc import Sequence

import numpy as np

from taolu.motion.skeleton import MIRROR
from taolu.ontology.compiler import Compiler
from taolu.ontology.key_poses import Step
from taolu.recognizer.takes import Span, take_of
from taolu.synthetic.renditions import FPS, Essence, essence_of, render_many

Definition = tuple[tuple[Step, ...], Essence]


def definition_of(compiler: Compiler, name: str) -> Definition:
    limb = technique.limb if (technique := compiler.techniques.get(name)) else None
    return tuple(compiler.performance(name)), essence_of(compiler.entries[name].kind, limb)


def performed(
    steps: Sequence[Step], essence: Essence, count: int, rng: np.random.Generator, side: str = "left"
) -> list[Span]:
    renditions = render_many(steps, essence, count, rng)
    order, flip = (MIRROR, [-1, 1, 1]) if side == "right" else (slice(None), [1, 1, 1])
    return [Span(take_of(points[:, order] * flip, FPS), start, end) for points, start, end in renditions]
