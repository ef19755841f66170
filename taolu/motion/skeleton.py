"""The body: 22 joints in SMPL order, and five more points that detectors and markers give."""

import numpy as np

# Each point's parent, and its offset in metres in a T-pose that faces +Z with the left hand at +X.
_TREE: dict[str, tuple[str | None, tuple[float, float, float]]] = {
    "pelvis": (None, (0, 0, 0)),
    "left_hip": ("pelvis", (0.09, 0, 0)),
    "right_hip": ("pelvis", (-0.09, 0, 0)),
    "spine1": ("pelvis", (0, 0.13, -0.02)),
    "left_knee": ("left_hip", (0, -0.42, 0)),
    "right_knee": ("right_hip", (0, -0.42, 0)),
    "spine2": ("spine1", (0, 0.13, 0)),
    "left_ankle": ("left_knee", (0, -0.41, 0)),
    "right_ankle": ("right_knee", (0, -0.41, 0)),
    "spine3": ("spine2", (0, 0.13, 0)),
    "left_foot": ("left_ankle", (0, -0.05, 0.127)),
    "right_foot": ("right_ankle", (0, -0.05, 0.127)),
    "neck": ("spine3", (0, 0.13, 0)),
    "left_collar": ("spine3", (0.07, 0.08, 0)),
    "right_collar": ("spine3", (-0.07, 0.08, 0)),
    "head": ("neck", (0, 0.13, 0.02)),
    "left_shoulder": ("left_collar", (0.11, 0, 0)),
    "right_shoulder": ("right_collar", (-0.11, 0, 0)),
    "left_elbow": ("left_shoulder", (0.28, 0, 0)),
    "right_elbow": ("right_shoulder", (-0.28, 0, 0)),
    "left_wrist": ("left_elbow", (0.25, 0, 0)),
    "right_wrist": ("right_elbow", (-0.25, 0, 0)),
    "nose": ("head", (0, -0.01, 0.10)),
    "left_heel": ("left_ankle", (0, -0.05, -0.045)),
    "right_heel": ("right_ankle", (0, -0.05, -0.045)),
    "left_hand": ("left_wrist", (0.08, 0, 0)),
    "right_hand": ("right_wrist", (-0.08, 0, 0)),
}

POINTS = tuple(_TREE)
JOINTS = POINTS[:22]
INDEX = {name: index for index, name in enumerate(POINTS)}
PARENTS = tuple(-1 if parent is None else INDEX[parent] for parent, _ in _TREE.values())
REST_OFFSETS = np.array([offset for _, offset in _TREE.values()], dtype=float)
SIDES = ("left", "right")
REST_HEIGHT = 1.70  # of the body that REST_OFFSETS describes


def other_side(name: str) -> str:
    """Exchange a leading "left" and "right"."""
    side, bar, part = name.partition("_")
    return {"left": "right", "right": "left"}.get(side, side) + bar + part


def indices(*names: str) -> list[int]:
    return [INDEX[name] for name in names]


def both(*parts: str) -> list[int]:
    """The left and then the right index of each part."""
    return [INDEX[f"{side}_{part}"] for part in parts for side in SIDES]


MIRROR = indices(*map(other_side, POINTS))
TRUNK_CORNERS = both("shoulder", "hip")
LIMB_JOINTS = both("shoulder", "elbow", "wrist", "hip", "knee", "ankle")
FOOT_POINTS = both("ankle", "foot")  # as in Belief.planted
SOLE_DEPTHS = np.array([0.06, 0.06, 0.01, 0.01])  # how far each lies above the floor when planted


def rest_places(offsets: np.ndarray) -> np.ndarray:
    """Each joint's place from the pelvis in the T-pose."""
    places = np.zeros((len(offsets), 3))
    for joint in range(1, len(offsets)):
        places[joint] = places[PARENTS[joint]] + offsets[joint]
    return places


REST_PLACES = rest_places(REST_OFFSETS)
