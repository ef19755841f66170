"""What a correction must bring about and what it must keep, in the report's own measures."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

import numpy as np
import torch
from torch import Tensor

from taolu.motion.skeleton import SIDES
from taolu.ontology import spans
from taolu.ontology.entries import Bounded, Quantity
from taolu.ontology.judging import Check
from taolu.ontology.measures import Body, in_unit, length, measure
from taolu.ontology.measuring import Measurement, measure_rule, span_of
from taolu.ontology.readings import Readings, body_of
from taolu.ontology.segment import Segment, slack
from taolu.ontology.vocabulary import UNITS, possible_values

Aim = Literal["mend", "keep", "bear"]

# The most change that is worth one `far` of each aim. What passes is worth more than what does not yet.
_WORTH = {"mend": 200.0, "keep": 600.0, "bear": 15.0}
_HOLD_PARTS, _MOMENT = 3, 0.1  # a hold is set right in thirds; seconds
_MOST_SAMPLES = 50  # of the frames of one span


@dataclass(frozen=True, eq=False)
class Goal:
    """Values of a body, to be brought between limits. `far` is their scale."""

    values: Callable[[Body], Tensor]
    side: str
    low: np.ndarray | float
    high: np.ndarray | float
    far: float
    worth: float

    def room(self, body: Body) -> Tensor:
        """How far each value is above its low limit, and then below its high one."""
        values = self.values(replace(body, side=self.side))
        return torch.cat([values - values.new_tensor(self.low), values.new_tensor(self.high) - values]) / self.far


def check_goals(check: Check, aim: Aim, readings: Readings, attempt: int = 0) -> Iterator[Goal]:
    """To mend a check is to clear its limit by the margin; one that is kept may not come nearer than that.

    Each further attempt aims further inside.
    """
    rule, side, quantity = check.rule, check.side or SIDES[0], check.rule.quantity
    taken, unit = measure_rule(rule, side, check.segment, readings), UNITS[quantity.unit]
    if taken.value is None or taken.margin is None:
        return
    clearance = 0.0 if aim == "bear" else (1.1 + 0.15 * attempt) * taken.margin + 0.4 * unit.precision
    low, high = _limits(rule, clearance)
    body, span = body_of(readings.motion, side), span_of(check.segment)
    if quantity.measure == "still_for":
        yield from _stillness(quantity.points[0], body, span, _WORTH[aim])
    elif quantity.measure == "rise_and_fall" and rule.min is None:
        most = high if aim == "mend" else max(high, taken.value)
        yield _levelness(quantity, body, span, most, _WORTH[aim], from_below=attempt > 0)
    elif quantity.is_span:
        yield _goal(partial(_over_span, rule, span), body, low, high, unit.far, aim)
    else:
        yield _goal(_means(rule, _deciding_frames(check, taken, body.fps)), body, low, high, unit.far, aim)
        if attempt and taken.moment is not None:
            # Part of a moment's margin is the change from frame to frame, which a flatter peak takes away.
            beside = _parts(slice(max(0, taken.moment - 1), min(len(body.joints[0]), taken.moment + 2)), 3)
            yield _goal(_means(rule, beside), body, *_limits(rule, clearance / 2), unit.far, aim)


def cue_goals(segment: Segment, readings: Readings, firmly: bool = False) -> Iterator[Goal]:
    """Keep what makes it this technique, clearly enough that its name is as sure as it was."""
    body, held = body_of(readings.motion, segment.side or SIDES[0]), segment.held
    for cue in segment.technique.cues:
        reading, unit = readings.reading(cue.quantity, body.side), UNITS[cue.quantity.unit]
        parts = _parts(held, _MOST_SAMPLES if firmly else _HOLD_PARTS)
        if cue.at:
            # Of its own approach: a cue that an earlier technique met would not keep the two apart.
            first = min(segment.launch, segment.start)
            parts = [first + slack(cue, reading.values[first : held.start + 1]).argmax(0, keepdims=True)]
        clearance = 2 * float(np.hypot(np.median(reading.errors[held]), unit.precision))
        # A rule may ask for a value near a cue's limit, so the clearance gives way and the limit does not.
        aims: dict[Aim, float] = {"mend": clearance / 2} if firmly else {"bear": clearance, "keep": clearance / 4}
        for aim, room in aims.items():
            yield _goal(_means(cue, parts), body, *_limits(cue, room), unit.far, aim)


def focus_goals(segment: Segment, readings: Readings) -> Iterator[Goal]:
    """Keep a strike's greatest reach where it was: while it is held, the least change could move that to its end."""
    quantity, focus = segment.technique.focus, segment.focus
    others = [frame for frame in range(segment.held.start, segment.held.stop) if abs(frame - focus) > 1]
    if quantity and others:

        def leads(body: Body) -> Tensor:
            values = measure(quantity, body)
            return values[focus] - values[others]

        unit = UNITS[quantity.unit]
        yield Goal(leads, segment.side or SIDES[0], unit.precision / 8, np.inf, unit.far, _WORTH["mend"])


