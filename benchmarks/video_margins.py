"""Do the margins hold on the real detector? Measures held-out rendered takes, and compares with their true motion.

python -m benchmarks.video_margins TAKES

TAKES is the validation folder that `benchmarks.detector_errors record` writes.
"""

from collections import defaultdict
from pathlib import Path

import numpy as np

from benchmarks.common import parser_of, shipped_compiler
from taolu.generator.inference import load_network
from taolu.generator.reconstruction import reconstruct_motion
from taolu.motion.skeleton import SIDES
from taolu.ontology.measuring import margin
from taolu.ontology.readings import Readings
from taolu.synthetic.exact import exact_motion
from taolu.synthetic.rendering.takes import read_takes

QUANTITIES = ["knee_bend", "thigh_angle", "stride", "weight_share", "toe_out", "trunk_angle", "elbow_bend"]
QUANTITIES += ["upper_arm_angle", "wrist_height", "wrist_ahead"]


def main() -> None:
    parser = parser_of(__doc__)
    parser.add_argument("takes", type=Path)
    network, entries = load_network()[0], shipped_compiler().entries
    misses = defaultdict(list)
    for take in read_takes(parser.parse_args().takes):
        if take.observation.seen.any(1).mean() < 0.9:
            continue
        ours = Readings(reconstruct_motion(network, take.observation))
        true = Readings(exact_motion(take.truth - [0, take.floor, 0], take.fps))
        for name in QUANTITIES:
            for side in SIDES:
                reading = ours.reading(entries[name], side)
                error = reading.seen_values - true.values(entries[name], side)
                misses[name].append(np.c_[error, error / margin(entries[name], reading.errors)][np.isfinite(error)])
    print(f"{'':18}{'mean error':>12}{'median size':>12}{'in 1 margin':>12}{'in 2':>8}")
    for name, parts in [*misses.items(), ("all", [part for own in misses.values() for part in own])]:
        error, margins = np.concatenate(parts).T
        sizes = f"{error.mean():12.2f}{np.median(abs(error)):12.2f}" if name != "all" else " " * 24
        print(f"{name:18}{sizes}{np.mean(abs(margins) <= 1):12.0%}{np.mean(abs(margins) <= 2):8.0%}")


if __name__ == "__main__":
    main()
