"""How well generated motion keeps the rules, how much it moves like capture, and what single edges do to it.

python benchmarks/generation.py [forms] [cases] [names] [--weights FILE] [--capture FOLDER] [--packs FOLDER] [--sheets FOLDER]

forms  every technique that can be judged and every routine that can be performed, once each, with seeds
cases  the three cases of the KG-CMGAN paper, with the edge and without
names  how often a recogniser that has seen only real captures names generated kicks and punches rightly
"""

import argparse
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
import torch
from generation_cases import cases
from generation_names import names

from taolu.generator.planning import plan_of
from taolu.generator.script import Move, style_of
from taolu.generator.teaching.corpus import read_recordings
from taolu.motion.kinematics import with_nose_and_heels
from taolu.motion.skeleton import LIMB_JOINTS, SIDES, both
from taolu.motion.vectors import length
from taolu.pipeline.generation import generated
from taolu.pipeline.jobs import Studio
from taolu.report.contact_sheet import motion_sheet

FPS, ON_THE_FLOOR = 30, 0.015
CAPTURES, ROWS, TILES = 200, 9, 12
PHYSICS = ("foot slide, mm/s", "jerk, m/s^3", "floor penetration, mm")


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
    return [1000 * slide, length(np.diff(points[:, LIMB_JOINTS], 3, axis=0)).mean() * FPS**3, -1000 * soles.min()]


def captured(folder: Path) -> np.ndarray:
    files = sorted(folder.rglob("*.npz"))
    with tempfile.TemporaryDirectory() as sample:
        for number, file in enumerate(files[:: max(1, len(files) // CAPTURES)]):
            (Path(sample) / f"{number}.npz").symlink_to(file.absolute())
        recordings = read_recordings(Path(sample))
    return np.array([physics(clip.points, clip.fps) for clip in recordings.training + recordings.held_out])


def forms(weights: Path | None, capture: Path | None, sheets: Path | None) -> None:
    compiler, by_style, measured, rows = Studio(weights=weights).compiler, defaultdict(list), [], []
    routines = [each.id for each in compiler.of_kind("routine") if compiler.performance(each.id)]
    for seed, name in enumerate([*compiler.techniques, *routines]):
        move = Move(name, None if name in routines else SIDES[seed % 2])
        by_style[style_of([move], compiler)].append((seed, move))
    print("| Style | Motions | Consistency | Failed | Undecided | Not spotted | Times real time |\n|-|-|-|-|-|-|-|")
    for style, moves in by_style.items():
        studio, counts, scores = Studio(style=style, weights=weights), Counter[str](), []
        for seed, move in moves:
            start = time.process_time()
            result = generated(studio, [move], seed)
            counts.update(spent=time.process_time() - start, seconds=result.motion.duration)
            report, plan = result.report, plan_of(compiler, [move], seed)
            counts.update(failed=report.summary.failed, undecided=report.summary.undecided, checks=len(report.checks))
            scores += [(check.closeness, check.weight) for check in report.checks if check.closeness is not None]
            wanted = {each for each in plan.waypoints if each.phase == "execution"}
            for name, side, _, second in (each for each in wanted if each.technique in compiler.techniques):
                found = [each for each in report.techniques if each.technique == name and each.side in (side, None)]
                counts.update(wanted=1, missed=not any(each.start - 1.5 < second < each.end + 1.5 for each in found))
            points = with_nose_and_heels(result.motion)
            measured.append(physics(points, FPS))
            rows += strips(f"{move.technique} {move.side or ''}", points)
        print(
            f"| {style or 'shared'} | {len(moves)} | {np.average(*np.array(scores).T[:1], weights=np.array(scores)[:, 1]):.1%} "
            f"| {counts['failed']} | {counts['undecided']} of {counts['checks']} | {counts['missed']} of {counts['wanted']} "
            f"| {counts['seconds'] / counts['spent']:.0f} |"
        )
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
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", default=["forms", "cases", "names"])
    parser.add_argument("--weights", type=Path)
    parser.add_argument("--capture", type=Path, help="a folder of real motion files to compare with")
    parser.add_argument("--packs", type=Path, default=Path("../shared/data/recognition"))
    parser.add_argument("--sheets", type=Path, help="a folder for contact sheets of every motion")
    parser.add_argument("--cache", type=Path, help="a folder that keeps the captures' recognisers between runs")
    options = parser.parse_args()
    torch.set_num_threads(1)
    parts = {
        "forms": lambda: forms(options.weights, options.capture, options.sheets),
        "cases": lambda: cases(options.weights),
        "names": lambda: names(options.weights, options.packs, options.cache),
    }
    for part in options.parts:
        parts[part]()


if __name__ == "__main__":
    main()
