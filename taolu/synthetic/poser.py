"""Turn key poses into motion of the standard body.

Lengths are metres and angles degrees. A heading of 0 faces +Z, and a positive one turns to the left.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from scipy.spatial.transform import Rotation

from taolu.motion.skeleton import INDEX, POINTS, REST_OFFSETS, SIDES
from taolu.motion.vectors import across, dot, length, middle_joint, rotate, unit

_REST = dict(zip(POINTS, REST_OFFSETS, strict=True))
THIGH, SHANK = (float(length(_REST[name])) for name in ("left_knee", "left_ankle"))
LEG = THIGH + SHANK
_ARM = float(length(_REST["left_elbow"]) + length(_REST["left_wrist"]))
ANKLE_HEIGHT = -float(_REST["left_foot"][1])
_STRAIGHTEST = 0.9995  # of a limb's length; leaves the bend a direction
_STRETCH = 1024  # frames
_TREAD, _PASSING = 0.045, 0.16  # how high a treading foot is picked up, and how wide of the other it passes


@dataclass(frozen=True)
class Leg:
    """Where a foot is, in the room. A raised foot that is out of reach gives a straight leg.

    Attributes:
        x, z: the spot under the ankle.
        lift: the sole's height.
        heading: where the toes point.
        pitch: on the floor, how far the heel is raised, or below 0 the toes; in the air, how far the toes are pointed.
        knee_out: how far the knee is turned outward from the toes.
        roll: how far the leg's plane is tipped outward; 90 lays it level, as in a kick to the side.
    """

    x: float
    z: float
    lift: float = 0
    heading: float = 0
    pitch: float = 0
    knee_out: float = 0
    roll: float = 0


@dataclass(frozen=True)
class Arm:
    """Where a wrist is from its shoulder, in arm lengths along the chest's axes, and how far the elbow flares."""

    out: float = 0.1
    up: float = -0.97
    forward: float = 0.1
    elbow_out: float = 0.3


@dataclass(frozen=True)
class Trunk:
    """Where the pelvis is and how the spine stands. The pelvis sinks if a planted foot is out of its reach."""

    x: float = 0
    height: float = LEG + ANKLE_HEIGHT
    z: float = 0
    heading: float = 0
    twist: float = 0
    lean_forward: float = 0
    lean_right: float = 0
    look: float = 0


class Delays(NamedTuple):
    """The share of a move that each part waits before it follows or, below 0, by which it arrives early."""

    legs: float = 0
    hips: float = 0
    chest: float = 0
    arms: float = 0
    elbows: float = 0


@dataclass(frozen=True)
class KeyPose:
    """A posture, the seconds taken to reach it, and the seconds it is held.

    Attributes:
        overlap: the share of the move before that is still to run when this one starts.
        swing: the wrists, and a raised foot, travel in arcs about the shoulders and the hips.
        dip, detour: how far, on the way, the hips sink and the wrists stray outward.
        tread: a foot that travels is picked up before it goes, and passes round the other.
    """

    trunk: Trunk = Trunk()
    legs: tuple[Leg, Leg] = (Leg(0.1, 0), Leg(-0.1, 0))
    arms: tuple[Arm, Arm] = (Arm(), Arm())
    move: float = 0.6
    hold: float = 0.6
    delays: Delays = Delays()
    overlap: float = 0
    swing: bool = False
    dip: float = 0
    detour: float = 0
    tread: bool = False


def arrivals(poses: Sequence[KeyPose]) -> np.ndarray:
    """The time at which each pose is reached."""
    return np.cumsum([0, *(a.hold + b.move - b.overlap * a.move * (a.hold == 0) for a, b in pairwise(poses))])


def perform(poses: Sequence[KeyPose], fps: float = 30) -> np.ndarray:
    """The (frames, 27, 3) points of a body that passes through the poses, starting in the first."""
    return perform_all([poses], fps)[0]


def perform_all(performances: Sequence[Sequence[KeyPose]], fps: float = 30) -> list[np.ndarray]:
    """As `perform`. Placing a body costs little more for many short performances than for one."""
    fields = [_fields_in_time(poses, fps) for poses in performances]
    widths = [len(vars(part)) for part in (KeyPose.trunk, *KeyPose.legs, *KeyPose.arms)]
    trunk, *limbs = np.split(np.hstack(fields), np.cumsum(widths)[:-1])
    return np.split(_place(trunk, limbs[:2], limbs[2:]), np.cumsum([each.shape[1] for each in fields])[:-1])


