"""The job that trains the reconstruction network."""

from collections.abc import Callable
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Unpack

import torch

from taolu.errors import InputError
from taolu.generator.inference import load_network
from taolu.generator.network import SHAPE, Generator
from taolu.generator.teaching import stages
from taolu.generator.teaching.calibration import calibrate
from taolu.generator.teaching.corpus import Recordings, read_recordings
from taolu.generator.teaching.lessons import make_lessons
from taolu.generator.teaching.material import Material
from taolu.generator.teaching.objective import Recipe
from taolu.nn import training
from taolu.nn.model_file import as_bytes, save_model
from taolu.nn.precision import best_device
from taolu.pipeline.choices import FileChoices, read_options
from taolu.pipeline.defaults import TRAINING_BATCH, TRAINING_STEPS
from taolu.pipeline.loading import current_compiler
from taolu.pipeline.saving import require_writable
from taolu.synthetic.windows import Corpus

_SCORED = (30, 40)  # batches, and windows in each
AMPLE_STEPS = 4000  # a shorter run poses and renders less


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
    **choices: Unpack[FileChoices],
) -> Training:
    """Train on the motion files under `folder` and write safetensors weights to `out`.

    It learns from the graph as it stands, attached recordings included. A first stage adds a sixth to the `steps`.
    A checkpoint is kept beside `out` until the end, and the same call carries on from it.
    With `start`, those weights are trained further, more gently. `on_skip` is told of whatever cannot be used.
    """
    out = Path(out)
    if batch < 2:
        raise InputError("the batch must be 2 or more")
    checkpoint = checkpoint_for(out, steps, seed)
    earlier, earlier_hash = load_network(Path(start)) if start else (None, None)
    recordings = read_recordings(Path(folder), read_options(choices), on_skip)
    out.parent.mkdir(parents=True, exist_ok=True)

    device, compiler = best_device(), current_compiler()
    shape, share = earlier.shape if earlier else SHAPE, min(1, steps / AMPLE_STEPS)
    material = Material(recordings.training, compiler, seed, device, shape["window"], share, on_skip)
    network, taught = grown_from(earlier, shape | {"styles": material.styles}, seed)
    data_id = f"{recordings.digest}-{compiler.graph.hash}-{earlier_hash}-{batch}-{seed}"
    plan = training.Plan(steps, checkpoint, data_id, gentle=taught)
    stages.teach(network.to(device), material, plan, Recipe(), seed, batch, on_step)

    lacking = {"video": material.renders is None, "text": material.texts is None}
    network.untrained = {part for part, lacks in lacking.items() if lacks and part not in taught}
    provenance = {
        "started_from": earlier_hash,
        "steps": steps,
        "batch": batch,
        "graph": compiler.graph.hash,
        "seed": seed,
    }
    scores = save_generator(network, out, recordings, provenance)
    checkpoint.unlink()
    stages.first_checkpoint(checkpoint).unlink()
    return Training(out, scores)


def grown_from(earlier: Generator | None, shape: dict, seed: int) -> tuple[Generator, frozenset[str]]:
    """A network to train, and the parts that it takes over."""
    with torch.random.fork_rng():
        torch.manual_seed(seed)
        network = Generator(**shape).train()
    if earlier is None:
        return network, frozenset()
    kept = {
        name: values for name, values in earlier.state_dict().items() if name.split(".")[0] not in earlier.untrained
    }
    kept.pop("discriminators.style_vectors", None)  # the graph may have more styles now
    network.load_state_dict(kept, strict=False)
    return network, frozenset(name.split(".")[0] for name in kept)


def save_generator(network: Generator, out: Path, recordings: Recordings, provenance: dict) -> dict[str, float]:
    """Calibrate it on the held-out performers, and return its scores there."""
    device = network.plan_mark.device
    held_out = (
        make_lessons(Corpus(recordings.held_out, device), 0, *_SCORED, network.window) if recordings.held_out else []
    )
    scores = stages.scores_on(network.eval(), held_out)
    calibration = calibrate(network, held_out) if held_out else network.calibration
    description = {
        "kind": "reconstructor",
        "shape": network.shape,
        "untrained": sorted(network.untrained),
        "data": recordings.summary(),
        "held_out_scores": scores,
        "calibration": calibration.double().round(decimals=3).tolist(),
    }
    save_model(out, as_bytes(network.state_dict()), description | provenance)
    return scores


def checkpoint_for(out: Path, steps: int, seed: int) -> Path:
    """Refuse a run that could not end well."""
    if steps < 1 or seed < 0:
        raise InputError("the steps must be 1 or more, and the seed 0 or more")
    require_new(out)
    return out.with_name(out.name + ".checkpoint")


def require_new(out: Path) -> None:
    if out.exists():
        raise InputError(f"{out}: it already exists; delete it, or name another file")
    require_writable(out.parent)
