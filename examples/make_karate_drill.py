"""Make karate_drill.csv: a posed drill, seen by a simulated camera and detector.

One fault is planted: the second front stance leans forward.
Run it from the repository's root with `python -m examples.make_karate_drill`.
"""

from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy.ndimage import gaussian_filter1d
from scipy.spatial.transform import Rotation

from examples import poses
from taolu.formats.keypoint_csv import write_keypoints
from taolu.motion.observation import Observation
from taolu.motion.skeleton import both, indices
from taolu.synthetic.poser import KeyPose, Leg, perform

FPS = 30
DETECTED = indices("nose") + both("shoulder", "elbow", "wrist", "hip", "knee", "ankle", "heel", "foot")


def drill() -> list[KeyPose]:
    front, leaning, horse = poses.bow(), poses.bow(lean=32), poses.horse(hip_height=0.64)
    return [
        poses.STANDING,
        poses.with_arms(poses.STANDING, poses.ACROSS_THE_CHEST, move=0.4, hold=0),
        poses.with_arms(front, poses.LOW_BLOCK, move=0.45, hold=0.85),
        poses.with_arms(front, poses.WAIST, poses.PUNCH),
        poses.with_arms(front, poses.RISING_BLOCK, move=0.28),
        replace(poses.STANDING, move=0.7),
        *poses.kick(Leg(0.05, 1.0, 0.85, pitch=40)),
        leaning,
        replace(poses.STANDING, move=0.7, hold=0.2),
        replace(horse, hold=0.6),
        poses.with_arms(horse, poses.PUNCH),
        poses.with_arms(horse, poses.WAIST, poses.PUNCH),
        poses.STANDING,
    ]


def filmed(points: np.ndarray, heading: float, seed: int = 0) -> Observation:
    """A phone at chest height, 4.5 m away, and a detector that jitters and drifts by about a centimetre."""
    rng = np.random.default_rng(seed)
    seen = (points - [0, 1.0, 0.3]) @ Rotation.from_euler("yx", [heading, 4], degrees=True).as_matrix().T
    seen += rng.normal(0, 0.004, seen.shape) + gaussian_filter1d(rng.normal(0, 0.03, seen.shape), 4, axis=0)
    pixels = np.full((*points.shape[:2], 2), np.nan)
    pixels[:, DETECTED] = (1500 * seen[..., :2] * [1, -1] / (4.5 - seen[..., 2:]) + [960, 540])[:, DETECTED].round(1)
    return Observation(pixels, np.arange(len(points)) / FPS, np.ones(points.shape[:2]))


if __name__ == "__main__":
    write_keypoints(filmed(perform(drill(), FPS), heading=-50), Path(__file__).with_name("karate_drill.csv"))
