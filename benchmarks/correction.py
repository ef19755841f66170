"""Does `correct` mend what fails, and harm nothing? On faults planted in the graph's techniques, and on real captures.

python -m benchmarks.correction CACHE [--seed N] [--each N] [--styles S ...] [--captures FOLDER] [--weights FILE]

CACHE is a folder that keeps the planted faults, which are slow to find. FOLDER is the one given to `taolu train`.
"""

import csv
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.common import parser_of
from benchmarks.margins import filmed_takes
from taolu.formats.reading import read_file
from taolu.generator.correcting.footing import planted_points, worst_drift
from taolu.generator.correcting.pacing import at_frames
from taolu.generator.correcting.solving import correction
from taolu.generator.correcting.verdicts import is_within
from taolu.generator.inference import SHIPPED_WEIGHTS, load_network
from taolu.generator.reconstruction import reconstruct_motion
from taolu.generator.teaching.corpus import recorded_clip
from taolu.motion.kinematics import with_nose_and_heels
from taolu.motion.motion import Motion
from taolu.motion.skeleton import FOOT_POINTS
from taolu.motion.timing import steady_rate
from taolu.motion.vectors import length
from taolu.ontology.compiler import compiled
from taolu.ontology.graph import Graph
from taolu.ontology.syllabus import Syllabus, syllabus_of
from taolu.ontology.yaml_files import SHIPPED_FILES, read_knowledge
from taolu.pipeline.rehearsal import FPS, Rehearsal
from taolu.synthetic.bodies import BODY
from taolu.synthetic.exact import exact_motion
from taolu.synthetic.poser import perform
from taolu.synthetic.windows import Clip

REAL_STYLES = ("karate", "changquan", "shaolin", "boxing", "taijiquan")
Case = tuple[str, Motion, Syllabus]


def added_slide(original: Motion, changed: Motion) -> float:
    """Metres a second by which planted feet, each at its stiller end, move over the floor more than they did."""
    planted = planted_points(original)
    planted = (planted[1:] & planted[:-1]).reshape(-1, 2, 2).any(1)
    before, after = (
        length(np.diff(motion.positions[:, FOOT_POINTS, ::2], axis=0)).reshape(-1, 2, 2).min(1)[planted]
        for motion in (original, changed)
    )
    return float((after - before).mean() * original.fps) if planted.any() else 0.0


def planted(graph: Graph, style: str, each: int, seed: int, cache: Path) -> Iterator[Case]:
    """So many faults of a style, with its kinds of rule taken in turn so that the rare ones are there."""
    rehearsal, rng, kinds = Rehearsal(graph, style), np.random.default_rng(seed), defaultdict(list)
    for technique in rehearsal.syllabus.techniques:
        for rule in technique.rules:
            if technique.steps and not rule.lineages:
                kinds[rule.quantity.measure, rule.at].append((technique, rule))
    turns = [
        (turn + rng.random(), pairs[at])
        for pairs in kinds.values()
        for turn, at in enumerate(rng.permutation(len(pairs)))
    ]
    for _, (technique, rule) in sorted(turns, key=lambda turn: turn[0])[:each]:
        name = f"{technique.id} {rule.id}"
        file = cache / f"{graph.hash[:8]} {''.join(c if c.isalnum() else '_' for c in name)}.npy"
        if not file.exists():
            poses = rehearsal.faulty(technique, rule)
            np.save(file, perform(poses, FPS) if poses else [])
        if len(points := np.load(file)):
            yield name, exact_motion(points, FPS), rehearsal.syllabus


