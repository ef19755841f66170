"""The score sheet as a page to print, and as a table. Neither adds anything up."""

import base64
from collections import defaultdict
from collections.abc import Iterator

from taolu.language import listed, marked, sentences, speaking, term, tr
from taolu.motion.motion import Motion
from taolu.ontology.entries import Deduction
from taolu.ontology.translations import name_of
from taolu.report import routine_wording
from taolu.report.document import CheckResult
from taolu.report.paper import markings_of, render_paper
from taolu.report.sheet.camera import Camera
from taolu.report.sheet.findings import Coverage, Findings, Occasion
from taolu.report.sheet.pictures import Pictures
from taolu.report.spreadsheet import csv_bytes
from taolu.report.wording import clock, when

_NOTICE = marked("This is a practice aid, not a judge's score.")
_COLUMNS = ("finding", "code", "title", "amount", "time_s", "technique", "side", "details", "ruled_by", "notice")


def sheet_files(findings: Findings, motion: Motion, camera: Camera | None) -> dict[str, bytes]:
    with speaking(findings.report.language):
        notice = sentences([tr(_NOTICE), *markings_of(findings.report)])
        rows = [(*row, notice) for row in _rows(findings)]
        return {"score-sheet.html": _page(findings, motion, camera), "score-sheet.csv": csv_bytes(_COLUMNS, rows)}


def sheet_in_words(findings: Findings) -> list[str]:
    """The notice and the overview, and a line for each slip and each deduction."""
    report = findings.report
    with speaking(report.language):
        lines = [sentences([tr(_NOTICE), *markings_of(report)]), _overview(findings), *_routine_in_words(findings)]
        for each in findings.found("seen"):
            advice = sentences([*(check.advice for check in each.grounds), *_rulings(each)])
            lines.append(f"{when(report, each.time)} · {each.deduction.code} {name_of(each.deduction)} · {advice}")
        return lines


def _routine_in_words(findings: Findings) -> list[str]:
    routine = findings.report.routine
    return [*routine_wording.routine_in_words(routine), *routine_wording.slips_in_words(routine)] if routine else []


def _overview(findings: Findings) -> str:
    """What was not judged is always said with what was."""
    seen, undecided, sound = (len(findings.found(each)) for each in ("seen", "cannot-tell", "not-seen"))
    counts = tr(
        "Deductions seen: {seen}. Could not be told: {undecided}. No fault seen in what was checked: {sound}.",
        seen=seen,
        undecided=undecided,
        sound=sound,
    )
    codes = tr(
        "Nothing was decided under {unjudged} of the {codes} codes.",
        unjudged=len(findings.unjudged_codes),
        codes=len(findings.codes),
    )
    if not seen + sound:
        return sentences([tr("Nothing could be judged, so this sheet says nothing of the performance."), counts])
    return sentences([counts, codes, tr("A fault that is not listed may still be there.")])


def _page(findings: Findings, motion: Motion, camera: Camera | None) -> bytes:
    pictures, seen = Pictures(motion, camera), []
    for occasion in findings.found("seen"):
        picture = pictures.at(occasion.time, sorted({joint for check in occasion.grounds for joint in check.joints}))
        seen.append((occasion, picture and base64.b64encode(picture).decode()))
    undecided = defaultdict(list)
    for occasion in findings.found("cannot-tell"):
        undecided[occasion.deduction.code].append(occasion)
    return render_paper(
        "sheet.html.jinja",
        findings.report,
        findings=findings,
        notice=tr(_NOTICE),
        overview=_overview(findings),
        sources=[name_of(each) for each in findings.sources],
        seen=seen,
        undecided=[(own[0].deduction, _reasons(own)) for _, own in sorted(undecided.items())],
        routine_wording=routine_wording,
        name_of=name_of,
        sided=_sided,
        measured=_measured,
        rulings=_rulings,
        why_unjudged=_why_unjudged,
    )


def _reasons(occasions: list[Occasion]) -> list[tuple[str, str, str]]:
    """Each reason, with the rules that it left undecided and when."""
    names, times = defaultdict[str, dict](dict), defaultdict[str, dict](dict)
    for occasion in occasions:
        for check in occasion.grounds:
            names[check.advice][check.name] = times[check.advice][clock(occasion.time)] = None
    return [(reason, listed(names[reason]), listed(times[reason])) for reason in names]


def _sided(name: str, side: str | None) -> str:
    return tr("{name} ({side})", name=name, side=term(side)) if side else name


def _measured(check: CheckResult) -> str:
    if check.value is None or check.margin is None:
        return ""
    low, high = check.limit.min, check.limit.max
    if low is not None and high is not None:
        limit = tr("sheet|{low:g} to {high:g}", low=low, high=high)
    else:
        limit = f"≤ {high:g}" if low is None else f"≥ {low:g}"
    decimals = 0 if check.margin >= 1 else 2
    value, margin = (f"{round(each, decimals) + 0:.{decimals}f}" for each in (check.value, check.margin))
    amount = f"{value} ± {margin}{'°' if check.unit == 'deg' else ' ' + term(check.unit)}"
    return tr("{measure}: {amount}, against {limit}.", measure=check.measure, amount=amount, limit=limit)


def _rulings(occasion: Occasion) -> list[str]:
    """All that a person had to do with a finding."""
    words = [
        tr(
            "A person's ruling, not a measurement: {by} ruled {verdict} on “{rule}”; as measured, it is {measured}.",
            by=check.ruling.by,
            verdict=term(check.verdict),
            rule=check.name,
            measured=term(check.ruling.measured),
        )
        for check in occasion.checks
        if check.ruling
    ]
    if any(each.amendment for each in occasion.techniques):
        words.append(tr("A person named or timed this technique."))
    return words


def _why_unjudged(coverage: Coverage) -> str:
    if not coverage.has_rules:
        return tr("Never judged: no rule checks it.")
    return tr("Not judged: no such technique was found.")


def _unchecked(deduction: Deduction) -> str:
    return term(deduction.unchecked or "")


def _rows(findings: Findings) -> Iterator[tuple]:
    for occasion in (each for finding in ("seen", "cannot-tell", "not-seen") for each in findings.found(finding)):
        deduction, technique = occasion.deduction, occasion.technique
        details = [
            tr(
                "{rule}: {advice}",
                rule=_sided(check.name, check.side),
                advice=sentences([check.advice, _measured(check)]),
            )
            for check in occasion.grounds
        ]
        yield (
            *(occasion.finding, deduction.code, name_of(deduction)),
            deduction.amount if occasion.finding == "seen" else None,
            *(occasion.time, technique.name, technique.side),
            sentences([*details, *_rulings(occasion), _unchecked(deduction)]),
            listed(sorted({check.ruling.by for check in occasion.checks if check.ruling})),
        )
    for coverage in findings.codes:
        if not coverage.counts:
            deduction, finding = coverage.deduction, "not-found" if coverage.has_rules else "no-rule"
            details = [_why_unjudged(coverage), _unchecked(deduction)]
            yield finding, deduction.code, name_of(deduction), None, None, None, None, sentences(details), None
    if routine := findings.report.routine:
        for sentence in _routine_in_words(findings):
            yield "routine", None, routine.name, None, None, None, None, sentence, None
