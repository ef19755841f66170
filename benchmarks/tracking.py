"""Score tracking on rendered video, whose truth is known. See docs/video.md.

python -m benchmarks.tracking points TAKES     the points' error, with and without the savings
python -m benchmarks.tracking flips TAKES      the motion's error, with and without `undo_flips`
python -m benchmarks.tracking scenes FOLDER    passers-by, mirrors, exits, cuts and moving cameras
python -m benchmarks.tracking calibrate TAKES  write the landmark model's ranges for 8-bit arithmetic
"""

import time
from contextlib import ExitStack
from dataclasses import replace
from itertools import islice
from pathlib import Path
from unittest.mock import patch

import numpy as np
from scipy.spatial.transform import Rotation

from benchmarks.common import parser_of
from taolu.errors import InputError
from taolu.generator.inference import load_network
from taolu.generator.network import Generator
from taolu.generator.reconstruction import reconstruct_motion
from taolu.motion.flips import undo_flips
from taolu.motion.observation import Observation
from taolu.motion.skeleton import JOINTS, LIMB_JOINTS, MIRROR, TRUNK_CORNERS, both
from taolu.motion.timing import within
from taolu.motion.vectors import length, rotate
from taolu.synthetic.drills import random_drill
from taolu.synthetic.rendering.figure import Figure
from taolu.synthetic.rendering.footage import write_video
from taolu.synthetic.rendering.lens import Camera
from taolu.synthetic.rendering.scene import Scene, stage
from taolu.synthetic.rendering.takes import read_takes
from taolu.vision.decoding import open_video
from taolu.vision.pose import landmarker, quantizing
from taolu.vision.pose.finder import Finder
from taolu.vision.pose.network import packed
from taolu.vision.tracking import sampling
from taolu.vision.tracking.census import all_views
from taolu.vision.video import detect_video

FPS, FRAMES, CUT = 30, 150, 70
ASTRAY = 250  # millimetres between the found trunk and the true one
SCENES = ("alone", "passer-by", "twin", "mirror", "exit", "cut", "jump cut", "turning camera", "carried camera")


def misses(points: np.ndarray, truth: np.ndarray, camera: Camera) -> np.ndarray:
    """(frames, points) millimetres at the performer's distance."""
    depth = -camera.in_view(truth)[:, :1, 2]
    return length(points[:, : truth.shape[1]] - camera.project(truth)) * 1000 * depth / camera.focal


def points(folder: Path, count: int) -> None:
    takes = read_takes(folder)[:count]
    every_frame = patch.object(sampling, "STRIKE", -1)
    floats = patch.object(landmarker, "_quantized_model", return_value=packed(landmarker.landmark_model()))
    print(f"{len(takes)} takes{'mean mm':>24}{'median':>9}{'over 3 m/s':>12}{'seen %':>9}{'CPU s':>8}")
    settings = {"default": [], "every frame": [every_frame], "every frame, float": [every_frame, floats]}
    for name, patches in settings.items():
        errors, speeds, start = [], [], time.process_time()
        with ExitStack() as stack:
            for each in patches:
                stack.enter_context(each)
            for take in takes:
                found = detect_video(folder / f"{take.name}.mp4").first
                errors.append(misses(found.points, take.truth, take.camera)[:, LIMB_JOINTS])
                speeds.append(length(np.gradient(take.truth[:, LIMB_JOINTS], axis=0)) * take.fps)
        error, fast = np.concatenate(errors), np.concatenate(speeds) > 3
        print(
            f"{name:24}{np.nanmean(error):9.1f}{np.nanmedian(error):9.1f}{np.nanmedian(error[fast]):12.1f}"
            f"{100 * np.isfinite(error).mean():9.1f}{time.process_time() - start:8.1f}"
        )


