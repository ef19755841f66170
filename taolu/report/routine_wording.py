"""What the page and the terminal say of a followed routine."""

from collections import Counter
from itertools import groupby

from taolu.language import listed, marked, term, tr, trn
from taolu.report.document import Posture, Report, Routine, Verdict
from taolu.report.wording import clock

STATUSES = {
    "done": marked("posture|in order"),
    "repeated": marked("posture|repeated"),
    "out-of-order": marked("posture|out of order"),
    "false-start": marked("posture|false start"),
    "skipped": marked("posture|skipped"),
    "unclear": marked("posture|not made out"),
    "unseen": marked("posture|out of sight"),
    "not-shown": marked("posture|not in the recording"),
}
_RECOGNISED = 0.75  # of confidence
_SLIPS = {
    "skipped": marked("{posture} was skipped."),
    "repeated": marked("{posture} was repeated at {time}."),
    "out-of-order": marked("{posture} came out of order, at {time}."),
}
_DOUBTS = {
    "unclear": marked("Could not be made out, so neither judged nor counted as skipped: {postures}."),
    "unseen": marked("Fell in time that was not seen, so neither judged nor counted as skipped: {postures}."),
}


def routine_in_words(routine: Routine) -> list[str]:
    """The outcome, and what is no fault but should be known."""
    if routine.outcome == "other":
        return [tr("This does not look like {name}, so it was not judged as that routine.", name=routine.name)]
    found = {each.number for each in routine.postures if each.focus is not None}
    counts = {"name": routine.name, "found": len(found), "length": routine.length}
    told = [tr("{name}: {found} of {length} postures were found.", **counts)]
    guessed = [each for each in routine.postures if each.confidence is not None and each.confidence < _RECOGNISED]
    if routine.outcome == "part":
        shown = [each.number for each in routine.postures if each.status != "not-shown"]
        first, last = min(shown), max(shown)
        told.append(
            tr("The recording shows only a part of it: posture {first}.", first=first)
            if first == last
            else tr("The recording shows only a part of it: postures {first} to {last}.", first=first, last=last)
        )
    elif len(found) == routine.length and not (guessed or slips_in_words(routine)):
        told.append(tr("They came in the right order."))
    if routine.mirrored:
        told.append(tr("All of it is mirrored, left for right: either it was done so, or the picture is mirrored."))
    if false_starts := [each.start for each in routine.postures if each.status == "false-start"]:
        told.append(tr("A false start at {time} is not held against it.", time=clock(false_starts[0] or 0)))
    if guessed:
        names = listed(map(numbered, guessed))
        told.append(
            tr("Little but their place says that these were done, so they are not faulted: {postures}.", postures=names)
        )
    for status, sentence in _DOUBTS.items():
        if postures := [numbered(each) for each in routine.postures if each.status == status]:
            told.append(tr(sentence, postures=listed(postures)))
    return told


def slips_in_words(routine: Routine) -> list[str]:
    """Three or more in a row that were skipped, or done again, are said once."""
    told = []
    for status, group in groupby(routine.postures, lambda each: each.status):
        postures = list(group)
        if status in ("skipped", "repeated") and len(postures) > 2:
            ends = {"first": numbered(postures[0]), "last": numbered(postures[-1])}
            told.append(
                tr("Everything from {first} to {last} was skipped.", **ends)
                if status == "skipped"
                else tr("Everything from {first} to {last} was repeated.", **ends)
            )
        elif status in _SLIPS:
            told += [tr(_SLIPS[status], posture=numbered(each), time=clock(each.focus or 0)) for each in postures]
        told += [_wrong_side(each) for each in postures if each.wrong_side and status != "false-start"]
    return told


def _wrong_side(posture: Posture) -> str:
    values = {"posture": numbered(posture), "time": clock(posture.focus or 0), "side": term(posture.side or "")}
    return tr("{posture} was done on the wrong side at {time}: the {side} led.", **values)


def numbered(posture: Posture) -> str:
    return tr("{name} (no. {number})", name=posture.name, number=posture.number)


def times_of(posture: Posture) -> str:
    return "" if posture.start is None or posture.end is None else f"{clock(posture.start)}–{clock(posture.end)}"


def status_in_words(posture: Posture) -> str:
    if posture.wrong_side and posture.status == "done":
        return tr("posture|wrong side")
    return tr(STATUSES[posture.status])


def is_slip(posture: Posture) -> bool:
    return posture.status in _SLIPS or (posture.wrong_side and posture.status != "false-start")


def verdicts_on(posture: Posture, report: Report) -> Counter[Verdict]:
    """Of the checks on it and on its stance and components."""
    if posture.start is None or posture.end is None:
        return Counter()
    own = {
        number
        for number, each in enumerate(report.techniques)
        if number == posture.segment or posture.start < each.focus <= posture.end
    } - {each.segment for each in (report.routine.postures if report.routine else []) if each is not posture}
    return Counter(check.verdict for check in report.checks if check.segment in own)


def checks_in_words(verdicts: Counter[Verdict]) -> str:
    if verdicts["fail"]:
        return trn("{count} fault of form", "{count} faults of form", verdicts["fail"])
    if verdicts["pass"]:
        return tr(
            "{passed} passed, {undecided} cannot tell", passed=verdicts["pass"], undecided=verdicts["cannot-tell"]
        )
    return tr("form not judged")
