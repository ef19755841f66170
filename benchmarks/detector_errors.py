"""Record rendered takes, learn the detector's errors from them, and score the result. See docs/testbed.md."""

import os
from pathlib import Path

import cv2
import numpy as np
import torch
from scipy.interpolate import CubicSpline
from scipy.optimize import least_squares
from scipy.spatial.transform import Rotation

from benchmarks.common import SHARED, parser_of
from taolu.errors import InputError
from taolu.generator.teaching.corpus import read_recordings
from taolu.motion.skeleton import LIMB_JOINTS, both, indices
from taolu.nn.model_file import save_model
from taolu.synthetic import damage
from taolu.synthetic.chance import Chance
from taolu.synthetic.detector_model import DETECTED, MISHAPS, WEIGHTS, DetectorModel
from taolu.synthetic.drills import random_drill
from taolu.synthetic.rendering.fitting import fit_detector_model
from taolu.synthetic.rendering.pairs import FPS, Pairs, as_pairs, errors_of
from taolu.synthetic.rendering.scene import stage
from taolu.synthetic.rendering.takes import read_takes, record_take
from taolu.synthetic.windows import Clip
from taolu.vision.video import detect_video


def stretch(rng: np.random.Generator, clips: list[Clip]) -> tuple[np.ndarray, int, str]:
    """About two seconds of a capture or of a drill, their frame rate, and which it was."""
    fps = 60 if rng.random() < 0.15 else 30
    frames = 90 if fps == 60 else 60
    if rng.random() < 0.4:
        drill = random_drill(rng, fps, stances=6)
        starts = rng.integers(len(drill) - frames, size=4 if rng.random() < 0.4 else 1)
        kicking = max(starts, key=lambda start: drill[start + 15 : start + frames, both("ankle"), 1].max())
        return drill[kicking : kicking + frames], fps, "drill"
    weights = np.array([clip.weight for clip in clips])
    clip = clips[rng.choice(len(clips), p=weights / weights.sum())]
    span = min(frames * clip.fps / fps * np.exp(rng.uniform(-0.2, 0.35)), len(clip.points) - 1)
    at = rng.uniform(0, len(clip.points) - 1 - span) + np.linspace(0, span, frames)
    return CubicSpline(np.arange(len(clip.points)), clip.points)(at), fps, "capture"


def record(motions: Path, folder: Path, takes: int, first: int) -> None:
    """Every sixth take is for validation, and plays held-out performers."""
    recordings = read_recordings(motions)
    for seed in range(first, takes):
        split, clips = ("validation", recordings.held_out) if seed % 6 == 0 else ("training", recordings.training)
        (folder / split).mkdir(parents=True, exist_ok=True)
        points, fps, source = stretch(np.random.default_rng([seed, 1]), clips)
        try:
            record_take(stage(points, fps, seed), folder / split / f"{seed:05}_{source}")
        except InputError as error:
            print(f"take {seed}: {error}", flush=True)


def fit(folder: Path, steps: int, out: Path) -> None:
    takes = read_takes(folder / "training")
    model = fit_detector_model(as_pairs(takes, mirrored=True), steps)
    about = {"kind": "detector model", "steps": steps, "takes": len(takes), "seed": 0}
    save_model(out, {name: values.half() for name, values in model.state_dict().items()}, about)
    print(about, sum(len(take.truth) for take in takes), "frames")


PARTS = {part: both(part) for part in ("shoulder", "elbow", "wrist", "hip", "knee", "ankle", "heel", "foot")}
PARTS["nose"] = indices("nose")


