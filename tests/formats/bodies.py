"""Bodies to write and read, made without the product's kinematics."""

import numpy as np
from scipy.spatial.transform import Rotation

from taolu.motion.motion import Motion
from taolu.motion.observation import Observation
from taolu.motion.skeleton import PARENTS, REST_OFFSETS


def place(rotations, pelvis):
    """Positions of as many points as `rotations` has joints."""
    world, positions = [Rotation.from_quat(rotations[:, 0])], [pelvis]
    for joint in range(1, rotations.shape[1]):
        parent = PARENTS[joint]
        positions.append(positions[parent] + world[parent].apply(REST_OFFSETS[joint]))
        world.append(world[parent] * Rotation.from_quat(rotations[:, joint]))
    return np.stack(positions, 1)


def walking_pelvis(frames):
    return np.linspace((0.2, 0.9, -0.4), (1.1, 0.88, 0.5), frames)


def random_rotations(frames, joints=22, spread=2.0):
    turns = np.random.default_rng(0).normal(0, spread, (frames * joints, 3))
    return Rotation.from_rotvec(turns).as_quat().reshape(frames, joints, 4)


def make_motion(rotations, fps=30.0):
    frames = len(rotations)
    random = np.random.default_rng(1)
    return Motion(
        positions=place(rotations, walking_pelvis(frames)),
        rotations=rotations,
        offsets=REST_OFFSETS[:22].copy(),
        fps=fps,
        states=random.integers(0, 3, (frames, 22)),
        uncertainty=random.uniform(0, 0.1, (frames, 22, 3)),
        contacts=random.random((frames, 2)) > 0.5,
        floor=0.01,
        height=1.7,
        size_source="given",
        from_camera=True,
    )


def standing(frames=12):
    """All 27 points of an upright person, to a tenth of a millimetre."""
    return place(random_rotations(frames, 27, spread=0.05), walking_pelvis(frames)).round(4)


def filmed(points):
    return (points[..., :2] * (300, -300) + (400, 700)).round(2)


def observe(points, scores=None):
    times = (np.arange(len(points)) / 30).round(5)
    return Observation(points, times, np.ones(points.shape[:2]) if scores is None else scores)
