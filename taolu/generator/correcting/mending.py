"""Mend the faults of one moment: change the body, judge it again, and go on until nothing is the worse for it."""

from collections.abc import Iterator
from typing import NamedTuple

from taolu.generator.correcting.descent import Descent
from taolu.generator.correcting.footing import worst_drift
from taolu.generator.correcting.goals import Aim, Goal, check_goals, cue_goals, focus_goals
from taolu.generator.correcting.rig import Rig
from taolu.generator.correcting.verdicts import Verdicts, is_within
from taolu.ontology.grounds import SURE_TO_PASS
from taolu.ontology.judging import Check
from taolu.ontology.segment import Segment

_ROUNDS = 4
_MOST_DRIFT = 0.02  # metres that a planted foot may creep in one contact; a change that needs more is not made
_UNCONFIRMED, _LOST = 0.6, 0.45  # against a fault that now passes: one that is only within its limit; a pass lost


class Mended(NamedTuple):
    """`gain` is the number of faults if all now pass and no pass is lost; those `helped` are within their limits."""

    verdicts: Verdicts
    gain: float
    helped: list[Check]


def mend(before: Verdicts, faults: list[Check], frames: slice, retry: bool = True) -> Mended:
    """The best that changing these frames alone can do, which may be nothing."""
    retimed = any(fault.rule.quantity.between or fault.rule.quantity.is_rate for fault in faults)
    descent = Descent(Rig(before.motion, frames, retimed))
    goals, best = list(_first_goals(before, faults, frames)), Mended(before, 0, [])
    for number in range(_ROUNDS):
        after = before.of(descent.toward(goals))
        twins = [after.twin(fault, before) for fault in faults]
        harms, losses = after.harms(before), after.losses(before)
        gain = sum(twin.verdict == "pass" or _UNCONFIRMED for twin in twins if twin and is_within(twin))
        gain -= _LOST * len(losses)
        if not harms and gain > best.gain and worst_drift(before.motion, after.motion) <= _MOST_DRIFT:
            best = Mended(after, gain, [fault for fault, twin in zip(faults, twins, strict=True) if is_within(twin)])
        elif gain < best.gain and best.gain and not harms:
            break
        pairs = [*zip(faults, twins, strict=True), *((loss, after.twin(loss, before)) for loss in losses)]
        amiss = [(old, new) for old, new in pairs if not new or new.verdict != "pass"]
        further = list(_anchors(amiss, before)) if number == 0 else []
        # The change may have moved a focus or widened a margin, so checks are aimed at as they now are.
        checks = [new for _, new in amiss if new] + harms
        further = further or [goal for each in checks for goal in check_goals(each, "mend", after.readings, number + 1)]
        if not further:
            break
        goals += further
    if retry and 0 < len(best.helped) < len(faults):
        # Do not leave the body strained toward what it could not reach.
        lesser = mend(before, best.helped, frames, retry=False)
        return lesser if lesser.gain >= best.gain - 1e-6 else best
    if retry and not best.helped and len(faults) > 1:
        # One fault that cannot be mended may have spoilt it for the rest.
        alone = [mend(before, [fault], frames, retry=False) for fault in faults]
        mendable = [fault for each in alone for fault in each.helped]
        together = [mend(before, mendable, frames, retry=False)] if 1 < len(mendable) < len(faults) else []
        return max([best, *alone, *together], key=lambda each: each.gain)
    return best


def _anchors(amiss: list[tuple[Check, Check | None]], before: Verdicts) -> Iterator[Goal]:
    """For the techniques that the change has lost, put in doubt, or given another focus."""
    segments = {id(check.segment): (check.segment, twin.segment if twin else None) for check, twin in amiss}
    for old, new in segments.values():
        if new is None or new.confidence < min(old.confidence, SURE_TO_PASS):
            yield from cue_goals(old, before.readings, firmly=True)
        elif old.technique.is_strike and not old.technique.by_pose and abs(new.focus - old.focus) > 1:
            yield from focus_goals(old, before.readings)


def _first_goals(before: Verdicts, faults: list[Check], frames: slice) -> Iterator[Goal]:
    def is_touched(segment: Segment) -> bool:
        return min(segment.launch, segment.start) < frames.stop and frames.start < segment.held.stop

    for check in before.checks:
        if is_touched(check.segment):
            aim: Aim = (
                "mend" if any(check is fault for fault in faults) else "keep" if check.verdict == "pass" else "bear"
            )
            yield from check_goals(check, aim, before.readings)
    for segment in filter(is_touched, before.segments):
        yield from cue_goals(segment, before.readings)
