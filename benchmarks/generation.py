"""How well generated motion keeps the rules, how much it moves like capture, and what single edges do to it.

python -m benchmarks.generation [PART ...] [--weights FILE] [--capture FOLDER] [--sheets FOLDER]

forms  every technique that can be judged and every routine that can be performed, once each, with seeds
joins  the same techniques in random threes
cases  the three cases of the KG-CMGAN paper, with the edge and without
names  how often a recogniser that has seen only real captures names generated kicks and punches rightly
"""

import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from scipy.ndimage import gaussian_filter1d

from benchmarks.common import SHARED, parser_of
from benchmarks.generation_cases import cases
from benchmarks.generation_names import names
from taolu.generator.planning import plan_of
from taolu.generator.script import Move, style_of
from taolu.generator.teaching.corpus import read_recordings
from taolu.motion.kinematics import with_nose_and_heels
from taolu.motion.skeleton import LIMB_JOINTS, SIDES, both
from taolu.motion.vectors import length
from taolu.ontology.compiler import Compiler
from taolu.ontology.syllabus import syllabus_of
from taolu.pipeline.generation import generated
from taolu.pipeline.studio import Studio
from taolu.report.contact_sheet import motion_sheet

FPS, ON_THE_FLOOR = 30, 0.015
CAPTURES, ROWS, TILES = 200, 9, 12
PHYSICS = ("foot slide, mm/s", "jerk, m/s^3", "jerk without marker noise, m/s^3", "floor penetration, mm")


def physics(points: np.ndarray, fps: float) -> list[float]:
    """The floor is the usual height of the lowest toe or heel. A foot on it slides as fast as its stillest point."""
    frames = np.arange(0, len(points) - 1, fps / FPS)
    share = (frames % 1)[:, None, None]
    points = points[frames.astype(int)] * (1 - share) + points[frames.astype(int) + 1] * share
    soles = points[:, [both("foot"), both("heel")], 1].min(1)
    soles = soles - np.median(soles.min(1))
    feet = points[:, [both("foot"), both("heel"), both("ankle")]][..., ::2]
    speeds = length(np.diff(feet, axis=0)).min(1) * FPS
    slide = speeds[np.maximum(soles[1:], soles[:-1]) < ON_THE_FLOOR].mean()
    joints = points[:, LIMB_JOINTS]
    jerks = [
        length(np.diff(each, 3, axis=0)).mean() * FPS**3 for each in (joints, gaussian_filter1d(joints, 2, axis=0))
    ]
    return [1000 * slide, *jerks, -1000 * soles.min()]


