"""Do the margins hold? Films held-out motion with a simulated detector and compares with the true motion's report.

python -m benchmarks.margins FOLDER [--seed N] [--takes N]

FOLDER is the one given to `taolu train`; only its held-out performers, and drills of another seed, are used.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import numpy as np
import torch

from benchmarks.common import parser_of
from taolu.errors import NobodyError
from taolu.generator.inference import load_network
from taolu.generator.reconstruction import reconstruct_motion
from taolu.generator.teaching.corpus import read_recordings
from taolu.motion.motion import Motion
from taolu.motion.observation import Observation
from taolu.motion.skeleton import POINTS
from taolu.ontology.compiler import compiled
from taolu.ontology.judging import Check, judge
from taolu.ontology.readings import Readings
from taolu.ontology.syllabus import syllabus_of
from taolu.ontology.yaml_files import SHIPPED_FILES, read_knowledge
from taolu.recognizer.timeline import spot
from taolu.synthetic import camera, damage
from taolu.synthetic.chance import Chance
from taolu.synthetic.drills import random_drill
from taolu.synthetic.exact import exact_motion
from taolu.synthetic.windows import Clip, Corpus

FRAMES = 300


def filmed_takes(clips: list[Clip], takes: int, seed: int) -> Iterator[tuple[Motion, Observation]]:
    """True motions, and what a detector makes of each."""
    chance = Chance(10**9 + seed, takes, torch.device("cpu"))
    windows = Corpus(clips, chance.device).draw(chance, FRAMES)
    detected = damage.as_detected(chance, camera.film(chance, windows.points).picture, windows.fps)
    for points, picture, scores, fps in zip(windows.points, detected.points, detected.scores, windows.fps, strict=True):
        truth = exact_motion(points.double().numpy().T, fps.item())
        unmodelled = (0, len(POINTS) - len(scores))
        pixels = np.pad(picture[:2].numpy().T * [300, -300], [(0, 0), unmodelled, (0, 0)])
        yield truth, Observation(pixels, truth.times, np.pad(scores.numpy().T, [(0, 0), unmodelled]))


def same_check(check: Check, others: list[Check]) -> Check | None:
    def overlaps(other: Check) -> bool:
        return max(check.segment.start, other.segment.start) < min(check.segment.held.stop, other.segment.held.stop)

    return next((o for o in others if (o.rule.id, o.side) == (check.rule.id, check.side) and overlaps(o)), None)


def compare(pairs: list[tuple[Motion, Motion]]) -> dict[str, list[bool]]:
    graph, hits = read_knowledge(SHIPPED_FILES), defaultdict(list)
    syllabi = [syllabus_of(compiled(graph), style) for style in ("karate", "changquan", "taijiquan")]
    for pair in pairs:
        readings = [Readings(motion) for motion in pair]
        for syllabus in syllabi:
            true, ours = (judge(spot(syllabus.techniques, r), r) for r in readings)
            for check in true:
                other = same_check(check, ours)
                if other and other.measurement.value is not None:
                    inside = abs(other.measurement.value - check.measurement.value) <= other.measurement.margin
                    hits["true value within the margin"].append(inside)
                    hits[f"  {check.rule.quantity.id}"].append(inside)
                if check.verdict != "cannot-tell":
                    decided = other is not None and other.verdict != "cannot-tell"
                    hits["decided"].append(decided)
                    if decided:
                        hits["wrong, of those decided"].append(other.verdict != check.verdict)
            for check in ours:
                if check.verdict == "fail":
                    other = same_check(check, true)
                    hits["failures that the true motion does not show"].append(not other or other.verdict == "pass")
    return hits


def validation_clips(folder: Path, seed: int) -> dict[str, list[Clip]]:
    rng = np.random.default_rng(10**9 + seed)
    return {
        "held-out performers": [clip for clip in read_recordings(folder).held_out if len(clip.points) > 12 * clip.fps],
        "drills": [Clip(random_drill(rng, 50)[:, :25], 50, 1) for _ in range(40)],
    }


def main() -> None:
    parser = parser_of(__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--takes", type=int, default=150)
    options = parser.parse_args()
    network, _ = load_network()
    for name, clips in validation_clips(options.folder, options.seed).items():
        pairs = []
        for truth, filmed in filmed_takes(clips, options.takes, options.seed):
            with suppress(NobodyError):  # the damage may leave too little of a body
                pairs.append((truth, reconstruct_motion(network, filmed)))
        hits = compare(pairs)
        print(f"{name}, {len(pairs)} takes")
        for figure, outcomes in sorted(hits.items(), reverse=True):
            if len(outcomes) >= 20:
                print(f"  {figure:46}{np.mean(outcomes):7.1%} of {len(outcomes)}")


if __name__ == "__main__":
    main()
