"""Find the least change that meets some goals.

Each handle of the rig follows a cubic spline. A step takes the goals and the body's limits as linear, and solves
that problem exactly: the cost is banded, since a spline's knot touches only its neighbours, and the few goals that
bind are found in the dual.
"""

from dataclasses import replace
from functools import reduce

import numpy as np
import torch
from numpy.lib.stride_tricks import sliding_window_view
from scipy.interpolate import BSpline
from scipy.linalg import cho_solve_banded, cholesky, cholesky_banded, solve_triangular
from scipy.optimize import nnls

from taolu.generator.correcting.goals import Goal
from taolu.generator.correcting.physique import Physique, Residuals
from taolu.generator.correcting.rig import DELAYS, Pose, Rig
from taolu.motion.motion import Motion
from taolu.ontology.readings import body_of

_KNOT_SECONDS, _MOST_KNOTS = 0.1, 200
_ORDER = 4  # coefficients of a cubic spline that meet in one interval
_SMOOTHNESS = (1, 0.2, 0.13**2)  # what a change, its speed and its acceleration count for; seconds to their power
_DELAY_SMOOTHNESS = (1, 0.5, 0.25**2)
_MOST_STEPS = 14
_LONGEST_STEP, _LONGEST_DELAY_STEP = 1.0, 0.2  # in units of each handle's give
_SETTLED = 0.03
_WITHIN_REACH = 0.2  # of `far`; a limit further off than this is left out of a step
_PINNED = 1e12


