"""Time `reconstruct` from Python and from a cold command line, on short and long made-up drills.

python benchmarks/speed.py [VIDEO...]
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

import taolu
from taolu.formats.keypoint_csv import write_keypoints
from taolu.motion.observation import Observation
from taolu.synthetic.drills import random_drill

FPS = 30


def made_files(folder: Path) -> list[Path]:
    rng = np.random.default_rng(5)
    drills = np.concatenate([random_drill(rng, FPS) for _ in range(90)])
    files = []
    for seconds in (10, 180, 1800):
        points = drills[: seconds * FPS] + rng.normal(0, 0.01, (seconds * FPS, 27, 3))
        pixels = 1500 * (points[..., :2] - [0, 1]) * [1, -1] / (10 - points[..., 2:]) + 1000
        for name, values in (("2d", pixels), ("3d", points)):
            files.append(folder / f"{name}_{seconds}s.csv")
            write_keypoints(Observation(values, np.arange(len(values)) / FPS, np.ones(values.shape[:2])), files[-1])
    return files


def from_command_line(file: Path, out: Path) -> tuple[float, float]:
    """Seconds, and peak megabytes (on Linux)."""
    start = time.perf_counter()
    command = [sys.executable, "-m", "taolu", "reconstruct", str(file), "--style", "karate", "--out", str(out)]
    _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    if status:
        raise SystemExit(f"{file} failed")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        files = made_files(folder) + [Path(name) for name in sys.argv[1:]]
        cold = [from_command_line(file, folder / "cold") for file in files]
        taolu.reconstruct(files[0])
        print(f"{'input':20}{'Python s':>10}{'CLI s':>10}{'CLI MB':>10}")
        for file, (seconds, megabytes) in zip(files, cold, strict=True):
            start = time.perf_counter()
            taolu.reconstruct(file, style="karate").save(folder / "warm" / file.stem)
            print(f"{file.name:20}{time.perf_counter() - start:10.2f}{seconds:10.2f}{megabytes:10.0f}")


if __name__ == "__main__":
    main()
