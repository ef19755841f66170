"""The job that trains the reconstruction network."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from functools import lru_cache
from os import PathLike
from pathlib import Path

import numpy as np
import torch

from taolu.errors import InputError
from taolu.generator.inference import load_network
from taolu.generator.network import SHAPE, Generator
from taolu.generator.teaching.calibration import calibrate
from taolu.generator.teaching.corpus import read_recordings, with_posed
from taolu.generator.teaching.lessons import Lesson, lesson_loss, make_lessons
from taolu.nn import training
from taolu.nn.model_file import as_bytes, save_model
from taolu.nn.precision import best_device
from taolu.ontology.yaml_files import SHIPPED_FILES, read_knowledge
from taolu.pipeline.defaults import TRAINING_BATCH, TRAINING_STEPS
from taolu.pipeline.result import require_writable
from taolu.synthetic.windows import Corpus

_SCORED = (30, 40)  # batches, and windows in each
_FURTHER_RATE = 7e-4


@dataclass(frozen=True)
class Training:
    """A finished run: its weights, and its errors on held-out performers if there were any."""

    weights: Path
    scores: dict[str, float]


def train(
    folder: str | PathLike[str],
    out: str | PathLike[str],
    *,
    steps: int = TRAINING_STEPS,
    start: str | PathLike[str] | None = None,
    batch: int = TRAINING_BATCH,
    seed: int = 0,
    on_step: Callable[[int, dict[str, float]], None] = lambda step, losses: None,
    on_skip: Callable[[str], None] = lambda line: None,
) -> Training:
    """Train on the motion files under `folder` and write safetensors weights to `out`.

    A checkpoint is kept beside `out` until the end, and the same call carries on from it.
    With `start`, those weights are trained further, more gently. `on_skip` is told of each file that cannot be used.
    """
    out = Path(out)
    if batch < 2:
        raise InputError("the batch must be 2 or more")
    checkpoint = checkpoint_for(out, steps, seed)
    earlier, earlier_hash = load_network(Path(start)) if start else (None, None)
    recordings = read_recordings(Path(folder))
    for line in recordings.skipped:
        on_skip(line)
    out.parent.mkdir(parents=True, exist_ok=True)

    device, graph = best_device(), read_knowledge(SHIPPED_FILES)
    corpus = Corpus(with_posed(recordings.training, graph, seed), device)
    with torch.random.fork_rng():
        torch.manual_seed(seed)
        network = (deepcopy(earlier) if earlier else Generator(**SHAPE)).train().to(device)
    data_id = f"{recordings.digest}-{graph.hash}-{earlier_hash}-{batch}-{seed}"
    plan = training.Plan(steps, checkpoint, data_id, _FURTHER_RATE if earlier else training.Plan.learning_rate)
    at_once, loss = (8, torch.compile(lesson_loss)) if device.type == "cuda" else (1, lesson_loss)
    lessons = lru_cache(1)(lambda turn: make_lessons(corpus, seed * 10**7 + turn, at_once, batch, network.window))
    training.train(network, lambda step: loss(network, lessons(step // at_once)[step % at_once]), plan, on_step)

    held_out = (
        make_lessons(Corpus(recordings.held_out, device), 0, *_SCORED, network.window) if recordings.held_out else []
    )
    scores = _score(network.eval(), held_out)
    calibration = calibrate(network, held_out) if held_out else network.calibration
    description = {
        "kind": "reconstructor",
        "shape": network.shape,
        "started_from": earlier_hash,
        "steps": steps,
        "frames_seen": steps * batch * network.window,
        "graph": graph.hash,
        "seed": seed,
        "data": {"digest": recordings.digest, "clips": len(recordings.training), "held_out": len(recordings.held_out)},
        "held_out_scores": scores,
        "calibration": calibration.double().round(decimals=3).tolist(),
    }
    save_model(out, as_bytes(network.state_dict()), description)
    checkpoint.unlink()
    return Training(out, scores)


def checkpoint_for(out: Path, steps: int, seed: int) -> Path:
    """Refuse a run that could not end well."""
    if steps < 1 or seed < 0:
        raise InputError("the steps must be 1 or more, and the seed 0 or more")
    if out.exists():
        raise InputError(f"{out}: it already exists; delete it, or train to another file")
    require_writable(out.parent)
    return out.with_name(out.name + ".checkpoint")


@torch.no_grad()
def _score(network: Generator, lessons: list[Lesson]) -> dict[str, float]:
    batches = [lesson_loss(network, lesson) for lesson in lessons]
    names = batches[0] if batches else ()
    return {name: round(float(np.mean([batch[name].item() for batch in batches])), 3) for name in names}
