"""Quantities measured over one motion, each with its error and where it rests on seen joints."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

import numpy as np
import torch
from scipy.ndimage import gaussian_filter1d

from taolu.motion.floor import above_floor
from taolu.motion.motion import JointState, Motion
from taolu.motion.proportions import leg_of
from taolu.motion.skeleton import JOINTS, PARENTS, SIDES
from taolu.ontology.entries import Quantity
from taolu.ontology.measures import SPEED_SECONDS, Body, measure
from taolu.ontology.spans import Span, measure_span
from taolu.ontology.vocabulary import joints_of

_TILT_ERROR = np.radians(3)  # of the upright found from one camera
ASSUMED_SIZE_ERROR = 0.06
# Part of a joint's error drifts, and only that part upsets a speed, a timing or a path.
_DRIFT_SHARE, _DRIFT_SECONDS, _DRAWS = 0.6, 0.2, 8
_MOST_KEPT = 4000  # frames; the gradients of a longer motion would take too much memory to keep
_LONGEST_HOLD = 6  # seconds looked at on each side of a span
# Seen from one camera, a joint shares its parent's error by this correlation, measured on held-out motion.
# Toes share more there, but real detectors place them far more loosely than the simulated one does.
_INHERITED = [0.45 if joint.endswith(("knee", "elbow")) else 0.65 for joint in JOINTS]


@dataclass(frozen=True, eq=False)
class Reading:
    """A quantity in each frame.

    Attributes:
        values: on the whole reconstruction.
        seen_values: NaN wherever a filled joint would count.
        errors: the standard deviation that the joints' uncertainty, the camera's tilt and an assumed size give it.
    """

    values: np.ndarray
    seen_values: np.ndarray
    errors: np.ndarray


class _OnDemand(Sequence[torch.Tensor]):
    """The joints, each made when it is first asked for. A quantity needs few of them."""

    def __init__(self, make: Callable[[int], torch.Tensor]) -> None:
        self._make = cache(make)

    def __len__(self) -> int:
        return len(JOINTS)

    def __getitem__(self, joint: Any) -> Any:
        return self._make(joint)


@dataclass(frozen=True)
class _Remembering(Body):
    """Works out each point and direction once, as most quantities share some."""

    _known: dict[str, torch.Tensor] = field(default_factory=dict, init=False)

    def point(self, name: str) -> torch.Tensor:
        if name not in self._known:
            self._known[name] = super().point(name)
        return self._known[name]

    def direction(self, name: str) -> torch.Tensor:
        if name not in self._known:
            self._known[name] = super().direction(name)
        return self._known[name]


class Readings:
    """Measures each quantity once, when it is first asked for."""

    def __init__(self, motion: Motion, speed_seconds: float = SPEED_SECONDS) -> None:
        self.motion, self.speed_seconds = motion, speed_seconds
        positions = self._positions = above_floor(motion)
        self._body = replace(body_of(motion), speed_seconds=speed_seconds)
        self._seen = _by_joint(np.where(motion.states[..., None] == JointState.FILLED, np.nan, positions))
        self._uncertainty = _by_joint(motion.uncertainty)
        self._ever_filled = set(np.flatnonzero((motion.states == JointState.FILLED).any(0)).tolist())
        self._leaves = [joint.detach().requires_grad_() for joint in self._body.joints]
        self._plain, self._seen_bodies, self._traced = map(
            self._each_side, (self._body.joints, self._seen, self._leaves)
        )
        self._values: dict[str, np.ndarray] = {}
        self._readings: dict[str, Reading] = {}
        self._slopes: dict[str, dict[int, np.ndarray]] = {}
        self._last_drift: tuple[slice, _OnDemand] | None = None

    @property
    def seen_body(self) -> Body:
        """With NaN for the filled joints."""
        return self._seen_bodies[SIDES[0]]

    def _each_side(self, joints: Sequence[torch.Tensor]) -> dict[str, Body]:
        body = self._body
        return {side: _Remembering(joints, body.fps, body.leg_length, side, body.speed_seconds) for side in SIDES}

    def values(self, quantity: Quantity, side: str) -> np.ndarray:
        """The values alone, which cost far less than a whole reading."""
        if (key := _key(quantity, side)) not in self._values:
            self._values[key] = measure(quantity, self._plain[side]).numpy()
        return self._values[key]

    def reading(self, quantity: Quantity, side: str) -> Reading:
        if (key := _key(quantity, side)) not in self._readings:
            values, slopes = self.values(quantity, side), None if quantity.is_rate else self.slopes(quantity, side)
            all_seen = self._ever_filled.isdisjoint(range(len(JOINTS)) if slopes is None else slopes)
            seen = values if all_seen else measure(quantity, self._seen_bodies[side]).numpy()
            errors = self._rate_errors(quantity, side) if slopes is None else self._errors(quantity, side, slopes)
            self._readings[key] = Reading(values, seen, errors)
        return self._readings[key]

    def in_picture(self, quantity: Quantity, side: str, frames: slice) -> np.ndarray:
        """The values as the camera saw them, with all depth taken out."""
        flat = _OnDemand(lambda joint: self._body.joints[joint][frames] * torch.tensor([1, 1, 0]))
        return measure(quantity, replace(self._body, joints=flat, side=side)).numpy()

    def over_span(self, quantity: Quantity, side: str, span: Span) -> tuple[float, float]:
        """The value and its error; NaN if a filled joint would count."""
        beyond = round((_LONGEST_HOLD if quantity.measure == "still_for" else 0.1) * self.motion.fps) + 1
        first = max(0, min(span.whole.start, span.move.start) - beyond)
        frames = slice(first, span.whole.stop + beyond)
        whole, move = (slice(part.start - first, part.stop - first) for part in span[:2])
        span = Span(whole, move, span.focus - first)
        seen = replace(self._body, joints=_OnDemand(lambda joint: self._seen[joint][frames]), side=side)
        value = float(measure_span(quantity, seen, span))
        if np.isnan(value):
            return value, value
        drifting = self._drifting(frames, side)
        if quantity.between:
            drawn = measure_span(quantity, drifting, span).numpy()
        else:
            drawn = np.array([float(measure_span(quantity, _one_of(drifting, draw), span)) for draw in range(_DRAWS)])
        return value, float(np.sqrt(np.mean((drawn - value) ** 2)))

    def _drifting(self, frames: slice, side: str) -> Body:
        """Other bodies that the capture might as well have given, side by side; always the same ones."""
        if self._last_drift is None or self._last_drift[0] != frames:  # a technique's rules share their frames
            self._last_drift = frames, _drifted(self.motion, self._positions[frames], frames)
        return replace(self._body, joints=self._last_drift[1], side=side)

    @torch.enable_grad()
    def slopes(self, quantity: Quantity, side: str, frames: slice = slice(None)) -> dict[int, np.ndarray]:
        """The measure's (frames, 3) gradient in each joint that it uses."""
        if frames == slice(None):
            body = self._traced[side]
        elif (whole := self._slopes.get(_key(quantity, side))) and not quantity.needs_the_room:
            return {joint: slope[frames] for joint, slope in whole.items()}
        else:
            leaves = [joint[frames].detach().requires_grad_() for joint in self._body.joints]
            body = replace(self._body, joints=leaves, side=side)
        measure(quantity, body).sum().backward(retain_graph=True)
        slopes = {}
        for joint, leaf in enumerate(body.joints):
            if leaf.grad is not None:
                slopes[joint], leaf.grad = leaf.grad.nan_to_num().numpy(), None
        if frames == slice(None) and len(self.motion.positions) <= _MOST_KEPT:
            self._slopes[_key(quantity, side)] = slopes
        return slopes

    def drawn(self, quantity: Quantity, side: str) -> np.ndarray:
        """(frames, draws) of a rate, as it would be if the joints drifted by their uncertainty."""
        return measure(quantity, self._drifting(slice(None), side)).numpy()

    def _rate_errors(self, quantity: Quantity, side: str) -> np.ndarray:
        drawn = self.drawn(quantity, side).T
        return np.sqrt(np.mean((drawn - self.values(quantity, side)) ** 2, 0))

    def _errors(self, quantity: Quantity, side: str, slopes: dict[int, np.ndarray]) -> np.ndarray:
        """Carry the errors through the measure's gradient."""
        effects = {joint: slope * self._uncertainty[joint].numpy() for joint, slope in slopes.items()}
        variance = np.zeros(len(self.motion.positions))
        if self.motion.from_camera:
            _share_with_parents(effects)
            variance += (_TILT_ERROR * self._change_with_tilt(slopes)) ** 2
        if self.motion.size_source == "assumed" and quantity.unit == "cm":
            variance += (ASSUMED_SIZE_ERROR * self.values(quantity, side)) ** 2
        return np.sqrt(variance + np.sum(sum(effect * effect for effect in effects.values()), 1))

    def _change_with_tilt(self, slopes: dict[int, np.ndarray]) -> np.ndarray:
        """For each radian that the body is tipped toward the camera, about the floor under its pelvis."""
        positions = self.motion.positions
        return np.sum(
            [
                slope[:, 2] * positions[:, joint, 1] - slope[:, 1] * (positions[:, joint, 2] - positions[:, 0, 2])
                for joint, slope in slopes.items()
            ],
            axis=0,
        )


