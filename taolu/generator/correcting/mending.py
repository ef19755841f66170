"""Mend the faults of one moment: change the body, judge it again, and go on until nothing is the worse for it."""

from collections.abc import Iterator
from typing import NamedTuple

from taolu.generator.correcting.descent import Descent
from taolu.generator.correcting.goals import Aim, Goal, check_goals, cue_goals
from taolu.generator.correcting.rig import Rig
from taolu.generator.correcting.verdicts import Verdicts, is_within
from taolu.ontology.judging import Check
from taolu.ontology.segment import Segment

_ROUNDS = 4
_UNCONFIRMED, _LOST = 0.6, 0.45  # against a fault that now passes: one that is only within its limit; a pass lost


class Mended(NamedTuple):
    """`gain` is the number of faults if all now pass, and nothing else has changed for the worse."""

    verdicts: Verdicts
    gain: float


def mend(before: Verdicts, faults: list[Check], frames: slice, retry: bool = True) -> Mended:
    """The best that changing these frames alone can do, which may be nothing."""
    retimed = any(fault.rule.quantity.between or fault.rule.quantity.is_rate for fault in faults)
    descent = Descent(Rig(before.motion, frames, retimed))
    goals, best = list(_first_goals(before, faults, frames)), Mended(before, 0)
    helped: list[Check] = []
    for number in range(_ROUNDS):
        after = before.of(descent.toward(goals))
        twins = [after.twin(fault, before) for fault in faults]
        harms, losses = after.harms(before), after.losses(before)
        gain = sum(twin.verdict == "pass" or _UNCONFIRMED for twin in twins if twin and is_within(twin))
        if not harms and gain - _LOST * len(losses) > best.gain:
            best = Mended(after, gain - _LOST * len(losses))
            helped = [fault for fault, twin in zip(faults, twins, strict=True) if is_within(twin)]
        # The change may have moved a technique's focus or widened a margin, so aim at the checks as they now are.
        twins += [after.twin(loss, before) for loss in losses]
        amiss = [twin for twin in twins if twin and twin.verdict != "pass"]
        further = [goal for check in amiss + harms for goal in check_goals(check, "mend", after.readings, number / 2)]
        if not further:
            break
        goals += further
    if retry and 0 < len(helped) < len(faults):
        # Do not leave the body strained toward what it could not reach.
        lesser = mend(before, helped, frames, retry=False)
        return lesser if lesser.gain >= best.gain - 1e-6 else best
    return best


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
