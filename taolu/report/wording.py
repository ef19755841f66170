"""The sentences that the page, the terminal and the overlay share, in the language that is being spoken."""

import re
from typing import NamedTuple

from taolu.language import listed, marked, sentences, term, tr, trn
from taolu.report.document import Amendment, Change, Correction, Dispute, Likeness, Place, Report, Spotted


class Marking(NamedTuple):
    """How a motion that nobody performed just so is marked, and what its checks were made on."""

    title: str
    meaning: str
    stamp: str
    subject: str | None


MARKINGS = {
    "corrected": Marking(
        marked("Corrected: this is not what was performed"),
        marked("Its score is not the performer's."),
        marked("nature|corrected"),
        marked("figure|corrected"),
    ),
    "generated": Marking(
        marked("Generated from the graph's key poses or recordings; not an authentic performance"),
        marked("It is scored by the rules that it was made from, so its score is nobody's."),
        marked("nature|generated"),
        marked("figure|generated"),
    ),
    "completed": Marking(
        marked("Completed: a performance with made stretches"),
        marked("Those are never judged."),
        marked("nature|completed"),
        None,
    ),
}
_OUTCOMES = {
    "passes": (marked("now passes"), marked("{count} corrected")),
    "within-limit": (
        marked("now within the limit, but the capture is too rough to confirm it"),
        marked("{count} brought within the limit"),
    ),
    "not-corrected": (marked("could not be corrected"), marked("{count} could not be corrected")),
}
_SAME_TIME = 0.2  # seconds
_SIZE_SOURCES = {"given": marked("size|given"), "measured": marked("size|measured"), "assumed": marked("size|assumed")}


def marking_of(report: Report) -> Marking | None:
    if (marking := MARKINGS.get(report.performance.nature)) is None:
        return None
    return Marking(tr(marking.title), tr(marking.meaning), tr(marking.stamp), marking.subject and tr(marking.subject))


def title_of(report: Report) -> str:
    """`input` is the same in every language, since results are listed by it."""
    whose = re.fullmatch(r"(.*), person (\d+)", report.input)
    return tr("title|{file}, person {number}", file=whose[1], number=whose[2]) if whose else report.input


def size_source_of(report: Report) -> str:
    return tr(_SIZE_SOURCES[report.performance.size_source])


def clock(seconds: float) -> str:
    minutes, tenths = divmod(round(10 * seconds), 600)
    return f"{minutes}:{tenths / 10:04.1f}"


def when(report: Report, time: float) -> str:
    """With the time that a video player shows, if only a part was read or it plays in slow motion."""
    video = report.video if report.is_in_step else None
    played = video.start + video.slowness * time if video else time
    if abs(played - time) < _SAME_TIME:
        return clock(time)
    return tr("{name} ({details})", name=clock(time), details=tr("{time} in the video", time=clock(played)))


def with_side(name: str, side: str | None) -> str:
    return tr("sided|{name}, {side}", name=name, side=term(side)) if side else name


def with_doubt(name: str, spotted: Spotted) -> str:
    return tr("{name} ({details})", name=name, details=tr("name in doubt")) if spotted.is_in_doubt else name


def outcome_in_words(change: Change) -> str:
    return tr(_OUTCOMES[change.outcome][0])


def correction_in_words(correction: Correction) -> list[str]:
    """The outcome, and then what else should be known."""
    performed, outcomes = correction.performed, [change.outcome for change in correction.changes]
    if outcomes:
        counts = [tr(words, count=outcomes.count(key)) for key, (_, words) in _OUTCOMES.items() if key in outcomes]
        told = [
            trn(
                "As performed, {count} check failed (consistency {score}): {outcomes}.",
                "As performed, {count} checks failed (consistency {score}): {outcomes}.",
                len(outcomes),
                score=performed.shown_score,
                outcomes=tr("clauses|, ").join(counts),
            )
        ]
        if set(outcomes) == {"not-corrected"}:
            told.append(tr("Nothing was changed."))
    elif performed.score is None:
        told = [tr("No check could be decided, so nothing was changed.")]
    else:
        told = [tr("No check failed, so nothing was changed.")]
    if performed.undecided:
        told.append(
            trn(
                "No fault was assumed in the {count} check that could not be told.",
                "No fault was assumed in the {count} checks that could not be told.",
                performed.undecided,
            )
        )
    if lost := correction.no_longer_decided:
        told.append(
            trn(
                "{count} check that passed can no longer be told.",
                "{count} checks that passed can no longer be told.",
                lost,
            )
        )
    if not correction.in_step:
        told.append(tr("Holds were retimed, which changes the length by {time:+.1f} s.", time=correction.added_seconds))
    return told


