import json

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

import taolu
from taolu.comparing.figures import at_frames, in_mirror, in_place_of
from taolu.motion.kinematics import with_nose_and_heels
from taolu.motion.skeleton import MIRROR
from tests.cli.test_commands import EXAMPLE, run
from tests.comparing.performances import FPS, drill, karate, motion, retimed, saved, with_left_elbow_opened


def report_on(student, teacher=None, **options):
    return taolu.compare(student, teacher or motion(), **options).report


def turned(points):
    return points @ Rotation.from_euler("y", 130, degrees=True).as_matrix()


@pytest.mark.parametrize(("tempo", "fps"), [(0.6, 30), (1.6, 50)])
def test_size_facing_tempo_and_lead_in_are_no_difference(tempo, fps):
    points = retimed(0.7 * turned(drill()), tempo * FPS / fps)
    report = report_on(motion(np.concatenate([points[:1].repeat(3 * fps, 0), points]), fps))
    assert (report.outcome, report.to_fix, report.mirrored) == ("no-difference-found", [], False)
    assert report.tempo == pytest.approx(tempo, rel=0.03)
    own, teachers = np.array(report.in_step).T
    assert np.median(abs((own - 3) * tempo - teachers)) < 0.03
    assert "large enough to tell" in report.summary[0] and "shows only from about" in report.summary[0]
    assert "does not show that the two are the same" in report.summary[-1]


def test_either_may_show_only_a_part():
    part = motion(drill()[5 * FPS : 11 * FPS])
    forth, back = report_on(part), report_on(motion(), part)
    assert forth.outcome == back.outcome == "no-difference-found"
    assert forth.teacher.matched == pytest.approx((5, 11), abs=0.6) == back.student.matched
    assert forth.compared_share > 0.85 and back.compared_share < 0.6
    assert any("could not be compared" in line for line in back.summary)


@pytest.mark.parametrize("mirrored", [False, True])
def test_a_planted_difference_comes_first_on_the_students_own_side(mirrored):
    student = motion(with_left_elbow_opened(drill(), frames=slice(4 * FPS, 9 * FPS)))
    report, side = report_on(in_mirror(student) if mirrored else student), "right" if mirrored else "left"
    assert (report.outcome, report.mirrored) == ("different", mirrored)
    assert [fix.advice for fix in report.to_fix] == [f"Bend your {side} elbow more."]
    found = [each for each in report.differences if each.aspect == f"{side}_elbow_bend"]
    assert all(3.5 < each.start < each.end < 9.5 for each in found)
    assert min(each.student - each.teacher for each in found) == pytest.approx(-20, abs=3)


def test_what_is_within_the_margins_or_filled_in_is_not_reported():
    points = with_left_elbow_opened(drill())
    assert report_on(motion(points, uncertainty=0.1)).differences == []
    hidden = report_on(motion(points, filled=["left_wrist"]))
    shares = {each.aspect: each.compared_share for each in hidden.aspects}
    assert hidden.differences == [] and shares["left_elbow_bend"] == 0 < 0.9 < shares["right_elbow_bend"]
    limbs = [f"{side}_{part}" for side in ("left", "right") for part in ("elbow", "knee")]
    assert report_on(motion(), motion(filled=limbs)).outcome == "cannot-tell"


def test_a_pause_is_told_as_rhythm():
    frames = np.arange(len(drill()))
    report = report_on(motion(drill()[np.insert(frames, 7 * FPS, np.full(2 * FPS, 7 * FPS))]))
    [slip] = report.rhythm
    assert slip.start < 7 < 9 < slip.end and slip.end - slip.start - slip.expected == pytest.approx(2, abs=0.2)
    assert [fix.aspect for fix in report.to_fix] == ["rhythm"] and report.tempo == pytest.approx(1, abs=0.02)


def test_another_movement_in_the_middle_is_told_as_such():
    points = drill().copy()
    points[6 * FPS : 9 * FPS] = drill(3)[4 * FPS : 7 * FPS]
    report = report_on(motion(points))
    assert report.to_fix[0].aspect == "sequence" and 6 < report.to_fix[0].time < 9
    assert all(each.end > 5.5 and each.start < 9.5 for each in report.differences)


