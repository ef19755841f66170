"""What a body and a floor allow, as residuals to bring to nothing at some frames."""

from typing import NamedTuple

import numpy as np
from scipy.interpolate import make_interp_spline

from taolu.generator.correcting.footing import planted_points
from taolu.generator.correcting.rig import DELAYS, TURNED, TURNS, Pose, Rig, spin_matrices
from taolu.motion.skeleton import FOOT_POINTS, JOINTS, SOLE_DEPTHS, both, indices
from taolu.motion.turns import rotation_vectors_of
from taolu.motion.vectors import UP, length, unit

# Degrees of a left or middle joint's rotation vector, from the T-pose. Generous: a supple body, not a usual one.
_RANGES = {
    "spine1": ((-35, 60), (-40, 40), (-35, 35)),
    "spine3": ((-35, 45), (-45, 45), (-30, 30)),
    "neck": ((-50, 50), (-80, 80), (-40, 40)),
    "collar": ((-30, 30), (-30, 25), (-15, 40)),
    "shoulder": ((-130, 130), (-150, 70), (-120, 120)),
    "elbow": ((-30, 30), (-155, -1), (-10, 10)),
    "hip": ((-150, 45), (-70, 90), (-45, 100)),
    "knee": ((1, 155), (-30, 30), (-10, 10)),
    "ankle": ((-55, 65), (-50, 50), (-45, 45)),
}
_LIMITED = [joint for joint, name in enumerate(JOINTS) if name.rpartition("_")[2] in _RANGES]
_LOWS, _HIGHS = np.radians(
    [
        np.sort(np.array(_RANGES[part]) * ([[1], [-1], [-1]] if side == "right" else 1))
        for side, _, part in (JOINTS[joint].rpartition("_") for joint in _LIMITED)
    ]
).transpose(2, 0, 1)
_LINE_STARTS = indices("pelvis", "left_shoulder") + both("ankle")
_LINE_ENDS = indices("neck", "right_shoulder") + both("foot")

# Each is the error that costs as much as one unit of change.
_SLIP = 0.002  # metres a second
_SINKING, _ROCKING, _RESETTING = 0.002, 0.04, 0.12  # metres: of a planted foot's lower end, its other end, its place
_LEANING, _TURNING = 0.04, 0.02  # metres, at the end of a line of the trunk and of a foot
_STRAIN = 0.015  # radians
_HURRY = 0.02  # of a part's pace
_PACE_CHANGE = 0.65  # the most by which a part is slowed or hurried
_CLEARANCE = 0.04  # metres between the floor and a joint that was no nearer to it
_DAMPING = 0.02  # metres that a unit of change must move a foot to be worth making
_JITTER = 0.1  # metres a second; a foot that rolls or drags faster than this may do so a little more or less


class Residuals(NamedTuple):
    """(knots, n) values, and their (knots, n, handles) slopes at each knot and, for steps, at the next."""

    values: np.ndarray
    here: np.ndarray
    next: np.ndarray | None = None


