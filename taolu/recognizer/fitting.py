"""Teach any system from lessons."""

from collections.abc import Callable

import torch
from torch import Tensor

from taolu.nn import training
from taolu.recognizer.lessons import Lessons
from taolu.recognizer.systems.base import Network, System

BATCH = 32


def fit(
    system: System,
    lessons: Lessons,
    steps: int,
    seed: int = 0,
    on_share: Callable[[float], None] = lambda share: None,
    teacher: Network | None = None,
) -> Network:
    """A system's teacher is trained first, unless it is given."""
    if system.teacher and not teacher:
        teacher = fit(system.teacher, lessons, steps, seed, lambda share: on_share(share / 2))
    done = 0.5 if teacher else 0

    def loss_at(step: int) -> dict[str, Tensor]:
        batch, labels = lessons.drawn(seed * 10**7 + step, BATCH, system.sees_no_side)
        return {"loss": network.loss_with(teacher, batch, labels) if teacher else network.loss(batch, labels)}

    with torch.random.fork_rng():
        torch.manual_seed(seed)
        network = system.build(len(lessons.labels)).eval()
        network.prepare(lessons)
        network.train()
        plan = training.Plan(steps, learning_rate=system.learning_rate)
        if steps:
            training.train(network, loss_at, plan, lambda step, _: on_share(done + (1 - done) * step / steps))
    return network.eval()
