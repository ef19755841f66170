"""How fast recognition is, and what the graph's descriptions and transitions add.

python benchmarks/recognition.py

The referee's recognition.py measures accuracy on real recordings. All motion here is made from the graph.
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from unittest.mock import patch

import numpy as np
import torch

import taolu
from taolu.formats.keypoint_csv import write_keypoints
from taolu.motion.observation import Observation
from taolu.ontology.compiler import Compiler, compiled
from taolu.ontology.readings import Readings
from taolu.ontology.syllabus import syllabus_of
from taolu.ontology.yaml_files import SHIPPED_FILES, read_knowledge
from taolu.recognizer import among, postures
from taolu.recognizer.exemplars import definition_of, performed
from taolu.recognizer.timeline import spot
from taolu.synthetic.choreography import from_rest, key_poses
from taolu.synthetic.exact import exact_motion
from taolu.synthetic.faults import FIELDS, nudged
from taolu.synthetic.poser import perform
from taolu.synthetic.renditions import FPS, render_steps

NAMES = ["front_kick", "side_kick", "straight_punch", "rising_block", "low_block", "karate.hiza_geri"]


def timed(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def write(points: np.ndarray, path: Path) -> Path:
    path.parent.mkdir(exist_ok=True)
    write_keypoints(Observation(points, np.arange(len(points)) / FPS, np.ones(points.shape[:2])), path)
    return path


def speed(compiler: Compiler, folder: Path) -> None:
    rng, lessons = np.random.default_rng(7), folder / "lessons"
    lessons.mkdir()
    clips = [render_steps(*definition_of(compiler, name), rng).points for name in NAMES * 5]
    for number, points in enumerate(clips):
        write(points, lessons / NAMES[number % len(NAMES)] / f"{number}.csv")
    model = taolu.learn(lessons, folder / "model").model

    threads, network = torch.get_num_threads(), taolu.Recognizer(model=model).model
    spans = [span for name in NAMES for span in performed(*definition_of(compiler, name), 100, rng)]
    torch.set_num_threads(1)
    for size in (1, 100):
        seconds = timed(lambda size=size: [network.chances(spans[at : at + size]) for at in range(0, len(spans), size)])
        print(f"One thread, {size} at a time: {len(spans) / seconds:.0f} clips a second")
    torch.set_num_threads(threads)

    drill = np.concatenate([np.concatenate([points, points[::-1]]) for points in clips])
    for seconds in (10, 600):
        file = write(np.resize(drill, (seconds * FPS, *drill.shape[1:])), folder / "drill.csv")
        for option, value in {"style": "karate", "among": ",".join(NAMES), "model": str(model)}.items():
            recognizer = taolu.Recognizer(**{option: value})
            command = [sys.executable, "-m", "taolu", "recognize", file, f"--{option}", value, "--out", folder / "out"]
            cold = timed(lambda command=command: subprocess.run(command, check=True, capture_output=True))
            warm = timed(lambda recognizer=recognizer, file=file: recognizer.recognize(file))
            print(f"{seconds} s, --{option}: Python {warm:.2f} s, command line {cold:.1f} s")


def descriptions(compiler: Compiler, trials: int = 12, choices: int = 4) -> None:
    """Strikes and kicks of one style, whose own key poses are hidden and only used to perform them."""
    rng, right, styles = np.random.default_rng(0), [], ["shaolin", "choylifut", "wingchun", "karate"]
    for trial in range(trials):
        pool = syllabus_of(compiler, styles[trial % len(styles)]).techniques
        pool = [each.id for each in pool if each.kind in ("kick", "punch", "strike", "block") and each.description]
        names = rng.choice(pool, choices, replace=False).tolist()
        own, borrowed = [definition_of(compiler, name) for name in names], among.Definitions.borrowed
        with (
            patch.object(among.Definitions, "posed", lambda *_: []),
            patch.object(
                among.Definitions, "borrowed", lambda self, entry, _, own=own, lend=borrowed: lend(self, entry, own)
            ),
            patch.object(among.Spotter, "taught", lambda *_, **__: None),
        ):
            model, _ = among.model_among(names, compiler)
        for name, definition in zip(names, own, strict=True):
            given = model.chances(performed(*definition, 5, rng)).argmax(1)
            right += [model.meanings[number].label == name for number in given]
    print(f"From descriptions alone, among {choices}: {np.mean(right):.0%} of {len(right)}")


def transitions(compiler: Compiler, takes: int = 3) -> None:
    """Whole routines, performed badly."""
    rng, counts = np.random.default_rng(0), {postures.LIKELIER: [], 1: []}
    for routine in (each.id for each in compiler.of_kind("routine") if compiler.performance(each.id)):
        parts, wanted = [routine], set()
        while parts:
            wanted.add(part := parts.pop())
            parts += [link.object for link in compiler.outgoing(part, "has_component")]
        techniques = syllabus_of(compiler, min(compiler.styles_of(routine))).techniques
        for _ in range(takes):
            steps = [nudged(step, 0.8 * rng.normal(size=FIELDS)) for step in compiler.performance(routine)]
            readings = Readings(exact_motion(perform(key_poses(from_rest(steps)), FPS), FPS))
            for odds, named in counts.items():
                with patch.object(postures, "LIKELIER", odds):
                    named += [
                        each.technique.id in wanted for each in spot(techniques, readings) if each.technique.by_pose
                    ]
    for title, named in zip(("With", "Without"), counts.values(), strict=True):
        print(f"{title} transitions: {sum(named)} postures of the routine named, and {len(named) - sum(named)} others")


def main() -> None:
    compiler = compiled(read_knowledge(SHIPPED_FILES))
    with tempfile.TemporaryDirectory() as folder:
        speed(compiler, Path(folder))
    descriptions(compiler)
    transitions(compiler)


if __name__ == "__main__":
    main()
