"""The timeline of a followed routine. Each posture is on it, however poorly it was done, with the doubt about when."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from taolu.motion.skeleton import other_side
from taolu.motion.timing import frames_at
from taolu.ontology.grounds import SURE_TO_FAIL, SURE_TO_PASS
from taolu.ontology.readings import Readings
from taolu.ontology.segment import Segment
from taolu.ontology.syllabus import Syllabus
from taolu.ontology.technique import Technique
from taolu.recognizer.postures import claim
from taolu.recognizer.takes import Take
from taolu.recognizer.timeline import spot
from taolu.report.locating import locate

if TYPE_CHECKING:
    from taolu.following.account import Followed, Passage
    from taolu.following.course import Station

_LEAST_DOUBT, _NEAR, _SHORTEST_HOLD = 0.07, 0.3, 0.25  # seconds


class Timeline(NamedTuple):
    """`postures` has the segment of each passage that has one, by the passage's index."""

    segments: list[Segment]
    postures: dict[int, Segment]


class _Place(NamedTuple):
    """A passage in frames. `near` is its hold and a little more, and `moments` are where it may be in place."""

    span: slice
    near: slice
    moments: list[tuple[slice, int]]


def timeline_of(
    followed: "Followed | None",
    syllabus: Syllabus,
    readings: Readings,
    take: Take | None = None,
    origins: np.ndarray | None = None,
) -> Timeline:
    """What is spotted within a posture stays only if it belongs to it. `origins` is each frame's followed one."""
    spotted = spot(syllabus.techniques, readings, take)
    if followed is None:
        return Timeline(spotted, {})
    techniques = {each.id: each for each in syllabus.techniques}
    origins = np.arange(len(readings.motion.positions)) if origins is None else origins
    parts: dict[tuple[str, str | None, int], Segment] = {}
    postures, is_taken = {}, np.zeros(len(origins), bool)
    for number, passage in enumerate(followed.passages):
        if not (place := _place(passage, origins, readings)):
            continue
        station, is_taken[place.span] = followed.course.stations[passage.station], True
        # One who breaks off has not meant the posture as it stands.
        most = SURE_TO_PASS if passage.status == "false-start" else 1.0
        if technique := techniques.get(station.entry.id):
            own = _segment(technique, passage.side, min(most, passage.confidence), place, spotted, readings)
            postures[number] = replace(own, confidence=min(most, own.confidence))
        for key, part in _parts(station, passage, place, spotted, techniques, readings):
            parts.setdefault(key, replace(part, confidence=min(most, part.confidence)))
    elsewhere = [each for each in spotted if not is_taken[each.held].any()]
    return Timeline(sorted([*postures.values(), *parts.values(), *elsewhere], key=lambda each: each.start), postures)


def _place(passage: "Passage", origins: np.ndarray, readings: Readings) -> _Place | None:
    fps, count = readings.motion.fps, len(origins)
    if not (passage.span and passage.held) or not origins[0] - 1 <= sum(passage.held) / 2 * fps <= origins[-1] + 1:
        return None

    def frames(start: float, end: float) -> slice:
        first, last = np.interp([start * fps, end * fps], origins, np.arange(count)).round().astype(int).tolist()
        return slice(first, last + 1)

    (arrives, leaves), doubt = passage.held, max(passage.doubt, _LEAST_DOUBT)
    holds = [frames(arrives + shift, leaves + shift) for shift in (0, -doubt, doubt)]
    moments = [(held, (held.start + held.stop - 1) // 2) for held in holds]
    return _Place(frames(*passage.span), frames(arrives - _NEAR - doubt, leaves + _NEAR + doubt), moments)


def _overlap(one: slice, other: slice) -> bool:
    return one.start < other.stop and other.start < one.stop


def _segment(
    technique: Technique, side: str, confidence: float, place: _Place, spotted: list[Segment], readings: Readings
) -> Segment:
    """As it was spotted; or else as a person who named it would have it; or else where the alignment puts it."""
    there, fps = [each for each in spotted if _overlap(each.held, place.near)], readings.motion.fps
    lead = side if technique.sided else None
    if own := next((each for each in there if each.technique.id == technique.id and each.side == lead), None):
        return replace(own, confidence=max(confidence, own.confidence), other_moments=tuple(place.moments))
    held, focus = place.moments[0]
    aligned = Segment(technique, lead, place.span.start, place.span.start, held, focus, confidence, has_course=False)
    # What is surely another technique, or is broken by a cut, is not faulted as this one.
    rivals = [each for each in there if claim(each) == claim(aligned) and each.confidence >= SURE_TO_FAIL]
    is_cut = any(place.near.start < cut < place.near.stop for cut in frames_at(readings.motion.cuts, fps))
    if is_cut or any(_overlap(each.held, held) for each in rivals):
        confidence = min(confidence, SURE_TO_PASS)
    located, fit = locate(technique, lead, place.near.start / fps, (place.near.stop - 1) / fps, readings)
    best = located if fit == "whole" else aligned
    return replace(best, confidence=confidence, other_moments=tuple(place.moments))


def _parts(
    station: "Station",
    passage: "Passage",
    place: _Place,
    spotted: list[Segment],
    techniques: dict[str, Technique],
    readings: Readings,
) -> Iterator[tuple[tuple[str, str | None, int], Segment]]:
    """Its stance, and what was spotted of its components; each with a key, as two postures may share one."""
    for name, is_opposite in station.stances.items():
        if stance := techniques.get(name):
            side = other_side(passage.side) if is_opposite else passage.side
            own = _segment(stance, side, passage.confidence, place, spotted, readings)
            is_passing = own.held.stop - own.held.start < _SHORTEST_HOLD * readings.motion.fps
            if readings.motion.from_camera and is_passing and not own.has_course:
                # Only the graph says that it is there, and from a camera a pose that does not stay falls short.
                own = replace(own, confidence=min(own.confidence, SURE_TO_PASS))
            yield (name, own.side, own.focus), own
    for each in spotted:
        name, is_stance = each.technique.id, each.technique.limb == "legs"
        if name in station.parts - station.stances.keys() and _overlap(
            each.held, place.near if is_stance else place.span
        ):
            yield (name, each.side, each.focus), each
