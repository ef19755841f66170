"""Writing a motion as BVH: centimetres, Y up, our joint names, and rotations in the usual Z, X, Y order."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from taolu.motion.motion import Motion
from taolu.motion.skeleton import JOINTS, PARENTS, REST_HEIGHT

UNITS_PER_METRE = 100

# Where each chain ends beyond its last joint, in metres on the standard body.
_END_SITES = {
    "head": (0, 0.16, 0),
    "left_foot": (0, 0, 0.06),
    "right_foot": (0, 0, 0.06),
    "left_wrist": (0.17, 0, 0),
    "right_wrist": (-0.17, 0, 0),
}


def write_bvh(motion: Motion, path: Path) -> None:
    frames = len(motion.positions)
    angles = np.degrees(_euler_zxy(motion.rotations[:, list(_depth_first(0))]))
    values = np.column_stack([motion.positions[:, 0] * UNITS_PER_METRE, angles.reshape(frames, -1)])
    header = ["HIERARCHY", *_hierarchy(motion, 0), "MOTION", f"Frames: {frames}", f"Frame Time: {1 / motion.fps:.10f}"]
    row_format = " ".join(["%.3f"] * values.shape[1]) + "\n"
    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(f"{line}\n" for line in header)
        file.writelines(row_format % tuple(row.tolist()) for row in values)


def _children(joint: int) -> list[int]:
    return [child for child in range(len(JOINTS)) if PARENTS[child] == joint]


def _depth_first(joint: int) -> Iterator[int]:
    yield joint
    for child in _children(joint):
        yield from _depth_first(child)


def _hierarchy(motion: Motion, joint: int) -> list[str]:
    name, rotations = JOINTS[joint], "Zrotation Xrotation Yrotation"
    if joint == 0:
        # Some readers add the root's offset to its position and others do not; with 0 they agree.
        title, body = f"ROOT {name}", [_offset(np.zeros(3)), f"CHANNELS 6 Xposition Yposition Zposition {rotations}"]
    else:
        title, body = f"JOINT {name}", [_offset(motion.offsets[joint]), f"CHANNELS 3 {rotations}"]
    for child in _children(joint):
        body += _hierarchy(motion, child)
    if name in _END_SITES:
        body += _block("End Site", [_offset(np.multiply(_END_SITES[name], motion.height / REST_HEIGHT))])
    return _block(title, body)


def _block(title: str, body: list[str]) -> list[str]:
    return [title, "{", *(f"\t{line}" for line in body), "}"]


def _offset(metres: np.ndarray) -> str:
    return "OFFSET " + " ".join(f"{value:.4f}" for value in metres * UNITS_PER_METRE)


def _euler_zxy(quaternions: np.ndarray) -> np.ndarray:
    """(frames, joints, 3) radians about Z, X and Y, changing as little as they can from frame to frame."""
    x, y, z, w = np.moveaxis(quaternions.astype(float), -1, 0)
    m00, m01, m02 = w * w + x * x - y * y - z * z, 2 * (x * y - z * w), 2 * (x * z + y * w)
    m10, m11, m12 = 2 * (x * y + z * w), w * w - x * x + y * y - z * z, 2 * (y * z - x * w)
    m21 = 2 * (y * z + x * w)

    # At gimbal lock any Z will do, so it keeps its last value. X and Y follow from Z, which keeps them exact.
    is_free = np.hypot(m01, m11) > 1e-5
    last_free = np.maximum.accumulate(is_free * np.arange(len(quaternions))[:, None])
    about_z = np.take_along_axis(np.arctan2(-m01, m11) * is_free, last_free, 0)
    cos, sin = np.cos(about_z), np.sin(about_z)
    about_x = np.arctan2(m21, cos * m11 - sin * m01)
    about_y = np.arctan2(cos * m02 + sin * m12, cos * m00 + sin * m10)

    # Every rotation has a second spelling. Change to it wherever that is the shorter step, as when X passes 90 degrees.
    angles = np.stack([about_z, about_x, about_y])
    twins = np.stack([about_z + np.pi, np.pi - about_x, about_y + np.pi])
    changes = np.abs(_wrap(twins[:, 1:] - angles[:, :-1])).sum(0) < np.abs(_wrap(np.diff(angles, axis=1))).sum(0)
    angles[:, 1:] = np.where(changes.cumsum(0) % 2, twins[:, 1:], angles[:, 1:])
    angles[:, 1:] = angles[:, :1] + _wrap(np.diff(angles, axis=1)).cumsum(1)
    return np.moveaxis(angles, 0, -1)


def _wrap(radians: np.ndarray) -> np.ndarray:
    return radians - 2 * np.pi * np.rint(radians / (2 * np.pi))
