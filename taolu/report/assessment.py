"""Spot and judge a motion, and put the findings in a report."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from importlib.metadata import version
from typing import TYPE_CHECKING, Any

from taolu.language import current_language, marked, tr
from taolu.motion.floor import floor_error
from taolu.motion.motion import JointState, Motion
from taolu.motion.skeleton import LIMB_JOINTS
from taolu.ontology import judging
from taolu.ontology.entries import Rule
from taolu.ontology.readings import Readings
from taolu.ontology.syllabus import Syllabus
from taolu.ontology.translations import name_of
from taolu.recognizer.takes import take_of_motion
from taolu.recognizer.timeline import found_in
from taolu.report import document
from taolu.report.amending import Amended
from taolu.report.methods import rule_method, spotting_method
from taolu.report.notes import notes_on
from taolu.report.routine_findings import routine_of
from taolu.report.routine_timeline import timeline_of
from taolu.report.technique_findings import check_result, rounded, spotted

if TYPE_CHECKING:
    from taolu.following.course import Course

_VERSION = version("taolu")
_RELATION_TITLES = {
    "judges": marked("The technique's own rules"),
    "initiates_with": marked("What starts the movement"),
    "generates_force_through": marked("The chain of force"),
    "maintains_alignment_between": marked("Alignment"),
    "embodies_principle": marked("Principles"),
    "is_prerequisite_for": marked("Carried over from basics"),
}


def assess(
    motion: Motion,
    syllabus: Syllabus,
    *,
    name: str,
    model: str | None,
    notes: list[str],
    amendments: Sequence[document.Amendment] = (),
    course: "Course | None" = None,
) -> document.Report:
    """The report is in the language that is being spoken. Notes may come in English."""
    readings = Readings(motion)
    take = take_of_motion(motion)
    followed = None
    if course:
        from taolu.following.account import follow  # brings the planner, which other jobs do without

        followed = follow(course, motion)
    timeline = timeline_of(followed, syllabus, readings, take)
    amended = Amended(timeline.segments, amendments, syllabus, readings)
    segments, checks = amended.segments, amended.checks
    numbers = {id(segment): number for number, segment in enumerate(segments)}
    limbs = motion.states[:, LIMB_JOINTS]
    return document.Report(
        taolu_version=_VERSION,
        language=current_language(),
        input=name,
        style=syllabus.style.id if syllabus.style else None,
        style_name=name_of(syllabus.style) if syllabus.style else None,
        lineage=syllabus.lineage.name if syllabus.lineage else None,
        lineage_name=name_of(syllabus.lineage) if syllabus.lineage else None,
        graph=syllabus.graph_hash,
        model=model,
        performance=document.Performance(
            duration=rounded(motion.duration),
            fps=motion.fps,
            height=rounded(motion.height),
            size_source=motion.size_source,
            from_camera=motion.from_camera,
            seen_share=rounded((limbs == JointState.SEEN).mean()),
            nature=motion.nature,
            root_relative=motion.root_relative,
            floor_error=rounded(floor_error(motion)),
        ),
        summary=document.Summary(**_tally(checks)),
        by_relation=_shares(checks, lambda rule: [(rule.edge.relation, tr(_RELATION_TITLES[rule.edge.relation]))]),
        by_principle=_shares(checks, lambda rule: [(each.id, name_of(each)) for each in rule.principles]),
        routine=routine_of(followed, {n: numbers.get(id(each)) for n, each in timeline.postures.items()})
        if followed
        else None,
        amendments=amended.amendments,
        provisional=amended.is_provisional,
        techniques=[
            spotted(segment, found, amended.naming(segment), readings)
            for segment, found in zip(segments, found_in(segments, take), strict=True)
        ],
        checks=[
            check_result(
                check,
                readings,
                segment=numbers[id(check.segment)],
                method=rule_method(check.rule, spotting_method(check.segment.technique), syllabus.lineage is not None),
                ruling=amended.rulings.get(id(check)),
                amendments=amended.disputes.get(id(check), []),
            )
            for check in checks
        ],
        notes=notes_on(motion, syllabus, checks, notes),
    )


def _tally(checks: list[judging.Check]) -> dict[str, Any]:
    counts = Counter(check.verdict for check in checks)
    score = rounded(judging.consistency(checks))
    return {"score": score, "passed": counts["pass"], "failed": counts["fail"], "undecided": counts["cannot-tell"]}


def _shares(checks: list[judging.Check], groups_of: Callable[[Rule], list[tuple[str, str]]]) -> list[document.Share]:
    """The weakest first."""
    groups = defaultdict(list)
    for check in checks:
        for group in groups_of(check.rule):
            groups[group].append(check)
    shares = [document.Share(id=key, name=name, **_tally(own)) for (key, name), own in groups.items()]
    return sorted(shares, key=lambda share: (share.score is None, share.score, share.id))
