"""Compare differently filmed copies of one performance: as they are, with a planted difference, and with another's.

python -m benchmarks.comparing PACK [--seed N] [--trials N] [--varied] [--captured]
python -m benchmarks.comparing PACK --long

PACK is one of the referee's motion packs. Each copy has its own camera and damage.
With --varied the student also has another size, limb lengths and tempo, and may be mirrored, have a lead-in or show
only a part.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
from scipy.interpolate import interp1d
from scipy.spatial.transform import Rotation

import taolu
from benchmarks.common import parser_of, referee
from taolu.generator.inference import load_network
from taolu.generator.reconstruction import reconstruct_motion
from taolu.motion.motion import Motion
from taolu.motion.observation import Observation
from taolu.motion.skeleton import INDEX, POINTS, SIDES, other_side
from taolu.motion.vectors import dot, unit

LIMBS = {"knee": ("hip", "knee", "ankle", "heel", "foot"), "elbow": ("shoulder", "elbow", "wrist", "hand")}
PLANTED, LONGEST, BRIEF = 20, 30, 3  # degrees; seconds of a clip; seconds of a brief difference


@dataclass(frozen=True)
class Trial:
    """`students` are the same performance, and those with `joint` changed throughout and briefly."""

    name: str
    teacher: Motion
    students: dict[str, Motion]
    joint: str
    mirrored: bool


def limb(clip: Any, side: str, joint: str) -> list[int]:
    return [clip.joint_names.index(name) for part in LIMBS[joint] if (name := f"{side}_{part}") in clip.joint_names]


def at_times(clip: Any, times: np.ndarray) -> Any:
    return replace(clip, positions=interp1d(np.arange(len(clip.positions)) / clip.fps, clip.positions, axis=0)(times))


def bent(clip: Any, side: str, joint: str, share: np.ndarray) -> Any:
    """Bent further by `share` of the planted angle in each frame, or straightened if it is mostly folded."""
    points, (root, middle, *ends) = clip.positions.copy(), limb(clip, side, joint)
    upper, lower = unit(points[:, middle] - points[:, root]), unit(points[:, ends[0]] - points[:, middle])
    sign = -1 if np.average(dot(upper, lower)[:, 0], weights=share) < 0 else 1
    turn = Rotation.from_rotvec(unit(np.cross(upper, lower)) * sign * np.radians(PLANTED) * share[:, None])
    points[:, ends] = points[:, [middle]] + (points[:, ends] - points[:, [middle]]) @ turn.as_matrix().mT
    return replace(clip, positions=points)


def as_student(rng: np.random.Generator, clip: Any) -> Any:
    duration = (len(clip.positions) - 1) / clip.fps
    start, end = np.array([0, 0.7]) + rng.uniform(0, 0.3) if rng.random() < 1 / 3 else (0, 1)
    clip = at_times(clip, np.arange(start * duration, end * duration - 1e-6, rng.uniform(0.7, 1.4) / clip.fps))
    points = clip.positions * rng.uniform(0.8, 1.1)
    for joint in LIMBS:
        stretch = rng.uniform(-0.05, 0.05)
        for root, *rest in (limb(clip, side, joint) for side in SIDES):
            points[:, rest] += stretch * (points[:, rest] - points[:, [root]])
    return replace(clip, positions=points)


def led_in(clip: Any, seconds: float, mirrored: bool) -> Any:
    points = np.concatenate([clip.positions[:1].repeat(round(seconds * clip.fps), 0), clip.positions])
    twins = [clip.joint_names.index(other_side(name)) for name in clip.joint_names]
    return replace(clip, positions=points[:, twins] * [-1, 1, 1] if mirrored else points)


def reconstructed(network: Any, points: np.ndarray, clip: Any) -> Motion:
    whole = np.full((len(points), len(POINTS), points.shape[-1]), np.nan)
    whole[:, [INDEX[name] for name in clip.joint_names]] = points
    return reconstruct_motion(network, Observation(whole, np.arange(len(whole)) / clip.fps, np.ones(whole.shape[:2])))


def trials(clips: list[Any], damage: Any, count: int, seed: int, varied: bool) -> Iterator[Trial]:
    rng, network = np.random.default_rng(seed), load_network()[0]

    def filmed(clip: Any) -> Motion:
        return reconstructed(network, damage(rng, clip), clip)

    for number in range(count):
        clip = clips[number % len(clips)]
        duration = (len(clip.positions) - 1) / clip.fps
        times = rng.uniform(0, max(0, duration - LONGEST)) + np.arange(0, min(duration, LONGEST) - 1e-6, 1 / 30)
        clip = replace(at_times(clip, times), fps=30.0)
        student = as_student(rng, clip) if varied else clip
        side, joint = str(rng.choice(SIDES)), str(rng.choice(list(LIMBS)))
        times = np.arange(len(student.positions)) / student.fps
        middle = rng.uniform(*sorted([BRIEF / 2, times[-1] - BRIEF / 2]))
        brief = ((BRIEF / 2 - abs(times - middle)) / 0.3 + 1).clip(0, 1)
        copies = {"same": student, "throughout": bent(student, side, joint, times * 0 + 1)}
        copies["briefly"] = bent(student, side, joint, brief)
        lead_in, mirrored = (rng.choice([0, 0, 2]), rng.random() < 0.25) if varied else (0, False)
        students = {kind: filmed(led_in(each, lead_in, mirrored)) for kind, each in copies.items()}
        yield Trial(clip.name, filmed(clip), students, f"{other_side(side) if mirrored else side}_{joint}", mirrored)


def outcomes(made: list[Trial]) -> dict[str, list[float]]:
    hits = defaultdict(list)
    for trial, other in zip(made, made[1:] + made[:1], strict=True):
        same = taolu.compare(trial.students["same"], trial.teacher).report
        hits["copies compare as equal"].append(same.outcome == "no-difference-found" and not same.to_fix)
        hits["copies: share of the joints and time compared"].append(same.compared_share)
        hits["mirroring told rightly"].append(same.mirrored == trial.mirrored)
        for kind in ("throughout", "briefly"):
            report = taolu.compare(trial.students[kind], trial.teacher).report
            is_top = bool(report.to_fix) and report.to_fix[0].aspect == f"{trial.joint}_bend"
            hits[f"planted {kind}: the top finding"].append(is_top)
            hits[f"planted {kind}: the top finding, {trial.joint.partition('_')[2]}s"].append(is_top)
            hits[f"planted {kind}: something else on top"].append(bool(report.to_fix) and not is_top)
        if other.name != trial.name:
            unrelated = taolu.compare(other.students["same"], trial.teacher).report.outcome == "unrelated"
            hits["another clip is said to be unrelated"].append(unrelated)
    return hits


def long_copies(clips: list[Any], damage: Any, seed: int) -> None:
    """On the clips one after another, and the same at another tempo."""
    rng, network, minutes = np.random.default_rng(seed), load_network()[0], 6
    points = np.concatenate(
        [at_times(c, np.arange(0, (len(c.positions) - 2) / c.fps, 1 / 30)).positions for c in clips]
    )
    whole = replace(clips[0], positions=np.resize(points, (minutes * 60 * 33, *points.shape[1:])), fps=30.0)
    copies = (at_times(whole, np.arange(minutes * 60 * 30) * tempo / 30) for tempo in (0.93, 1))
    report = taolu.compare(*(reconstructed(network, damage(rng, clip), clip) for clip in copies)).report
    print(f"{report.outcome}, {len(report.differences)} differences, {report.compared_share:.0%} compared")


def main() -> None:
    parser = parser_of(__doc__)
    parser.add_argument("pack", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--trials", type=int, default=60)
    parser.add_argument("--captured", action="store_true", help="damaged 3D capture, in place of a camera")
    parser.add_argument("--varied", action="store_true")
    parser.add_argument("--long", action="store_true", help="one pair of copies of six minutes")
    options = parser.parse_args()
    clips = referee("packs").load(options.pack)
    damage = getattr(referee("damage"), "captured" if options.captured else "filmed")
    if options.long:
        long_copies(clips, damage, options.seed)
        return
    made = list(trials(clips, damage, options.trials, options.seed, options.varied))
    for figure, hits in sorted(outcomes(made).items()):
        print(f"{figure:52}{np.mean(hits):7.1%} of {len(hits)}")


if __name__ == "__main__":
    main()
