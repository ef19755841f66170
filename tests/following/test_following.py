import json
import re
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from typer.testing import CliRunner

import taolu
from taolu.cli.app import app
from taolu.following.account import follow
from taolu.following.course import course_of
from taolu.formats.motion_file import save_motion
from taolu.generator.planning import performed_parts, plan_of
from taolu.generator.script import Move
from taolu.generator.stretches import mirrored, sampled
from taolu.kg.takes import with_take
from taolu.motion.motion import JointState
from taolu.ontology.compiler import Compiler
from taolu.ontology.graph import Graph, Link
from taolu.ontology.judging import judge
from taolu.ontology.key_poses import Part
from taolu.ontology.packed_motion import FORMAT, packed
from taolu.ontology.readings import Readings
from taolu.ontology.segment import Segment
from taolu.pipeline.rejudging import Rejudging
from taolu.pipeline.routines import read_routine
from taolu.report.document import Report
from taolu.report.routine_timeline import timeline_of
from taolu.synthetic.choreography import REST
from taolu.synthetic.exact import exact_motion

ROUTINE, ALL = "changquan.wubuquan", list(range(9))


@cache
def studio():
    return taolu.Studio(routine="wubuquan")


def parts(order=ALL, routine=ROUTINE):
    """None is a wait, standing."""
    own, wait = studio().compiler.parts(routine), Part("", False, [REST.model_copy(update={"hold": 2.0})])
    return [wait if number is None else own[number] for number in order]


def performed(own, tempo=1.0):
    plan = performed_parts(studio().compiler, own, np.random.default_rng(0))
    holds = [(each.start / plan.fps / tempo, each.stop / plan.fps / tempo) for each in plan.executions]
    return exact_motion(sampled(plan.points, np.arange(0, len(plan.points) - 1, tempo)), plan.fps), holds


def remarks(followed):
    return [(each.station, each.status) for each in followed.passages if each.status != "done"]


def with_high_horse():
    own = parts()
    *steps, last = own[3].steps
    last = last.model_copy(update={"stand": last.stand.model_copy(update={"height": 0.93, "lean": 20})})
    return performed([*own[:3], own[3]._replace(steps=[*steps, last]), *own[4:]])[0]


@pytest.mark.parametrize("tempo", [0.5, 1.7])
def test_each_posture_is_found_in_its_hold_after_a_lead_in_and_a_pause(tempo):
    motion, holds = performed(parts([None, 0, 1, 2, 3, None, 4, 5, 6, 7, 8]), tempo)
    followed = follow(studio().course, motion)
    assert (followed.outcome, followed.is_mirrored, remarks(followed)) == ("whole", False, [])
    for passage, (start, end) in zip(followed.passages, holds, strict=True):
        assert start - 0.1 <= sum(passage.held) / 2 <= end + 0.1


@pytest.mark.parametrize(
    ("order", "outcome", "expected"),
    [
        ([0, 1, 2, 3, 5, 6, 7, 8], "whole", [(4, "skipped")]),
        ([0, 1, 2, 2, 3, 4, 5, 6, 7, 8], "whole", [(2, "repeated")]),
        ([0, 1, 2, 4, 3, 5, 6, 7, 8], "whole", [(3, "out-of-order")]),
        ([0, 1, 2, 3, 4, 5, 7, 6, 8], "whole", [(6, "out-of-order")]),
        ([0, 1, 2, None, *ALL], "whole", [(0, "false-start"), (1, "false-start"), (2, "false-start")]),
        ([3, 4, 5, 6], "part", [(number, "not-shown") for number in (0, 1, 2, 7, 8)]),
    ],
)
def test_what_departs_from_the_order_is_named(order, outcome, expected):
    followed = follow(studio().course, performed(parts(order))[0])
    assert (followed.outcome, remarks(followed)) == (outcome, expected)