def captured(folder: Path) -> np.ndarray:
    files = sorted(folder.rglob("*.npz"))
    with tempfile.TemporaryDirectory() as sample:
        for number, file in enumerate(files[:: max(1, len(files) // CAPTURES)]):
            (Path(sample) / f"{number}.npz").symlink_to(file.absolute())
        recordings = read_recordings(Path(sample))
    return np.array([physics(clip.points, clip.fps) for clip in recordings.training + recordings.held_out])


def each_once(compiler: Compiler) -> list[list[Move]]:
    routines = [[Move(each.id)] for each in compiler.of_kind("routine") if compiler.performance(each.id)]
    return [[Move(name, SIDES[number % 2])] for number, name in enumerate(compiler.techniques)] + routines


def in_threes(compiler: Compiler) -> list[list[Move]]:
    rng, scripts = np.random.default_rng(0), []
    for style in compiler.of_kind("style"):
        own = rng.permutation([each.id for each in syllabus_of(compiler, style.id).techniques]).tolist()
        scripts += [[Move(name) for name in own[first : first + 3]] for first in range(0, len(own), 3)]
    return scripts


def forms(scripts: Callable, weights: Path | None, capture: Path | None, sheets: Path | None) -> None:
    compiler, by_style, measured, rows, misses = Studio(weights=weights).compiler, defaultdict(list), [], [], []
    for seed, moves in enumerate(scripts(compiler)):
        by_style[style_of(moves, compiler)].append((seed, moves))
    print("| Style | Motions | Consistency | Failed | Undecided (disputed) | Not spotted | Times real time |")
    print("|-" * 7 + "|")
    for style, own in by_style.items():
        studio, counts, scores = Studio(style=style, weights=weights), Counter[str](), []
        for seed, moves in own:
            start = time.process_time()
            result = generated(studio, moves, seed)
            counts.update(spent=time.process_time() - start, seconds=result.motion.duration)
            report, plan = result.report, plan_of(compiler, moves, seed)
            counts.update(failed=report.summary.failed, undecided=report.summary.undecided, checks=len(report.checks))
            counts.update(disputed=sum(each.verdict == "cannot-tell" and bool(each.lineages) for each in report.checks))
            scores += [(check.closeness, check.weight) for check in report.checks if check.closeness is not None]
            wanted = {each for each in plan.waypoints if each.phase == "execution"}
            for name, side, _, second in (each for each in wanted if each.technique in compiler.techniques):
                found = [each for each in report.techniques if each.technique == name and each.side in (side, None)]
                counts.update(wanted=1)
                if not any(each.start - 1.5 < second < each.end + 1.5 for each in found):
                    counts.update(missed=1)
                    misses.append(f"{name} ({side}, seed {seed})")
            points = with_nose_and_heels(result.motion)
            measured.append(physics(points, FPS))
            rows += strips(", ".join(f"{move.technique} {move.side}" for move in plan.moves), points)
        closeness, importance = np.array(scores).T
        cells = [style or "shared", len(own), f"{np.average(closeness, weights=importance):.1%}", counts["failed"]]
        cells += ["{undecided} ({disputed}) of {checks} | {missed} of {wanted}".format_map(counts)]
        print("|", " | ".join(map(str, [*cells, round(counts["seconds"] / counts["spent"])])), "|")
    print("Not spotted:", ", ".join(misses) or "none")
    real = captured(capture) if capture else None
    for column, (title, own) in enumerate(zip(PHYSICS, np.array(measured).T, strict=True)):
        print(f"{title}: generated {spread(own)}" + ("" if real is None else compared(own, real[:, column])))
    if sheets:
        sheets.mkdir(parents=True, exist_ok=True)
        for number, first in enumerate(range(0, len(rows), ROWS), 1):
            (sheets / f"{number:02}.png").write_bytes(motion_sheet(rows[first : first + ROWS]))


def spread(values: np.ndarray) -> str:
    return "least {:.1f}, median {:.1f}, 95th centile {:.1f}, most {:.1f}".format(
        *np.percentile(values, [0, 50, 95, 100])
    )


def compared(own: np.ndarray, real: np.ndarray) -> str:
    outside = f"{(own > real.max()).sum()} of {len(own)} are above them all and {(own < real.min()).sum()} below"
    return f"; {len(real)} captures {spread(real)}; {outside}"


def strips(title: str, points: np.ndarray) -> list[tuple[str, np.ndarray]]:
    """Frames at even steps of the limbs' travel, so that holds take no room."""
    travel = np.cumsum(length(np.diff(points[:, LIMB_JOINTS], axis=0)).mean(1))
    count = 1 + len(points) // (20 * FPS)
    frames = np.searchsorted(travel, np.linspace(0.03, 0.97, count * TILES) * travel[-1]).reshape(count, TILES)
    return [(f"{title} {own[0] / FPS:.1f} to {own[-1] / FPS:.1f} s", points[own]) for own in frames]


def main() -> None:
    parser = parser_of(__doc__)
    parser.add_argument("parts", nargs="*", default=["forms", "joins", "cases", "names"])
    parser.add_argument("--weights", type=Path)
    parser.add_argument("--capture", type=Path, help="a folder of real motion files to compare with")
    parser.add_argument("--packs", type=Path, default=SHARED / "data/recognition")
    parser.add_argument("--sheets", type=Path, help="a folder for contact sheets of every motion")
    parser.add_argument("--cache", type=Path, help="a folder that keeps the captures' recognisers between runs")
    options = parser.parse_args()
    torch.set_num_threads(1)
    parts = {
        "forms": lambda: forms(each_once, options.weights, options.capture, options.sheets),
        "joins": lambda: forms(in_threes, options.weights, None, options.sheets and options.sheets / "joins"),
        "cases": lambda: cases(options.weights),
        "names": lambda: names(options.weights, options.packs, options.cache),
    }
    for part in options.parts:
        parts[part]()


if __name__ == "__main__":
    main()
