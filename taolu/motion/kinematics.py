"""Fit a skeleton with joint rotations to points."""

import numpy as np
from scipy.ndimage import gaussian_filter1d

from taolu.motion.motion import Motion
from taolu.motion.skeleton import INDEX, JOINTS, PARENTS, REST_HEIGHT, REST_OFFSETS, SIDES, both, indices
from taolu.motion.turns import from_parents, in_room, matrices, quaternions_of, without_sign_jumps
from taolu.motion.vectors import UP, across, dot, length, rotate, unit

_LEFT, _FRONT = np.array([1.0, 0, 0]), np.array([0, 0, 1.0])
_LEAST_RISE = 0.1  # of the trunk's length
_FLATTEST_FOOT = 0.12  # the heel's distance from the line of the foot, in feet; it is usually near 0.45
_OVERSTRETCHED, _HANGING = np.cos(np.radians([(60, 40), (75, 50)]))  # bends of the knee; swings of the thigh

_ROLLS = np.cos(np.radians([100, 30]))  # of a foot on its shank: one that no ankle allows, and one that any does


def _basis(primary: np.ndarray, secondary: np.ndarray) -> np.ndarray:
    primary = unit(primary + 1e-12)
    secondary = unit(across(secondary + [1e-7, 2e-7, 3e-7], primary))
    return np.stack([primary, secondary, np.cross(primary, secondary)], -1)


def _turn(
    primary: np.ndarray, secondary: np.ndarray, rest_primary: np.ndarray, rest_secondary: np.ndarray
) -> np.ndarray:
    """The rotation that takes one rest direction exactly to `primary`, and the other as near as can be."""
    return _basis(primary, secondary) @ _basis(rest_primary, rest_secondary).T


def _lacking(vectors: np.ndarray, way: np.ndarray, least: float) -> np.ndarray:
    """What must be added for each vector to reach at least so far along its unit `way`."""
    return (least - dot(vectors, way)).clip(0) * way


def _untwisted(hinge: np.ndarray, rest: np.ndarray, swung: np.ndarray) -> np.ndarray:
    """A bone's hinge, as the shortest swing between the bone's two unit directions would carry it."""
    halfway = unit(swung + rest)
    return hinge - 2 * dot(hinge, halfway) * halfway


