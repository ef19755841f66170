"""The job that trains the reconstruction network."""

from collections.abc import Callable
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

import numpy as np
import torch

from taolu.errors import InputError
from taolu.generator.corpus import read_recordings, with_drills
from taolu.generator.lessons import FRAMES_PER_BATCH, lesson_loss, make_lesson
from taolu.generator.network import Reconstructor
from taolu.nn import training
from taolu.nn.model_file import save_model
from taolu.nn.precision import best_device
from taolu.pipeline.defaults import TRAINING_STEPS
from taolu.pipeline.result import require_writable
from taolu.synthetic.windows import Corpus

_SCORING_BATCHES = 20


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
    seed: int = 0,
    on_step: Callable[[int, dict[str, float]], None] = lambda step, losses: None,
    on_skip: Callable[[str], None] = lambda line: None,
) -> Training:
    """Train on the motion files under `folder` and write safetensors weights to `out`.

    A checkpoint is kept beside `out` until the end, and the same call carries on from it.
    `on_skip` is told of each file that cannot be used.
    """
    out = Path(out)
    if steps < 1 or seed < 0:
        raise InputError("the steps must be 1 or more, and the seed 0 or more")
    if out.exists():
        raise InputError(f"{out}: it already exists; delete it, or train to another file")
    require_writable(out.parent)
    checkpoint = out.with_name(out.name + ".checkpoint")
    recordings = read_recordings(Path(folder))
    for line in recordings.skipped:
        on_skip(line)
    out.parent.mkdir(parents=True, exist_ok=True)

    device = best_device()
    corpus = Corpus(with_drills(recordings.training, seed), device)
    with torch.random.fork_rng():
        torch.manual_seed(seed)
        network = Reconstructor().to(device)
    plan = training.Plan(steps, checkpoint, data_id=f"{recordings.digest}-{seed}")
    training.train(network, lambda step: lesson_loss(network, make_lesson(corpus, seed * 10**7 + step)), plan, on_step)

    scores = _score(network, Corpus(recordings.held_out, device)) if recordings.held_out else {}
    description = {
        "kind": "reconstructor",
        "shape": network.shape,
        "steps": steps,
        "frames_seen": steps * FRAMES_PER_BATCH,
        "seed": seed,
        "data": {"digest": recordings.digest, "clips": len(recordings.training), "held_out": len(recordings.held_out)},
        "held_out_scores": scores,
    }
    save_model(out, {name: tensor.half().cpu() for name, tensor in network.state_dict().items()}, description)
    checkpoint.unlink()
    return Training(out, scores)


@torch.no_grad()
def _score(network: Reconstructor, corpus: Corpus) -> dict[str, float]:
    batches = [lesson_loss(network, make_lesson(corpus, seed)) for seed in range(_SCORING_BATCHES)]
    return {name: round(float(np.mean([batch[name].item() for batch in batches])), 3) for name in batches[0]}
