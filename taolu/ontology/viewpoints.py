"""Where a camera should stand to measure a quantity. Depth is least sure, so it should lie across the picture."""

from collections.abc import Sequence

import numpy as np

from taolu.language import term, tr
from taolu.motion.skeleton import INDEX, indices
from taolu.motion.vectors import unit
from taolu.ontology.entries import Quantity
from taolu.ontology.readings import Readings
from taolu.ontology.vocabulary import joints_of

_BEARINGS = range(-90, 90, 15)  # degrees of the camera from the performer's front, toward their left
_NAMED_BEARINGS = (-45, 0, 45, 90)
_DEPTH_OVER_ACROSS = 2.5  # how much less sure a joint's depth is than its place in the picture
_WORTH_MOVING = 1.2
_END_ON = np.cos(np.radians(30))
LINE_OF_SIGHT = np.array([0, 0, 1])


def is_end_on(quantity: Quantity, side: str, frame: int, readings: Readings, axes: np.ndarray) -> np.ndarray:
    """For each of the (..., 3) axes, whether a camera on it looks along the limb whose bend is measured.

    The joints then cover each other, which their uncertainty does not show.
    """
    if quantity.measure != "flexion":
        return np.zeros(axes.shape[:-1], bool)
    root, *_, tip = (
        readings.motion.positions[frame, indices(*joints_of(each, side))].mean(0) for each in quantity.points
    )
    return abs(axes @ unit(tip - root)) > _END_ON


def _costs(quantity: Quantity, side: str, frame: int, readings: Readings, axes: np.ndarray) -> np.ndarray:
    """How large the quantity's error would be with the camera along each of the (n, 3) axes."""
    slopes = np.concatenate(list(readings.slopes(quantity, side, slice(frame, frame + 1)).values()))
    costs = np.sqrt((slopes**2).sum() + (_DEPTH_OVER_ACROSS**2 - 1) * ((slopes @ axes.T) ** 2).sum(0))
    return np.where(is_end_on(quantity, side, frame, readings, axes), np.inf, costs)


def best_view(
    quantity: Quantity, side: str, frame: int, readings: Readings, bearings: Sequence[int] = _BEARINGS
) -> tuple[np.ndarray, float, float]:
    """The direction from the performer to the best camera, its degrees from their front, and how much it would gain."""
    positions = readings.motion.positions[frame]
    left = positions[INDEX["left_hip"]] - positions[INDEX["right_hip"]]
    headings = np.arctan2(-left[2], left[0]) + np.radians(bearings)
    axes = np.stack([np.sin(headings), 0 * headings, np.cos(headings)], 1)
    *costs, now = _costs(quantity, side, frame, readings, np.vstack([axes, LINE_OF_SIGHT]))
    best = int(np.argmin(costs))
    return axes[best], bearings[best], float(now / (costs[best] + 1e-9))


def filming_advice(quantity: Quantity, side: str, frame: int, readings: Readings) -> str:
    """What would narrow the margin, as the end of a sentence."""
    if quantity.is_span or quantity.is_rate:
        return tr("film at 60 frames a second, with the movement going across the picture")
    _, bearing, gain = best_view(quantity, side, frame, readings, _NAMED_BEARINGS)
    if gain < _WORTH_MOVING:
        return tr("film from nearer, in good light and close-fitting clothes")
    if bearing == 0:
        return tr("film from the front")
    if bearing == 90:
        return tr("film from the side")
    return tr("film from 45° to the performer's {side}", side=term("left" if bearing > 0 else "right"))
