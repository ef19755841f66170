"""How often is a technique named, or a student faulted, where it was not performed?

python -m benchmarks.lookalikes FOLDER [STYLE...] [--held-out] [--among A,B] [--model MODEL]

FOLDER is the one given to `taolu train`. Its clips that are not marked martial stand for everyday movement.
The shipped encoder learned from most of them; --held-out takes only the performers that it did not see.
"""

import csv
from collections import Counter
from pathlib import Path

import numpy as np

from benchmarks.common import parser_of
from taolu.formats.reading import read_file
from taolu.generator.teaching.corpus import is_held_out
from taolu.ontology.judging import judge
from taolu.ontology.readings import Readings
from taolu.ontology.yaml_files import SHIPPED_FILES, read_knowledge
from taolu.pipeline.recognition import Recognizer
from taolu.pipeline.rehearsal import FPS, Rehearsal
from taolu.recognizer.takes import take_of_motion
from taolu.recognizer.timeline import spot
from taolu.synthetic.exact import exact_motion
from taolu.synthetic.poser import perform

STYLES = ["taijiquan", "baguazhang", "xingyiquan", "shaolin", "choylifut", "wingchun"]
STYLES += ["changquan", "nanquan", "karate", "boxing", "baduanjin"]


def everyday(folder: Path, clips: int, seed: int, held_out: bool) -> list[Readings]:
    rows = [(index, row) for index in sorted(folder.rglob("clips.csv")) for row in csv.DictReader(index.open())]
    rows = [(index, row) for index, row in rows if is_held_out(row["performer"]) or not held_out]
    files = [index.parent / row["file"] for index, row in rows if row["martial"] == "0"]
    motions = []
    for file in np.random.default_rng(seed).permutation(files)[:clips]:
        capture = read_file(file)
        points = capture.points[:, :25] - [0, np.percentile(capture.points[:, :22, 1].min(1), 10), 0]
        motions.append(exact_motion(points, 1 / np.median(np.diff(capture.times))))
    return [Readings(motion) for motion in motions]


def on_everyday(rehearsal: Rehearsal, clips: list[Readings]) -> tuple[Counter, Counter]:
    """The techniques that were named, and those of them that failed a check."""
    named, faulted = Counter(), Counter()
    for readings in clips:
        segments = spot(rehearsal.syllabus.techniques, readings)
        named.update(segment.technique.id for segment in segments)
        failed = {id(check.segment): check.segment for check in judge(segments, readings) if check.verdict == "fail"}
        faulted.update(segment.technique.id for segment in failed.values())
    return named, faulted


def on_unknown(rehearsal: Rehearsal) -> list[bool]:
    """Whether each posture, performed well but taken out of the graph, is failed as another."""
    techniques, faulted = rehearsal.syllabus.techniques, []
    for technique in (each for each in techniques if each.by_pose):
        readings = Readings(exact_motion(perform(rehearsal.good(technique.id), FPS), FPS))
        checks = judge(spot([each for each in techniques if each is not technique], readings), readings)
        faulted.append(any(check.verdict == "fail" for check in checks))
    return faulted


def main() -> None:
    parser = parser_of(__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("styles", nargs="*", default=STYLES)
    parser.add_argument("--clips", type=int, default=150)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--held-out", action="store_true")
    parser.add_argument("--among")
    parser.add_argument("--model")
    options = parser.parse_args()
    graph, clips = (
        read_knowledge(SHIPPED_FILES),
        everyday(options.folder, options.clips, options.seed, options.held_out),
    )
    minutes = sum(readings.motion.duration for readings in clips) / 60
    print(f"{minutes:.0f} minutes of everyday movement")
    for option in ("among", "model"):
        if value := getattr(options, option):
            recognizer = Recognizer(**{option: value})
            found = sum(len(recognizer.read(take_of_motion(each.motion), each.motion).found) for each in clips)
            print(f"--{option:10} a minute: {found / minutes:.2f} named")
    for style in options.styles:
        rehearsal = Rehearsal(graph, style)
        (named, faulted), unknown = on_everyday(rehearsal, clips), on_unknown(rehearsal)
        print(
            f"{style:12} a minute: {named.total() / minutes:.2f} named, {faulted.total() / minutes:.2f} faulted;",
            f"unknown postures faulted: {sum(unknown)} of {len(unknown)}; most named:",
            *(f"{name.partition('.')[2]} {count}" for name, count in named.most_common(6)),
        )


if __name__ == "__main__":
    main()