def _fields_in_time(poses: Sequence[KeyPose], fps: float) -> np.ndarray:
    """(fields, frames) of the trunk, the legs and the arms."""
    ends, moves = arrivals(poses), np.array([pose.move for pose in poses])
    times = np.arange(int((ends[-1] + poses[-1].hold) * fps + 1e-6) + 1) / fps
    done, begun = np.maximum.accumulate(ends), np.minimum.accumulate((ends - moves)[::-1])[::-1]
    stretches = []
    # Only the moves that are under way take part in a stretch, or a long routine would cost frames times poses.
    for own in np.split(times, range(_STRETCH, len(times), _STRETCH)):
        first = int(np.searchsorted(done, own[0], "right")) - 1
        near = slice(first, max(first + 1, int(np.searchsorted(begun, own[-1]))))
        stretches.append(_moving(poses[near], ends[near], own))
    return np.hstack(stretches)


def _moving(poses: Sequence[KeyPose], ends: np.ndarray, times: np.ndarray) -> np.ndarray:
    moves = np.array([pose.move for pose in poses[1:]])
    waits = np.array([pose.delays for pose in poses[1:]]).reshape(-1, len(Delays._fields)).T[:, None]
    shares = 1 - (ends[1:] - times[:, None]) / moves
    stepping, hips, chest, arms, elbows = _ease((shares - waits.clip(0)) / (1 - abs(waits)))

    trunks = _fields([pose.trunk for pose in poses])
    trunk = np.vstack([_blend(trunks[:, :4], hips), _blend(trunks[:, 4:], chest)])
    trunk[1] -= _midway(hips) @ [pose.dip for pose in poses[1:]]
    legs = [_step(poses, side, stepping) for side in (0, 1)]
    return np.vstack([trunk, *legs, *(_wave(poses, side, arms, elbows) for side in (0, 1))])


def still(poses: Sequence[KeyPose]) -> np.ndarray:
    """The (poses, 27, 3) points of the poses themselves."""
    legs = [_fields([pose.legs[side] for pose in poses]).T for side in (0, 1)]
    arms = [_fields([pose.arms[side] for pose in poses]).T for side in (0, 1)]
    return _place(_fields([pose.trunk for pose in poses]).T, legs, arms)


def _place(trunk: np.ndarray, legs: list[np.ndarray], arms: list[np.ndarray]) -> np.ndarray:
    points = np.zeros((trunk.shape[1], len(POINTS), 3))
    chest = _place_trunk(points, trunk, legs)
    for name, leg, arm in zip(SIDES, legs, arms, strict=True):
        _place_leg(points, name, leg)
        _place_arm(points, name, chest, arm)
    return points


def _ease(share: np.ndarray) -> np.ndarray:
    """The minimum-jerk profile."""
    share = share.clip(0, 1)
    return share**3 * (10 - 15 * share + 6 * share**2)


def _midway(progress: np.ndarray) -> np.ndarray:
    return 4 * progress * (1 - progress)


def _fields(parts: Sequence[Trunk | Leg | Arm]) -> np.ndarray:
    return np.array([list(vars(part).values()) for part in parts], dtype=float)


def _blend(values: np.ndarray, progress: np.ndarray) -> np.ndarray:
    """(fields, frames) values, given the (poses, fields) ones and the (frames, moves) progress of each move."""
    return (values[0] + progress @ np.diff(values, axis=0)).T


