"""What a reader should act on first, and how far the score can be trusted. The page and the terminal share it."""

from collections import Counter, defaultdict
from typing import NamedTuple

from taolu.language import sentences, tr, trn
from taolu.report.document import CheckResult, Report, Spotted, Summary
from taolu.report.wording import marking_of

_FEW_CHECKS = 8


class Fault(NamedTuple):
    """A rule that failed on one side. `number` is the place of its worst check in the report."""

    number: int
    worst: CheckResult
    technique: Spotted
    failed: int
    decided: int
    weight: float

    @property
    def time(self) -> float:
        return self.technique.focus if self.worst.moment is None else self.worst.moment


def faults_of(report: Report) -> list[Fault]:
    """The failed checks by rule and side, weightiest first."""
    checks, decided = report.checks, defaultdict(list)
    for number, check in enumerate(checks):
        if check.verdict != "cannot-tell":
            decided[check.rule, check.side].append(number)
    faults = []
    for numbers in decided.values():
        if failed := [number for number in numbers if checks[number].verdict == "fail"]:
            worst = min(failed, key=lambda number: checks[number].closeness or 0)
            weight, technique = sum(checks[each].weight for each in failed), report.techniques[checks[worst].segment]
            faults.append(Fault(worst, checks[worst], technique, len(failed), len(numbers), weight))
    return sorted(faults, key=lambda fault: (-fault.weight, fault.worst.closeness or 0))


def obstacles_in_words(report: Report, most: int) -> list[str]:
    """The commonest reasons for which checks could not be told. They say how to record the next take."""
    reasons = Counter(check.advice for check in report.checks if check.verdict == "cannot-tell")
    return [
        trn("{count} check: {reason}", "{count} checks: {reason}", count, reason=reason)
        for reason, count in reasons.most_common(most)
    ]


def is_thin(summary: Summary) -> bool:
    """Whether too few checks were decided for the score to speak for the whole performance."""
    return summary.passed + summary.failed < max(_FEW_CHECKS, summary.undecided)


def caveat_of(report: Report) -> str:
    """A fault is harder to prove than a pass, so a score from some of the checks errs on the kind side."""
    summary, marking = report.summary, marking_of(report)
    if summary.score is None:
        return (
            tr("No check could be decided, so there is nothing to score.")
            if report.checks
            else tr("No check was made, so there is nothing to score.")
        )
    doubted = _passes_in_doubt(report)
    if (marking and marking.subject) or not (summary.undecided or is_thin(summary) or doubted):
        return ""
    decided = summary.passed + summary.failed
    basis = (
        trn(
            "From only {count} decided check of {total}.",
            "From only {count} decided checks of {total}.",
            decided,
            total=decided + summary.undecided,
        )
        if summary.undecided
        else trn("From only {count} decided check.", "From only {count} decided checks.", decided)
    )
    grade = tr("This is not a grade of the whole performance.") if is_thin(summary) else ""
    safe = tr("Passes that say little, as a technique named in doubt is never faulted: {count}.", count=doubted)
    return sentences([basis, safe if doubted else "", grade, tr("A fault that is not listed may still be there.")])


def _passes_in_doubt(report: Report) -> int:
    passed = (report.techniques[check.segment] for check in report.checks if check.verdict == "pass")
    return sum(each.is_in_doubt for each in passed)