def motion_error(network: Generator, observation: Observation, truth: np.ndarray) -> float:
    """Millimetres about the hips, after the best turn about the vertical and scale, with flips left as given."""
    with patch("taolu.generator.reconstruction.undo_flips", lambda given: given):
        found = reconstruct_motion(network, observation).positions
    found, truth = (each[:, LIMB_JOINTS] - each[:, both("hip")].mean(1, keepdims=True) for each in (found, truth))
    flat = found @ [1, 0, 1j]
    flat = flat * np.exp(1j * np.angle(np.vdot(flat, truth @ [1, 0, 1j])))
    found = np.stack([flat.real, found[..., 1], flat.imag], -1)
    return 1000 * length(found * np.linalg.norm(truth) / np.linalg.norm(found) - truth).mean()


def flips(folder: Path, count: int) -> None:
    network, rng = load_network()[0], np.random.default_rng(0)
    takes = read_takes(folder)
    changed = [take for take in takes if undo_flips(take.observation) is not take.observation]
    cases = {f"as tracked ({len(changed)} of {len(takes)} change)": [(t.observation, t.truth) for t in changed]}
    parts = {"body": range(27), "arms": both("elbow", "wrist", "hand"), "legs": both("knee", "ankle", "foot", "heel")}
    for name, part in parts.items():
        cases[f"{name} flipped for 1.3 s"] = planted = []
        for take in [take for take in takes if take.fps == FPS][:count]:
            given, rows, first = take.observation, np.arange(len(take.truth)), rng.integers(3, 18)
            flipped = np.outer((rows >= first) & (rows < first + 40), np.isin(range(27), part))
            spoilt = np.where(flipped[..., None], given.points[:, MIRROR], given.points)
            scores = np.where(flipped, given.scores[:, MIRROR], given.scores)
            planted.append((replace(given, points=spoilt, scores=scores), take.truth))
    print(f"{'mm through the network':36}{'without':>9}{'with':>9}")
    for name, pairs in cases.items():
        errors = []
        for given, truth in pairs:
            try:
                errors.append([motion_error(network, each, truth) for each in (given, undo_flips(given))])
            except InputError:
                continue
        print(f"{name:36}", *(f"{value:8.1f}" for value in np.mean(errors, axis=0)))


def moved(figure: Figure, offsets: np.ndarray, order: np.ndarray | slice = slice(None)) -> Figure:
    """The figure with its frames in another order, and carried by (frames, 3) metres."""
    moves = figure.moves[order].copy()
    moves[:, 3 * len(JOINTS) : 4 * len(JOINTS)] += offsets[:, None]
    return replace(figure, points=figure.points[order] + offsets[:, None], moves=moves)