def _goal(values: Callable[[Body], Tensor], body: Body, low: float, high: float, far: float, aim: Aim) -> Goal:
    if aim == "mend":
        return Goal(values, body.side, low, high, far, _WORTH[aim])
    own = values(body).numpy()
    return Goal(values, body.side, np.minimum(low, own), np.maximum(high, own), far, _WORTH[aim])


def _limits(bounds: Bounded, clearance: float) -> tuple[float, float]:
    """Narrowed by the clearance, as far as they leave room for it and a body can go."""
    quantity = bounds.quantity
    clearance, edge = min(clearance, (bounds.high - bounds.low) / 2), UNITS[quantity.unit].precision / 2
    least, most = (-np.inf, np.inf) if quantity.minus_other else possible_values(quantity.measure, quantity.unit)
    low, high = bounds.low + clearance, bounds.high - clearance
    return min(low, max(most - edge, bounds.low)), max(high, min(least + edge, bounds.high))


def _deciding_frames(check: Check, taken: Measurement, fps: float) -> list[np.ndarray]:
    start, stop = taken.frames.start, taken.frames.stop
    count = (stop - start) / (_MOMENT * fps)
    if check.rule.at == "throughout":
        return _parts(taken.frames, min(count, _MOST_SAMPLES))
    if taken.moment is not None:
        return [np.array([taken.moment])]
    edge = (stop - start) // 8  # a hold is judged by its median, and its ends are on the way
    return _parts(slice(start + edge, stop - edge), min(_HOLD_PARTS, count))


def _parts(frames: slice, count: float) -> list[np.ndarray]:
    every = np.arange(frames.start, frames.stop)
    return np.array_split(every, int(np.clip(count, 1, len(every))))


def _means(bounds: Bounded, parts: list[np.ndarray]) -> Callable[[Body], Tensor]:
    frames = torch.from_numpy(np.concatenate(parts))
    sizes = torch.tensor([len(part) for part in parts])
    shares = torch.eye(len(parts), dtype=torch.float64).repeat_interleave(sizes, 1) / sizes[:, None]
    return lambda body: shares @ measure(bounds.quantity, body)[frames].double()


def _thinned(values: Tensor) -> Tensor:
    return torch.cat([values[:-1][:: 1 + len(values) // _MOST_SAMPLES], values[-1:]])


def _over_span(rule: Bounded, span: spans.Span, body: Body) -> Tensor:
    """A greatest value has its gradient in one frame alone, so a swerve is held in all of them."""
    quantity = rule.quantity
    if quantity.measure == "swerve" and rule.min is None:
        swerves = in_unit(spans.swerves(span, body.point(quantity.points[0])), quantity, body)
        return _thinned(swerves)
    return spans.measure_span(quantity, body, span)[None]


def _levelness(quantity: Quantity, body: Body, span: spans.Span, most: float, worth: float, from_below: bool) -> Goal:
    """Narrow a rise and fall about its mean, or `from_below`: lowering its top can start the technique earlier."""

    def heights(body: Body) -> Tensor:
        values = in_unit(body.point(quantity.points[0])[span.whole, 1], quantity, body)
        return _thinned(values if from_below else values - values.mean())

    bottom, top = map(float, heights(body).aminmax())
    if not from_below:
        top = top * most / (top - bottom) if top - bottom > most else (top + bottom + most) / 2
    return Goal(heights, body.side, top - most, top, UNITS[quantity.unit].far, worth)


def _stillness(point: str, body: Body, span: spans.Span, worth: float) -> Iterator[Goal]:
    """A hold's length has no gradient. It is set by pacing, and kept by keeping the point as still as it was."""
    if (still := spans.still_frames(body, span, body.point(point))) is None:
        return

    def strays(body: Body) -> Tensor:
        path = body.point(point)
        return _thinned(length(path[still] - path[span.focus])) / body.leg_length

    most = np.maximum(strays(body).numpy(), 0.8 * spans.STILL_WITHIN)
    yield Goal(strays, body.side, -np.inf, most, UNITS["leg lengths"].far, worth)
