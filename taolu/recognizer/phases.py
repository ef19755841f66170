"""Divide a technique into preparation, execution and recovery, by how fast its limbs move."""

from collections.abc import Iterator
from functools import cache

import numpy as np
from scipy.ndimage import gaussian_filter1d

from taolu.motion.timing import runs
from taolu.motion.vectors import length
from taolu.ontology.segment import Segment
from taolu.recognizer.found import Phases
from taolu.recognizer.takes import Span, Take, bones_named

_BONES = {"arm": ("upper_arm", "forearm"), "leg": ("thigh", "shin")}
_BUSY = 0.45  # of the fastest pace
_CALM = 0.25
_STILL = 0.25  # radians by which any bone may stray from its mean
_PAUSE = 0.25  # seconds between going out and coming back
_LONGEST_WIND_UP, _LONGEST_RECOVERY = 0.3, 0.5  # seconds


def pace_of(take: Take, limb: str = "body", side: str | None = None) -> np.ndarray:
    """(frames,) how fast its bones turn."""
    parts = _BONES.get(limb.removesuffix("s"), (*_BONES["arm"], *_BONES["leg"]))
    bones = bones_named(*(f"{side}_{part}" if limb in _BONES and side else part for part in parts))
    turning = length(np.gradient(take.bones[:, bones], axis=0))
    return gaussian_filter1d(length(turning), 0.04 * take.fps, mode="nearest")


def is_still(span: Span) -> bool:
    bones = span.take.bones[round(span.start * span.take.fps) : round(span.end * span.take.fps) + 1]
    return len(bones) > 0 and bool(length(bones - bones.mean(0)).max() < _STILL)


def phases_within(span: Span, pace: np.ndarray) -> Phases:
    """Of a span that is already cut. The execution is its busiest stretch."""
    fps = span.take.fps
    first = round(span.start * fps)
    own = pace[first : round(span.end * fps) + 1]
    busy = next(run for run in runs(own >= _BUSY * own.max(), round(_PAUSE * fps)) if run.stop > own.argmax())
    execution, recovery = np.clip([(first + busy.start) / fps, (first + busy.stop) / fps], span.start, span.end)
    return Phases(span.start, float(execution), float(recovery), span.end)


def phases_around(segments: list[Segment], take: Take) -> Iterator[Phases]:
    """A stance is its hold. Any other's execution starts with the fast move that leads to it."""
    paces, fps = cache(lambda limb, side: pace_of(take, limb, side)), take.fps
    for segment in segments:
        technique, last = segment.technique, segment.held.stop - 1
        pace, execution = paces(technique.limb, segment.side), segment.held.start
        if technique.limb == "legs":
            yield Phases(segment.start / fps, execution / fps, last / fps, last / fps)
            continue
        move = slice(min(segment.launch, execution), max(execution, segment.focus * technique.is_strike) + 1)
        calm = pace < _CALM * pace[move].max()
        fastest = move.start + int(pace[move].argmax())
        execution = max(min(segment.start, fastest), fastest - _until(pace[fastest::-1] < _BUSY * pace[fastest], fps))
        start = min(segment.start, execution)
        start -= _until(calm[start::-1], _LONGEST_WIND_UP * fps)
        # A strike stands still for an instant before it comes back.
        turning = _until(~calm[last:], _PAUSE * fps / 2)
        comes_back = not calm[min(last + turning, len(calm) - 1)]
        end = last + comes_back * (turning + _until(calm[last + turning :], _LONGEST_RECOVERY * fps - turning))
        yield Phases(start / fps, execution / fps, last / fps, end / fps)


def _until(flags: np.ndarray, most: float) -> int:
    """Frames until the first flag that is set."""
    flags = flags[: max(0, round(most)) + 1]
    return int(flags.argmax()) if flags.any() else len(flags) - 1
