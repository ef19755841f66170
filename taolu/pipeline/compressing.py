"""The jobs that make the network smaller, and that export it."""

from collections.abc import Callable
from os import PathLike
from pathlib import Path

import torch

from taolu.errors import InputError
from taolu.generator.exporting import as_onnx
from taolu.generator.inference import SHIPPED_WEIGHTS, load_network
from taolu.generator.shrinking import shrunk
from taolu.generator.teaching.corpus import read_recordings
from taolu.generator.teaching.material import Material
from taolu.generator.teaching.objective import Objective, Recipe
from taolu.nn import training
from taolu.nn.precision import best_device
from taolu.pipeline.defaults import COMPRESSING_STEPS, TRAINING_BATCH
from taolu.pipeline.loading import current_compiler
from taolu.pipeline.saving import write_file
from taolu.pipeline.training import AMPLE_STEPS, Training, checkpoint_for, require_new, save_generator

_RATE, _MOST_PRUNED = 1e-3, 0.9


def compress(
    folder: str | PathLike[str],
    out: str | PathLike[str],
    *,
    depth: int | None = None,
    prune: float = 0,
    weights: str | PathLike[str] | None = None,
    steps: int = COMPRESSING_STEPS,
    seed: int = 0,
    on_step: Callable[[int, dict[str, float]], None] = lambda step, losses: None,
    on_skip: Callable[[str], None] = lambda line: None,
) -> Training:
    """Keep `depth` of the wide blocks, prune a share of their hidden units, and distil the whole network into that.

    `folder` is as for `train`, and the result is used as `weights` are.
    """
    out = Path(out)
    checkpoint = checkpoint_for(out, steps, seed)
    teacher, teacher_hash = load_network(Path(weights or SHIPPED_WEIGHTS))
    whole = teacher.shape["depth"]
    depth = whole if depth is None else depth
    if not (2 <= depth <= whole and 0 <= prune <= _MOST_PRUNED) or (depth, prune) == (whole, 0):
        raise InputError(f"give a --depth from 2 to {whole - 1}, a share to --prune up to {_MOST_PRUNED}, or both")
    if "pointer" in teacher.untrained:
        raise InputError("these weights were trained without the graph; train them further first")
    recordings = read_recordings(Path(folder), on_skip=on_skip)
    out.parent.mkdir(parents=True, exist_ok=True)

    device, compiler, share = best_device(), current_compiler(), min(1, steps / AMPLE_STEPS)
    material = Material(recordings.training, compiler, seed, device, teacher.window, share, on_skip)
    if material.styles != teacher.discriminators.styles:
        raise InputError("the graph has other styles than these weights know; train them further first")
    student, teacher = shrunk(teacher, depth, prune).to(device).train(), shrunk(teacher, whole, 0).to(device).eval()
    plan = training.Plan(steps, checkpoint, f"{recordings.digest}-{teacher_hash}-{depth}-{prune}-{seed}", _RATE)
    training.train(student, Objective(student, material, Recipe(), seed, TRAINING_BATCH, teacher), plan, on_step)
    provenance = {"distilled_from": teacher_hash, "steps": steps, "graph": compiler.graph.hash, "seed": seed}
    scores = save_generator(student, out, recordings, provenance)
    checkpoint.unlink()
    return Training(out, scores)


def export(out: str | PathLike[str], *, weights: str | PathLike[str] | None = None, int8: bool = False) -> Path:
    """Write the network for one window of points as an ONNX file. With `int8` it computes in bytes."""
    out = Path(out)
    require_new(out)
    with torch.no_grad():
        model = as_onnx(load_network(Path(weights or SHIPPED_WEIGHTS))[0], int8)
    write_file(out, model, overwrite=False)
    return out
