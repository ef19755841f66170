"""How well is a long gap filled, against blending across it?

python -m benchmarks.completion FOLDER [--weights FILE] [--seed N] [--sheets FOLDER]

FOLDER is the one given to `taolu train`. Whole postures are cut out of the graph's routines, performed with other
bodies, timing and form, and whole techniques out of CMU's karate and boxing captures. The routines come from the same
key poses as the fill, so they show whether the right way is found; only the captures show how near real people it is.
"""

import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from benchmarks.common import parser_of
from taolu.formats.reading import read_file
from taolu.generator.completing import filled
from taolu.generator.rigging import ANKLES, STANDARD, TOES, about_up, heading_of, retargeted
from taolu.generator.script import Move
from taolu.generator.stretches import points_of
from taolu.motion.motion import JointState, Motion
from taolu.motion.skeleton import MIRROR
from taolu.motion.vectors import length, rotate
from taolu.pipeline.bridging import with_gaps_filled
from taolu.pipeline.studio import Studio
from taolu.report.figure import Canvas
from taolu.synthetic.choreography import from_rest, key_poses
from taolu.synthetic.exact import exact_motion
from taolu.synthetic.faults import FIELDS, nudged
from taolu.synthetic.poser import arrivals, perform

FPS = 30
ROUTINES = {"taijiquan.form_24": 8, "changquan.wubuquan": 4, "baduanjin.standing_set": 2}
ROUTINES |= {"xingyiquan.wuxing_lianhuan_quan": 4}
CAPTURES = {"karate": ["135_01", "135_04", "135_05", "135_06", "135_09", "135_10"], "boxing": ["14_01", "13_17"]}
COLUMNS = ("joints mm", "pose mm", "slide mm/s", "seam mm/s")


class Case(NamedTuple):
    name: str
    style: str
    truth: Motion
    gap: slice
    moves: list[Move]


def excerpt(name: str, style: str, points: np.ndarray, start: float, end: float, moves: list[Move]) -> Case:
    first = max(0, round((start - 10) * FPS))
    gap = slice(round(start * FPS) - first, round(end * FPS) - first)
    return Case(name, style, exact_motion(points[first : round((end + 10) * FPS)], FPS), gap, moves)


def routine_cases(studio: Studio, rng: np.random.Generator) -> Iterator[Case]:
    for routine, count in ROUTINES.items():
        parts, steps, habit = studio.compiler.parts(routine), [], rng.normal(size=FIELDS)
        tempo = rng.uniform(0.9, 1.4)
        for step in (step for part in parts for step in part.steps):
            habit = 0.8 * habit + 0.6 * rng.normal(size=FIELDS)
            varied = nudged(step, 0.5 * habit)
            feet = step.stand.model_dump(include={"ahead", "aside", "heel", "other_heel"})
            changes = {
                "stand": varied.stand.model_copy(update=feet),
                "move": step.move * tempo * rng.uniform(0.8, 1.25),
            }
            steps.append(varied.model_copy(update=changes))
        poses = [replace(pose, tread=True) for pose in key_poses(from_rest(steps))]
        sizes = rng.uniform(0.85, 1.15) * rng.uniform(0.93, 1.07, len(STANDARD))
        points = retargeted(perform(poses, FPS)[:, :25], STANDARD * (sizes + sizes[MIRROR[:25]])[:, None] / 2, FPS)
        last = np.cumsum([len(part.steps) for part in parts])
        ends = arrivals(poses)[last] + [poses[number].hold for number in last]
        for number in rng.choice(np.arange(2, len(parts) - 2), count, replace=False):
            cut = range(number, number + rng.choice([1, 2], p=[0.6, 0.4]))
            moves = [Move(parts[each].technique, "right" if parts[each].opposite else "left") for each in cut]
            start, end = ends[number - 1] + rng.uniform(0, 0.3), ends[cut[-1]] + rng.uniform(0, 0.3)
            yield excerpt(f"{routine} {number}", routine.partition(".")[0], points, start, max(end, start + 1.2), moves)


def capture_cases(folder: Path, studios: dict[str, Studio], rng: np.random.Generator) -> Iterator[Case]:
    for style, names in CAPTURES.items():
        for name in names:
            capture = read_file(next(folder.rglob(f"{name}.npz")))
            points = capture.points[:: round(1 / np.median(np.diff(capture.times)) / FPS), :25][: 30 * FPS]
            points = points - [0, np.percentile(points[:, :22, 1].min(1), 10), 0]
            spotted = studios[style].check(exact_motion(points, FPS)).report.techniques
            spotted = [each for each in spotted if each.kind != "stance" and 2 < each.focus < len(points) / FPS - 2]
            for number in rng.permutation(len(spotted))[:2]:
                start, end = spotted[number].focus + rng.uniform(0.7, 1.3, 2) * [-1, 1]
                moves = [Move(each.technique, each.side) for each in spotted if start < each.focus < end]
                yield excerpt(f"{name} {start:.0f}", style, points, start, end, moves)


