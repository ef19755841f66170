"""Check the rules of each spotted technique, and score the whole."""

import math
from collections import defaultdict
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from taolu.language import term, tr
from taolu.motion.motion import JointState
from taolu.motion.quantiles import quantiles
from taolu.motion.skeleton import INDEX, SIDES, other_side
from taolu.ontology.entries import Quantity, Rule
from taolu.ontology.grounds import SURE_TO_FAIL, SURE_TO_PASS, Grounds
from taolu.ontology.measuring import Measurement, measure_rule
from taolu.ontology.readings import Readings
from taolu.ontology.segment import Segment, slack
from taolu.ontology.translations import name_of, side_in, worded
from taolu.ontology.viewpoints import LINE_OF_SIGHT, filming_advice, is_end_on
from taolu.ontology.vocabulary import DIRECTIONS, UNITS, joints_of

Verdict = Literal["pass", "fail", "cannot-tell"]

_WIDER_TO_FAIL = 1.5  # times the error; for the same reason
_TOO_ROUGH = 0.8  # of a unit's `far`; a margin this wide means a misread limb, whose error has no bound
_LEAST_STRIKE_FPS = 12  # under it, frames lie further apart than speeds are taken over
_ENOUGH_FPS = 45  # from here up, a faster camera is no advice to give


@dataclass(frozen=True)
class Check:
    """One rule on one side of one segment. `closeness` runs from 0 to 1 and is None when undecided."""

    rule: Rule
    segment: Segment
    side: str | None
    measurement: Measurement
    verdict: Verdict
    closeness: float | None
    advice: str
    grounds: Grounds = Grounds()
    lacks_frames: bool = False  # undecided, because the frame rate is too low


def judge(segments: list[Segment], readings: Readings, lineage_chosen: bool = False) -> list[Check]:
    """Every check, in the segments' order. A rule that two techniques share at one moment is checked once."""
    wanted = [
        (rule, segment, side)
        for segment in segments
        for rule in segment.technique.rules
        for side in _sides(rule, segment)
    ]
    taken: dict[tuple[str, str], list[Segment]] = defaultdict(list)
    kept = set()
    for number in sorted(
        range(len(wanted)), key=lambda n: (wanted[n][0].edge.relation != "judges", -wanted[n][1].confidence)
    ):
        rule, segment, side = wanted[number]
        others = taken[rule.id, side or SIDES[0]]
        if not any(other.held.start < segment.held.stop and segment.held.start < other.held.stop for other in others):
            others.append(segment)
            kept.add(number)
    return [_doubting(*wanted[number], readings, lineage_chosen) for number in sorted(kept)]


def _sides(rule: Rule, segment: Segment) -> tuple[str | None, ...]:
    if rule.side == "both":
        return SIDES
    return (other_side(segment.side or SIDES[0]) if rule.side == "other" else segment.side,)


def _doubting(rule: Rule, segment: Segment, side: str | None, readings: Readings, lineage_chosen: bool) -> Check:
    """Doubt about when a technique is in place is passed on to its verdicts."""
    check = _check(rule, segment, side, readings, lineage_chosen)
    if not segment.has_course and (rule.at or rule.quantity.is_span):
        nothing = replace(check.measurement, value=None, margin=None)
        why = tr("The movement only comes near this technique, so its course cannot be judged.")
        return Check(rule, segment, side, nothing, "cannot-tell", None, why)
    grounds = check.grounds
    for held, focus in segment.other_moments:
        if focus > segment.launch or not (rule.at or rule.quantity.is_span):
            moved = replace(segment, held=held, focus=focus, start=min(segment.start, held.start))
            other = _check(rule, moved, side, readings, lineage_chosen).grounds
            grounds = grounds._replace(under=max(grounds.under, other.under), over=min(grounds.over, other.over))
    if check.verdict == "fail" and not grounds.fails(rule.low, rule.high):
        why = tr("The moment of this posture is in doubt, and the verdict depends on it.")
        return Check(rule, segment, side, check.measurement, "cannot-tell", None, why, grounds)
    return replace(check, grounds=grounds)


