"""Does the object-relation network tell a motion with a staff from the same motion without one?

python -m benchmarks.staff FOLDER [--motions N] [--steps N]

Each motion is filmed twice, with a staff and without, each time with another body, room and camera. N motions teach
and N others test. The body's points are the renderer's true ones. The videos are kept in FOLDER, and made only once.
"""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch

from benchmarks.common import parser_of
from taolu.formats.boxes_csv import boxes_beside, read_boxes
from taolu.recognizer.fitting import fit
from taolu.recognizer.lessons import Example, Lessons
from taolu.recognizer.systems import msorin, pointnet
from taolu.recognizer.systems.base import System
from taolu.recognizer.systems.inflated import MOMENTS, watch
from taolu.recognizer.systems.msorin.held import held_things
from taolu.recognizer.systems.msorin.partners import partners
from taolu.recognizer.systems.msorin.tracks import as_boxes, overlap
from taolu.recognizer.takes import View, take_of
from taolu.synthetic.drills import random_drill

FPS, FRAMES, SIZE = 16, 25, (320, 240)
FIRST_TEACHING, FIRST_TESTING = 2 * 10**6, 3 * 10**6  # seeds; the detector's limits were chosen on the first
THICKNESS = 2  # pixels around the staff's axis


class Filmed(NamedTuple):
    """One clip, with no boxes beside its video and with the true ones."""

    detected: Example
    given: Example


def render(video: Path, given: Path, motion: int, staff: bool) -> None:
    from taolu.synthetic.rendering.footage import write_video
    from taolu.synthetic.rendering.scene import stage

    rng = np.random.default_rng(motion)
    drill = random_drill(rng, FPS, stances=4)
    points = drill[rng.integers(len(drill) - FRAMES) :][:FRAMES]
    scene = stage(points, FPS, 2 * motion + staff, size=SIZE, moving_camera=motion % 4 == 0, staff=staff)
    write_video(scene, video)
    given.write_bytes(video.read_bytes())
    rows = ["time,object,x,y,width,height"]
    for frame, ends in enumerate(scene.camera.project(scene.figures[0].staff) if staff else []):
        box = np.r_[ends.min(0) - THICKNESS, np.ptp(ends, axis=0) + 2 * THICKNESS]
        rows.append(f"{frame / FPS},staff," + ",".join(f"{value:.1f}" for value in box))
    boxes_beside(given).write_text("\n".join(rows) + "\n")
    np.savez(video.with_suffix(".npz"), points=scene.truth, pixels=scene.camera.project(scene.truth))


def film(folder: Path, motions: Iterable[int]) -> list[Filmed]:
    clips = []
    for motion in motions:
        for label in ("bare", "staff"):
            video, given = (folder / f"{motion}-{label}{kind}.mp4" for kind in ("", "-given"))
            if not video.with_suffix(".npz").exists():
                render(video, given, motion, label == "staff")
            with np.load(video.with_suffix(".npz")) as truth:
                views = (View(path, np.arange(FRAMES) / FPS, truth["pixels"]) for path in (video, given))
                clips.append(Filmed(*(Example(take_of(truth["points"], FPS, view=v).whole, label) for v in views)))
    return clips


def show_detection(clips: list[Filmed]) -> None:
    on_staff, bare, people = [], [], 0
    for clip in clips:
        watched = watch(clip.detected.span)
        tracks, people = held_things(watched), people + bool(partners(watched))
        if clip.given.label == "bare":
            bare.append(bool(tracks))
            continue
        true = read_boxes(boxes_beside(clip.given.span.take.view.path))["staff"]
        times = np.array([watched.shown[still].picture.time for still in MOMENTS])
        staff = as_boxes(watched.in_square(true.at(times))).clip(0, 1)
        on_staff.append(np.max([np.zeros(len(staff)), *(overlap(track, staff) for track in tracks)], 0))
    found = np.array(on_staff) >= 0.3
    print(f"staff boxed (overlap of 0.3): {found.any(1).sum()} of {len(found)} clips, {found.mean():.0%} of moments")
    print(f"invented: a held thing in {sum(bare)} of {len(bare)} bare clips, a partner in {people} of {len(clips)}")


def show_accuracy(name: str, system: System, teaching: Lessons, testing: Lessons, shots: int, steps: int) -> None:
    network = fit(system, teaching.part(torch.arange(2 * shots)), steps)
    with torch.no_grad():
        right = network.chances(testing.plain(torch.arange(len(testing.examples)))).argmax(1) == testing.classes
    print(f"{name:34} {shots:3} a class: {right.sum()} of {len(right)}, {right.float().mean():.0%}", flush=True)


def main() -> None:
    parser = parser_of(__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--motions", type=int, default=40)
    parser.add_argument("--steps", type=int, default=100)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    count, full = options.motions, msorin.SYSTEMS["msorin"]
    parts = [film(options.folder, range(first, first + count)) for first in (FIRST_TEACHING, FIRST_TESTING)]
    show_detection(parts[1])
    for kind in Filmed._fields:
        teaching, testing = (Lessons.of([getattr(clip, kind) for clip in part], full.looks) for part in parts)
        for shots in sorted({min(5, count), min(10, count), count}):
            show_accuracy(f"msorin, {kind} boxes", full, teaching, testing, shots, options.steps)
        name = "msorin-boxes"
        show_accuracy(f"{name}, {kind} boxes", msorin.SYSTEMS[name], teaching, testing, count, options.steps)
    blind = replace(teaching, sights={})
    show_accuracy("pointnet, skeleton alone", pointnet.SYSTEMS["pointnet"], blind, testing, count, options.steps)


if __name__ == "__main__":
    main()