def blended(case: Case) -> Motion:
    """As `reconstruct` leaves it."""
    points, gap, states = points_of(case.truth), case.gap, case.truth.states.copy()
    points[gap] = np.linspace(points[gap.start - 1], points[gap.stop], gap.stop - gap.start + 2)[1:-1]
    positions = case.truth.positions.copy()
    positions[gap], states[gap] = points[gap, :22], JointState.FILLED
    return replace(case.truth, positions=positions, states=states)


def figures(motion: Motion, case: Case) -> tuple[float, ...]:
    """Slide is that of a foot that is as low as the other. The seam's is the worst joint's change of velocity."""
    gap, both = case.gap, np.stack([motion.positions, case.truth.positions])
    poses = rotate(about_up(-heading_of(both))[..., None, :, :], both - both[..., :1, :])
    feet = motion.positions[gap.start - 1 : gap.stop + 1, [ANKLES, TOES]]
    low = (feet[1:, ..., 1] - feet[1:, ..., 1].min(2, keepdims=True)).min(1) < 0.015
    slide = length(np.diff(feet[..., ::2], axis=0)).min(1)[low].mean() * FPS
    turns = length(np.diff(motion.positions, 2, axis=0))[[gap.start - 2, gap.start - 1, gap.stop - 2, gap.stop - 1]]
    errors = [length(each[0] - each[1])[gap].mean() for each in (both, poses)]
    return tuple(1000 * value for value in (*errors, slide, turns.max() * FPS))


def sheet(motions: list[Motion], gap: slice, file: Path) -> None:
    """A row a motion, from just before the gap to just after."""
    frames = np.linspace(gap.start - 1, gap.stop, 14).round().astype(int)
    picture = np.full((len(motions) * 170, len(frames) * 135, 3), 255, np.uint8)
    for row, motion in enumerate(motions):
        points = points_of(motion)
        for column, frame in enumerate(frames):
            pose = rotate(about_up(0.8), points[frame] - points[frame, 0] * [1, 0, 1])
            Canvas(picture, (135 * column + 67, 170 * row + 160), 75).draw_body(pose, [])
    cv2.imwrite(str(file), picture)


def main() -> None:
    parser = parser_of(__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--weights", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--sheets", type=Path, help="draw each gap: the truth, the graph's guess, and as told")
    options = parser.parse_args()
    rng = np.random.default_rng(options.seed)
    styles = [*(routine.partition(".")[0] for routine in ROUTINES), *CAPTURES]
    studios = {style: Studio(style=style, weights=options.weights) for style in styles}
    sets = {"routines": routine_cases(studios["karate"], rng), "captures": capture_cases(options.folder, studios, rng)}
    for title, cases in sets.items():
        rows, guessed, repeated, right, judged, seconds = defaultdict(list), 0, 0, 0, 0, []
        for case in cases:
            studio = studios[case.style]
            seen = studio.check(blended(case))
            guess = with_gaps_filled(studio, seen, [])
            made = {"truth": case.truth, "blend": seen.motion, "plain": filled(seen.motion, case.gap, None)}
            made |= {"fill": guess, "fill --through": with_gaps_filled(studio, seen, [case.moves])}
            for method, motion in made.items():
                rows[method].append(figures(motion, case))
            seconds.append((case.gap.stop - case.gap.start) / FPS)
            note = guess.notes[0].partition(", a guess")
            guessed, repeated = guessed + bool(note[1]), repeated + ("own movement" in guess.notes[0])
            right += bool(note[1]) and all(
                studio.compiler.entries[each.technique].name in note[0] for each in case.moves
            )
            start, stop = (np.array([case.gap.start, case.gap.stop]) - 0.5) / FPS
            judged += sum(each.start < stop and each.end > start for each in studio.check(guess).report.checks)
            if options.sheets:
                print(case.name, np.round(rows["fill"][-1]), guess.notes[0])
                sheet([case.truth, guess, made["fill --through"]], case.gap, options.sheets / f"{case.name}.png")
        print(f"\n{len(seconds)} gaps in {title}, of {min(seconds):.1f} to {max(seconds):.1f} s")
        print(f"{guessed} filled from the graph, {right} with what was cut out; {repeated} from a repeat")
        print(f"{judged} checks reach into made frames")
        print(f"{'':12}" + "".join(f"{column:>12}" for column in COLUMNS))
        for method, values in rows.items():
            print(f"{method:12}" + "".join(f"{value:12.0f}" for value in np.mean(values, 0)))
    print(f"\n{time.process_time():.0f} s of processor time")


if __name__ == "__main__":
    main()
