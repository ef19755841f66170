"""Quantities measured over one motion, each with its error and where it rests on seen joints."""

from dataclasses import dataclass, replace

import numpy as np
import torch

from taolu.motion.motion import JointState, Motion
from taolu.motion.skeleton import JOINTS, PARENTS, both
from taolu.motion.vectors import length
from taolu.ontology.entries import Quantity
from taolu.ontology.measures import Body, measure
from taolu.ontology.vocabulary import UNITS

_TILT_ERROR = np.radians(2.0)  # of the upright found from one camera
_ASSUMED_SIZE_ERROR = 0.06
# Seen from one camera, a joint shares its parent's error by this correlation, measured on held-out motion.
_CORRELATIONS = {"knee": 0.45, "elbow": 0.45, "ankle": 0.65, "wrist": 0.65, "foot": 0.88}
_INHERITED = [_CORRELATIONS.get(joint.partition("_")[2], 0.65) for joint in JOINTS]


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
        leg_length = float(length(motion.offsets[both("knee", "ankle")]).sum() / 2)
        self._body = Body(torch.tensor(positions), motion.fps, leg_length)
        self._seen = torch.tensor(np.where(motion.states[..., None] == JointState.FILLED, np.nan, positions))
        self._values: dict[tuple[str, str], np.ndarray] = {}
        self._readings: dict[tuple[str, str], Reading] = {}

    def values(self, quantity: Quantity, side: str) -> np.ndarray:
        """The values alone, which cost far less than a whole reading."""
        if (quantity.id, side) not in self._values:
            self._values[quantity.id, side] = measure(quantity, replace(self._body, side=side)).numpy()
        return self._values[quantity.id, side]

    def reading(self, quantity: Quantity, side: str) -> Reading:
        if (quantity.id, side) not in self._readings:
            seen = measure(quantity, replace(self._body, positions=self._seen, side=side)).numpy()
            self._readings[quantity.id, side] = Reading(self.values(quantity, side), seen, self._errors(quantity, side))
        return self._readings[quantity.id, side]

    @torch.enable_grad()
    def _errors(self, quantity: Quantity, side: str) -> np.ndarray:
        """Carry the errors through the measure's gradient."""
        leaf = self._body.positions.clone().requires_grad_()
        measure(quantity, replace(self._body, positions=leaf, side=side)).sum().backward()
        slopes = np.nan_to_num(np.asarray(leaf.grad))
        effects = slopes * self.motion.uncertainty
        if self.motion.from_camera:
            for joint in range(len(JOINTS) - 1, 0, -1):
                effects[:, PARENTS[joint]] += _INHERITED[joint] * effects[:, joint]
                effects[:, joint] *= np.sqrt(1 - _INHERITED[joint] ** 2)
        variance = np.einsum("tja,tja->t", effects, effects)
        if self.motion.from_camera:
            about_feet = self.motion.positions - self.motion.positions[:, :1] * [1, 0, 1]
            tipping = (slopes[..., 2] * about_feet[..., 1] - slopes[..., 1] * about_feet[..., 2]).sum(1)
            variance += (_TILT_ERROR * tipping) ** 2
        if self.motion.size_source == "assumed" and UNITS[quantity.unit][:3] == UNITS["cm"][:3]:
            variance += (_ASSUMED_SIZE_ERROR * self.values(quantity, side)) ** 2
        return np.sqrt(variance)
