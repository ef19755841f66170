"""One timeline from all the ways of spotting a technique."""

from bisect import bisect_left, bisect_right
from dataclasses import replace

import numpy as np

from taolu.motion.skeleton import SIDES
from taolu.motion.timing import frames_at, runs
from taolu.motion.vectors import dot
from taolu.ontology.readings import Readings
from taolu.ontology.segment import Segment
from taolu.ontology.technique import Technique
from taolu.recognizer import cues
from taolu.recognizer.found import Found
from taolu.recognizer.phases import phases_around
from taolu.recognizer.postures import claim, spot_postures
from taolu.recognizer.practice import practised
from taolu.recognizer.takes import Take, bones_named, take_of_motion

_SLOWEST_KICK, _DOUBTED = 2.5, 0.75  # seconds from the folded knee to the straight one; a confidence
_HELD, _TOUCHED = 0.15, 0.1  # seconds; of confidence
_RAISED, _STRAIGHT = 0.25, 0.7  # leg lengths; the cosine of the knee's bend


def spot(techniques: list[Technique], readings: Readings, take: Take | None = None) -> list[Segment]:
    """The segments in order of time, no two of which use one limb at once."""
    take = take or take_of_motion(readings.motion)
    return [_doubted_if_kicking(segment, take) for segment in practised(candidates(techniques, readings), take)]


def found_in(segments: list[Segment], take: Take) -> list[Found]:
    return [
        Found(each.technique.name, each.side, phases, each.confidence, each.technique.id)
        for each, phases in zip(segments, phases_around(segments, take), strict=True)
    ]


def candidates(techniques: list[Technique], readings: Readings) -> list[Segment]:
    """What meets a definition, be it practice or everyday movement."""
    sides = [(technique, side) for technique in techniques for side in (SIDES if technique.sided else SIDES[:1])]
    found = [
        each for technique, side in sides if not technique.by_pose for each in cues.spot(technique, side, readings)
    ]
    found += spot_postures([pair for pair in sides if pair[0].by_pose], readings)
    fps = readings.motion.fps
    cuts = frames_at(readings.motion.cuts, fps)
    found = [each for each in found if bisect_right(cuts, each.start) == bisect_left(cuts, each.held.stop)]
    # One approach leads to one performance: leaving a hold may pass through its pose once more.
    first_last = sorted(found, key=lambda each: (each.held.stop - each.held.start >= _HELD * fps, -each.held.start))
    found, kept = list({(each.technique.id, each.side, each.start): each for each in first_last}.values()), []
    busy: dict[tuple, np.ndarray] = {}
    for segment in sorted(found, key=lambda each: _fit(each, fps), reverse=True):
        frames = busy.setdefault(claim(segment), np.zeros(len(readings.motion.positions), bool))
        whole = frames[segment.start : segment.held.stop]
        if frames[segment.held].mean() < 0.3 and whole.mean() < 0.6:
            whole[:] = True
            kept.append(segment)
    return sorted(_unexplained(kept), key=lambda segment: (segment.start, segment.technique.id, segment.side))


def _doubted_if_kicking(segment: Segment, take: Take) -> Segment:
    """A slow kick pauses with the knee folded. That may be a stance on one leg, but it is not sure enough to fail."""
    if segment.technique.limb != "legs":
        return segment
    reach = round(_SLOWEST_KICK * take.fps)
    frames = slice(max(0, segment.held.start - reach), segment.held.stop + reach)
    thighs, shins = (take.bones[frames, bones_named(bone)] for bone in ("thigh", "shin"))
    heights, focus = (thighs + shins)[..., 1] / 2, segment.focus - frames.start
    leg = int(heights[focus].argmax())
    is_out = dot(thighs[:, leg], shins[:, leg])[:, 0] > _STRAIGHT
    for raised in runs(heights[:, leg] - heights[:, 1 - leg] > _RAISED):
        if (
            raised.start <= focus < raised.stop
            and not is_out[focus]
            and (is_out & (heights[:, leg] > -0.6))[raised].any()
        ):
            return replace(segment, confidence=min(segment.confidence, _DOUBTED))
    return segment


def _unexplained(segments: list[Segment]) -> list[Segment]:
    """What one arm does within a posture is no technique of its own, unless the graph says so."""
    postures = [each for each in segments if each.technique.limb in ("arms", "body")]
    starts, stops = np.array([(each.start, each.held.stop) for each in postures]).reshape(-1, 2).T

    def is_explained(arm: Segment) -> bool:
        around = np.flatnonzero((starts < arm.focus) & (arm.focus < stops))
        return len(around) > 0 and all(arm.technique.id not in postures[number].technique.parts for number in around)

    return [each for each in segments if each.technique.limb != "arm" or not is_explained(each)]


def _fit(segment: Segment, fps: float) -> tuple[float, int]:
    """A posture that is only touched, on the way out of one that was held, must not take that one's place."""
    frames = segment.held.stop - segment.held.start
    return round(segment.confidence - _TOUCHED * (segment.technique.by_pose and frames < _HELD * fps), 2), frames
