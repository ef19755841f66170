"""The sentences of a comparison."""

from statistics import median

from taolu.comparing.document import Comparison, Performer
from taolu.language import marked, sentences, term, tr
from taolu.report.wording import clock

HEADLINES = {
    "different": marked("The student's form differs from the teacher's."),
    "no-difference-found": marked("No difference in form is large enough to tell from these recordings."),
    "cannot-tell": marked("Too little was seen of the two to compare their form."),
    "unrelated": marked("These do not look like performances of the same thing, so nothing was compared."),
}
_WORTH_SAYING = 1.5  # seconds left out
_MUCH_WIDER = 1.25


def amount(value: float, unit: str) -> str:
    return f"{round(value)}°" if unit == "deg" else f"{value:.2f} {term(unit)}"


def when(start: float, end: float) -> dict[str, str]:
    return {"start": clock(start), "end": clock(end)}


def title_of(report: Comparison) -> str:
    return tr("{student} against {teacher}", student=report.student.input, teacher=report.teacher.input)


def summary_of(report: Comparison) -> list[str]:
    """The outcome, and then all that limits it."""
    headline, sizes = tr(HEADLINES[report.outcome]), _least_sizes(report)
    if report.departures and not report.differences:
        headline = tr("The student departs from the teacher's sequence.")
    elif report.outcome == "no-difference-found":
        # By itself it would read as a clean bill.
        headline, sizes = sentences([headline, *sizes]), [tr("This does not show that the two are the same.")]
    lines = [headline]
    if report.outcome == "unrelated":
        return [*lines, tr("If they share only a short part, give its start and end in each.")]
    if report.mirrored:
        lines.append(
            tr(
                "One is the mirror image of the other, so the teacher was mirrored. Left and right are as the "
                "student's recording shows them; if that is a selfie, compare again and say that it is mirrored."
            )
        )
    if times := _part_of(report.student):
        lines.append(
            tr("Only {start} to {end} of the student's recording has a counterpart in the teacher's.", **times)
        )
    if times := _part_of(report.teacher):
        lines.append(tr("The student shows only {start} to {end} of the teacher's recording.", **times))
    if missed := round(100 * (1 - report.compared_share)):
        lines.append(
            tr(
                "{share}% of the student's joints and moments could not be compared: they were hidden or unclear in "
                "one of the two, or have no counterpart.",
                share=missed,
            )
        )
    return lines + sizes


def _least_sizes(report: Comparison) -> list[str]:
    """How large a difference must be to show: at the usual joint, and at the one that was seen worst."""
    angles = [(each.margin, each.brief_margin) for each in report.aspects if each.unit == "deg"]
    if not (known := [(lasting, brief) for lasting, brief in angles if lasting and brief]):
        return []
    lasting, brief = zip(*known, strict=True)
    usual = tr(
        "At a typical joint, a difference shows only from about {lasting} if it lasts throughout, or {brief} if it is "
        "brief.",
        lasting=amount(median(lasting), "deg"),
        brief=amount(median(brief), "deg"),
    )
    if max(lasting) < _MUCH_WIDER * median(lasting):
        return [usual]
    worst = tr("At the least clear, even a lasting one must reach {lasting}.", lasting=amount(max(lasting), "deg"))
    return [sentences([usual, worst])]


def tempo_in_words(tempo: float | None) -> str:
    if tempo is None:
        return tr("There is too little movement to compare the rhythm.")
    return tr("The student moves at {share}% of the teacher's tempo.", share=5 * round(20 * tempo))


def _part_of(performer: Performer) -> dict[str, str] | None:
    start, end = performer.matched or (0, performer.duration)
    return when(start, end) if performer.duration - (end - start) > _WORTH_SAYING else None
