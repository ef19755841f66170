"""From two motions to their comparison."""

from importlib.metadata import version
from typing import Any

import numpy as np

from taolu.comparing import document
from taolu.comparing.aspects import ASPECTS
from taolu.comparing.differences import BRIEF, Span, Track
from taolu.comparing.figures import in_mirror
from taolu.comparing.kinship import departures, doubt_of, is_related, shows_in_height
from taolu.comparing.matching import RATE, Match, Poses, best_match
from taolu.comparing.rhythm import Stretch, rhythm_of
from taolu.comparing.sequence import added, left_out
from taolu.comparing.two_views import TwoViews
from taolu.comparing.wording import amount, summary_of, when
from taolu.language import current_language, retold, sentences, tr, trn
from taolu.motion.motion import Motion
from taolu.motion.timing import runs
from taolu.ontology.readings import Readings
from taolu.report.wording import MARKINGS, clock

_MOST_FIXES = 3
_LEAST_COMPARED = 0.4  # of the match; with less, finding nothing says nothing
_STEP = RATE // 10  # moments between the pairs of `in_step`


def assess(student: Motion, teacher: Motion, names: tuple[str, str]) -> document.Comparison:
    if names[0] == names[1]:
        names = tr("{name} (student)", name=names[0]), tr("{name} (teacher)", name=names[1])
    mirror_image = in_mirror(teacher)
    match = best_match(*map(Poses.of, (student, teacher, mirror_image)))
    related = is_related(match)
    own, other = (
        (_seconds(each[0]), _seconds(each[-1])) if related else None for each in (match.student, match.teacher)
    )
    report = document.Comparison(
        taolu_version=version("taolu"),
        language=current_language(),
        student=_performer(student, names[0], own),
        teacher=_performer(teacher, names[1], other),
        **(
            _findings(student, mirror_image if match.mirrored else teacher, match)
            if related
            else {"outcome": "unrelated"}
        ),
    )
    return report.model_copy(update={"summary": summary_of(report)})


def _findings(student: Motion, teacher: Motion, match: Match) -> dict[str, Any]:
    filmed, departed = student.from_camera or teacher.from_camera, departures(match)
    doubt = doubt_of(match) if filmed else np.ones(len(match.student))
    extra, omitted = added(match, filmed), left_out(match, filmed)
    for moments in (*departed, *extra, *omitted):
        doubt[moments] = np.inf
    alike = np.isfinite(doubt)
    readings, views = (Readings(student), Readings(teacher)), TwoViews.of(student, teacher, match)
    tracks = [Track.of(aspect, readings, views, match, doubt) for aspect in ASPECTS]
    found = [(track, track.differences()) for track in tracks]
    differences = [_difference(track, span, match) for track, spans in found for span in spans]
    tempo, stretches = rhythm_of(match, alike)
    slips = [_slip(each, match) for each in stretches if alike[each.moments].all()]
    sure = [moments for moments in departed if not filmed or shows_in_height(match, moments)]
    others = _departures([*sure, *extra], omitted, match)
    coverages = [_coverage(track, match) for track in tracks]
    nothing = "no-difference-found" if np.mean([each.usable for each in tracks]) >= _LEAST_COMPARED else "cannot-tell"
    pairs = np.c_[match.student, match.teacher] / RATE
    return {
        "outcome": "different" if differences or others else nothing,
        "mirrored": match.mirrored,
        "compared_share": round(float(np.mean([each.compared_share for each in coverages])), 3),
        "tempo": tempo and round(tempo, 3),
        "to_fix": [*_sequence_fixes(others), *_form_fixes(found, match), *_rhythm_fixes(slips)][:_MOST_FIXES],
        "differences": sorted(differences, key=lambda each: each.start),
        "rhythm": slips,
        "departures": others,
        "aspects": coverages,
        "in_step": np.vstack([pairs[:-1:_STEP], pairs[-1]]).round(3).tolist(),
    }


def _seconds(moment: float) -> float:
    return round(float(moment) / RATE, 3)


def _performer(motion: Motion, name: str, matched: document.Times | None) -> document.Performer:
    marking = MARKINGS.get(motion.nature)
    return document.Performer(
        input=name,
        duration=round(motion.duration, 3),
        from_camera=motion.from_camera,
        nature=motion.nature,
        matched=matched,
        notes=[*([tr(marking.title)] if marking else []), *map(retold, motion.notes)],
    )


def _placed(moments: slice, match: Match) -> dict[str, Any]:
    ends = [_seconds(each[moments][end]) for each in (match.student, match.teacher) for end in (0, -1)]
    return dict(zip(("start", "end", "teacher_start", "teacher_end"), ends, strict=True))


