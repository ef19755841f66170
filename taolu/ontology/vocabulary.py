"""The words that quantities in the graph are made of. Plain data, so that reading the graph needs no torch.

A technique is spotted once for each side. "lead" is that side (the front leg of a stance, the limb that acts)
and "other" is the other one.
"""

from typing import NamedTuple

from taolu.motion.skeleton import JOINTS


class Signature(NamedTuple):
    """How many points a measure takes, whether it takes a direction, and what it yields."""

    points: int
    directed: bool
    dimension: str


MEASURES = {
    "flexion": Signature(3, False, "angle"),  # at the middle point; 0 is straight
    "drop": Signature(2, False, "angle"),  # of a segment below level; 90 is straight down
    "bearing": Signature(2, True, "angle"),  # of a segment from a level direction, outward positive
    "level_angle": Signature(2, True, "angle"),  # the same, without its sign
    "distance": Signature(2, False, "length"),
    "level_distance": Signature(2, False, "length"),
    "offset": Signature(2, True, "length"),  # of the second point from the first
    "height": Signature(1, False, "length"),  # above the floor
    "heel_lift": Signature(2, False, "length"),  # from the pitch of the ankle and the toe
    "weight_share": Signature(2, False, "share"),  # on the first of two supports
    "speed": Signature(1, False, "speed"),
    "relative_speed": Signature(2, False, "speed"),  # of the second point about the first
}


class Unit(NamedTuple):
    """`per_base` of them make a radian, a whole, a metre or, if `in_legs`, the performer's leg length.

    `precision` is the least error of any capture, since no two put the joints in quite the same places.
    `far` is how far past its limit a value scores 0.
    """

    dimension: str
    per_base: float
    in_legs: bool
    precision: float
    far: float


UNITS = {
    "deg": Unit("angle", 57.29577951308232, False, 1.5, 30),
    "%": Unit("share", 100, False, 1.5, 20),
    "cm": Unit("length", 100, False, 0.8, 12),
    "leg lengths": Unit("length", 1, True, 0.01, 0.25),
    "shoulder widths": Unit("length", 2, True, 0.03, 0.5),  # rigs disagree too much on the shoulders themselves
    "leg lengths/s": Unit("speed", 1, True, 0.05, 2),
}

# Level directions: from one point to another, then a quarter turn toward the lead side (1), away (-1) or none (0).
DIRECTIONS = {
    "up": None,
    "out": ("other_hip", "lead_hip", 0),
    "front": ("other_hip", "lead_hip", -1),
    "chest_out": ("other_shoulder", "lead_shoulder", 0),
    "chest_front": ("other_shoulder", "lead_shoulder", -1),
    "stride": ("other_ankle", "lead_ankle", 0),
    "stride_front": ("other_ankle", "lead_ankle", -1),
    "toes": ("lead_ankle", "lead_foot", 0),
    "toes_out": ("lead_ankle", "lead_foot", 1),
    "other_toes_out": ("other_ankle", "other_foot", -1),
}

_PARTS = [joint.removeprefix("left_") for joint in JOINTS if joint.startswith("left_")]
POINT_NAMES = frozenset(
    [joint for joint in JOINTS if "_" not in joint]
    + [name for part in _PARTS for name in (f"lead_{part}", f"other_{part}", f"mid_{part}")]
)


def joints_of(point: str, side: str) -> list[str]:
    """The joints whose mean is a named point, when `side` leads."""
    role, _, part = point.partition("_")
    other = "right" if side == "left" else "left"
    sides = {"lead": [side], "other": [other], "mid": [side, other]}.get(role)
    return [f"{each}_{part}" for each in sides] if sides else [point]
