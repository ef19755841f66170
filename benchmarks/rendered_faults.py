"""Are planted faults caught in rendered video, and good takes left alone?

python -m benchmarks.rendered_faults FOLDER [--each N] [--seed N]

Each style gets N techniques, filmed once well and once with a clear fault, from the angle that suits the rule.
The videos are kept in FOLDER, and made only once.
"""

import zlib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

import taolu
from benchmarks.common import parser_of
from taolu.motion.skeleton import both
from taolu.ontology.graph import Graph
from taolu.ontology.judging import Check
from taolu.ontology.readings import Readings
from taolu.ontology.viewpoints import best_view
from taolu.ontology.yaml_files import SHIPPED_FILES, read_knowledge
from taolu.pipeline.rehearsal import FPS, Rehearsal
from taolu.report.document import Report
from taolu.synthetic.exact import exact_motion
from taolu.synthetic.poser import perform

STYLES = ["taijiquan", "baguazhang", "xingyiquan", "shaolin", "choylifut", "wingchun"]
CLEAR = 0.55  # the closeness of a clear fault is under this: 13 degrees, or 9 cm, past its limit
WIDEST = 60  # degrees from the front; any farther and one limb hides the other


class Case(NamedTuple):
    technique: str
    rule: str
    good: np.ndarray
    faulty: np.ndarray
    facing: float


def cases(graph: Graph, style: str, seed: int) -> Iterator[Case]:
    """Techniques in a random order, each with a random one of its rules that can be clearly broken."""
    rehearsal, rng = Rehearsal(graph, style), np.random.default_rng(seed)
    for number in rng.permutation(len(rehearsal.techniques)):
        technique = rehearsal.syllabus.techniques[number]
        rules = [rule for rule in technique.rules if not rule.lineages]
        for rule in (rules[index] for index in rng.permutation(len(rules))):
            poses = rehearsal.faulty(technique, rule, size=1.8)
            checks = rehearsal.watch(poses)[1] if poses else []
            check = next(
                (c for c in checks if c.rule.id == rule.id and c.verdict == "fail" and c.closeness < CLEAR), None
            )
            if check:
                faulty = perform(poses, FPS)
                yield Case(
                    technique.id, rule.id, perform(rehearsal.good(technique.id), FPS), faulty, facing(faulty, check)
                )
                break


def facing(points: np.ndarray, check: Check) -> float:
    side, focus = check.side or "left", check.segment.focus
    toward_side = 1 if side == "left" else -1
    bearing = 45 * toward_side
    if not (check.rule.quantity.is_span or check.rule.quantity.is_rate):
        bearing = best_view(check.rule.quantity, side, focus, Readings(exact_motion(points, FPS)))[1]
        bearing = WIDEST * toward_side if abs(bearing) > 70 else bearing
    lefts = np.subtract(*points[:, both("hip")].swapaxes(0, 1))
    at_focus, on_the_whole = (np.degrees(np.arctan2(-left[2], left[0])) for left in (lefts[focus], lefts.sum(0)))
    return float(on_the_whole - at_focus - bearing)


def outcome(report: Report, case: Case, faulty: bool) -> str:
    if not faulty:
        return "good, accused" if report.summary.failed else "good, left alone"
    verdicts = {check.verdict for check in report.checks if check.rule == case.rule}
    return next(
        (f"fault, {each}" for each in ("fail", "cannot-tell", "pass") if each in verdicts), "fault, not spotted"
    )


def show(name: str, tally: Counter) -> None:
    faults, good = (sum(count for key, count in tally.items() if key.startswith(kind)) for kind in ("fault", "good"))
    caught, accused = tally["fault, fail"], tally["good, accused"]
    print(
        f"{name:12} caught {caught} of {faults}, accused {accused} of {good}", dict(sorted(tally.items())), flush=True
    )


def main() -> None:
    from taolu.synthetic.rendering.footage import write_video
    from taolu.synthetic.rendering.scene import stage

    parser = parser_of(__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--each", type=int, default=8)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--render-only", action="store_true")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    graph, total = read_knowledge(SHIPPED_FILES), Counter()
    for style in STYLES:
        studio, tally = taolu.Studio(style=style), Counter()
        for _, case in zip(range(options.each), cases(graph, style, options.seed), strict=False):
            for faulty, points in enumerate((case.good, case.faulty)):
                # The seed gives the body, clothes, room and lens. Those of training are under a million.
                seed = 10**6 + zlib.crc32(f"{options.seed} {case.technique} {case.rule} {faulty}".encode())
                video = options.folder / f"{case.technique}-{'faulty' if faulty else 'good'}-{seed}.mp4"
                if not video.exists():
                    write_video(stage(points, FPS, seed, facing=case.facing), video)
                if not options.render_only:
                    tally[outcome(studio.reconstruct(video).report, case, faulty)] += 1
        show(style, tally)
        total += tally
    show("all", total)


if __name__ == "__main__":
    main()
