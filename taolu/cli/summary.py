"""A report as the terminal shows it."""

from collections import Counter

from taolu.cli.terminal import say
from taolu.language import sentences, speaking, term, tr
from taolu.report import priorities, routine_wording, wording
from taolu.report.document import Correction, Report, Routine, Spotted

_MOST_FAULTS, _MOST_CHANGES = 5, 10


def show_summary(report: Report) -> None:
    with speaking(report.language):
        _show_heading(report)
        if report.routine:
            _show_routine(report.routine, report)
        if not (report.routine and report.routine.postures):
            _show_techniques(report)
        _show_counts(report)
        if report.correction:
            _show_correction(report.correction)
        else:
            _show_faults(report)
        for obstacle in priorities.obstacles_in_words(report, 1):
            say("  " + tr("Most often undecided, in {obstacle}", obstacle=obstacle), "dim")
        for note in report.notes:
            say(f"  {note}", "dim")


def _show_heading(report: Report) -> None:
    title, performance = wording.title_of(report), report.performance
    size = tr("height {height:.2f} m ({source})", height=performance.height, source=wording.size_source_of(report))
    say(tr("summary|{file}: {time:.1f} s, {size}", file=title, time=performance.duration, size=size), "bold")
    if marking := wording.marking_of(report):
        say(f"  {sentences([wording.full_stop(marking.title), marking.meaning])}", "bold magenta")


def _show_routine(routine: Routine, report: Report) -> None:
    say(f"  {sentences(routine_wording.routine_in_words(routine))}", "bold")
    for posture in (each for each in routine.postures if each.status != "not-shown"):
        details = [posture.name, term(posture.side or ""), routine_wording.times_of(posture)]
        if posture.status != "done" or posture.wrong_side:
            details.append(routine_wording.status_in_words(posture))
        if posture.focus is not None:
            details.append(routine_wording.checks_in_words(routine_wording.verdicts_on(posture, report)))
        say(f"  {posture.number:3}. {' · '.join(filter(None, details))}")
    for slip in routine_wording.slips_in_words(routine):
        say(f"  - {slip}", "yellow")


def _show_techniques(report: Report) -> None:
    def called(spotted: Spotted) -> str:
        if spotted.is_in_doubt:
            return wording.with_doubt(spotted.name, spotted)
        return (
            f"{spotted.name} ({spotted.romanised})" if spotted.romanised and report.language == "en" else spotted.name
        )

    names = Counter(map(called, report.techniques))
    found = tr("list|; ").join(f"{name} x{count}" if count > 1 else name for name, count in names.items())
    say("  " + tr("Techniques: {names}", names=found or tr("none found")))


def _show_counts(report: Report) -> None:
    summary, marking = report.summary, wording.marking_of(report)
    counts = tr("{passed} passed, {failed} failed, {undecided} cannot tell", **summary.model_dump())
    score = tr("consistency {score} of 1", score=summary.shown_score) if summary.shown_score else tr("no score")
    if subject := marking and marking.subject:
        say("  " + tr("Checks on the {subject} figure: {counts}; {score}", subject=subject, counts=counts, score=score))
    else:
        say("  " + tr("Checks: {counts}; {score}", counts=counts, score=score))
    if caveat := priorities.caveat_of(report):
        say(f"  {caveat}")


def _show_correction(correction: Correction) -> None:
    say(f"  {sentences(wording.correction_in_words(correction))}")
    for change in sorted(correction.changes, key=lambda change: change.outcome == "passes")[:_MOST_CHANGES]:
        heading = tr(
            "change|{name} at {time:.1f} s, {outcome}.",
            name=change.technique_name,
            time=change.time,
            outcome=wording.outcome_in_words(change),
        )
        told = sentences([heading, wording.change_in_words(change)])
        say(f"  - {told}", None if change.outcome == "passes" else "yellow")
    _show_rest(len(correction.changes) - _MOST_CHANGES)


def _show_faults(report: Report) -> None:
    faults = priorities.faults_of(report)
    for fault in faults[:_MOST_FAULTS]:
        details = [wording.when(report, fault.time), wording.with_side(fault.technique.name, fault.worst.side)]
        if fault.decided > 1:
            details.append(tr("failed {count} of {total}", count=fault.failed, total=fault.decided))
        say(f"  - {' · '.join([*details, fault.worst.advice])}", "yellow")
    _show_rest(len(faults) - _MOST_FAULTS)


def _show_rest(count: int) -> None:
    if count > 0:
        say("  - " + tr("And {count} more, in the report.", count=count))
