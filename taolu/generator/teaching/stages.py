"""Train in the paper's two stages, and score the result."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch

from taolu.generator.network import Generator
from taolu.generator.teaching.alignment import alignment_losses
from taolu.generator.teaching.lessons import Lesson
from taolu.generator.teaching.material import Material
from taolu.generator.teaching.objective import Objective, Recipe, plain_losses
from taolu.nn import training

OnStep = Callable[[int, dict[str, float]], None]
_FIRST_STAGE = 1 / 6  # as long as the second


def first_steps(steps: int) -> int:
    return max(1, round(_FIRST_STAGE * steps))


def first_checkpoint(checkpoint: Path) -> Path:
    return checkpoint.with_name(checkpoint.name + "-1")


def teach(
    network: Generator, material: Material, plan: training.Plan, recipe: Recipe, seed: int, batch: int, on_step: OnStep
) -> None:
    """`plan` is the second stage's. Steps are counted on through both."""
    align(network, material, plan, seed, batch, on_step)
    objective, done = Objective(network, material, recipe, seed, batch), first_steps(plan.steps)
    training.train(network, objective, plan, lambda step, losses: on_step(done + step, losses))


def align(network: Generator, material: Material, plan: training.Plan, seed: int, batch: int, on_step: OnStep) -> None:
    vectors, nodes, _ = material.style_graphs
    network.discriminators.style_vectors.copy_(vectors[nodes[:, 0]])
    plan = replace(
        plan, steps=first_steps(plan.steps), checkpoint=plan.checkpoint and first_checkpoint(plan.checkpoint)
    )
    training.train(network, lambda step: alignment_losses(network, material, seed * 10**7 + step, batch), plan, on_step)


@torch.no_grad()
def scores_on(network: Generator, lessons: list[Lesson]) -> dict[str, float]:
    batches = [plain_losses(network, lesson, Recipe()) for lesson in lessons]
    names = batches[0] if batches else ()
    return {name: round(float(np.mean([batch[name].item() for batch in batches])), 3) for name in names}