@pytest.mark.parametrize(
    ("order", "words"),
    [
        ("ABBCD", "does something other"),
        ("ACBD", "does something other"),
        ("ACD", "passes over what the teacher does"),
    ],
)
def test_a_slip_of_sequence_is_no_fault_of_form_or_rhythm(order, words):
    parts = dict(zip("ABCD", np.split(np.arange(len(karate().positions)), [147, 210, 300]), strict=True))
    report = report_on(at_frames(karate(), np.concatenate([parts[each] for each in order])), karate())
    assert (report.outcome, report.differences, report.rhythm) == ("different", [], [])
    assert [fix.aspect for fix in report.to_fix] == ["sequence"] and words in report.to_fix[0].detail
    assert "sequence" in report.summary[0] and all(4 < each.start < each.end < 11 for each in report.departures)


def test_two_unrelated_performances_get_no_findings():
    report = report_on(motion(drill(2)))
    assert (report.outcome, report.differences, report.to_fix, report.in_step) == ("unrelated", [], [], [])


def test_the_teacher_is_drawn_where_the_student_is():
    student, teacher = motion(), in_mirror(motion(turned(drill()[:, MIRROR] * [-1, 1, 1]) + [2, 0, 1]))
    shown = in_place_of(student, teacher, student.times)
    assert with_nose_and_heels(shown) == pytest.approx(with_nose_and_heels(student), abs=0.01)


def test_each_input_has_its_own_options():
    report = report_on(in_mirror(motion()), mirrored=True, start="0:04", teacher_start=2, teacher_slow_motion=2)
    assert not report.mirrored and report.tempo == pytest.approx(0.5, abs=0.02)
    assert report.teacher.matched[0] == pytest.approx(1, abs=0.3)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"teacher_start": 500}, "the teacher's motion: it has no frames"),
        ({"end": 0.5}, "the student's motion: it is too short"),
        ({"person": "all"}, "one person is compared at a time"),
        ({"teacher_end": "soon"}, "the teacher's motion: the end must be a time"),
    ],
)
def test_a_wrong_option_is_refused(options, message):
    with pytest.raises(taolu.InputError, match=message):
        report_on(motion(), **options)


def test_the_command_compares_points_and_keeps_earlier_results(tmp_path):
    command = ("compare", EXAMPLE, EXAMPLE, "--out", tmp_path, "--end", "5", "--teacher-end", "7")
    shown = run(*command)
    assert shown.exit_code == 0 and "karate_drill.csv (student) against karate_drill.csv (teacher)" in shown.output
    assert "没有大到能" in run(*command, "--language", "zh").output
    first, second = (json.loads(file.read_bytes()) for file in sorted(tmp_path.glob("*/comparison.json")))
    assert (first["format_version"], first["language"], second["language"]) == (1, "en", "zh")


def test_the_page_plays_both_in_step_and_keeps_names_as_text(tab, tmp_path):
    student = saved(motion(retimed(with_left_elbow_opened(drill()), 0.5)), tmp_path / "<b>me.npz")
    folder, troubles = taolu.compare(student, motion()).save(tmp_path / "out"), []
    tab.on("pageerror", lambda error: troubles.append(error))
    tab.on("console", lambda message: troubles.append(message.text))
    tab.set_viewport_size({"width": 360, "height": 740})
    tab.goto((folder / "comparison.html").as_uri())
    assert tab.inner_text("h1") == "<b>me.npz against teacher" and "left elbow" in tab.inner_text("#faults")
    tab.fill("#scrub", str(14 * FPS))
    assert tab.inner_text("#beside-now") in ("Teacher 0:06.9", "Teacher 0:07.0", "Teacher 0:07.1")
    assert tab.evaluate("beside.getContext('2d').getImageData(0, 0, beside.width, beside.height).data.some(Boolean)")
    assert tab.evaluate("document.documentElement.scrollWidth") <= 360 and troubles == []


def test_advice_on_the_teachers_file_names_the_teachers_option():
    with pytest.raises(taolu.InputError, match="give --unit as"):
        taolu.compare(EXAMPLE, EXAMPLE, unit="ell")
    with pytest.raises(taolu.InputError, match="give --teacher-unit as"):
        taolu.compare(EXAMPLE, EXAMPLE, teacher_unit="ell")