def change_in_words(change: Change) -> str:
    """Such as 'Elbow bend: from 32 to 9°. Moved: left wrist 11 cm, left elbow 4 cm.'"""
    decimals = 2 if change.unit == "s" or "length" in change.unit or "width" in change.unit else 0
    unit = "°" if change.unit == "deg" else " " * (not change.unit.startswith("%")) + term(change.unit)
    before, after = (f"{round(value or 0, decimals) + 0:.{decimals}f}" for value in (change.before, change.after))
    if change.outcome == "not-corrected":
        return sentences([tr("change|{measure}: {value}.", measure=change.measure, value=before + unit), change.advice])
    moved = listed(
        tr("moved|{joint} {length} cm", joint=term(joint.replace("_", " ")), length=max(1, round(cm)))
        for joint, cm in change.moved.items()
    )
    told = tr("change|{measure}: from {before} to {after}.", measure=change.measure, before=before, after=after + unit)
    return sentences([told, moved and tr("Moved: {joints}.", joints=moved)])


def amendment_in_words(amendment: Amendment, effect: str) -> str:
    dispute, told = amendment.dispute, [_because(_deed(amendment), amendment.reason)]
    if amendment.status == "open" and dispute:
        told.append(tr("No curator has answered yet, so the verdict stands."))
    elif amendment.status == "open":
        told.append(tr("No curator has answered yet."))
    elif amendment.settled_by != amendment.by or amendment.status == "rejected":
        told.append(_because(_answer(amendment), amendment.answer))
    return sentences([*told, effect]).strip()


def _deed(amendment: Amendment) -> str:
    by, was, now, dispute = amendment.by, amendment.was, amendment.now, amendment.dispute
    if dispute and was:
        return tr(
            "{by} disputed the verdict {given} on {check} in {place}, in favour of {wanted}",
            by=by,
            given=term(dispute.given),
            check=_name(dispute),
            place=_place(was),
            wanted=term(dispute.wanted),
        )
    if was and now and amendment.action == "retime":
        return tr("{by} retimed {place} to {times}", by=by, place=_place(was), times=_times(now))
    if was and now:
        return tr("{by} renamed {place} to {name}", by=by, place=_place(was), name=_name(now))
    if now:
        return tr("deed|{by} added {place}", by=by, place=_place(now))
    return tr("deed|{by} removed {place}", by=by, place=_place(was)) if was else by


def _answer(amendment: Amendment) -> str:
    if amendment.status == "rejected":
        return tr("{by} rejected this", by=amendment.settled_by)
    if ruled := amendment.dispute and amendment.dispute.ruled:
        return tr("{by} accepted this, ruling {verdict}", by=amendment.settled_by, verdict=term(ruled))
    return tr("{by} accepted this", by=amendment.settled_by)


def _because(deed: str, reason: str) -> str:
    return tr("{deed}: “{reason}”.", deed=deed, reason=reason.rstrip(".。")) if reason else full_stop(deed)


def full_stop(clause: str) -> str:
    return tr("{clause}.", clause=clause)


def _name(named: Place | Dispute) -> str:
    return tr("{name} ({details})", name=named.name, details=term(named.side)) if named.side else named.name


def _times(place: Place) -> str:
    return tr("{start:.1f}–{end:.1f} s", start=place.start, end=place.end)


def _place(place: Place) -> str:
    return tr("place|{name} at {times}", name=_name(place), times=_times(place))


def likeness_in_words(likeness: Likeness) -> str:
    scores = tr("{local:.2f} by the moment, {whole:.2f} over seconds", local=likeness.local, whole=likeness.whole)
    if likeness.style is not None:
        scores = tr("{scores}; to the style's key poses {style:.2f}", scores=scores, style=likeness.style)
    return tr("Likeness to real capture, which is no verdict on form: {scores}.", scores=scores)
