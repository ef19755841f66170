from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from benchmarks.correction import added_slide
from taolu.generator.correcting import mending, solving
from taolu.generator.correcting.footing import worst_drift
from taolu.generator.correcting.pacing import at_frames
from taolu.generator.correcting.rig import Rig, matrices
from taolu.generator.correcting.solving import corrected, correction
from taolu.generator.correcting.verdicts import Verdicts, is_within
from taolu.motion.skeleton import both
from taolu.motion.turns import in_room, placed
from taolu.motion.vectors import length
from taolu.ontology.entries import Rule
from taolu.ontology.yaml_files import SHIPPED_FILES, read_knowledge
from taolu.pipeline.rehearsal import Rehearsal
from tests.making import posed


@cache
def rehearsal(style="changquan"):
    return Rehearsal(read_knowledge(SHIPPED_FILES), style)


@cache
def faulty(technique, rule):
    """Poses that fail the technique's rule whose id has these words."""
    own = rehearsal(technique.partition(".")[0])
    technique = own.techniques[technique]
    return own.faulty(technique, next(each for each in technique.rules if rule in each.id)), own.syllabus


def outcomes(done):
    return [done.after.twin(fault, done.before).verdict for fault in done.before.faults]


def with_rules(syllabus, name, rules):
    techniques = [t.model_copy(update={"rules": rules(t.rules)}) if t.id == name else t for t in syllabus.techniques]
    return replace(syllabus, techniques=techniques)


def own_rule(quantity, **limits):
    quantity = rehearsal().compiler.entries[quantity]
    return Rule(id="own", kind="rule", name="Own", quantity=quantity, too_low="More.", too_high="Less.", **limits)


@pytest.mark.parametrize(
    ("technique", "rule"),
    [
        ("changquan.gongbu", "front_thigh_level"),
        ("changquan.mabu", "mabu.width"),
        ("changquan.chongquan", "from_the_waist"),
        ("changquan.chuaitui", "chambered"),
        ("changquan.zhengtitui", "support_heel_down"),
        ("changquan.gongbu_chongquan", "initiates_with"),
        ("changquan.gongbu_chongquan", "generates_force_through"),
        ("changquan.koutui_pingheng", "balance.held"),
        ("xingyiquan.pi_quan", "level_movement"),
        ("xingyiquan.beng_quan", "beng_quan.straight"),
        ("baguazhang.tuotian_zhang", "zou_quan.round"),
    ],
)
def test_each_kind_of_fault_is_mended_by_a_real_body_on_planted_feet(technique, rule):
    poses, syllabus = faulty(technique, rule)
    done = correction(motion := posed(poses), syllabus)
    result, original = done.after.motion, at_frames(motion, done.after.origins)
    assert set(outcomes(done)) == {"pass"} and result.nature == "corrected"
    assert not Verdicts(result, syllabus, done.after.origins).faults and not done.after.losses(done.before)
    rebuilt = placed(result.positions[:, 0], in_room(matrices(result.rotations)), motion.offsets)
    assert abs(rebuilt - result.positions).max() < 1e-5
    assert added_slide(original, result) < 0.005 and worst_drift(original, result) < 0.005
    assert result.positions[..., 1].min() > motion.positions[..., 1].min() - 0.006
    knees = matrices(result.rotations[:, both("knee")])
    assert np.degrees(np.arctan2(knees[..., 2, 1], knees[..., 1, 1])).min() > -2


@pytest.mark.parametrize(
    ("quantity", "limits"),
    [("wrist_speed", {"min": 5.0, "at": "before"}), ("elbow_bend", {"min": 60.0, "at": "after"})],
)
def test_a_curators_rule_on_speed_or_recovery_is_met(quantity, limits):
    own = rehearsal()
    syllabus = with_rules(own.syllabus, "changquan.chongquan", lambda rules: [*rules, own_rule(quantity, **limits)])
    poses = [replace(pose, hold=1.2, move=1.2 * pose.move) for pose in own.good("changquan.chongquan")]
    done = correction(posed(poses), syllabus)
    assert [fault.rule.id for fault in done.before.faults] == ["own"] and outcomes(done) == ["pass"]


def test_a_faultless_motion_is_returned_itself():
    motion = posed(rehearsal().good("changquan.gongbu"))
    assert corrected(motion, rehearsal().syllabus) is motion


def test_a_check_that_cannot_be_told_is_left_alone():
    poses, syllabus = faulty("changquan.chongquan", "arm_straight")
    assert corrected(posed(poses), syllabus).nature == "corrected"
    for motion in (posed(poses, uncertainty=0.04), posed(poses, filled=("left_elbow",))):
        assert corrected(motion, syllabus) is motion


