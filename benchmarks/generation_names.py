"""Show generated kicks and punches to a recogniser that starts from nothing and learns only from real captures."""

import pickle
from collections import Counter
from pathlib import Path

import torch

from benchmarks.recognition_packs import training_split
from taolu.generator.planning import plan_of
from taolu.generator.script import Move, style_of
from taolu.motion.skeleton import SIDES
from taolu.pipeline.generation import generated
from taolu.pipeline.studio import Studio
from taolu.recognizer.catalogue import SYSTEMS
from taolu.recognizer.clips import Reel
from taolu.recognizer.fitting import fit
from taolu.recognizer.lessons import Lessons
from taolu.recognizer.systems.base import Batch, Network
from taolu.recognizer.takes import Span, take_of_motion

SYSTEM, STEPS, SEEDS = SYSTEMS["realtime-undistilled"], 400, range(3)
BEFORE, AFTER = 0.7, 0.5  # seconds about the execution; the captured clips last about as long
# For each pack, its labels and the techniques that they stand for, with all the variants of each.
LABELS = {
    "precog": {"{}_front_kick": "front_kick", "{}_side_kick": "side_kick", "{}_punch": "straight_punch"},
    "karate_techniques": {"mae_geri_{}": "front_kick", "yoko_geri_{}": "side_kick"},
}


def taught(pack: Path, cache: Path | None) -> tuple[list[str], Network]:
    """The cache is the user's own file, written by an earlier run."""
    kept = cache / f"{pack.stem}.pickle" if cache else None
    if kept and kept.exists():
        return pickle.loads(kept.read_bytes())
    lessons = Lessons.of(training_split(pack))
    learned = lessons.labels, fit(SYSTEM, lessons, STEPS)
    if kept:
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_bytes(pickle.dumps(learned))
    return learned


def names(weights: Path | None, packs: Path, cache: Path | None) -> None:
    compiler, spans = Studio(weights=weights).compiler, dict[tuple[str, str], list[Span]]()
    for name in compiler.techniques:
        if (shape := compiler.ancestry(name)[0]) in LABELS["precog"].values():
            studio = Studio(style=style_of([Move(name)], compiler), weights=weights)
            for side, seed in ((side, seed) for side in SIDES for seed in SEEDS):
                focus = plan_of(compiler, [Move(name, side)], seed).executions[-1].start / 30
                take = take_of_motion(generated(studio, [Move(name, side)], seed).motion)
                spans.setdefault((shape, side), []).append(Span(take, max(0, focus - BEFORE), focus + AFTER))
    for pack, shapes in LABELS.items():
        labels, network = taught(packs / f"{pack}.npz", cache)
        for label, shape in shapes.items():
            right, wrong = 0, Counter[str]()
            for side in SIDES:
                with torch.no_grad():
                    chances = network.chances(Batch(Reel(own := spans[shape, side]).cut(torch.arange(len(own))), {}))
                given = Counter(labels[number] for number in chances.argmax(1))
                right, wrong = right + given.pop(label.format(side), 0), wrong + given
            print(f"{pack}, {len(labels)} labels, {shape}: {right} of {right + wrong.total()}; others {dict(wrong)}")
