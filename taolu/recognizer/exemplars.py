"""Examples of a technique that nobody has recorded, made from its key poses in the graph."""

from collections.abc import Sequence

import numpy as np

from taolu.ontology.compiler import Compiler
from taolu.ontology.key_poses import Step
from taolu.recognizer.takes import Span, take_of
from taolu.synthetic.renditions import FPS, Essence, essence_of, render_steps


def definition_of(compiler: Compiler, name: str) -> tuple[tuple[Step, ...], Essence]:
    limb = technique.limb if (technique := compiler.techniques.get(name)) else None
    return tuple(compiler.performance(name)), essence_of(compiler.entries[name].kind, limb)


def performed(steps: Sequence[Step], essence: Essence, count: int, rng: np.random.Generator) -> list[Span]:
    """With the left side leading."""
    renditions = (render_steps(steps, essence, rng) for _ in range(count))
    return [Span(take_of(points, FPS), start, end) for points, start, end in renditions]