def figures(pairs: Pairs, points: torch.Tensor, scores: torch.Tensor, counted: torch.Tensor) -> dict[str, float]:
    """What can be said of any detections of these shots, over the counted (takes, frames)."""
    values, seen, mishaps = errors_of(pairs.shot, points, scores)
    seen = seen & counted[:, None] & torch.isin(torch.arange(seen.shape[1]), torch.tensor(DETECTED))[:, None]
    miss, pose = 1000 * values[:, :2].norm(dim=1), pairs.shot.pose
    shake = 1000 * values[:, :2].diff().norm(dim=1)[seen[..., 1:] & seen[..., :-1]]
    slow = 1000 * (values[:, :2, :, 15:] - values[:, :2, :, :-15]).norm(dim=1)[seen[..., 15:] & seen[..., :-15]]
    across = (pose[:, :, both("hip")[0]] - pose[:, :, both("hip")[1]]).movedim(1, 0)
    behind = counted & (across[0] < -0.5 * across.norm(dim=0))
    kicking = counted & (pose[:, 1, both("ankle")].amax(1) > pose[:, 1, both("hip")].mean(1) - 0.25)
    legs = [list(MISHAPS).index(name) for name in ("legs_swapped", "left_leg_misread", "right_leg_misread")]
    wrong_legs, flips = mishaps[:, legs].any(1).float(), mishaps[:, 0].float()
    return {f"median error, {part} (mm)": miss[:, at][seen[:, at]].median() for part, at in PARTS.items()} | {
        "error, 95th percentile (mm)": miss[seen].quantile(0.95),
        "median error at scores over 0.9 (mm)": miss[seen & (scores > 0.9)].median(),
        "median error at scores under 0.5 (mm)": miss[seen & (scores < 0.5)].median(),
        "scores under 0.5 (%)": 100 * (scores[seen] < 0.5).float().mean(),
        "change in a frame, median (mm)": shake.median(),
        "change in a frame, 95th percentile (mm)": shake.quantile(0.95),
        "change in half a second, median (mm)": slow.median(),
        "flipped, seen from behind (%)": 100 * flips[behind].mean(),
        "flipped, otherwise (%)": 100 * flips[counted & ~behind].mean(),
        "legs wrong in kicks (%)": 100 * wrong_legs[kicking].mean(),
        "legs wrong otherwise (%)": 100 * wrong_legs[counted & ~kicking].mean(),
        "frames that a leg stays wrong": wrong_legs[counted].sum() / (wrong_legs.diff() > 0)[counted[:, 1:]].sum(),
        "arm misread (%)": 100 * mishaps[:, 2:4].float().mean(1)[counted].mean(),
    }


def score(folder: Path, weights: Path, draws: int = 8) -> None:
    """The energy score is proper: a model does best by giving each frame's real distribution."""
    takes = read_takes(folder / "validation")
    pairs, model = as_pairs(takes), DetectorModel.load(path=weights)
    fps = torch.full((len(takes),), float(FPS))
    print(f"{len(takes)} takes, {pairs.real.sum()} frames")
    columns = {"tracker": figures(pairs, pairs.points, pairs.scores, pairs.real)}
    for name, detect in {
        "learned": lambda chance: model.detect(chance, pairs.shot, fps),
        "by rule": lambda chance: damage.as_detected(chance, pairs.shot.picture, fps),
    }.items():
        made = [detect(Chance(seed, len(takes), torch.device("cpu"))) for seed in range(draws)]
        # Only windows that were given BlazePose's points stand for it.
        rows = [
            figures(pairs, m.points, m.scores, pairs.real & (m.scores[:, DETECTED].amax(2) > 0).all(1)[:, None])
            for m in made
        ]
        columns[name] = {figure: np.nanmean([row[figure] for row in rows]) for figure in rows[0]}
        energies, gaps = [], []
        for one, other in zip(made, made[1:] + made[:1], strict=True):
            seen = (one.scores > 0) & (other.scores > 0) & (pairs.scores > 0) & pairs.real[:, None]
            apart = (one.points - pairs.points).norm(dim=1) - (one.points - other.points).norm(dim=1) / 2
            energies.append(1000 * (apart / pairs.shot.zoom[:, None])[seen].mean())
            gaps.append(((one.scores - pairs.scores).abs() - (one.scores - other.scores).abs() / 2)[seen].mean())
        columns[name] |= {
            "energy score of points (mm)": np.mean(energies),
            "energy score of scores (%)": 100 * np.mean(gaps),
        }
    print("| |", " | ".join(columns), "|")
    for figure in columns["learned"]:
        print(f"| {figure} |", " | ".join(f"{c[figure]:.1f}" if figure in c else "" for c in columns.values()), "|")