def figures(title: str, cases: Iterable[Case], verbose: bool) -> None:
    counts: Counter[str] = Counter()
    spread, kinds = defaultdict(list), defaultdict(list)
    for name, motion, syllabus in cases:
        began = time.process_time()
        before, after = correction(motion, syllabus)
        if not before.faults:
            continue
        seconds, twins = time.process_time() - began, [after.twin(fault, before) for fault in before.faults]
        fixed = [twin is not None and twin.verdict == "pass" for twin in twins]
        for fault, passes in zip(before.faults, fixed, strict=True):
            kinds[f"{fault.rule.quantity.measure} {fault.rule.at}".strip()].append(passes)
        counts.update(
            {
                "recordings with a fault": 1,
                "failed checks": len(twins),
                "  now pass": sum(fixed),
                "  now within the limit, but by less than the margin": sum(map(is_within, twins)) - sum(fixed),
                "passed checks": sum(check.verdict == "pass" for check in before.checks),
                "  now undecided or no longer made": len(after.losses(before)),
                "checks that fail and did not": len(after.harms(before)),
            }
        )
        spread["seconds a failed check"].append(seconds / len(twins))
        spread["times real time"].append(motion.duration / seconds)
        paced = at_frames(motion, after.origins)
        moved, slide = 100 * length(after.motion.positions - paced.positions), 1000 * added_slide(paced, after.motion)
        if moved.any():
            changed = moved.any(1)
            slide_there = slide / changed.mean()
            lowest = [each.positions[changed][:, FOOT_POINTS, 1].min() for each in (paced, after.motion)]
            jerks = [length(np.diff(each.positions, 3, axis=0)).mean() for each in (paced, after.motion)]
            spread["added slide in changed frames, mm/s"].append(slide_there)
            spread["most added travel of a foot in one contact, mm"].append(1000 * worst_drift(paced, after.motion))
            spread["lowest foot point sinks by, mm"].append(1000 * (lowest[0] - lowest[1]))
            spread["mean jerk, times the original's"].append(jerks[1] / jerks[0])
            spread["mean move of a joint in changed frames, cm"].append(moved[changed].mean())
            spread["greatest move, cm"].append(moved.max())
        if verbose:
            left = [fault.rule.id for fault, passes in zip(before.faults, fixed, strict=True) if not passes]
            sizes = f"{moved.max():.0f} cm, {slide:.1f} mm/s, {seconds:.1f} s"
            print(f"    {name}: {sum(fixed)}/{len(fixed)}, {len(after.losses(before))} lost, {sizes}", *left)
    if not counts:
        return
    print(title)
    for label, count in counts.items():
        print(f"  {label:56}{count:6}" + (f" ({count / counts['failed checks']:.1%})" if label == "  now pass" else ""))
    for label, values in spread.items():
        print(f"  {label:56}median {np.median(values):6.2f}, from {min(values):6.2f} to {max(values):6.2f}")
    print("  by kind:", ", ".join(f"{kind} {sum(passes)}/{len(passes)}" for kind, passes in sorted(kinds.items())))


def martial_clips(folder: Path) -> list[tuple[str, Clip]]:
    listed = [
        (index.parent, row) for index in sorted(folder.rglob("clips.csv")) for row in csv.DictReader(index.open())
    ]
    clips = []
    for name in (
        place / row["file"] for place, row in listed if row.get("martial", "").lower() in ("1", "true", "yes")
    ):
        content = read_file(name)
        points = with_nose_and_heels(content) if isinstance(content, Motion) else content.points[:, : len(BODY)]
        clips.append((name.stem, recorded_clip(points, steady_rate(content.times)[0], martial=True)))
    return clips


def captured(clips: list[tuple[str, Clip]], syllabi: list[Syllabus], count: int, seed: int) -> Iterator[Case]:
    """Up to twenty seconds of each clip, as captured, under a style that may not be the performer's."""
    rng = np.random.default_rng(seed)
    for turn, number in enumerate(rng.permutation(len(clips))[:count]):
        name, clip = clips[number]
        first = rng.integers(max(1, len(clip.points) - round(20 * clip.fps)))
        motion = exact_motion(clip.points[first : first + round(20 * clip.fps)].astype(float), clip.fps)
        syllabus = syllabi[turn % len(syllabi)]
        yield f"{name} {syllabus.style.id}", replace(motion, contacts=np.zeros_like(motion.contacts)), syllabus


def filmed(clips: list[Clip], syllabi: list[Syllabus], count: int, seed: int, weights: Path) -> Iterator[Case]:
    """Through a simulated camera and detector, and the network."""
    network, _ = load_network(weights)
    for number, (_, observation) in enumerate(filmed_takes(clips, count, seed)):
        motion = reconstruct_motion(network, observation, lenient=True)
        yield from ((f"take {number} {syllabus.style.id}", motion, syllabus) for syllabus in syllabi)


def main() -> None:
    parser = parser_of(__doc__)
    parser.add_argument("cache", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--each", type=int, default=14, help="faults to plant in each style")
    parser.add_argument("--styles", nargs="+", help="to plant them in; by default all")
    parser.add_argument("--captures", type=Path)
    parser.add_argument("--clips", type=int, default=40, help="real clips to correct as captured")
    parser.add_argument("--takes", type=int, default=24, help="stretches of them to film")
    parser.add_argument("--weights", type=Path, default=SHIPPED_WEIGHTS)
    parser.add_argument("--verbose", action="store_true")
    options = parser.parse_args()
    options.cache.mkdir(parents=True, exist_ok=True)
    graph = read_knowledge(SHIPPED_FILES)
    styles = options.styles or [style.id for style in compiled(graph).of_kind("style")]
    cases = {
        "Planted faults": (
            case for style in styles for case in planted(graph, style, options.each, options.seed, options.cache)
        )
    }
    if options.captures:
        clips, syllabi = martial_clips(options.captures), [syllabus_of(compiled(graph), style) for style in REAL_STYLES]
        cases["Real captures"] = captured(clips, syllabi, options.clips, options.seed)
        if options.takes:
            cases["Real captures, filmed"] = filmed(
                [clip for _, clip in clips], syllabi, options.takes, options.seed, options.weights
            )
    for title, each in cases.items():
        figures(title, each, options.verbose)


if __name__ == "__main__":
    main()