def _check(rule: Rule, segment: Segment, side: str | None, readings: Readings, lineage_chosen: bool) -> Check:
    lead = side or SIDES[0]
    measurement = measure_rule(rule, lead, segment, readings)

    grounds, fps = Grounds(), readings.motion.fps

    def undecided(why: str) -> Check:
        return Check(rule, segment, side, measurement, "cannot-tell", None, why, grounds)

    def too_quick() -> Check:
        why = tr("At {fps:.0f} frames a second this is too quick to tell; record at 60 or more.", fps=fps)
        return replace(undecided(why), lacks_frames=True)

    if readings.motion.root_relative and (rule.quantity.needs_the_room or rule.quantity.measure == "height"):
        measurement = Measurement(None, None, measurement.frames)
        return undecided(
            tr("The points are relative to the pelvis, so this cannot be judged; use a capture with the body's path.")
        )
    if measurement.value is None or measurement.margin is None:
        return undecided(_unseen(rule.quantity, lead, measurement.frames, readings))
    start, end = (frame / fps for frame in (segment.start, segment.held.stop))
    if rule.quantity.needs_the_room and any(a < end and start < b for a, b in readings.motion.unsteady):
        return undecided(tr("The camera moved, so travel cannot be judged; stand it on something."))
    if fps < _LEAST_STRIKE_FPS and segment.technique.is_strike and (rule.quantity.is_rate or rule.quantity.between):
        return too_quick()
    value, margin = measurement.value, measurement.margin
    room = float(slack(rule, np.asarray(value)))
    unit = UNITS[rule.quantity.unit]
    wide = math.sqrt(_WIDER_TO_FAIL**2 * (margin**2 - unit.precision**2) + unit.precision**2)
    measured = Grounds(value - margin, value + margin)
    if segment.confidence >= SURE_TO_FAIL and wide <= _TOO_ROUGH * unit.far and measurement.wholly_seen:
        over = min(value - wide, _bend_in_picture(rule, lead, measurement, readings))
        measured = measured._replace(under=value + wide, over=over)
    is_contested = bool(rule.lineages) and not lineage_chosen
    if segment.confidence >= SURE_TO_PASS:
        grounds = Grounds(measured.least, measured.most) if is_contested else measured
    if room < 0:
        margin = wide
        measurement = replace(measurement, margin=margin)
    if segment.confidence < (SURE_TO_PASS if room >= -margin else SURE_TO_FAIL):
        return undecided(tr("This may be another technique, so the rule is not applied."))
    if grounds.passes(rule.low, rule.high):
        return Check(rule, segment, side, measurement, "pass", 1.0, tr("Nothing to change."), grounds)
    if not measured.fails(rule.low, rule.high):
        # Whether the margin would be clear of the limit, but for the time between frames.
        blur = measurement.between_frames * (_WIDER_TO_FAIL if room < 0 else 1)
        if fps < _ENOUGH_FPS and margin**2 - blur**2 < room**2 < margin**2:
            return too_quick()
        if not readings.motion.from_camera:
            return undecided(tr("The margin is too wide to tell."))
        remedy = filming_advice(rule.quantity, lead, segment.focus, readings)
        return undecided(tr("It cannot be told from this picture; to settle it, {remedy}.", remedy=remedy))
    if is_contested:
        schools = tr("list| and ").join(map(name_of, rule.lineages))
        return undecided(
            tr("Schools differ here, and this is not the way of {schools}; choose your lineage.", schools=schools)
        )
    advice = with_sides(worded(rule, "too_low" if value < rule.low else "too_high"), lead)
    return Check(rule, segment, side, measurement, "fail", max(0, 1 + room / unit.far), advice, grounds)


def _bend_in_picture(rule: Rule, side: str, measurement: Measurement, readings: Readings) -> float:
    """A limb that seems a few percent short is taken to bend toward the lens, by tens of degrees.

    One that points at the lens shows no bend at all.
    """
    if not readings.motion.from_camera or rule.quantity.measure != "flexion" or rule.quantity.minus_other:
        return math.inf
    frames = range(len(readings.motion.positions))[measurement.frames]
    moment = frames[len(frames) // 2] if measurement.moment is None else measurement.moment
    if is_end_on(rule.quantity, side, moment, readings, LINE_OF_SIGHT):
        return 0
    return quantiles(readings.in_picture(rule.quantity, side, measurement.frames), 0.5)[0]


def with_sides(text: str, lead: str) -> str:
    return text.replace("{lead}", side_in(text, lead)).replace("{other}", side_in(text, other_side(lead)))


def joints_measured(quantity: Quantity, side: str) -> list[str]:
    return list(dict.fromkeys(joint for point in quantity.points for joint in joints_of(point, side)))


def _unseen(quantity: Quantity, side: str, frames: slice, readings: Readings) -> str:
    axis = DIRECTIONS.get(quantity.along or "up") or ("", "", 0)
    needed = joints_measured(quantity, side) + [
        joint for point in axis[:2] if point for joint in joints_of(point, side)
    ]
    filled = (readings.motion.states[frames] == JointState.FILLED).mean(0)
    worst = max(needed, key=lambda joint: filled[INDEX[joint]])
    if filled[INDEX[worst]] > 0:
        joint = term(worst.replace("_", " "))
        return tr("The {joint} was not seen well enough to measure this; film with it in view.", joint=joint)
    if quantity.between:
        return tr("One of the two hardly moved, so their order cannot be told.")
    return tr("Too little of the body, or of the movement, was seen to measure this.")


def consistency(checks: list[Check]) -> float | None:
    """The knowledge-consistency score: the weighted mean closeness of the decided checks."""
    decided = [(check.closeness, check.rule.weight) for check in checks if check.closeness is not None]
    return sum(closeness * weight for closeness, weight in decided) / sum(w for _, w in decided) if decided else None
