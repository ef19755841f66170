"""Routines made of the real clips in the referee's karate_techniques pack, and copies of any performance.

The pack's pelvis never moves, so the travel is rebuilt from the supporting foot. Performers s1 and s2 are its training
split, and s3 is its test split: tune on the first two.
"""

import csv
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np
from scipy.interpolate import interp1d
from scipy.special import softmax

from benchmarks.common import SHARED, referee
from taolu.motion.skeleton import INDEX, PARENTS, POINTS, SIDES
from taolu.motion.vectors import length, unit

FPS = 30
# The joint that makes each technique, which is furthest from where it started when the technique is in place.
ACTING = {
    "age_uke": "wrist",
    "empi": "elbow",
    "gedan_barai": "wrist",
    "hiza_geri": "knee",
    "mae_geri": "ankle",
    "yoko_geri": "ankle",
}
LABELS = [f"{name}_{side}" for name in ACTING for side in SIDES]
_ANKLE_HEIGHT, _SUPPORT = 0.07, 0.015  # metres; a foot that is so much higher bears e times less
_IN_PLACE = 0.93  # of the acting joint's furthest
_JOIN, _LEAD_IN = (0.4, 0.8), 0.7  # seconds


class Span(NamedTuple):
    """In seconds. The technique is in place from `arrives` to `leaves`."""

    name: str
    side: str | None
    start: float
    end: float
    arrives: float = np.nan
    leaves: float = np.nan


@dataclass(frozen=True, eq=False)
class Performance:
    """`points` are (frames, joints, 3) metres, Y up."""

    points: np.ndarray
    joints: list[str]
    fps: float
    spans: list[Span]


@cache
def _pack() -> dict[str, np.ndarray]:
    return dict(np.load(SHARED / "data/recognition/karate_techniques.npz"))


def karate_routine(performer: str, labels: Sequence[str], rng: np.random.Generator) -> Performance:
    """One of the performer's clips for each of the LABELS given, in turn. To plant a slip, change the labels."""
    pack = _pack()
    joints, fps = pack["joint_names"].tolist(), float(pack["fps"][0])
    pieces, spans = [], []
    for label in labels:
        number = rng.choice(np.flatnonzero((pack["performer"] == performer) & (pack["label"] == label)))
        clip = pack["positions"][pack["offsets"][number] : pack["offsets"][number + 1]] / 1000
        last, seconds = (pieces[-1][-1], rng.uniform(*_JOIN)) if pieces else (clip[0], _LEAD_IN)
        pieces.append(_between(last, clip[0], joints, round(seconds * fps)))
        name, _, side = label.rpartition("_")
        first, away = sum(map(len, pieces)), _away(clip, joints, name, side)
        frames = np.r_[0, len(clip) - 1, np.flatnonzero(away >= _IN_PLACE * away.max())[[0, -1]]]
        spans.append(Span(name, side, *((first + frames) / fps).tolist()))
        pieces.append(clip)
    pieces.append(_between(pieces[-1][-1], pieces[-1][-1], joints, round(_LEAD_IN * fps)))
    return retimed(Performance(travelled(np.concatenate(pieces), joints), joints, fps, spans), 1)


def _away(clip: np.ndarray, joints: list[str], name: str, side: str) -> np.ndarray:
    path = clip[:, joints.index(f"{side}_{ACTING[name]}")]
    if name == "gedan_barai":  # it is wound up first, and ends at its lowest
        wound = int(path[: 3 * len(path) // 4, 1].argmax())
        return np.r_[np.zeros(wound), path[wound, 1] - path[wound:, 1]]
    return path[:, 1] - path[:, 1].min() if name in ("age_uke", "hiza_geri") else length(path - path[0])


def _between(start: np.ndarray, end: np.ndarray, joints: list[str], frames: int) -> np.ndarray:
    """An easy move from one pose to the other, in which no bone shortens."""
    share = (0.5 - 0.5 * np.cos(np.linspace(0, np.pi, frames + 2)[1:-1]))[:, None, None]
    blend = start + share * (end - start)
    points = blend.copy()
    for joint in sorted(joints, key=INDEX.__getitem__)[1:]:
        above = PARENTS[INDEX[joint]]
        while POINTS[above] not in joints:
            above = PARENTS[above]
        own, parent = joints.index(joint), joints.index(POINTS[above])
        first, last = (length(pose[own] - pose[parent]) for pose in (start, end))
        bone = unit(blend[:, own] - blend[:, parent]) * (first + share[:, 0] * (last - first))
        points[:, own] = points[:, parent] + bone
    return points


def travelled(points: np.ndarray, joints: list[str]) -> np.ndarray:
    """Moved so that the lower foot stays where it is, on a floor at 0."""
    ankles = points[:, [joints.index(f"{side}_ankle") for side in SIDES]]
    support = softmax(-ankles[..., 1] / _SUPPORT, axis=1)[..., None]
    slide = (support * np.diff(ankles, axis=0, prepend=ankles[:1])).sum(1).cumsum(0)
    slide[:, 1] = (support * ankles).sum(1)[:, 1] - _ANKLE_HEIGHT
    return points - slide[:, None]


def retimed(whole: Performance, tempo: float, rng: np.random.Generator | None = None) -> Performance:
    """At FPS and `tempo` times as fast. With `rng` the tempo also wanders, by a fifth either way."""
    times = np.arange(len(whole.points)) / whole.fps
    wander = 0.2 * np.sin(2 * np.pi * (times / rng.uniform(4, 9) + rng.random())) if rng else 0 * times
    clock = np.r_[0, np.cumsum(np.diff(times) / (tempo * (1 + wander[1:])))]
    points = interp1d(clock, whole.points, axis=0)(np.arange(int(clock[-1] * FPS)) / FPS)
    spans = [Span(*span[:2], *np.interp(span[2:], times, clock).tolist()) for span in whole.spans]
    return replace(whole, points=points, fps=FPS, spans=spans)


def write(
    whole: Performance, file: Path, how: Literal["clean", "captured", "filmed"], rng: np.random.Generator
) -> Path:
    """A keypoint CSV, with the referee's damage unless it is clean."""
    packs, damage = referee("packs"), referee("damage")
    clip = packs.Clip(file.stem, whole.points, whole.joints, whole.fps, "", "", True)
    points = whole.points if how == "clean" else getattr(damage, how)(rng, clip)
    return packs.write_csv(file, np.arange(len(points)) / whole.fps, points, whole.joints)


def write_spans(takes: dict[Path, Performance], file: Path, *, with_focus: bool = False) -> Path:
    """The table that `taolu kg teach` reads. The takes' files lie beside it."""
    with file.open("w", encoding="utf-8", newline="") as opened:
        table = csv.writer(opened)
        table.writerow(("file", "label", "start", "end", "focus"))
        for path, take in takes.items():
            for name, side, start, end, arrives, _ in take.spans:
                times = f"{start:.2f}", f"{end:.2f}", f"{arrives:.2f}" * with_focus
                table.writerow((path.name, f"{name} {side or ''}".strip(), *times))
    return file