class Physique:
    """Nothing that the performer did is held against them: their own pose always has no residual."""

    def __init__(self, rig: Rig, knots: np.ndarray) -> None:
        motion, self._rig, self._knots = rig.motion, rig, knots
        own = rig.pose(np.zeros((rig.frames.stop - rig.frames.start, len(rig.give))))
        self._own, self._own_feet = own.positions[knots], own.positions[:, FOOT_POINTS]
        self._seconds = np.diff(knots, append=knots[-1] + 1)[:, None] / motion.fps
        turns = rotation_vectors_of(own.local[knots][:, _LIMITED])
        self._lows, self._highs = np.minimum(_LOWS, turns), np.maximum(_HIGHS, turns)
        self._lowest = np.minimum(self._own[..., 1], motion.floor + _CLEARANCE)
        soles = self._own_feet[..., 1] - motion.floor - SOLE_DEPTHS
        # Rigs put the ankle and the toe at different heights, so the floor is where this foot met it.
        planted = planted_points(motion)
        heights = motion.positions[:, FOOT_POINTS, 1] - motion.floor - SOLE_DEPTHS
        usual = [
            np.quantile(each[down], 0.1) if down.any() else 0 for each, down in zip(heights.T, planted.T, strict=True)
        ]
        self._soles_throughout = soles - np.minimum(usual, [0.03, 0.03, 0.05, 0.05])
        self._soles = self._soles_throughout[knots]
        self._lowest[:, FOOT_POINTS] = self._own[:, FOOT_POINTS, 1] - self._soles.clip(0)

        planted = planted[rig.frames]
        self._down = planted[knots].reshape(-1, 2, 2).any(1)
        stays = np.add.reduceat(planted, knots, dtype=float) / (self._seconds * motion.fps) > 0.3
        feet = self._own[:, FOOT_POINTS]
        speeds = length(np.diff(feet, axis=0, append=feet[-1:])) / self._seconds
        grips = stays / (_SLIP + 0.2 * (speeds - _JITTER).clip(0))
        grips[-1] = 0
        self._stays = np.tile(stays.reshape(-1, 2, 2).any(1), 2)
        # Over a planted toe the ankle may rock along the foot, but not swing aside.
        along = np.tile(unit((feet[:, 2:] - feet[:, :2]) * [1, 0, 1] + [0, 0, 1e-6]), (1, 2, 1))
        rocks = np.pad(stays[:, 2:], [(0, 0), (0, 2)])
        self._grips = np.stack([along * (grips * ~rocks)[..., None], np.cross(UP, along) * grips[..., None]], 2)

    def residuals(self, pose: Pose, handles: np.ndarray) -> list[Residuals]:
        positions, slopes = pose.positions[self._knots], pose.slopes[self._knots]
        moved, foot_slopes = (positions - self._own)[:, FOOT_POINTS], slopes[:, FOOT_POINTS]
        found = [
            self._slips(moved, foot_slopes),
            self._footholds(moved, foot_slopes),
            _where_any((positions[..., 1] - self._lowest).clip(max=0) / _SINKING, slopes[:, :, 1] / _SINKING),
            self._bearings(positions - self._own, slopes),
            self._strains(pose, len(handles.T)),
            self._haste(handles[self._knots]),
        ]
        # Costs are by the second, whatever the knots' spacing.
        share = np.sqrt(self._seconds)
        return [
            Residuals(values * share, here * share[..., None], None if after is None else after * share[..., None])
            for values, here, after in found
        ]

    def replanted(self, handles: np.ndarray) -> np.ndarray:
        """Feet are held at the knots; this takes out what they would wobble, or dip into the floor, in between."""
        frames = np.arange(len(handles))
        stays = self._stays[np.searchsorted(self._knots, frames, "right") - 1, :, None]
        give = self._rig.give * (np.arange(len(handles.T)) < TURNS.start)
        give[TURNS] = self._rig.give[TURNS] * np.isin(TURNED, both("hip", "knee", "ankle"))
        for _ in range(2):
            pose = self._rig.pose(handles)
            moved = pose.positions[:, FOOT_POINTS] - self._own_feet
            wobble = stays * (make_interp_spline(self._knots, moved[self._knots], 1)(frames) - moved)
            sunk = (-self._soles_throughout.clip(0) - moved[..., 1] - _SINKING)[..., None] * UP
            wanted = np.where(sunk > 0, np.maximum(wobble, sunk), wobble).reshape(len(frames), -1, 1)
            slopes = (pose.slopes[:, FOOT_POINTS] * give * (stays | (sunk > 0))[..., None]).reshape(len(frames), 12, -1)
            forces = np.linalg.solve(slopes @ slopes.mT + _DAMPING**2 * np.eye(12), wanted)
            handles = handles + give * (slopes.mT @ forces)[..., 0]
        return handles

    def _slips(self, moved: np.ndarray, slopes: np.ndarray) -> Residuals:
        """A planted foot may stand elsewhere, but in one place for as long as it stands."""
        grips, count = self._grips / self._seconds[..., None, None], len(moved)
        values = grips @ (np.roll(moved, -1, 0) - moved)[..., None]
        here, after = ((grips @ each).reshape(count, 8, -1) for each in (-slopes, np.roll(slopes, -1, 0)))
        return Residuals(values.reshape(count, 8), here, after)

    def _footholds(self, moved: np.ndarray, slopes: np.ndarray) -> Residuals:
        """A planted foot's lower end keeps its height, and the foot would rather stay where and as it is."""
        now, before = ((self._soles + rise).reshape(-1, 2, 2) for rise in (moved[..., 1], 0))
        lower = (np.arange(2)[:, None] == now.argmin(1)[:, None]).reshape(-1, 4)
        weights = np.tile(self._down, 2)[..., None] / np.stack(
            np.broadcast_arrays(_RESETTING, np.where(lower, _SINKING, _ROCKING), _RESETTING), -1
        )
        moved = moved.copy()
        moved[..., 1] += lower * (before - before.min(1, keepdims=True)).reshape(-1, 4)
        return Residuals((weights * moved).reshape(-1, 12), (weights[..., None] * slopes).reshape(len(moved), 12, -1))

    def _bearings(self, moved: np.ndarray, slopes: np.ndarray) -> Residuals:
        """The trunk and the planted feet would rather point as they did, whatever the joints between them do."""
        weights = np.hstack([np.full((len(moved), 2), 1 / _LEANING), self._down / _TURNING])[..., None]
        values = weights * (moved[:, _LINE_ENDS] - moved[:, _LINE_STARTS])
        lines = weights[..., None] * (slopes[:, _LINE_ENDS] - slopes[:, _LINE_STARTS])
        return Residuals(values.reshape(-1, 12), lines.reshape(len(moved), 12, -1))

    def _strains(self, pose: Pose, handles: int) -> Residuals:
        turns = rotation_vectors_of(pose.local[self._knots][:, _LIMITED])
        slopes = np.zeros((len(turns), len(JOINTS), handles, 3))
        slopes[:, TURNED, np.arange(handles)[TURNS]] = pose.spins[self._knots]
        slopes = np.linalg.inv(spin_matrices(turns)) @ slopes[:, _LIMITED].mT
        excess = (turns - turns.clip(self._lows, self._highs)).reshape(len(turns), -1)
        return _where_any(excess / _STRAIN, slopes.reshape(*excess.shape, -1) / _STRAIN)

    def _haste(self, handles: np.ndarray) -> Residuals:
        """No part runs backward, or much faster than it did."""
        paces = np.diff(handles[:, DELAYS], axis=0, append=handles[-1:, DELAYS]) / self._seconds
        slopes = np.eye(len(handles.T))[DELAYS] / self._seconds[..., None]
        values, slopes, _ = _where_any((paces - paces.clip(-_PACE_CHANGE, _PACE_CHANGE)) / _HURRY, slopes / _HURRY)
        return Residuals(values, -slopes, slopes)


def _where_any(excess: np.ndarray, slopes: np.ndarray) -> Residuals:
    """A limit counts only where it is passed."""
    passed = abs(excess) > 1e-6
    kept = passed.any(0)
    return Residuals(excess[:, kept], slopes[:, kept] * passed[:, kept, None])
