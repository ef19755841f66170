"""Does naming the technique help to fill in a hidden limb, and does it leave a student's faults alone?

python -m benchmarks.knowledge hidden PACKS [--weights FILE] [--every N]
python -m benchmarks.knowledge faithful|words [--weights FILE]

PACKS is the referee's data/recognition. The generator never trained on it; only its training splits are read.
"""

import csv
from collections import Counter, defaultdict
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch

from benchmarks.common import parser_of, shipped_compiler
from benchmarks.recognition_packs import observations
from taolu.errors import InputError
from taolu.generator.inference import SHIPPED_WEIGHTS, load_network
from taolu.generator.limbs import LIMBS, MIDDLES, TIPS
from taolu.generator.network import Generator
from taolu.generator.reconstruction import reconstruct_motion
from taolu.generator.script import Move
from taolu.generator.textbook import posed_techniques
from taolu.motion.motion import Motion
from taolu.motion.observation import Observation
from taolu.motion.skeleton import POINTS, SIDES
from taolu.motion.vectors import length
from taolu.ontology.compiler import Compiler
from taolu.ontology.measuring import measure_rule
from taolu.ontology.readings import Readings
from taolu.pipeline.guidance import Hint, guided, read_hint
from taolu.pipeline.rehearsal import FPS, Rehearsal
from taolu.recognizer.lessons import side_of
from taolu.synthetic import camera, damage
from taolu.synthetic.bodies import BODY
from taolu.synthetic.chance import Chance
from taolu.synthetic.exact import exact_motion
from taolu.synthetic.poser import perform

NAMES = {
    "karate_techniques": {
        "age_uke": "karate.age_uke",
        "empi": "karate.age_empi",
        "gedan_barai": "karate.gedan_barai",
        "hiza_geri": "karate.hiza_geri",
        "mae_geri": "karate.mae_geri",
        "yoko_geri": "karate.yoko_geri",
    },
    "precog": {"punch": "straight_punch", "front_kick": "front_kick", "side_kick": "side_kick"},
}
EDGE = 0.1  # of a clip is left in view at each end


class Setting(NamedTuple):
    network: Generator
    compiler: Compiler

    def named(self, source: Observation, motion: Motion, technique: str) -> Motion:
        return guided(self.network, source, motion, Hint([Move(technique)]), self.compiler)


def hidden(setting: Setting, packs: Path, every: int) -> None:
    """The acting limb is lost for the middle four fifths of each clip. The side is not said."""
    rng, posed, errors = np.random.default_rng(0), posed_techniques(setting.compiler), defaultdict(list)
    for pack, names in NAMES.items():
        for whole, label in list(observations(packs / f"{pack}.npz"))[::every]:
            if not (technique := next((name for word, name in names.items() if word in label), None)):
                continue
            limb = 2 * (setting.compiler.entries[technique].kind == "kick") + SIDES.index(side_of(label) or "left")
            frames, joints = (
                slice(*(round(share * len(whole.times)) for share in (EDGE, 1 - EDGE))),
                [MIDDLES[limb], TIPS[limb]],
            )
            points = whole.points.copy()
            points[frames, np.flatnonzero(LIMBS[limb])] = np.nan
            plain = reconstruct_motion(setting.network, source := replace(whole, points=points), lenient=True)
            # In a shuffled graph the name leads to another technique's poses and edges.
            motions = plain, *(setting.named(source, plain, name) for name in (technique, rng.choice(posed)))
            truth = whole.points[frames, joints]
            own = [1000 * np.nanmean(length(motion.positions[frames, joints] - truth)) for motion in motions]
            for group in (technique, pack, "all"):
                errors[group].append(own)
    print(
        "| | Clips | Knowledge off, mm | Named | Shuffled graph | Lower than off | than shuffled |\n" + "|-" * 7 + "|"
    )
    for group, rows in sorted(errors.items(), key=lambda item: len(item[1])):
        off, named, shuffled = np.mean(rows, 0)
        print(
            f"| {group} | {len(rows)} | {off:.0f} | {named:.0f} | {shuffled:.0f} |",
            f"{1 - named / off:.0%} | {1 - named / shuffled:.0%} |",
        )