def test_what_surrounds_a_whole_run_does_not_count_against_it():
    course = replace(studio().course, stations=studio().course.stations[1:5])
    followed = follow(course, performed(parts([1, 2, 3, 4, 2, 4, 1, 3]))[0])
    assert followed.outcome == "whole"
    assert [(each.station, each.status) for each in followed.passages[:4]] == [(number, "done") for number in range(4)]
    assert follow(course, performed(parts([4, 3, 2, 1, 3, 2, 4, 1]))[0]).outcome == "other"


def test_one_wrong_side_is_a_slip_and_a_mirrored_performance_is_not():
    own = parts()
    followed = follow(studio().course, performed([*own[:3], own[3].mirrored(), *own[4:]])[0])
    assert [(each.station, each.side) for each in followed.passages if each.wrong_side] == [(3, "left")]
    motion = performed([part.mirrored() for part in own])[0]
    followed = follow(studio().course, motion)
    assert followed.is_mirrored and not remarks(followed) and not any(each.wrong_side for each in followed.passages)
    assert not follow(course_of(studio().compiler, ROUTINE, "right"), motion).is_mirrored


def test_time_out_of_sight_or_cut_out_accuses_nobody():
    motion, holds = performed(parts([0, 1, 2, 3, 5, 6, 7, 8]))
    states = motion.states.copy()
    states[(motion.times > holds[3][1]) & (motion.times < holds[3][1] + 0.6)] = JointState.FILLED
    for unseen in (replace(motion, states=states), replace(motion, cuts=(holds[3][1],))):
        assert remarks(follow(studio().course, unseen)) == [(4, "unseen")]


def test_the_graph_says_which_sections_may_be_repeated():
    routine = "baduanjin.standing_set"
    motion = performed(parts([1, 1, 2, 3, 2, 3, 4], routine), 2)[0]
    found = [each for each in follow(course_of(studio().compiler, routine), motion).passages if each.held]
    assert [(each.station, each.status) for each in found] == [(number, "done") for number in (1, 1, 2, 3, 2, 3, 4)]


def test_a_routine_of_recordings_alone_is_followed():
    shipped, own = studio().compiler.graph, parts([1, 3, 5, 7])
    graph = Graph({"school.form": {"kind": "routine", "name": "Form"}}, {})
    for number, part in enumerate(own):
        name, plan = f"school.move_{number}", performed_parts(studio().compiler, [*parts([None]), part])
        points = (mirrored(plan.points) if part.opposite else plan.points)[55:]
        take = {"motion": packed(points), "motion_format": FORMAT, "focus": (plan.executions[-1].start - 55) / 30}
        graph.entities[name] = {"kind": "posture", "name": shipped.entities[part.technique]["name"]}
        graph.edges[Link("school.form", "has_component", name, str(number + 1))] = {"opposite": part.opposite}
        graph = with_take(graph, name, take)
    followed = follow(
        course_of(Compiler(graph), "school.form"),
        performed(parts([None, 1, None, 3, None, 3, None, 5, None, 7]), 0.8)[0],
    )
    assert (followed.outcome, remarks(followed)) == ("whole", [(1, "repeated")])


def test_something_else_is_not_judged_as_the_routine():
    plan = plan_of(studio().compiler, [Move("karate.mae_geri"), Move("karate.age_uke")] * 2)
    for motion in (exact_motion(plan.points, plan.fps), performed(parts([None]))[0]):
        report = studio().check(motion).report
        assert (report.routine.outcome, report.routine.postures) == ("other", [])
        assert report.checks == taolu.check(motion, style="changquan").report.checks


def test_a_posture_too_poor_to_be_spotted_is_found_faulted_and_corrected(tmp_path):
    motion = with_high_horse()
    assert "changquan.mabu" not in {each.technique for each in taolu.check(motion, style="changquan").report.techniques}
    save_motion(motion, tmp_path / "take.npz")
    result = taolu.correct(tmp_path / "take.npz", routine="wubuquan", keep_length=True)
    changes = result.report.correction.changes
    assert {each.technique for each in changes} <= {"changquan.mabu", "changquan.mabu_jiada"}
    assert any(each.technique == "changquan.mabu" and each.outcome == "passes" for each in changes)


