"""Read a folder of motion files into clips to train on and clips to score on."""

import csv
import hashlib
import zlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from taolu.errors import InputError
from taolu.formats.files import read_lines
from taolu.formats.options import NO_OPTIONS, ReadOptions
from taolu.formats.reading import read_contents, recordings_under
from taolu.motion.kinematics import with_nose_and_heels
from taolu.motion.motion import Motion
from taolu.motion.observation import Observation
from taolu.motion.proportions import leg_length
from taolu.motion.skeleton import both
from taolu.motion.timing import at_steady_rate
from taolu.motion.vectors import length
from taolu.ontology.compiler import Compiler
from taolu.ontology.graph import Graph
from taolu.synthetic.bodies import BODY
from taolu.synthetic.drills import random_drill
from taolu.synthetic.forms import random_form
from taolu.synthetic.poser import LEG
from taolu.synthetic.windows import Clip

_DRILL_SHARE, _FORM_SHARE = 0.13, 0.12
_POSED_FPS = 50
_SHORTEST = 1.5  # seconds


@dataclass(frozen=True)
class Recordings:
    """The clips of a folder. `digest` identifies the content."""

    training: list[Clip]
    held_out: list[Clip]
    digest: str

    def summary(self) -> dict[str, object]:
        """For a model's header."""
        return {"digest": self.digest, "clips": len(self.training), "held_out": len(self.held_out)}


def read_recordings(
    folder: Path, options: ReadOptions = NO_OPTIONS, on_skip: Callable[[str], None] = lambda line: None
) -> Recordings:
    """Read every motion file under a folder, holding out about one performer in sixteen.

    `on_skip` gets a line for each file that is left out.
    """
    if not folder.is_dir():
        raise InputError(f"{folder}: there is no such folder")
    listed = {path: row for index in sorted(folder.rglob("clips.csv")) for path, row in _read_index(index).items()}
    training: list[Clip] = []
    held_out: list[Clip] = []
    skipped, digest = [], hashlib.sha256()
    for path in recordings_under(folder):
        if path.name == "clips.csv":
            continue
        try:
            points, fps = _whole_body(read_contents(path, options).people[0])
        except InputError as error:
            skipped.append(f"{path}: {error}")
            continue
        row = listed.get(path, {})
        clip = recorded_clip(points, fps, martial=row.get("martial", "").strip().lower() in ("1", "true", "yes"))
        clip = replace(clip, caption=row.get("caption", "").strip())
        performer = row.get("performer") or path.relative_to(folder).as_posix()
        (held_out if is_held_out(performer) else training).append(clip)
        digest.update(clip.points.round(3).tobytes() + f"{performer}{clip.weight:.3g}".encode())
    if not training and not held_out:
        raise InputError(f"{folder}: it holds no motion to train on" + "".join(f" ({line})" for line in skipped[:1]))
    for line in skipped:
        on_skip(line)
    return Recordings(training or held_out, held_out if training else [], digest.hexdigest()[:16])


def _read_index(index: Path) -> dict[Path, dict[str, str]]:
    try:
        rows = csv.DictReader(read_lines(index), restval="")
        rows.fieldnames = [name.strip().lower() for name in rows.fieldnames or []]
        if "file" not in rows.fieldnames:
            raise InputError("its first line must name a `file` column, with commas between the columns")
        return {index.parent / row["file"].strip(): row for row in rows}
    except (InputError, csv.Error) as error:
        raise InputError(f"{index}: {error}") from None


def _whole_body(content: Motion | Observation) -> tuple[np.ndarray, float]:
    """(frames, 25, 3) points at a steady rate, and that rate."""
    if content.times[-1] - content.times[0] < _SHORTEST:
        raise InputError(f"it is shorter than {_SHORTEST} s")
    if isinstance(content, Motion):
        return with_nose_and_heels(content), content.fps
    steady, fps = at_steady_rate(content)
    points = steady.points[:, : len(BODY)]
    if not content.is_3d or not np.isfinite(points).all():
        raise InputError(
            "it lacks some joints, the nose or the heels in 3D; train on the motion.npz that `taolu reconstruct` makes"
        )
    return points, fps


def recorded_clip(points: np.ndarray, fps: float, martial: bool) -> Clip:
    """Bring a capture to the standard size and floor, and weigh it: lively and martial ones teach the most."""
    points = points * LEG / leg_length(points)
    points[..., 1] -= np.percentile(points[..., 1].min(1), 10)
    tips = points[:, both("wrist", "ankle")] - points[:, :1]
    liveliness = np.clip(length(np.diff(tips, axis=0)).mean() * fps, 0.4, 1.2)
    weight = len(points) / fps * liveliness * (8 if martial else 1) * (0.5 if fps < 20 else 1)
    return Clip(points.astype(np.float32), fps, weight, martial)


def with_posed(clips: list[Clip], graph: Graph, seed: int) -> list[Clip]:
    """Add random drills and random sequences of the graph's techniques, each about half as long as the recordings."""
    count = 1 + int(sum(len(clip.points) / clip.fps for clip in clips) / 50)
    weight = sum(clip.weight for clip in clips) / (1 - _DRILL_SHARE - _FORM_SHARE) / count
    return clips + posed_clips(Compiler(graph), count, np.random.default_rng(seed), weight)


def posed_clips(compiler: Compiler, count: int, rng: np.random.Generator, weight: float = 1) -> list[Clip]:
    """So many random drills, and as many random sequences of the graph's techniques."""
    posed_names = [name for name in compiler.entries if compiler.outgoing(name, "has_key_pose")]
    performances = [steps for name in posed_names if (steps := compiler.performance(name))]

    def clip(points: np.ndarray, share: float) -> Clip:
        return Clip(points[:, : len(BODY)].astype(np.float32), _POSED_FPS, weight * share)

    drills = [clip(random_drill(rng, _POSED_FPS), _DRILL_SHARE) for _ in range(count)]
    return drills + [clip(random_form(performances, rng, _POSED_FPS), _FORM_SHARE) for _ in range(count)]


def is_held_out(performer: str) -> bool:
    return zlib.crc32(performer.encode()) % 16 == 0
