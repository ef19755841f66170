"""How far `taolu numbers` is from the truth on real karate, and how often its margins hold.

python -m benchmarks.research_numbers [--performer s3] [--seed 0] [--trials 8]

The truth is the same measure on the undamaged capture, at 30 frames a second.
"""

import argparse
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np

import taolu
from benchmarks.common import parser_of
from benchmarks.karate_routines import LABELS, karate_routine, write
from taolu.report.numbers.tables import Measures

_SAME_PEAK = 0.1  # seconds
_FAST = 1.5  # m/s


def pairs(truth: Measures, found: Measures) -> Iterator[tuple[str, np.ndarray, np.ndarray]]:
    """Each measure's errors, with their margins."""
    for true, own in zip(truth.angles + truth.balance, found.angles + found.balance, strict=True):
        # A camera has axes of its own, and one foot's weight is the rest of the other's.
        if own.measure not in ("com_x", "com_z") and (own.measure, own.side) != ("weight_share", "right"):
            frames = min(len(true.values), len(own.values))
            yield f"{own.measure} ({own.unit})", own.values[:frames] - true.values[:frames], own.margins[:frames]
    for true_move in truth.moves:
        for move in found.moves if true_move.tip.speed >= _FAST else []:
            tip, true_tip = move.tip, true_move.tip
            if (move.side, tip.joint) == (true_move.side, true_tip.joint) and abs(
                tip.time - true_tip.time
            ) < _SAME_PEAK:
                yield "peak speed (m/s)", np.array([tip.speed - true_tip.speed]), np.array([tip.speed_margin])
                leads = [(a.lead - b.lead, a.lead_margin) for a, b in zip(move.links, true_move.links, strict=True)]
                yield "lead (s)", *np.array(leads).T


def accuracy(options: argparse.Namespace, folder: Path) -> None:
    rng, rows = np.random.default_rng(options.seed), defaultdict(list)
    for _ in range(options.trials):
        performance = karate_routine(options.performer, list(rng.choice(LABELS, 8)), rng)
        clean = taolu.check(write(performance, folder / "clean.csv", "clean", rng))
        truth = taolu.numbers(clean).measures
        for how in ("captured", "filmed"):
            file = write(performance, folder / f"{how}.csv", how, rng)
            for name, errors, margins in pairs(truth, taolu.numbers(file, height=clean.motion.height).measures):
                rows[how, name].append(np.stack([errors, margins])[:, np.isfinite(errors)])
    print("input | measure | values | mean error | mean size of error | within one margin | within two")
    for (how, name), parts in sorted(rows.items()):
        errors, margins = np.hstack(parts)
        if len(errors):
            held = " | ".join(f"{(abs(errors) <= times * margins).mean():.0%}" for times in (1, 2))
            print(f"{how} | {name} | {len(errors)} | {errors.mean():+.3f} | {abs(errors).mean():.3f} | {held}")


if __name__ == "__main__":
    parser = parser_of(__doc__)
    parser.add_argument("--performer", default="s3")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--trials", type=int, default=8)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as place:
        accuracy(arguments, Path(place))