def _step(poses: Sequence[KeyPose], side: int, progress: np.ndarray) -> np.ndarray:
    """Blend a leg's poses, raising the foot clear of the floor while it travels. A swung kick stays long."""
    legs = _fields([pose.legs[side] for pose in poses])
    values = _blend(legs, progress)
    travel, treads = length(np.diff(legs[:, :2], axis=0)), np.array([pose.tread for pose in poses[1:]], bool)
    values[2] += _midway(progress) @ (np.minimum(0.1 * travel, 0.05) * ~treads)
    if treads.any():
        values[2] += _midway(progress).clip(0) ** (2 / 3) @ (np.minimum(0.5 * travel, _TREAD) * treads)
        values[:2] += (_midway(progress) @ (_ways_round(poses, side) * treads[:, None])).T
    swung = np.array([pose.swing for pose in poses[1:]], bool) & (np.maximum(legs[1:, 2], legs[:-1, 2]) > 0.25)
    if swung.any():
        hips = np.array([(pose.trunk.x, pose.trunk.z, pose.trunk.height - ANKLE_HEIGHT) for pose in poses])
        line = values[:3] - _blend(hips, progress)
        stretch = _blend(length(legs[:, :3] - hips), progress) / length(line.T) - 1
        values[:3] += line * stretch * (((progress > 0) & (progress < 1)) @ swung)
        values[2] = values[2].clip(0)
    return values


def _ways_round(poses: Sequence[KeyPose], side: int) -> np.ndarray:
    """(moves, 2) how far a foot bows out of its straight way, midway, so as to clear the foot that stands."""
    spots, others = (_fields([pose.legs[each] for pose in poses]) for each in (side, 1 - side))
    start, way = spots[:-1, :2], np.diff(spots[:, :2], axis=0)
    standing = others[1:, :2] + 0.04 * _turn(others[1:, 3])[:, ::2, 2]
    nearest = (dot(standing - start, way) / (dot(way, way) + 1e-9)).clip(0, 1)
    gap = start + nearest * way - standing
    away = unit(gap + 1e-9)
    # In a stride, even round a corner, a foot passes on its own side.
    own_side = (1 - 2 * side) * _turn(np.array([a.trunk.heading + b.trunk.heading for a, b in pairwise(poses)]) / 2)
    is_wrong = (dot(away, own_side[:, ::2, 0]) < -0.8) & (_midway(nearest) > 0.6)
    away *= np.where(is_wrong & (length(gap)[:, None] < _PASSING), -1, 1)
    # Where a key pose itself has the feet close, they need be no further apart on the way to it.
    wanted = np.minimum(_PASSING, np.minimum(length(start - standing), length(start + way - standing)))
    return away * (wanted[:, None] - dot(gap, away)).clip(0) / _midway(nearest).clip(0.4)


def _wave(poses: Sequence[KeyPose], side: int, progress: np.ndarray, unfolding: np.ndarray) -> np.ndarray:
    """Blend an arm's poses. Its reach may follow its aim later, and in a swing does not shorten on the way."""
    arms = _fields([pose.arms[side] for pose in poses])
    values, reaches = _blend(arms, progress), np.minimum(length(arms[:, :3]), 1)
    swinging = ((progress > 0) & (progress < 1)) @ np.array([pose.swing for pose in poses[1:]], bool)
    even = np.where(swinging, length(values[:3].T), _blend(reaches, progress))
    values[:3] *= _blend(reaches, unfolding) / np.maximum(even, 1e-3)
    values[0] += _midway(progress) @ [pose.detour / _ARM for pose in poses[1:]]
    return values


def _turn(heading: np.ndarray, pitch: np.ndarray | float = 0, roll: np.ndarray | float = 0) -> np.ndarray:
    angles = np.stack(np.broadcast_arrays(heading, pitch, roll), -1)
    return Rotation.from_euler("YXZ", angles, degrees=True).as_matrix()


def _airborne(lift: np.ndarray) -> np.ndarray:
    return _ease((lift - 0.04) / 0.2)[:, None]


def _ankle(leg: np.ndarray) -> np.ndarray:
    x, z, lift, heading, pitch, _, _ = leg
    pivot = np.where(pitch[:, None] < 0, _REST["left_heel"], _REST["left_foot"])
    rocked = rotate(_turn(heading), pivot) - rotate(_turn(heading, pitch), pivot)
    return np.stack([x, lift + ANKLE_HEIGHT, z], -1) + rocked * (1 - _airborne(lift))


def _attach(points: np.ndarray, parent: str, frame: np.ndarray, *children: str) -> None:
    for child in children:
        points[:, INDEX[child]] = points[:, INDEX[parent]] + rotate(frame, _REST[child])


