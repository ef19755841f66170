"""The basic techniques are spotted in poses other than the graph's own, and good form is told from bad."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from examples.poses import (
    ACROSS_THE_CHEST,
    LOW_BLOCK,
    MIDDLE_BLOCK,
    PUNCH,
    RISING_BLOCK,
    STANDING,
    WAIST,
    back,
    bow,
    crossed,
    crouch,
    horse,
    kick,
    on_one_leg,
    toe_beside,
    with_arms,
)
from taolu.motion.skeleton import MIRROR
from taolu.ontology.compiler import compiled
from taolu.ontology.syllabus import syllabus_of
from taolu.ontology.yaml_files import SHIPPED_FILES, read_knowledge
from taolu.pipeline.rehearsal import Rehearsal
from taolu.report.assessment import assess
from taolu.synthetic.poser import Arm, Leg
from tests.making import posed

GRAPH = read_knowledge(SHIPPED_FILES)
FRONT, SIDE = Leg(0.05, 1.0, 0.9, pitch=40), Leg(1.1, 0.1, 0.9, roll=85)
SHORT_FRONT = Leg(0.05, 0.77, 0.85, pitch=40)
KNEE_UP = Leg(-0.04, 0.2, 0.62, pitch=60, knee_out=25)
WOUND_UP = with_arms(STANDING, ACROSS_THE_CHEST, move=0.5, hold=0.1)
SOFT_PUNCH, BENT_PUNCH = Arm(-0.1, -0.2, 0.94, 0), Arm(-0.1, -0.1, 0.92, 0)


def swung(top):
    return [on_one_leg(Leg(top.x, top.z, 0.5, roll=top.roll), move=0.25), on_one_leg(top, move=0.15), STANDING]


def slowly(pose, left, right=WAIST):
    return with_arms(pose, left, right, move=1.5, hold=1)


TAIJI_BOW = bow(0.62, 0.92, 0.6)
GOOD = {
    "karate.zenkutsu_dachi": [bow()],
    "karate.kokutsu_dachi": [back()],
    "karate.neko_ashi_dachi": [back(0.68, 0.34, 0.0, front_heel=45)],
    "karate.kiba_dachi": [horse(0.66)],
    "karate.mae_geri": kick(FRONT),
    "karate.yoko_geri": kick(SIDE, lean_right=30),
    "karate.tsuki": [with_arms(STANDING, PUNCH)],
    "karate.age_uke": [with_arms(STANDING, RISING_BLOCK)],
    "karate.gedan_barai": [WOUND_UP, with_arms(STANDING, LOW_BLOCK)],
    "karate.chudan_uke": [with_arms(STANDING, MIDDLE_BLOCK)],
    "changquan.mabu": [horse(0.48)],
    "changquan.gongbu": [bow(0.48, 1.12, 0.73)],
    "changquan.xubu": [back(0.33, 0.5, -0.2, front_heel=45)],
    "changquan.pubu": [crouch()],
    "changquan.xiebu": [crossed()],
    "changquan.dingbu": [toe_beside()],
    "changquan.tixi_duli": [on_one_leg(KNEE_UP, hold=1.5)],
    "changquan.tantui": kick(FRONT),
    "changquan.chuaitui": kick(SIDE, lean_right=30),
    "changquan.zhengtitui": swung(Leg(0.05, 0.9, 1.9)),
    "changquan.cetitui": swung(Leg(0.9, 0.3, 1.9, roll=85)),
    "changquan.chongquan": [with_arms(STANDING, PUNCH)],
    "changquan.jiaquan": [with_arms(STANDING, RISING_BLOCK)],
    "changquan.gequan": [with_arms(STANDING, MIDDLE_BLOCK)],
    "taijiquan.mabu": [horse(0.6)],
    "taijiquan.gongbu": [TAIJI_BOW],
    "taijiquan.xubu": [back(0.68, 0.45, 0.0, front_heel=45)],
    "taijiquan.pubu": [crouch()],
    "taijiquan.duli": [on_one_leg(KNEE_UP, hold=1.5)],
    "taijiquan.dengjiao": kick(FRONT, slowness=5),
    "taijiquan.chui": [
        slowly(STANDING, WAIST, Arm(-0.3, -0.15, 0.4)),
        slowly(STANDING, SOFT_PUNCH, Arm(-0.3, -0.15, 0.4)),
    ],
    "taijiquan.jiazhang": [slowly(STANDING, RISING_BLOCK)],
    "taijiquan.louxi": [slowly(STANDING, ACROSS_THE_CHEST), slowly(TAIJI_BOW, Arm(0.2, -0.85, 0.3), SOFT_PUNCH)],
}
FAULTS = {
    "changquan.mabu.thighs_level": ([horse(0.72)], "Sit lower, until the left thigh is level."),
    "changquan.mabu.toes_forward": ([horse(0.48, toe_out=65, knee_out=-20)], "Turn the left toes to the front."),
    "horse.knees_out": ([horse(0.6, width=0.95, knee_out=-22)], "Press the left knee out over its foot."),
    "changquan.gongbu.front_thigh_level": ([bow()], "Bend the left knee more, until the thigh is level."),
    "changquan.gongbu.rear_leg_straight": ([bow(0.6, 0.8, 0.5)], "Straighten the right knee."),
    "bow.rear_heel_down": (
        [replace(bow(), legs=(bow().legs[0], Leg(-0.14, -0.14, pitch=45)))],
        "Keep the right heel on the floor.",
    ),
    "changquan.pubu.full_squat": (
        [crouch(0.5, reach=0.72)],
        "Sink on the right leg until the thigh rests on the calf.",
    ),
    "changquan.kick.leg_straight": (kick(SHORT_FRONT), "Straighten the left knee fully at the end of the kick."),
    "changquan.tixi.knee_above_waist": (
        [on_one_leg(replace(KNEE_UP, lift=0.4), hold=1.5)],
        "Lift the left knee above the waist.",
    ),
    "changquan.chongquan.arm_straight": (
        [with_arms(STANDING, BENT_PUNCH)],
        "Drive the left arm out until it is straight.",
    ),
    "karate.stance.length": ([horse(0.7, width=0.5)], "Set the feet farther apart, to about two shoulder widths."),
    "karate.stance.upright": ([bow(lean=30)], "Bring the trunk upright over the hips."),
    "taijiquan.dengjiao.leg_level": (kick(Leg(0.05, 1.0, 0.35), slowness=5), "Raise the left leg until it is level."),
}


def report_on(poses, style, **options):
    motion = posed([STANDING, *poses], **options)
    return assess(motion, syllabus_of(compiled(GRAPH), style), name="posed", model=None, notes=[])


def verdicts(report):
    return {(check.rule, check.side): check.verdict for check in report.checks}


@pytest.mark.parametrize("technique", GOOD)
def test_good_form_is_spotted_once_and_passes_every_rule(technique):
    report = report_on(GOOD[technique], technique.split(".")[0])
    found = [each for each in report.techniques if each.technique == technique]
    assert [each.side for each in found] in (["left"], [None])
    assert [each.kind for each in report.techniques].count(found[0].kind) == 1
    checks = [check for check in report.checks if check.technique == technique]
    assert [(check.rule, check.value) for check in checks if check.verdict != "pass" and not check.lineages] == []


@pytest.mark.parametrize("rule", FAULTS)
def test_poor_form_is_still_spotted_and_fails(rule):
    poses, advice = FAULTS[rule]
    style = rule.split(".")[0] if rule.count(".") == 2 else "changquan"
    check = next(check for check in report_on(poses, style).checks if check.rule == rule)
    assert (check.verdict, check.advice) == ("fail", advice)
    assert 0 <= check.closeness < 1


@pytest.mark.parametrize("technique", ["karate.zenkutsu_dachi", "changquan.pubu", "karate.yoko_geri", "karate.age_uke"])
def test_a_mirrored_and_turned_performance_has_the_same_values_on_the_other_side(technique):
    turn = Rotation.from_euler("y", 117, degrees=True).as_matrix()
    style = technique.split(".")[0]
    plain = report_on(GOOD[technique], style)
    other = report_on(GOOD[technique], style, change=lambda points: (points[:, MIRROR] * [-1, 1, 1]) @ turn + [3, 0, 1])
    assert {check.side for check in other.checks} == {"right"}
    assert [c.value for c in other.checks] == pytest.approx([c.value for c in plain.checks], abs=0.01)


def test_a_good_taiji_bow_stance_is_a_poor_changquan_one():
    assert report_on([TAIJI_BOW], "taijiquan").summary.failed == 0
    assert verdicts(report_on([TAIJI_BOW], "changquan"))["changquan.gongbu.front_thigh_level", "left"] == "fail"


def test_no_style_gives_measurements_and_only_the_shared_rules():
    report = report_on([horse(0.72)], None)
    assert [each.technique for each in report.techniques] == ["horse_stance"]
    assert {check.rule for check in report.checks} == {"horse.knees_out"}
    thighs = [each for each in report.techniques[0].measurements if each.measure == "Thigh below level"]
    assert [each.side for each in thighs] == ["left", "right"]


def test_sinking_slowly_into_a_stance_is_not_judged_as_the_stance():
    high, low = replace(horse(0.74), hold=2), replace(horse(0.48), move=2.5)
    report = report_on([high, low, replace(high, move=2.5)], "changquan")
    assert [each.end - each.start < 4 for each in report.techniques] == [True]
    assert verdicts(report)["changquan.mabu.thighs_level", "left"] != "fail"


def test_standing_has_no_technique_and_no_score():
    report = report_on([STANDING], "karate")
    assert (report.techniques, report.summary.score) == ([], None)


def test_a_rule_is_never_decided_from_a_filled_joint():
    report = report_on([horse(0.72, toe_out=65, knee_out=-20)], "changquan", filled=["left_foot"])
    check = next(c for c in report.checks if (c.rule, c.side) == ("changquan.mabu.toes_forward", "left"))
    assert (check.verdict, check.value, check.closeness) == ("cannot-tell", None, None)
    assert "left foot" in check.advice
    assert verdicts(report)["changquan.mabu.toes_forward", "right"] == "fail"


def test_a_technique_is_not_named_from_filled_joints():
    assert report_on([horse()], "changquan", filled=["left_knee", "left_ankle"]).techniques == []


def test_uncertain_joints_turn_a_narrow_failure_into_cannot_tell():
    rule = ("changquan.mabu.thighs_level", "left")
    assert verdicts(report_on([horse(0.57)], "changquan"))[rule] == "fail"
    assert verdicts(report_on([horse(0.57)], "changquan", uncertainty=0.035))[rule] == "cannot-tell"


def test_a_low_frame_rate_widens_the_margin_of_a_strike():
    def margin(fps):
        strike = [with_arms(STANDING, BENT_PUNCH, hold=0), with_arms(STANDING, WAIST)]
        return next(c.margin for c in report_on(strike, "karate", fps=fps).checks if c.rule.endswith("arm_extended"))

    assert margin(24) > 1.3 * margin(120)


def test_the_score_is_the_weighted_mean_closeness_of_the_decided_checks():
    report = report_on([horse(0.62)], "changquan", filled=["left_foot"])
    decided = [check for check in report.checks if check.verdict != "cannot-tell"]
    thigh = next(check for check in decided if check.rule.endswith("thighs_level"))
    assert thigh.closeness == pytest.approx(1 - (thigh.value - 10) / 30, abs=1e-3)
    expected = np.average([check.closeness for check in decided], weights=[check.weight for check in decided])
    assert report.summary.score == pytest.approx(expected, abs=1e-3)
    assert (report.summary.failed, report.summary.undecided) == (2, len(report.checks) - len(decided))


def test_from_one_camera_a_bend_that_the_picture_does_not_show_fails_nobody_and_the_advice_says_where_to_stand():
    def check_from(yaw, **changes):
        turn = Rotation.from_euler("y", yaw, degrees=True).as_matrix()
        sunk = replace(bow(0.6, 0.8, 0.5), legs=(Leg(0.1, 0.8), Leg(-0.1, 0)))
        motion = replace(posed([STANDING, sunk], change=lambda points: points @ turn), from_camera=True, **changes)
        report = assess(motion, syllabus_of(compiled(GRAPH), "changquan"), name="posed", model=None, notes=[])
        return next((check for check in report.checks if check.rule.endswith("rear_leg_straight")), None)

    assert check_from(90).verdict == "fail"
    assert (check_from(0).verdict, check_from(0).advice[-19:]) == ("cannot-tell", "film from the side.")
    assert check_from(90, cuts=(1.8,)) is None


def test_travel_is_not_judged_while_the_camera_moves():
    rehearsal = Rehearsal(GRAPH, "baguazhang")
    walking = posed(rehearsal.good("baguazhang.zou_quan"))

    def decided(motion):
        report = assess(motion, rehearsal.syllabus, name="posed", model=None, notes=[])
        return {check.measure for check in report.checks if check.verdict == "pass"}

    lost = decided(walking) - decided(replace(walking, unsteady=((2.0, 3.0),)))
    assert {"Radius of the circle walked", "Rise and fall of the hips"} <= lost
    assert "Trunk above level" not in lost