def staged(kind: str, seed: int) -> Scene:
    rng, along = np.random.default_rng(seed), np.linspace(-1, 1, FRAMES)[:, None] * [1, 0, 0]
    drills = [random_drill(rng, FPS)[30 : 30 + FRAMES] for _ in range(2)]
    scene = stage(drills[0], FPS, seed, size=(640, 480), moving_camera="camera" in kind)
    figure, camera, later = scene.figures[0], scene.camera, np.arange(FRAMES) >= CUT
    figures, centre = [figure], figure.points[:, 0].mean(0) * [1, 0, 1]
    if kind in ("passer-by", "twin"):  # in front for odd seeds, and behind for even ones
        other = figure if kind == "twin" else stage(drills[1], FPS, seed + 1000).figures[0]
        path = centre + 3.3 * along + [0, 0, 0.7 if seed % 2 else -0.7] - other.points[0, 0] * [1, 0, 1]
        passer = moved(other, path + [0, figure.floor - other.floor, 0], np.zeros(FRAMES, int))
        figures.append(replace(passer, floor=figure.floor))
    elif kind in ("exit", "mirror"):
        edge = (camera.places[0, 2] - centre[2]) * camera.size[0] / 2 / camera.focal
        figures = [moved(figure, (edge + 0.8) * np.interp(along, [-0.7, -0.2, 0.2, 0.7], [0, 1, 1, 0]) * [1, 0, 0])]
        if kind == "mirror":
            figures.append(figures[0].reflected(figure.points[..., 2].min() - 0.8))
    elif kind == "jump cut":
        figures = [moved(figure, np.outer(later, [0.3, 0, 0]), np.r_[:CUT, FRAMES - 1 : CUT - 1 : -1])]
    elif kind == "cut":
        turns = Rotation.from_rotvec(np.outer(later, [0, 0.5, 0])).as_matrix()
        camera = replace(camera, places=centre + rotate(turns, camera.places - centre), turns=turns @ camera.turns)
    elif kind == "turning camera":
        camera = replace(camera, places=np.tile(camera.places[FRAMES // 2], (FRAMES, 1)))
    elif kind == "carried camera":
        camera = replace(camera, places=camera.places + 0.5 * along)
    return replace(scene, figures=tuple(figures), camera=camera)


def scene_scores(kind: str, seed: int, folder: Path) -> dict[str, float]:
    video = folder / f"{kind.replace(' ', '_')}_{seed}.mp4"
    if not (known := video.with_suffix(".npz")).exists():
        scene = staged(kind, seed)
        write_video(scene, video)
        np.savez(known, truth=scene.truth, **vars(scene.camera))
    with np.load(known) as saved:
        truth, camera = saved["truth"], Camera((640, 480), float(saved["focal"]), saved["places"], saved["turns"])
    footage = detect_video(video)
    found, pixels = footage.first, camera.project(truth)

    centre = rotate(footage.to_source, np.c_[found.points[:, TRUNK_CORNERS].mean(1), np.ones(FRAMES)])
    trunk = misses((centre[:, :2] / centre[:, 2:])[:, None], truth[:, TRUNK_CORNERS].mean(1)[:, None], camera)
    in_view = ((pixels > 0) & (pixels < camera.size))[:, TRUNK_CORNERS].all((1, 2))
    unsteady = within(found.unsteady, found.times - found.times[0])
    # Where a fixed spot in the room appears in the steadied picture. It should not move within a shot.
    spot = np.c_[camera.project(np.tile(truth[0, :1], (FRAMES, 1, 1)))[:, 0], np.ones(FRAMES)]
    spot = rotate(np.linalg.inv(footage.to_source), spot)
    spot = (spot[:, :2] / spot[:, 2:])[: CUT if kind == "cut" else FRAMES][
        ~unsteady[: CUT if kind == "cut" else FRAMES]
    ]
    drift = length(spot - spot.mean(0)).mean() if len(spot) else np.nan
    return {
        "followed %": 100 * (trunk[in_view] < ASTRAY).mean(),
        "astray %": 100 * (trunk > ASTRAY).mean(),
        "several %": 100 * (footage.sheet is not None),
        "cuts right %": 100 * (np.round(np.multiply(found.cuts, FPS)).tolist() == [CUT] * ("cut" in kind)),
        "unsteady %": 100 * unsteady.mean(),
        "drift mm": drift * 1000 * -camera.in_view(truth)[0, 0, 2] / camera.focal,
    }


def scenes(folder: Path, count: int, first: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for kind in SCENES:
        rows = [scene_scores(kind, seed, folder) for seed in range(first, first + count)]
        if kind == SCENES[0]:
            print(" " * 16, *(f"{name:>13}" for name in rows[0]))
        means = np.ma.masked_invalid([list(row.values()) for row in rows]).mean(0).filled(np.nan)
        print(f"{kind:16}", *(f"{mean:13.1f}" for mean in means), flush=True)


def calibrate(folder: Path, count: int) -> None:
    finder, crops = Finder(), []
    for video in sorted(folder.glob("*.mp4"))[:count]:
        with open_video(video) as opened:
            picture = next(islice(opened.pictures, 5, None))
        crops += [picture.crop(pose.region, 256) for pose in finder.others(picture, all_views(picture), [])]
    quantizing.calibrate(landmarker.landmark_model(), crops)


def main() -> None:
    parser = parser_of(__doc__)
    parser.add_argument("task", choices=["points", "flips", "scenes", "calibrate"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--count", type=int, help="of takes (60), or of scenes of each kind (6)")
    parser.add_argument("--first", type=int, default=100, help="the scenes' first seed; lower ones were tuned on")
    options = parser.parse_args()
    if options.task == "scenes":
        scenes(options.folder, options.count or 6, options.first)
    else:
        {"points": points, "flips": flips, "calibrate": calibrate}[options.task](options.folder, options.count or 60)


if __name__ == "__main__":
    main()
