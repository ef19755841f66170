"""The job that trains the recognisers' shipped encoder."""

from collections.abc import Callable
from os import PathLike
from pathlib import Path

import torch

from taolu.errors import InputError
from taolu.generator.teaching.corpus import read_recordings
from taolu.nn import training
from taolu.nn.model_file import as_bytes, save_model
from taolu.ontology.compiler import compiled
from taolu.ontology.yaml_files import SHIPPED_FILES, read_knowledge
from taolu.pipeline.defaults import PRETRAINING_STEPS
from taolu.pipeline.training import Training, checkpoint_for
from taolu.recognizer import everyday
from taolu.recognizer.material import RENDITIONS, Material
from taolu.recognizer.pretrained import Pretrained
from taolu.recognizer.pretraining import Pupil

_RATE, _LARGE = 2e-3, 30_000


def pretrain(
    folder: str | PathLike[str],
    out: str | PathLike[str],
    *,
    steps: int = PRETRAINING_STEPS,
    seed: int = 0,
    on_step: Callable[[int, dict[str, float]], None] = lambda step, losses: None,
    on_skip: Callable[[str], None] = lambda line: None,
) -> Training:
    """As `train`, on the same kind of folder. Its clips that are not marked martial stand for everyday movement."""
    out = Path(out)
    checkpoint, recordings = checkpoint_for(out, steps, seed), read_recordings(Path(folder), on_skip=on_skip)
    if all(clip.martial for clip in recordings.training):
        raise InputError(f"{folder}: it holds no everyday movement; some clips must not be marked martial")
    out.parent.mkdir(parents=True, exist_ok=True)

    compiler, share = compiled(read_knowledge(SHIPPED_FILES)), min(1, steps / PRETRAINING_STEPS)
    material = Material(recordings.training, compiler, seed, max(1, round(share * RENDITIONS)))
    with torch.random.fork_rng():
        torch.manual_seed(seed)
        pupil, network = Pupil(material).train(), Pretrained()
    plan = training.Plan(steps, checkpoint, f"{recordings.digest}-{compiler.graph.hash}-{seed}", _RATE)
    training.train(pupil, lambda step: pupil.losses(seed * 10**7 + step), plan, on_step)
    network.encoder = pupil.encoder.eval()
    everyday.learn_everyday(network, material, recordings.training, compiler, share)

    scores = everyday.held_out_scores(network, recordings.held_out)
    description = {
        "kind": "encoder",
        "steps": steps,
        "seed": seed,
        "graph": compiler.graph.hash,
        "data": recordings.summary(),
        "held_out_scores": scores,
    }
    save_model(out, as_bytes(network.state_dict(), _LARGE), description)
    checkpoint.unlink()
    return Training(out, scores)
