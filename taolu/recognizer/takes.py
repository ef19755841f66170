"""A recording as every recogniser reads it: the directions of its bones, which no body size or rig changes."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from taolu.motion.kinematics import with_nose_and_heels
from taolu.motion.motion import JointState, Motion
from taolu.motion.proportions import leg_length
from taolu.motion.skeleton import JOINTS, PARENTS, SIDES, both, indices, other_side
from taolu.motion.vectors import unit
from taolu.synthetic.bodies import BODY

# Each bone runs from the middle of some points to the middle of others.
_ENDS = {
    **{
        f"{side}_{bone}": (indices(f"{side}_{start}"), indices(f"{side}_{end}"))
        for bone, start, end in [
            ("upper_arm", "shoulder", "elbow"),
            ("forearm", "elbow", "wrist"),
            ("thigh", "hip", "knee"),
            ("shin", "knee", "ankle"),
        ]
        for side in SIDES
    },
    "shoulders": (indices("right_shoulder"), indices("left_shoulder")),
    "hips": (indices("right_hip"), indices("left_hip")),
    "spine": (both("hip"), both("shoulder")),
    "head": (both("shoulder"), indices("head")),
    "nose": (indices("head"), indices("nose")),
}
BONES = tuple(_ENDS)
TWIN_BONES = [BONES.index(other_side(bone)) for bone in BONES]
_STARTS, _TIPS = (
    np.array([np.isin(range(len(BODY)), ends[end]) / len(ends[end]) for ends in _ENDS.values()]) for end in (0, 1)
)


def bones_named(*names: str) -> list[int]:
    """A limb's bone without a side stands for the left and then the right one."""
    sided = ([name] if name in BONES else [f"{side}_{name}" for side in SIDES] for name in names)
    return [BONES.index(name) for names in sided for name in names]


@dataclass(frozen=True, eq=False)
class View:
    """The video of a take.

    Attributes:
        times: (frames,) each of the take's frames as a second of the video.
        pixels: (frames, 25, 2) the body's points in the upright picture; NaN where nobody was found.
        mirrored: whether the picture shows left as right.
        turn: the degrees, clockwise, that make it upright.
    """

    path: Path
    times: np.ndarray
    pixels: np.ndarray
    mirrored: bool = False
    turn: int = 0


@dataclass(frozen=True, eq=False)
class Take:
    """One person's movement at a steady rate, with Y up.

    Attributes:
        bones: (frames, 13, 3) unit vectors, in the order of BONES.
        path: (frames, 3) of the hips, in leg lengths.
        seen: (frames, 13) whether both ends of each bone were seen.
    """

    bones: np.ndarray
    path: np.ndarray
    seen: np.ndarray
    fps: float
    view: View | None = None

    @property
    def duration(self) -> float:
        return (len(self.bones) - 1) / self.fps

    @property
    def whole(self) -> "Span":
        return Span(self, 0, self.duration)


class Span(NamedTuple):
    """A stretch of a take, in seconds."""

    take: Take
    start: float
    end: float


def take_of(points: np.ndarray, fps: float, seen: np.ndarray | None = None, view: View | None = None) -> Take:
    """From (frames, 25 or more, 3) points, and (frames, 25) whether each was seen."""
    points = points[:, : len(BODY)]
    hidden = np.zeros(points.shape[:2]) if seen is None else ~seen
    hips = points[:, both("hip")].mean(1)
    return Take(
        unit((_TIPS - _STARTS) @ points).astype(np.float32),
        ((hips - hips[0]) / max(leg_length(points), 1e-6)).astype(np.float32),
        hidden @ (_STARTS + _TIPS).T == 0,
        fps,
        view,
    )


def take_of_motion(motion: Motion, view: View | None = None) -> Take:
    states = motion.states[:, [*range(len(JOINTS)), *PARENTS[len(JOINTS) : len(BODY)]]]
    return take_of(with_nose_and_heels(motion), motion.fps, states != JointState.FILLED, view)
