"""Find where a syllabus's techniques are performed, from the cues that the graph gives them."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy.ndimage import maximum_filter1d
from scipy.special import ndtr

from taolu.motion.skeleton import SIDES
from taolu.motion.timing import runs
from taolu.ontology.entries import Bounded, Cue, Technique
from taolu.ontology.readings import Readings
from taolu.ontology.vocabulary import UNITS

_STRIKE_LAPSE, _HOLD_LAPSE = 0.1, 0.45  # seconds for which a cue may lapse
_LEAST_CONFIDENCE = 0.55
_LEAST_SEEN = 1 / 3


@dataclass(frozen=True)
class Segment:
    """One performance of a technique.

    Attributes:
        side: the side that leads; None if the technique has none.
        start: the frame where it begins, its approach included.
        held: the frames in which its cues hold.
        focus: the frame that shows it best.
        confidence: the chance that its least sure cue really holds.
    """

    technique: Technique
    side: str | None
    start: int
    held: slice
    focus: int
    confidence: float


def slack(bounds: Bounded, values: np.ndarray) -> np.ndarray:
    """How far inside its limits each value is; negative outside."""
    return np.minimum(values - bounds.low, bounds.high - values)


def spot(techniques: list[Technique], readings: Readings) -> list[Segment]:
    """The segments in order of time, no two of which use one limb at once."""
    found = [
        segment
        for technique in techniques
        for side in (SIDES if technique.sided else SIDES[:1])
        for segment in _candidates(technique, side, readings)
    ]
    kept = []
    busy: dict[tuple, np.ndarray] = {}
    for segment in sorted(found, key=_fit, reverse=True):
        limb = segment.technique.limb
        frames = busy.setdefault((limb, limb == "legs" or segment.side), np.zeros(len(readings.motion.positions), bool))
        whole = frames[segment.start : segment.held.stop]
        if frames[segment.held].mean() < 0.3 and whole.mean() < 0.6:
            whole[:] = True
            kept.append(segment)
    return sorted(kept, key=lambda segment: (segment.start, segment.technique.id, segment.side))


def _fit(segment: Segment) -> tuple[float, int]:
    return round(segment.confidence, 2), segment.held.stop - segment.held.start


def _candidates(technique: Technique, side: str, readings: Readings) -> Iterator[Segment]:
    fps = readings.motion.fps
    lookback = max(1, round(technique.lookback * fps))
    holds = np.ones(len(readings.motion.positions), bool)
    for cue in technique.cues:
        met = slack(cue, readings.values(cue.quantity, side)) >= 0
        holds &= maximum_filter1d(met, lookback + 1, mode="constant", origin=lookback // 2) if cue.at else met
        if not holds.any():
            return
    for held in runs(holds, bridge=round((_STRIKE_LAPSE if technique.is_strike else _HOLD_LAPSE) * fps)):
        focus = (held.start + held.stop - 1) // 2
        if technique.focus:
            held, focus = _culmination(technique, held, readings.values(technique.focus, side)[held])
        if holds[held].sum() < technique.min_seconds * fps or holds[held].mean() < 0.5:
            continue
        approach = slice(max(0, held.start - lookback), held.start + 1)
        chances = [_chance(cue, side, approach if cue.at else held, readings) for cue in technique.cues]
        if min(chances) < _LEAST_CONFIDENCE:
            continue
        start = min([held.start] + [_last_met(cue, side, approach, readings) for cue in technique.cues if cue.at])
        yield Segment(technique, side if technique.sided else None, start, held, focus, min(chances))


def _culmination(technique: Technique, frames: slice, values: np.ndarray) -> tuple[slice, int]:
    """The frames to judge, and the one that shows the technique best."""
    if technique.held_within is None:
        return frames, frames.start + int(values.argmax())
    settled = frames.start + np.flatnonzero(values >= np.quantile(values, 0.9) - technique.held_within)
    return slice(int(settled[0]), int(settled[-1]) + 1), int(settled[len(settled) // 2])


def _last_met(cue: Cue, side: str, frames: slice, readings: Readings) -> int:
    return frames.start + int(np.flatnonzero(slack(cue, readings.values(cue.quantity, side)[frames]) >= 0)[-1])


def _chance(cue: Cue, side: str, frames: slice, readings: Readings) -> float:
    """How likely it is that the cue really holds; 0 if it rests on joints that were hardly seen."""
    if UNITS[cue.quantity.unit].dimension == "speed":
        return 1.0  # a joint's error changes slowly, so it says little about that of its speed
    reading = readings.reading(cue.quantity, side)
    if not (cue.at or cue.may_guess) and np.isfinite(reading.seen_values[frames]).mean() < _LEAST_SEEN:
        return 0.0
    error = np.hypot(reading.errors[frames], UNITS[cue.quantity.unit].precision)
    sureness = slack(cue, reading.values[frames]) / error
    return float(ndtr(np.quantile(sureness, 1 if cue.at else 0.75)))