def test_the_change_is_small_and_frames_far_from_it_are_untouched():
    poses, syllabus = faulty("changquan.chongquan", "arm_straight")
    motion = posed([replace(poses[0], hold=6), *poses[1:-1], replace(poses[-1], hold=6)])
    done = correction(motion, syllabus)
    result, [fault] = done.after.motion, done.before.faults
    far = abs(motion.times - fault.segment.focus / motion.fps) > 2
    assert np.array_equal(result.positions[far], motion.positions[far])
    assert np.array_equal(result.rotations[far], motion.rotations[far])
    assert length(result.positions - motion.positions)[:, both("hip", "knee", "ankle")].max() < 0.005
    assert 0 < fault.rule.high - done.after.twin(fault, done.before).measurement.value < 8


def test_a_stance_that_stands_throughout_is_widened_throughout():
    poses, syllabus = faulty("changquan.mabu", "mabu.width")
    stance = min(poses, key=lambda pose: pose.trunk.height)
    risen = replace(stance, trunk=replace(stance.trunk, height=1), hold=4)
    motion = posed([risen, stance, risen])
    done = correction(motion, syllabus)
    shift = (done.after.motion.positions - motion.positions)[:, both("foot")]
    assert set(outcomes(done)) == {"pass"}
    assert length(shift[0]).sum() > 0.04 and abs(shift - shift[0]).max() < 0.005


def test_a_rough_capture_is_corrected_further_and_stays_as_uncertain():
    poses, syllabus = faulty("changquan.gongbu", "front_thigh_level")
    moved = []
    for motion in (posed(poses), posed(poses, uncertainty=0.015)):
        done = correction(motion, syllabus)
        assert set(outcomes(done)) == {"pass"} and np.array_equal(done.after.motion.uncertainty, motion.uncertainty)
        moved.append(length(done.after.motion.positions - motion.positions).max())
    assert moved[1] > moved[0]


def test_a_hold_is_lengthened_unless_the_length_is_to_be_kept():
    poses, syllabus = faulty("changquan.koutui_pingheng", "balance.held")
    motion = replace(posed(poses), unsteady=((0.0, 0.1),))
    result = corrected(motion, syllabus)
    assert result.duration > motion.duration + 0.3 and np.allclose(result.unsteady, motion.unsteady)
    assert np.array_equal(result.positions[-10:], motion.positions[-10:])
    assert corrected(motion, syllabus, keep_length=True) is motion


def test_a_passed_check_is_never_given_up_for_a_failed_one():
    own = rehearsal()
    bent = own_rule("elbow_bend", min=35.0)
    syllabus = with_rules(own.syllabus, "changquan.chongquan", lambda rules: [*rules, bent])
    motion = posed(own.good("changquan.chongquan"))
    done = correction(motion, syllabus)
    assert [fault.rule.id for fault in done.before.faults] == ["own"] and done.after.motion is motion


def test_what_harms_the_whole_is_undone_though_its_excerpt_passed(monkeypatch):
    poses, syllabus = faulty("changquan.gongbu", "front_thigh_level")

    syllabus = with_rules(syllabus, "changquan.gongbu", lambda rules: [*rules, own_rule("trunk_angle", min=70.0)])

    def leaning(before, faults, frames):
        rig = Rig(mending.mend(before, faults, frames).verdicts.motion, frames, False)
        handles = np.zeros((frames.stop - frames.start, len(rig.give)))
        handles[:, 12] = 0.45  # the waist, forward
        return mending.Mended(before.of(rig.moved(handles)), 1, faults)

    assert corrected(motion := posed(poses), syllabus).nature == "corrected"
    monkeypatch.setattr(solving, "mend", leaning)
    assert corrected(motion, syllabus) is motion


def test_a_generated_motion_stays_marked_as_generated():
    poses, syllabus = faulty("changquan.chongquan", "arm_straight")
    done = correction(replace(posed(poses), nature="generated"), syllabus)
    assert is_within(done.after.twin(done.before.faults[0], done.before)) and done.after.motion.nature == "generated"


def test_the_rigs_slopes_are_those_of_its_poses():
    rig = Rig(posed(rehearsal().good("changquan.gongbu_chongquan")), slice(25, 45), retimed=True)
    rng = np.random.default_rng(0)
    handles, nudge = rng.normal(0, 0.2, (2, 20, len(rig.give))) * rig.give
    pose, nudged = rig.pose(handles), rig.pose(handles + 1e-6 * nudge)
    expected = np.einsum("fjah,fh->fja", pose.slopes, nudge)
    assert (nudged.positions - pose.positions) / 1e-6 == pytest.approx(expected, abs=2e-3)
