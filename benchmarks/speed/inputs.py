"""The cases' inputs, of a given size and from a seed. Files are made when they are first asked for, and kept."""

import os
import shutil
import subprocess
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import yaml

import taolu
from benchmarks.common import ROOT, enlarged, shipped_compiler, write_points
from benchmarks.speed import files, video
from benchmarks.speed.service import Checkout, Service
from taolu.motion.skeleton import INDEX
from taolu.ontology.key_poses import Step
from taolu.ontology.syllabus import syllabus_of
from taolu.synthetic.choreography import from_rest, key_poses
from taolu.synthetic.faults import FIELDS, nudged
from taolu.synthetic.poser import perform

FPS, STYLE, STANCE, ROUTINE = 30, "changquan", "changquan.gongbu", "taijiquan.form_24"
LABELS = "front_kick", "side_kick", "straight_punch", "rising_block"
SENTENCES = (
    "Learn {} before you attempt {}.",
    "{} is performed in a bow stance, and it counters {}.",
    "After {}, the weight sinks and the waist turns into {}.",
)

compiler = cache(shipped_compiler)


def _techniques(style: str) -> list[Any]:
    return [each for each in syllabus_of(compiler(), style).techniques if each.steps]


def kept(suffix: str = "") -> Callable[[Callable[["Inputs", Path], object]], Callable[["Inputs"], Path]]:
    """Turns a method that writes a file or a folder into one that gives its path."""

    def keeping(write: Callable[["Inputs", Path], object]) -> Callable[["Inputs"], Path]:
        return lambda self: self.keep(f"{write.__name__}{suffix}", lambda path: write(self, path))

    return keeping