def filmed(points: np.ndarray, seed: int, hide: int) -> Observation:
    """By training's camera and detector, with one arm lost throughout so that knowledge has something to do."""
    chance, truth = Chance(seed, 1, torch.device("cpu")), torch.tensor(points[:, : len(BODY)].T[None]).float()
    found = damage.as_detected(chance, camera.film(chance, truth).picture, torch.tensor([float(FPS)]))
    pixels, scores = np.full((len(points), len(POINTS), 2), np.nan), np.zeros((len(points), len(POINTS)))
    scores[:, : len(BODY)] = (found.scores[0].T * ~LIMBS[hide]).numpy()
    pixels[:, : len(BODY)] = 400 * found.points[0, :2].permute(2, 1, 0).numpy() * [1, -1] + 500
    return Observation(np.where(scores[..., None] > 0, pixels, np.nan), np.arange(len(points)) / FPS, scores)


def faithful(setting: Setting, takes: int = 3) -> None:
    """A fault's size is how far it moves the rule's measure from a good take's, both filmed alike."""
    kept, rng = defaultdict(list), np.random.default_rng(1)
    for style in ("karate", "changquan", "shaolin"):
        rehearsal = Rehearsal(setting.compiler.graph, style)
        for technique in (each for each in rehearsal.techniques.values() if each.kind in ("stance", "kick")):
            rules = [
                rule for rule in technique.rules if not (rule.at or rule.quantity.is_span or rule.quantity.is_rate)
            ]
            rules = [rule for rule in rules if not set(rule.quantity.points) & {"lead_wrist", "other_wrist"}]
            if not rules or not (poses := rehearsal.faulty(technique, rule := rules[rng.integers(len(rules))], 1.5)):
                continue
            segment = next(each for each in rehearsal.watch(poses)[0] if each.technique is technique)
            side = segment.side or "left" if rule.side != "other" else "right"
            pair = [perform(each, FPS) for each in (rehearsal.good(technique.id), poses)]

            def size(motions: list[Motion], rule=rule, side=side, segment=segment) -> float:  # noqa: ANN001
                good, bad = (measure_rule(rule, side, segment, Readings(each)).value for each in motions)
                return np.nan if good is None or bad is None else bad - good

            if not abs(true := size([exact_motion(points, FPS) for points in pair])) > 1e-3:
                continue
            for seed in rng.integers(10**6, size=takes).tolist():
                sources = [filmed(points, seed, seed % 2) for points in pair]
                plain = [reconstruct_motion(setting.network, source, lenient=True) for source in sources]
                named = [setting.named(*each, technique.id) for each in zip(sources, plain, strict=True)]
                kept[technique.kind].append((size(plain) / true, size(named) / true))
    print("| | Takes | Median size kept, off | Named | Mean, off | Named | Takes that keep 85% |\n" + "|-" * 7 + "|")
    for kind, rows in (kept | {"all": sum(kept.values(), [])}).items():
        shares = np.array([row for row in rows if np.isfinite(row).all()])
        cells = *np.median(shares, 0), *shares.clip(-1, 2).mean(0), (shares[:, 1] >= 0.85).mean()
        print(f"| {kind} | {len(shares)} | " + " | ".join(f"{cell:.0%}" for cell in cells) + " |")


def words(setting: Setting) -> None:
    """Model-written descriptions that are not in the graph, and sentences about something else."""
    outcomes: Counter[str] = Counter()
    with Path(__file__).with_name("descriptions.tsv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            try:
                moves = read_hint("describe", row["words"], *setting, row["style"] or None).moves
                outcome = "right" if [move.technique for move in moves] == [row["technique"]] else "wrong"
            except InputError:
                outcome = "refused"
            outcomes[f"{'descriptions' if row['technique'] else 'other sentences'} {outcome}"] += 1
    print(dict(sorted(outcomes.items())))


def main() -> None:
    parser = parser_of(__doc__)
    parser.add_argument("part", choices=["hidden", "faithful", "words"])
    parser.add_argument("packs", type=Path, nargs="?")
    parser.add_argument("--weights", type=Path, default=SHIPPED_WEIGHTS)
    parser.add_argument("--every", type=int, default=1, help="take only every Nth clip")
    options = parser.parse_args()
    setting = Setting(load_network(options.weights)[0], shipped_compiler())
    parts = {"hidden": partial(hidden, packs=options.packs, every=options.every), "faithful": faithful, "words": words}
    parts[options.part](setting)


if __name__ == "__main__":
    main()
