"""Forward kinematics of any rig. Frames are the last axis of every array, which is what makes it quick."""

from collections.abc import Callable, Iterable

import numpy as np

from taolu.errors import InputError
from taolu.formats.files import require_within_byte_limit
from taolu.formats.world import LARGEST_COORDINATE

MAX_JOINTS = 1000
_FRAMES_AT_ONCE = 1024  # so that the work stays in the processor's cache


def with_ancestors(joints: Iterable[int], parents: list[int]) -> list[int]:
    found: set[int] = set()
    for joint in joints:
        while joint >= 0 and joint not in found:
            found.add(joint)
            joint = parents[joint]
    return sorted(found)


def place_joints(
    wanted: list[int],
    parents: list[int],
    frames: int,
    transforms: Callable[[slice], np.ndarray],
    allow_nan: bool = False,
) -> np.ndarray:
    """(frames, wanted, 3) positions.

    `transforms` gives, for some frames, the (joints, 3, 4, frames) matrices of `with_ancestors(wanted)`, each
    relative to its parent.
    """
    joints = with_ancestors(wanted, parents)
    require_within_byte_limit(frames * len(joints) * 3 * 8)
    row_of = {joint: row for row, joint in enumerate(joints)}
    links = [(row, row_of[parents[joint]]) for joint, row in row_of.items() if parents[joint] >= 0]
    rows = [row_of[joint] for joint in wanted]
    positions = np.empty((frames, len(wanted), 3))
    with np.errstate(all="ignore"):
        for start in range(0, frames, _FRAMES_AT_ONCE):
            some = slice(start, min(start + _FRAMES_AT_ONCE, frames))
            world = transforms(some)
            turns, places = world[:, :, :3], world[:, :, 3]
            for row, parent in links:
                world[row] = np.einsum("ijf,jkf->ikf", turns[parent], world[row])
                places[row] += places[parent]
            found = places[rows]
            if not (np.fmax if allow_nan else np.maximum).reduce(np.abs(found), None, initial=0) < LARGEST_COORDINATE:
                raise InputError("its joints lie impossibly far away, or at no number; is the file damaged?")
            positions[some] = found.transpose(2, 0, 1)
    return positions


def euler_turns(axes: str, radians: np.ndarray) -> np.ndarray:
    """(joints, 3, 3, frames) from (axes, joints, frames) angles. The last axis turns the joint first, as in BVH."""
    _, joints, frames = radians.shape
    columns = list(np.eye(3, dtype=radians.dtype)[:, None, :, None])
    for axis, cos, sin in zip(axes, np.cos(radians)[:, :, None], np.sin(radians)[:, :, None], strict=True):
        first, second = ("xyz".index(axis) + 1) % 3, ("xyz".index(axis) + 2) % 3
        columns[first], columns[second] = (
            cos * columns[first] + sin * columns[second],
            cos * columns[second] - sin * columns[first],
        )
    turns = np.empty((joints, 3, 3, frames), radians.dtype)
    turns[:, :, 0], turns[:, :, 1], turns[:, :, 2] = columns
    return turns


def whole_if_near(rate: float) -> float:
    """A step of 0.033333 s means 30 frames a second."""
    return round(rate) if abs(round(rate) / rate - 1) < 2e-4 else rate