@dataclass(frozen=True)
class Inputs:
    """`$NAME` in a case is the field or method of that name, or else a writer in `files`. Motion lasts `size` s."""

    folder: Path
    seed: int
    size: int

    def get(self, name: str) -> Any:
        if name in files.WRITERS:
            suffix, write = files.WRITERS[name]
            return self.keep(name + suffix, lambda path: write(self, path))
        value = getattr(self, name)
        return value() if callable(value) else value

    def keep(self, name: str, write: Callable[[Path], object]) -> Path:
        if not (path := self.folder / f"seed{self.seed}-size{self.size}" / name).exists():
            shutil.rmtree(unfinished := path.with_name(f"unfinished-{path.stem}"), ignore_errors=True)
            unfinished.mkdir(parents=True)
            write(unfinished / name)
            (unfinished / name).replace(path)
            shutil.rmtree(unfinished)
        return path

    @property
    def rng(self) -> np.random.Generator:
        return np.random.default_rng([self.seed, self.size])

    @property
    def few(self) -> "Inputs":
        """For what a case needs that does not grow with it."""
        return replace(self, seed=0, size=8)

    def performed(self, steps: list[Step], rng: np.random.Generator) -> np.ndarray:
        """In middling form, and as a capture would give it."""
        points = perform(key_poses(from_rest([nudged(step, 0.5 * rng.normal(size=FIELDS)) for step in steps])), FPS)
        return points + rng.normal(0, 0.004, points.shape)

    @cache  # noqa: B019
    def practice(self) -> np.ndarray:
        """The style's techniques in a random order, with no pause."""
        rng, steps, techniques = self.rng, [], _techniques(STYLE)
        while sum(step.move for step in steps) < self.size:
            steps += techniques[rng.integers(len(techniques))].steps
        return self.performed(steps, rng)[: self.size * FPS]

    @kept(".csv")
    def points_3d(self, path: Path) -> None:
        """A wrist is lost for a third of a second in every three."""
        points = self.practice().copy()
        points[np.arange(len(points)) % (3 * FPS) // 10 == 4, INDEX["left_wrist"]] = np.nan
        write_points(points, FPS, path)

    @kept(".csv")
    def points_2d(self, path: Path) -> None:
        points = self.practice()
        depth = points[..., 2].max() + 5 - points[..., 2:]
        write_points(1500 * (points[..., :2] - [points[..., 0].mean(), 1]) * [1, -1] / depth + 1000, FPS, path)

    @kept(".csv")
    def gapped(self, path: Path) -> None:
        """Nobody is seen for two seconds in every ten."""
        points = self.practice().copy()
        points[np.arange(len(points)) % (10 * FPS) // (2 * FPS) == 2] = np.nan
        write_points(points, FPS, path)

    @kept(".csv")
    def routine(self, path: Path) -> None:
        write_points(self.performed(compiler().performance(ROUTINE), self.rng)[: self.size * FPS], FPS, path)

    @kept(".csv")
    def take(self, path: Path) -> None:
        """One stance, held."""
        steps = [step.model_copy(update={"hold": self.size}) for step in compiler().performance(STANCE)]
        write_points(self.performed(steps, self.rng), FPS, path)

    @kept(".npz")
    def motion(self, path: Path) -> None:
        os.environ["TAOLU_HOME"] = str(self.shipped())
        taolu.reconstruct(self.points_3d()).save(path.with_name("result")).joinpath("motion.npz").replace(path)

    @kept(".csv")
    def spans(self, path: Path) -> None:
        rows = [f"Move {self.seed} {self.size} {start},{start + 0.2},{start + 1.9}" for start in range(0, self.size, 2)]
        path.write_text("\n".join(["label,start,end", *rows]), encoding="utf-8")

    @kept(".mp4")
    def video(self, path: Path) -> None:
        loop = self.few.keep("loop.mp4", video.write_loop)
        video.repeat(loop, path, self.size)

    @kept()
    def lessons(self, path: Path) -> None:
        """`size` clips, in a folder for each label."""
        rng = self.rng
        for number in range(self.size):
            label = LABELS[number % len(LABELS)]
            write_points(self.performed(compiler().performance(label), rng), FPS, path / label / f"{number}.csv")

    def motions(self) -> Path:
        return self.few.lessons()

    def model(self) -> Path:
        return self.few.keep("model.safetensors", lambda path: taolu.learn(self.few.lessons(), path))

    def among(self) -> str:
        """Others for each size, as a process keeps its last model."""
        return ",".join(np.roll([*LABELS, "low_block", "karate.hiza_geri"], -len(str(self.size)))[:4])

    def words(self) -> str:
        return ", then ".join(self.rng.choice([each.id for each in _techniques(STYLE)], self.size))

    def technique(self) -> str:
        """Another for each seed and size, as the server keeps its answers."""
        return str(self.rng.choice([each.id for each in _techniques(STYLE)]))

    def name(self) -> str:
        return compiler().graph.entities[self.technique()]["name"]

    def effort(self) -> float:
        return self.size / 100

    def shipped(self) -> Path:
        return replace(self, size=1).graph()

    def graph(self) -> Path:
        """A home whose graph has `size` times the shipped edges."""

        def write(path: Path) -> None:
            path.mkdir()
            taolu.Knowledge(path / "graph.sqlite").store.edit(lambda graph: enlarged(graph, self.size), "Copies")

        return replace(self, seed=0).keep("graph", write)

    def _kicks(self) -> dict[str, str]:
        return {f"timed.k{self.seed}_{self.size}_{at}": f"Kick {self.seed} {self.size} {at}" for at in range(self.size)}

    @kept(".yaml")
    def pack(self, path: Path) -> None:
        kicks = {name: {"name": title, "belongs_to": STYLE} for name, title in self._kicks().items()}
        path.write_text(yaml.safe_dump({"kick": kicks}), encoding="utf-8")

    def entries(self) -> list[dict[str, Any]]:
        return [{"id": name, "properties": {"kind": "kick", "name": title}} for name, title in self._kicks().items()]

    def edges(self) -> list[dict[str, Any]]:
        return [
            {"subject": name, "relation": "belongs_to", "object": STYLE, "properties": {}} for name in self._kicks()
        ]

    @kept(".txt")
    def manual(self, path: Path) -> None:
        rng, names = self.rng, [compiler().graph.entities[each.id]["name"] for each in _techniques("taijiquan")]
        lines = [rng.choice(SENTENCES).format(*rng.choice(names, 2, replace=False)) for _ in range(self.size)]
        path.write_text("\n\n".join(lines), encoding="utf-8")

    @kept()
    def school(self, path: Path) -> None:
        """A home with `size` recordings of 10 s in its archive."""
        shutil.copytree(self.shipped(), path)
        with closing(Service(Checkout([ROOT], path), path)) as service:
            for _ in range(self.size):
                service.send({"post": "/recordings", "file": replace(self, size=10).points_3d()})

    @kept(".zip")
    def backup(self, path: Path) -> None:
        options = Checkout([ROOT], path.parent).options(self.school())
        subprocess.run([*Checkout.TAOLU, "backup", path], check=True, capture_output=True, **options)