def against_fitted_camera(truth: np.ndarray, pixels: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    """(frames, 12, 2) millimetres from the truth, with y up, through the camera that fits the detections best."""
    truth, pixels, seen = truth - truth.mean((0, 1)), pixels - np.divide(size, 2), np.isfinite(pixels).all(-1)
    lens = np.diag([max(size), max(size), 1.0])
    _, turn, shift = cv2.solvePnP(truth[seen], pixels[seen], lens, None, flags=cv2.SOLVEPNP_SQPNP)

    def misses(camera: np.ndarray) -> np.ndarray:
        points = truth @ Rotation.from_rotvec(camera[:3]).as_matrix().T + camera[3:6]
        return (pixels * points[..., 2:] / (max(size) * np.exp(camera[6])) - points[..., :2]) * (1000, -1000)

    start = np.r_[turn.ravel(), shift.ravel(), 0]
    return misses(least_squares(lambda c: misses(c)[seen].ravel(), start, loss="soft_l1", f_scale=20, max_nfev=30).x)


def realism(folder: Path, videos: Path) -> None:
    """Real videos have no known camera, so one is fitted to them and to the rendered takes alike."""
    cases = {"rendered": [(t.truth[:, LIMB_JOINTS], t.observation) for t in read_takes(folder / "validation")]}
    for case in sorted(videos.glob("*/truth.npz")):
        found, truth = detect_video(case.with_name("video.mp4")).first, np.load(case)
        order = [indices(*truth["joint_names"]).index(joint) for joint in LIMB_JOINTS]
        known = np.isfinite(truth["positions"]).all((1, 2))
        spline = CubicSpline(truth["times"][known], truth["positions"][known][:, order], extrapolate=False)
        cases[case.parent.name] = [(spline(found.times - found.times[0]), found)]
    print(
        "| | error mm | change in a frame mm | mean score | rise of",
        ", ".join(list(PARTS)[:6]),
        "mm | hip, shoulder width |",
    )
    for name, videos in cases.items():
        rows = []
        for truth, found in videos:
            known = np.isfinite(truth).all((1, 2))
            pixels, scores = found.points[known][:, LIMB_JOINTS], found.scores[known][:, LIMB_JOINTS]
            miss = against_fitted_camera(truth[known], pixels, found.image_size)
            sizes = [np.nanmedian(np.linalg.norm(values, axis=-1)) for values in (miss, np.diff(miss, axis=0))]
            rises = np.nanmedian(miss[..., 1], axis=0).reshape(6, 2).mean(1)
            side = np.sign(pixels[:, 0, 0] - pixels[:, 1, 0])
            widths = [np.nanmedian(side * (miss[:, left, 0] - miss[:, left + 1, 0])) for left in (6, 0)]
            rows.append([*sizes, scores.mean(), *rises, *widths])
        print(f"| {name} |", " | ".join(f"{value:.2f}" for value in np.nanmedian(rows, axis=0)), "|")


def main() -> None:
    parser = parser_of(__doc__)
    jobs = parser.add_subparsers(required=True)
    for job, options in {
        record: {"motions": Path("motions"), "takes": 983, "first": 0},
        fit: {"steps": 3000, "out": WEIGHTS},
        score: {"weights": WEIGHTS},
        realism: {"videos": SHARED / "data/video/truth"},
    }.items():
        command = jobs.add_parser(job.__name__, help=job.__doc__)
        command.set_defaults(job=job)
        command.add_argument("folder", type=Path, help="of takes")
        for name, default in options.items():
            command.add_argument(f"--{name}", type=Path if isinstance(default, Path) else int, default=default)
    os.environ["LP_NUM_THREADS"] = "0"  # one thread, so that several recorders can run side by side
    cv2.setNumThreads(0)
    arguments = vars(parser.parse_args())
    arguments.pop("job")(**arguments)


if __name__ == "__main__":
    main()