def _difference(track: Track, span: Span, match: Match) -> document.Difference:
    aspect, place, unit = track.aspect, _placed(span.moments, match), track.aspect.quantity.unit
    values = {"student": span.student, "teacher": span.teacher, "margin": span.margin}
    words = tr(
        "{name} from {start} to {end}: {student}, where the teacher has {teacher} (margin {margin}).",
        name=aspect.said(aspect.quantity.name),
        **when(place["start"], place["end"]),
        **{name: amount(value, unit) for name, value in values.items()},
    )
    return document.Difference(
        **place,
        **{name: round(value, 3) for name, value in values.items()},
        words=words,
        aspect=aspect.id,
        side=aspect.side,  # type: ignore[arg-type]
        joints=aspect.joints,
        unit=unit,
        advice=aspect.said(aspect.too_much if span.student > span.teacher else aspect.too_little),
    )


def _slip(stretch: Stretch, match: Match) -> document.Slip:
    place = _placed(slice(stretch.moments.start, stretch.moments.stop + 1), match)
    words = tr(
        "From {start} to {end} takes {seconds:.1f} s; in the teacher's rhythm it would take {expected:.1f} s.",
        **when(place["start"], place["end"]),
        seconds=stretch.seconds,
        expected=stretch.expected,
    )
    return document.Slip(**place, words=words, expected=round(stretch.expected, 3), margin=round(stretch.margin, 3))


def _departures(unlike: list[slice], omitted: list[slice], match: Match) -> list[document.Placed]:
    """Those that touch are told as one."""
    is_unlike, is_omitted = np.zeros((2, len(match.student)), bool)
    for marks, stretches in ((is_unlike, unlike), (is_omitted, omitted)):
        for moments in stretches:
            marks[moments] = True
    return [_departure(each, is_omitted[each].mean() > 0.5, match) for each in runs(is_unlike | is_omitted)]


def _departure(moments: slice, is_omitted: bool, match: Match) -> document.Placed:
    place = _placed(moments, match)
    if not is_omitted:
        times = when(place["start"], place["end"])
        words = tr("From {start} to {end} the student does something other than what the teacher does there.", **times)
    else:
        times = when(place["teacher_start"], place["teacher_end"]) | {"time": clock(place["start"])}
        words = tr("At {time} the student passes over what the teacher does from {start} to {end}.", **times)
    return document.Placed(**place, words=words)


def _coverage(track: Track, match: Match) -> document.Coverage:
    whole, brief = track.span(slice(0, len(track.usable))), track.over(*track.windows(BRIEF))[2]
    gaps = [_placed(gap, match) for gap in runs(~track.usable) if gap.stop - gap.start >= BRIEF // 2]
    return document.Coverage(
        aspect=track.aspect.id,
        name=track.aspect.said(track.aspect.quantity.name),
        unit=track.aspect.quantity.unit,
        compared_share=round(track.usable.sum() / len(match.poses[0]), 3),
        margin=round(whole.margin, 3) if len(brief) else None,
        brief_margin=round(np.median(brief), 3) if len(brief) else None,
        not_compared=[(gap["start"], gap["end"]) for gap in gaps],
    )


def _fix(aspect: str, advice: str, worst: document.Placed, count: int) -> document.Fix:
    more = trn("So it is in {count} more place.", "So it is in {count} more places.", count - 1) if count > 1 else ""
    middle = round((worst.start + worst.end) / 2, 3)
    return document.Fix(aspect=aspect, advice=advice, detail=sentences([worst.words, more]), time=middle)


def _form_fixes(found: list[tuple[Track, list[Span]]], match: Match) -> list[document.Fix]:
    """One for each part of the body, as its other differences often follow from that one."""
    habits = [
        (track, same_way)
        for track, spans in found
        for is_more in (True, False)
        if (same_way := [span for span in spans if (span.student > span.teacher) == is_more])
    ]
    fixes: dict[tuple[str, str | None], document.Fix] = {}
    for track, spans in sorted(habits, key=lambda habit: -habit[0].worth(habit[1])):
        worst = _difference(track, max(spans, key=lambda span: track.worth([span])), match)
        fixes.setdefault((track.aspect.part, track.aspect.side), _fix(worst.aspect, worst.advice, worst, len(spans)))
    return list(fixes.values())


def _sequence_fixes(others: list[document.Placed]) -> list[document.Fix]:
    longest = sorted(others, key=lambda each: each.start - each.end)[:1]
    return [_fix("sequence", tr("Look again at what the teacher does here."), each, len(others)) for each in longest]


def _rhythm_fixes(slips: list[document.Slip]) -> list[document.Fix]:
    dragged = [each for each in slips if each.end - each.start > each.expected]
    kinds = [
        (tr("Move on sooner here."), dragged),
        (
            tr("Take more time here, and check that nothing is left out."),
            [each for each in slips if each not in dragged],
        ),
    ]
    return [
        _fix("rhythm", advice, max(own, key=lambda each: abs(each.end - each.start - each.expected)), len(own))
        for advice, own in kinds
        if own
    ]