def test_from_a_camera_a_stance_that_is_neither_recognised_nor_held_fails_nobody():
    motion = with_high_horse()
    followed = follow(studio().course, motion)
    passing = replace(followed, passages=[replace(each, held=(sum(each.held) / 2,) * 2) for each in followed.passages])

    def is_faulted(followed, from_camera):
        readings = Readings(replace(motion, from_camera=from_camera))
        checks = judge(timeline_of(followed, studio().syllabus, readings).segments, readings)
        return any(check.verdict == "fail" and check.segment.technique.id == "changquan.mabu" for check in checks)

    assert [is_faulted(followed, True), is_faulted(passing, False), is_faulted(passing, True)] == [True, True, False]


def test_a_failure_that_depends_on_the_moment_is_not_one():
    motion, holds = performed(parts([None, 3]))
    readings, technique = Readings(motion), studio().compiler.techniques["changquan.mabu"]
    standing, seated = (slice(frame, frame + 9) for frame in (0, round(holds[0][0] * motion.fps)))
    sure = Segment(technique, None, 0, 0, standing, 4, 1.0)
    assert "fail" in {check.verdict for check in judge([sure], readings)}
    doubted = judge([replace(sure, other_moments=((seated, seated.start),))], readings)
    assert not any(each.verdict == "fail" or each.grounds.fails(each.rule.low, each.rule.high) for each in doubted)


def test_the_command_takes_the_style_from_the_routine_and_a_rejudging_keeps_it(tmp_path):
    save_motion(performed(parts([0, 1, 2, 3, 5, 6]))[0], file := tmp_path / "take.npz")
    shown = CliRunner().invoke(app, ["check", str(file), "--routine", "五步拳", "--out", str(tmp_path)]).output
    page, text = ((tmp_path / "take" / name).read_text("utf-8") for name in ("report.html", "report.json"))
    for sentence in ("Rest stance, cover and punch (no. 5) was skipped.", "only a part of it: postures 1 to 7."):
        assert sentence in shown and sentence in page
    report, kick = Report.model_validate_json(text), json.loads(text)["routine"]["postures"][2]
    assert report.style == "changquan" and report.summary.passed and not report.summary.failed
    assert report.techniques[kick["segment"]].technique == kick["technique"] == "changquan.tantui_chongquan"
    assert Rejudging(report).judge(file).report.routine == report.routine
    restyled = Rejudging(report, "karate").judge(file).report
    assert restyled.routine is None and any("was not followed again" in note for note in restyled.notes)


def test_hidden_limbs_are_not_filled_in_as_for_a_routine_that_it_is_not(shared):
    file = shared / "data/video/real/baduanjin6_touch_feet.csv"
    named, plain = studio().reconstruct(file), taolu.reconstruct(file, style="changquan")
    assert named.report.routine.outcome == "other" and named.motion.notes == plain.motion.notes
    assert np.array_equal(named.motion.positions, plain.motion.positions)


def test_a_real_recording_of_one_section_is_matched_to_it(shared):
    file = shared / "data/video/real/baduanjin2_draw_bow.csv"
    routine = taolu.reconstruct(file, routine="lishi baduanjin").report.routine
    assert routine.outcome == "part"
    assert {each.technique for each in routine.postures if each.focus} == {"baduanjin.kaigong"}


def test_an_unknown_routine_is_answered_with_those_that_can_be_followed():
    with pytest.raises(taolu.InputError, match="there is no routine 'heian shodan'") as refusal:
        read_routine("heian shodan", studio().compiler, None)
    offered = re.findall(r"\w+\.\w+", str(refusal.value))
    assert ROUTINE in offered and not any(name.startswith("shaolin.") for name in offered)
    assert [read_routine(name, studio().compiler, None)[0].technique for name in offered] == offered