class Descent:
    """Keeps its place, so that it can go on toward further goals."""

    def __init__(self, rig: Rig) -> None:
        self._rig, self._body, motion = rig, body_of(rig.motion), rig.motion
        frames = rig.frames.stop - rig.frames.start
        spacing = max(1, round(_KNOT_SECONDS * motion.fps), frames / _MOST_KNOTS)
        self._knots = np.linspace(0, frames - 1, 1 + max(1, int((frames - 1) / spacing))).round().astype(int)
        beyond = spacing * np.arange(1, _ORDER + 1)
        ticks = np.r_[-beyond[-2::-1], self._knots, frames - 1 + beyond]
        splines = BSpline(ticks / motion.fps, np.eye(len(ticks) - _ORDER), _ORDER - 1)
        slopes = [splines(np.arange(frames) / motion.fps, order) for order in range(3)]
        self._basis = slopes[0]
        self._physique = Physique(rig, self._knots)

        weights = np.tile(_SMOOTHNESS, (len(rig.give), 1))
        weights[DELAYS] = _DELAY_SMOOTHNESS
        self._weights = (weights / rig.give[:, None]).T ** 2
        self._grams = np.stack([each.T @ each / motion.fps for each in slopes])
        self._free = np.ones(len(self._basis.T), bool)
        # The change dies away smoothly, unless the recording ends first.
        self._free[: _ORDER - 1], self._free[-_ORDER:] = rig.frames.start == 0, rig.frames.stop == len(motion.positions)
        self._free[-1] = False
        self._coefficients = np.zeros((len(self._free), len(rig.give)))

    def toward(self, goals: list[Goal]) -> Motion:
        best, kept = np.inf, self._coefficients
        longest = self._rig.give * _LONGEST_STEP
        longest[DELAYS] *= _LONGEST_DELAY_STEP
        for number in range(_MOST_STEPS):
            handles = self._basis @ self._coefficients
            pose = self._rig.pose(handles)
            residuals = self._physique.residuals(pose, handles)
            room, slopes, worth = self._linear(goals, pose)
            pull = np.einsum("okl,ld,od->kd", self._grams, self._coefficients, self._weights, optimize=True)
            squares = (pull * self._coefficients).sum() + sum((each.values**2).sum() for each in residuals)
            if (cost := squares / 2 - worth @ room.clip(max=0)) < best:
                best, kept = cost, self._coefficients
            # Ever more cautious steps settle a goal that would otherwise swing to and fro.
            step = self._step(pull, residuals, room, slopes, worth, caution=1.5 ** max(0, number - 2))
            size = abs(self._basis @ step / longest).max()
            self._coefficients = self._coefficients + step / max(1, size)
            if size < _SETTLED:
                kept = self._coefficients if cost < 1.2 * best + 1 else kept
                break
        self._coefficients = kept
        handles = self._physique.replanted(self._basis @ kept)
        return self._rig.moved(np.where(abs(handles) < 1e-9, 0, handles))

    @torch.enable_grad()
    def _linear(self, goals: list[Goal], pose: Pose) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """For each limit within reach: the room to it, that room's slope in each coefficient, and its worth."""
        frames, positions = self._rig.frames, self._rig.motion.positions.copy()
        positions[frames] = pose.positions
        positions[..., 1] -= self._rig.motion.floor
        joints = [torch.tensor(joint, requires_grad=True) for joint in positions.transpose(1, 0, 2)]
        body, rooms, rows, worths = replace(self._body, joints=joints), [], [], []
        for goal in goals:
            room = goal.room(body)
            if not room.requires_grad or not len(near := room[room < _WITHIN_REACH]):
                continue
            # One at a time: a batched gradient makes torch import two seconds' worth of modules.
            slopes = [torch.autograd.grad(each, joints, retain_graph=True, allow_unused=True) for each in near]
            by_frame = [
                torch.stack(own, 1)[frames].nan_to_num().numpy() @ pose.slopes[:, joint]
                for joint, own in enumerate(zip(*slopes, strict=True))
                if own[0] is not None
            ]
            rows += list((self._basis * self._free).T @ reduce(np.add, by_frame).swapaxes(0, 1))
            rooms += near.tolist()
            worths += [goal.worth] * len(near)
        return np.array(rooms), np.reshape(rows, (len(rows), self._coefficients.size)), np.array(worths)

    def _step(
        self,
        pull: np.ndarray,
        residuals: list[Residuals],
        room: np.ndarray,
        slopes: np.ndarray,
        worth: np.ndarray,
        caution: float,
    ) -> np.ndarray:
        factor, gradient = self._quadratic(pull, residuals, caution)
        solved = cho_solve_banded((factor, True), np.vstack([-gradient.ravel(), slopes]).T, check_finite=False)
        step, answers = solved[:, 0], solved[:, 1:]
        if len(room):
            # A goal that is out of reach pulls no harder than it is worth.
            coupling = cholesky(slopes @ answers + np.diag((0.01 - room.clip(max=0)) / worth), lower=True)
            wanted = -solve_triangular(coupling, room + slopes @ step, lower=True)
            forces, _ = nnls(coupling.T, wanted, maxiter=50 * len(room))
            step = step + answers @ forces
        return step.reshape(pull.shape) * self._free[:, None]

    def _quadratic(self, pull: np.ndarray, residuals: list[Residuals], caution: float) -> tuple[np.ndarray, np.ndarray]:
        """The banded Cholesky factor of the cost's curvature, and the cost's gradient."""
        (count, size), slots = pull.shape, len(self._knots)
        near = np.arange(slots)[:, None] + np.arange(_ORDER)
        here, after = (
            self._basis[knots[:, None], near][:, None, :, None] for knots in (self._knots, np.roll(self._knots, -1))
        )
        rows = np.concatenate(
            [
                here * each.here[:, :, None] + (0 if each.next is None else after * each.next[:, :, None])
                for each in residuals
            ],
            1,
        ).reshape(slots, -1, _ORDER * size)
        values = np.concatenate([each.values for each in residuals], 1)
        blocks, gradient, own = np.zeros((count, size, (_ORDER + 1) * size)), pull.copy(), np.arange(size)
        for offset in range(_ORDER):
            part = rows[:, :, offset * size :]
            blocks[offset : offset + slots, :, : part.shape[2]] += part[:, :, :size].mT @ part
            gradient[offset : offset + slots] += (values[:, None] @ part[:, :, :size])[:, 0]
            blocks[: count - offset, own, own + offset * size] += (
                caution * self._grams.diagonal(offset, 1, 2).T @ self._weights
            )
        blocks[:, own, own] += np.where(self._free, 1e-6, _PINNED)[:, None]
        bands = sliding_window_view(blocks, _ORDER * size, axis=2)[:, own, own].reshape(count * size, -1)
        return cholesky_banded(bands.T, lower=True, overwrite_ab=True, check_finite=False), gradient
