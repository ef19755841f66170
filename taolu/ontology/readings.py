"""Quantities measured over one motion, each with its error and where it rests on seen joints."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
import torch
from scipy.ndimage import gaussian_filter1d

from taolu.motion.motion import JointState, Motion
from taolu.motion.skeleton import JOINTS, PARENTS, both
from taolu.motion.vectors import length
from taolu.ontology.entries import Quantity
from taolu.ontology.measures import Body, measure
from taolu.ontology.spans import Span, measure_span

_TILT_ERROR = np.radians(3)  # of the upright found from one camera
_ASSUMED_SIZE_ERROR = 0.06
# Part of a joint's error drifts, and only that part upsets a speed, a timing or a path.
_DRIFT_SHARE, _DRIFT_SECONDS, _DRAWS = 0.6, 0.2, 8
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


class Readings:
    """Measures each quantity once, when it is first asked for."""

    def __init__(self, motion: Motion) -> None:
        self.motion = motion
        positions = motion.positions - [0, motion.floor, 0]
        self._body = body_of(motion)
        self._seen = _by_joint(np.where(motion.states[..., None] == JointState.FILLED, np.nan, positions))
        self._values: dict[tuple[str, str], np.ndarray] = {}
        self._readings: dict[tuple[str, str], Reading] = {}

    def values(self, quantity: Quantity, side: str) -> np.ndarray:
        """The values alone, which cost far less than a whole reading."""
        if (quantity.id, side) not in self._values:
            self._values[quantity.id, side] = measure(quantity, replace(self._body, side=side)).numpy()
        return self._values[quantity.id, side]

    def reading(self, quantity: Quantity, side: str) -> Reading:
        if (quantity.id, side) not in self._readings:
            seen = measure(quantity, replace(self._body, joints=self._seen, side=side)).numpy()
            self._readings[quantity.id, side] = Reading(self.values(quantity, side), seen, self._errors(quantity, side))
        return self._readings[quantity.id, side]

    def in_picture(self, quantity: Quantity, side: str, frames: slice) -> np.ndarray:
        """The values as the camera saw them, with all depth taken out."""
        flat = [joint[frames] * joint.new_tensor([1, 1, 0]) for joint in self._body.joints]
        return measure(quantity, replace(self._body, joints=flat, side=side)).numpy()

    def over_span(self, quantity: Quantity, side: str, span: Span) -> tuple[float, float]:
        """The value and its error; NaN if a filled joint would count."""
        beyond = round((_LONGEST_HOLD if quantity.measure == "still_for" else 0.1) * self.motion.fps) + 1
        first = max(0, min(span.whole.start, span.move.start) - beyond)
        frames = slice(first, span.whole.stop + beyond)
        whole, move = (slice(part.start - first, part.stop - first) for part in span[:2])
        span = Span(whole, move, span.focus - first)
        seen = replace(self._body, joints=[joint[frames] for joint in self._seen], side=side)
        value = float(measure_span(quantity, seen, span))
        if np.isnan(value):
            return value, value
        drawn = np.array([float(measure_span(quantity, body, span)) for body in self._drifting(frames, side)])
        return value, float(np.sqrt(np.mean((drawn - value) ** 2)))

    def _drifting(self, frames: slice, side: str) -> Iterator[Body]:
        """Other bodies that the capture might as well have given; always the same ones."""
        width, rng = _DRIFT_SECONDS * self.motion.fps, np.random.default_rng(0)
        positions = self.motion.positions[frames] - [0, self.motion.floor, 0]
        scale = _DRIFT_SHARE * self.motion.uncertainty[frames] * np.sqrt(2 * np.sqrt(np.pi) * width)
        for _ in range(_DRAWS):
            drift = gaussian_filter1d(rng.standard_normal(positions.shape, np.float32), width, axis=0, truncate=2.5)
            yield replace(self._body, joints=_by_joint(positions + scale * drift), side=side)

    @torch.enable_grad()
    def slopes(self, quantity: Quantity, side: str, frames: slice = slice(None)) -> dict[int, np.ndarray]:
        """The measure's (frames, 3) gradient in each joint that it uses."""
        leaves = [joint[frames].detach().requires_grad_() for joint in self._body.joints]
        measure(quantity, replace(self._body, joints=leaves, side=side)).sum().backward()
        return {joint: leaf.grad.nan_to_num().numpy() for joint, leaf in enumerate(leaves) if leaf.grad is not None}

    def _errors(self, quantity: Quantity, side: str) -> np.ndarray:
        """Carry the errors through the measure's gradient."""
        if quantity.is_rate:
            drawn = [measure(quantity, body).numpy() for body in self._drifting(slice(None), side)]
            return np.sqrt(np.mean((drawn - self.values(quantity, side)) ** 2, 0))
        slopes = self.slopes(quantity, side)
        effects = {joint: slope * self.motion.uncertainty[:, joint] for joint, slope in slopes.items()}
        variance = np.zeros(len(self.motion.positions))
        if self.motion.from_camera:
            _share_with_parents(effects)
            variance += (_TILT_ERROR * self._change_with_tilt(slopes)) ** 2
        if self.motion.size_source == "assumed" and quantity.unit == "cm":
            variance += (_ASSUMED_SIZE_ERROR * self.values(quantity, side)) ** 2
        return np.sqrt(variance + sum(length(effect) ** 2 for effect in effects.values()))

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


def body_of(motion: Motion, side: str = "left") -> Body:
    leg_length = float(length(motion.offsets[both("knee", "ankle")]).sum() / 2)
    return Body(_by_joint(motion.positions - [0, motion.floor, 0]), motion.fps, leg_length, side)


def _by_joint(positions: np.ndarray) -> tuple[torch.Tensor, ...]:
    return torch.tensor(positions).transpose(0, 1).contiguous().unbind()


def _share_with_parents(effects: dict[int, np.ndarray]) -> None:
    """Split each joint's effect into the part that is its own and the part that its parent's error explains."""
    for joint in range(len(JOINTS) - 1, 0, -1):
        if joint in effects:
            effects[PARENTS[joint]] = effects.get(PARENTS[joint], 0) + _INHERITED[joint] * effects[joint]
            effects[joint] = np.sqrt(1 - _INHERITED[joint] ** 2) * effects[joint]