def _key(quantity: Quantity, side: str) -> str:
    """The same for all that come to the same, as the lead knee on the left and the other knee on the right do."""
    return _spelled_out(quantity.measure, quantity.along, quantity.unit, quantity.minus_other, side, *quantity.points)


@cache
def _spelled_out(name: str, along: str | None, unit: str, minus_other: bool, side: str, *points: str) -> str:
    is_sided = minus_other or along not in (None, "up") or name == "path_bend"
    return repr((name, along, unit, minus_other, is_sided and side, [sorted(joints_of(each, side)) for each in points]))


def _drifted(motion: Motion, positions: np.ndarray, frames: slice) -> _OnDemand:
    """Each joint as (frames, draws, 3)."""
    width = _DRIFT_SECONDS * motion.fps
    noise = np.random.default_rng(0).standard_normal((_DRAWS, *positions.shape), np.float32)

    def drifted(joint: int) -> torch.Tensor:
        drift = gaussian_filter1d(noise[:, :, joint].swapaxes(0, 1), width, axis=0, truncate=2.5)
        scale = _DRIFT_SHARE * motion.uncertainty[frames, joint, None] * np.sqrt(2 * np.sqrt(np.pi) * width)
        return torch.from_numpy(positions[:, joint, None] + scale * drift)

    return _OnDemand(drifted)


def _one_of(bodies: Body, draw: int) -> Body:
    return replace(bodies, joints=_OnDemand(lambda joint: bodies.joints[joint][:, draw]))


def body_of(motion: Motion, side: str = "left") -> Body:
    return Body(_by_joint(above_floor(motion)), motion.fps, leg_of(motion.offsets), side)


def _by_joint(positions: np.ndarray) -> tuple[torch.Tensor, ...]:
    """Each is (frames, 3) with the frames side by side in memory, which makes a sum over the axes four times faster."""
    return torch.from_numpy(positions.transpose(1, 2, 0).copy()).mT.unbind()


def _share_with_parents(effects: dict[int, np.ndarray]) -> None:
    """Split each joint's effect into the part that is its own and the part that its parent's error explains."""
    for joint in range(len(JOINTS) - 1, 0, -1):
        if joint in effects:
            effects[PARENTS[joint]] = effects.get(PARENTS[joint], 0) + _INHERITED[joint] * effects[joint]
            effects[joint] = np.sqrt(1 - _INHERITED[joint] ** 2) * effects[joint]