class _Fit:
    """Places joints from the pelvis outward, each bone aimed from where its parent really is."""

    def __init__(self, points: np.ndarray, fps: float) -> None:
        self.points, self.fps = points, fps
        self.positions = points[:, : len(JOINTS)].copy()
        self.offsets = np.zeros((len(JOINTS), 3))
        self.frames: dict[int, np.ndarray] = {}

    def line(self, start: str, end: str) -> np.ndarray:
        return self.points[:, INDEX[end]] - self.points[:, INDEX[start]]

    def aim(self, child: str, secondary: np.ndarray, rest_secondary: np.ndarray) -> np.ndarray:
        """Turn the parent to point at its only child, and return the parent's frame."""
        joint, parent = INDEX[child], PARENTS[INDEX[child]]
        self.offsets[joint] = unit(REST_OFFSETS[joint]) * np.median(length(self.line(JOINTS[parent], child)))
        direction = self.points[:, joint] - self.positions[:, parent]
        frame = self.frames[parent] = _turn(direction, secondary, REST_OFFSETS[joint], rest_secondary)
        self.positions[:, joint] = self.positions[:, parent] + frame @ self.offsets[joint]
        return frame

    def carry(self, parent: str, frame: np.ndarray, *children: str) -> None:
        """Give the parent a frame in which its children stay at their usual places."""
        self.frames[INDEX[parent]] = frame
        for child in children:
            offset = self.offsets[INDEX[child]] = np.median(rotate(frame.mT, self.line(parent, child)), axis=0)
            self.positions[:, INDEX[child]] = self.positions[:, INDEX[parent]] + frame @ offset

    def trunk(self) -> np.ndarray:
        hips, collars = self.line("right_hip", "left_hip"), self.line("right_collar", "left_collar")
        pelvis = _turn(hips, self.line("left_hip", "spine1"), _LEFT, REST_OFFSETS[INDEX["spine1"]])
        self.carry("pelvis", pelvis, "left_hip", "right_hip", "spine1")
        # The hips are surer than the pelvis, so the pelvis follows them.
        self.positions += (self.points[:, both("hip")] - self.positions[:, both("hip")]).mean(1, keepdims=True)
        self.aim("spine2", 2 * unit(hips) + unit(collars), _LEFT)
        self.aim("spine3", unit(hips) + 2 * unit(collars), _LEFT)
        chest = _turn(collars, self.rise(), _LEFT, UP)
        self.carry("spine3", chest, "neck", "left_collar", "right_collar")
        self.aim("head", collars, _LEFT)
        rest_nose, rest_head = REST_OFFSETS[indices("nose", "head")]
        self.frames[INDEX["head"]] = _turn(self.line("head", "nose"), self.line("neck", "head"), rest_nose, rest_head)
        return chest

    def rise(self) -> np.ndarray:
        """Up the chest. Collars that are level with the top of the spine, or under it, would tip it over."""
        own, trunk = self.line("spine3", "left_collar"), self.line("left_hip", "left_collar")
        trunk = (trunk + self.line("right_hip", "right_collar")) / 2
        middle = own + self.line("left_collar", "right_collar") / 2
        return own + trunk * max(0, _LEAST_RISE - np.median(dot(middle, trunk) / (dot(trunk, trunk) + 1e-12)))

    def limb(self, names: list[str], when_straight: np.ndarray, rest_hinge: np.ndarray) -> np.ndarray:
        """Twist comes from the plane of the elbow or knee, and from `when_straight` where there is none."""
        root, middle, end = names
        upper, lower = unit(self.line(root, middle)), unit(self.line(middle, end))
        bend = np.cross(upper, lower)
        if root.endswith("hip"):  # a hanging leg that bends a little the wrong way is overstretched, not turned round
            left, up = self.frames[0][..., 0], self.frames[0][..., 1]
            sure = np.interp(dot(upper, lower), _OVERSTRETCHED, (0, 1)) * np.interp(-dot(upper, up), _HANGING, (0, 1))
            bend += 2 * sure * _lacking(bend, left, 0)
        hinge = bend * dot(bend, bend)
        hinge += 0.3 * gaussian_filter1d(hinge, 0.08 * self.fps, axis=0) + 0.04 * when_straight
        self.aim(middle, hinge, rest_hinge)
        return self.aim(end, hinge, rest_hinge)

    def leg(self, side: str) -> None:
        hip, knee, ankle, foot, heel = (f"{side}_{part}" for part in ("hip", "knee", "ankle", "foot", "heel"))
        toe = self.line(ankle, foot)
        # Toe, ankle and heel may fall almost into one line, and then say nothing of the foot's roll.
        left = np.cross(toe, self.line(ankle, heel)) / (dot(toe, toe) + 1e-12)
        lately = unit(gaussian_filter1d(left, 0.08 * self.fps, axis=0) + _FLATTEST_FOOT * self.frames[0][..., 0])
        shank = self.limb([hip, knee, ankle], unit(left + _lacking(left, lately, _FLATTEST_FOOT)), _LEFT)
        level = _untwisted(shank[..., 0], shank @ unit(REST_OFFSETS[INDEX[foot]]), unit(toe))
        credible = np.interp(dot(left, level) / length(left)[:, None].clip(_FLATTEST_FOOT), _ROLLS, (0, 1))
        self.frames[INDEX[foot]] = self.aim(foot, level + credible * (unit(left) - level), _LEFT)

    def arm(self, side: str, chest: np.ndarray) -> None:
        shoulder, elbow, wrist = (f"{side}_{part}" for part in ("shoulder", "elbow", "wrist"))
        self.aim(shoulder, chest @ UP, UP)
        rest = unit(REST_OFFSETS[INDEX[elbow]])
        rest_hinge = np.cross(rest, _FRONT)
        untwisted = _untwisted(chest @ rest_hinge, chest @ rest, unit(self.line(shoulder, elbow)))
        self.frames[INDEX[wrist]] = self.limb([shoulder, elbow, wrist], untwisted, rest_hinge)


def fit_skeleton(points: np.ndarray, fps: float) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Positions, local xyzw rotations and offsets that agree exactly, from (frames, 25 or more, 3) points."""
    fit = _Fit(points, fps)
    chest = fit.trunk()
    for side in SIDES:
        fit.leg(side)
        fit.arm(side, chest)
    frames = np.stack([fit.frames[joint] for joint in range(len(JOINTS))], 1)
    return fit.positions, without_sign_jumps(quaternions_of(from_parents(frames))), fit.offsets


def with_nose_and_heels(motion: Motion) -> np.ndarray:
    """(frames, 25, 3): the joints, and the three points that show which way the head and the feet are turned."""
    turns = in_room(matrices(motion.rotations[:, : INDEX["head"] + 1]))  # the arms come after it
    offsets = REST_OFFSETS * motion.height / REST_HEIGHT
    extra = [
        motion.positions[:, PARENTS[point]] + turns[:, PARENTS[point]] @ offsets[point]
        for point in indices("nose") + both("heel")
    ]
    return np.concatenate([motion.positions, np.stack(extra, 1)], 1)