def _place_trunk(points: np.ndarray, trunk: np.ndarray, legs: list[np.ndarray]) -> np.ndarray:
    """Place the pelvis, hips, spine, head and shoulders, and return the chest's frame."""
    x, height, z, heading, twist, lean_forward, lean_right, look = trunk
    pelvis = _turn(heading, 0.7 * lean_forward, 0.6 * lean_right)
    for side, leg in zip(SIDES, legs, strict=True):
        gap = np.stack([x, 0 * x, z], -1) + rotate(pelvis, _REST[f"{side}_hip"]) - _ankle(leg)
        rise = np.sqrt(np.maximum((_STRAIGHTEST * LEG) ** 2 - gap[:, 0] ** 2 - gap[:, 2] ** 2, 0.01))
        height = np.minimum(height, rise - gap[:, 1] + _airborne(leg[2])[:, 0])
    points[:, INDEX["pelvis"]] = np.stack([x, height, z], -1)
    _attach(points, "pelvis", pelvis, "left_hip", "right_hip", "spine1")
    lean = _turn(heading, lean_forward, lean_right)
    chest = lean @ _turn(twist)
    _attach(points, "spine1", lean, "spine2")
    _attach(points, "spine2", lean, "spine3")
    _attach(points, "spine3", chest, "neck", "left_collar", "right_collar")
    for side in SIDES:
        _attach(points, f"{side}_collar", chest, f"{side}_shoulder")
    head = _turn(heading + look, 0.5 * lean_forward, 0.5 * lean_right)
    _attach(points, "neck", head, "head")
    _attach(points, "head", head, "nose")
    return chest


def _reach(points: np.ndarray, chain: list[str], target: np.ndarray, bend: np.ndarray) -> np.ndarray:
    """Two-bone inverse kinematics; returns the direction of the lower bone."""
    root, middle, end = (INDEX[name] for name in chain)
    upper, lower = length(REST_OFFSETS[[middle, end]])
    aim = unit(target - points[:, root])
    span = length(target - points[:, root]).clip(0.15 * (upper + lower), _STRAIGHTEST * (upper + lower))[:, None]
    points[:, middle] = middle_joint(points[:, root], aim, unit(across(bend, aim)), span, upper, lower)
    points[:, end] = points[:, root] + span * aim
    return unit(points[:, end] - points[:, middle])


def _place_leg(points: np.ndarray, side: str, leg: np.ndarray) -> None:
    _, _, lift, heading, pitch, knee_out, roll = leg
    outward = 1 if side == "left" else -1
    ankle = _ankle(leg)
    hinge = _turn(heading + outward * knee_out, 0, outward * roll)[..., 0]
    bend = np.cross(ankle - points[:, INDEX[f"{side}_hip"]], hinge)
    shank = _reach(points, [f"{side}_{part}" for part in ("hip", "knee", "ankle")], ankle, bend)
    hinge = unit(across(hinge, shank))
    hanging = np.stack([hinge, -shank, np.cross(shank, hinge)], -1)
    airborne = _airborne(lift)[..., None]
    foot = Rotation.from_matrix((1 - airborne) * _turn(heading) + airborne * hanging + 1e-6 * np.eye(3)).as_matrix()
    _attach(points, f"{side}_ankle", foot @ _turn(0 * pitch, pitch), f"{side}_foot", f"{side}_heel")


def _place_arm(points: np.ndarray, side: str, chest: np.ndarray, arm: np.ndarray) -> None:
    out, up, forward, elbow_out = arm
    outward = 1 if side == "left" else -1
    wrist = points[:, INDEX[f"{side}_shoulder"]] + _ARM * rotate(chest, np.stack([outward * out, up, forward], -1))
    # The elbow hangs under a level arm, trails a lowered one and leads a raised one.
    bend = rotate(chest, np.stack([outward * (elbow_out + 0.1), -forward - np.abs(out), up - 0.1], -1))
    forearm = _reach(points, [f"{side}_{part}" for part in ("shoulder", "elbow", "wrist")], wrist, bend)
    points[:, INDEX[f"{side}_hand"]] = points[:, INDEX[f"{side}_wrist"]] + length(_REST["left_hand"]) * forearm
