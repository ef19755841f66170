"""The shipped network with knowledge: hidden limbs, hints, and the discriminators."""

from dataclasses import replace

import numpy as np
import pytest

import taolu
from examples.make_karate_drill import filmed
from taolu.formats.keypoint_csv import write_keypoints
from taolu.generator.expectation import in_order
from taolu.generator.inference import load_network
from taolu.generator.likeness import likeness_of
from taolu.generator.planning import plan_of
from taolu.generator.script import Move
from taolu.generator.teaching.corpus import is_held_out, recorded_clip
from taolu.motion.motion import JointState
from taolu.motion.skeleton import MIRROR, both, indices
from taolu.ontology.compiler import compiled
from taolu.ontology.yaml_files import SHIPPED_FILES, read_knowledge
from taolu.synthetic.choreography import from_rest, key_poses
from taolu.synthetic.exact import exact_motion
from taolu.synthetic.forms import random_form
from taolu.synthetic.poser import perform
from tests.making import captured

NETWORK, GRAPH = load_network()[0], compiled(read_knowledge(SHIPPED_FILES))
BLOCK = perform(key_poses(from_rest(GRAPH.performance("rising_block"))))
ARM = indices("left_elbow", "left_wrist")


def with_arm_hidden(observation, folder):
    points = observation.points.copy()
    points[20:-15, ARM + indices("left_hand")] = np.nan
    write_keypoints(replace(observation, points=points), folder / "take.csv")
    return folder / "take.csv"


def error(result):
    return np.linalg.norm(result.motion.positions[:, ARM] - BLOCK[:, ARM], axis=-1).mean()


def test_the_right_name_brings_a_hidden_arm_nearer_than_none_or_a_wrong_one(tmp_path):
    file = with_arm_hidden(captured(BLOCK), tmp_path)
    plain, right, wrong = (taolu.reconstruct(file, technique=name) for name in (None, "rising block", "low block"))
    assert error(right) < 0.75 * min(error(plain), error(wrong))
    assert any("Rising block" in note and "not judged" in note for note in right.report.notes)


def test_a_name_moves_no_joint_that_was_seen_and_makes_none_count_as_seen(tmp_path):
    file = with_arm_hidden(filmed(BLOCK, heading=40), tmp_path)
    plain, named = (taolu.reconstruct(file, technique=name).motion for name in (None, "rising block"))
    moved = np.linalg.norm(named.positions - plain.positions, axis=-1)
    assert np.array_equal(named.states, plain.states)
    assert moved[plain.states != JointState.FILLED].max() < 0.003
    assert moved[:, ARM].max() > 0.1


def test_free_words_are_taken_for_the_technique_that_they_describe(tmp_path):
    pytest.importorskip("transformers", reason="needs the text extra")
    file = with_arm_hidden(captured(BLOCK), tmp_path)
    result = taolu.reconstruct(file, style="karate", describe="the elbow swings upward into the chin")
    assert any("Rising elbow" in note for note in result.report.notes)
    with pytest.raises(taolu.InputError, match="fits no one technique clearly.*karate.uraken_uchi"):
        taolu.reconstruct(file, style="karate", describe="a whipping blow with the back of the hand")
    with pytest.raises(taolu.InputError, match="no technique is called"):
        taolu.reconstruct(file, describe="the quarterly tax return is due")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"technique": "front kik"}, "did you mean"),
        ({"technique": "wubuquan", "style": "changquan"}, "not one technique"),
        ({"routine": "front kick"}, "not one routine"),
        ({"routine": "wubuquan", "describe": "a kick"}, "only one of"),
        ({"pixels": True}, "for videos"),
    ],
)
def test_a_wrong_hint_is_refused(tmp_path, options, cause):
    with pytest.raises(taolu.InputError, match=cause):
        taolu.reconstruct(with_arm_hidden(captured(BLOCK), tmp_path), **options)


def test_a_routines_key_poses_are_found_in_a_slower_mirrored_performance_after_a_wait():
    plan = plan_of(GRAPH, [Move("changquan.wubuquan")])
    frames = np.r_[np.zeros(60), np.arange(0, len(plan.points) - 1, 1 / 1.4)].astype(int)
    keys = in_order(plan, exact_motion(plan.points[frames][:, MIRROR[:25]] * [-1, 1, 1], plan.fps))
    executions = [key for key in keys if key.phase == "execution"]
    wanted = [each.time for each in plan.waypoints if each.phase == "execution"]
    assert np.median(abs(np.array([key.time for key in executions]) - 2 - 1.4 * np.array(wanted))) < 0.3
    first = plan.points[round(wanted[0] * plan.fps)]
    assert executions[0].points == pytest.approx(first[MIRROR[:25]] * [-1, 1, 1])


def test_the_pictures_can_be_used_and_change_little():
    plain, seeing = (taolu.reconstruct("examples/wubuquan.mp4", end=2, pixels=each).motion for each in (False, True))
    poses = [motion.positions - motion.positions[:, :1] for motion in (plain, seeing)]
    assert 1e-4 < np.linalg.norm(poses[0] - poses[1], axis=-1).mean() < 0.04


def test_the_discriminators_tell_real_capture_from_damaged(shared, monkeypatch):
    monkeypatch.syspath_prepend(shared / "referee")
    import packs

    rng, real, damaged = np.random.default_rng(0), [], []
    clips = [clip for clip in packs.load(shared / "data/mocap/cmu.npz") if is_held_out(clip.performer)]
    for clip in [clip for clip in clips if len(clip.positions) > 40][::4]:
        points, fps = recorded_clip(clip.positions[:300, :25].copy(), clip.fps, False).points.astype(float), clip.fps
        spoilt = points + rng.normal(0, 0.01, points.shape)
        spoilt[20:30, both("knee", "ankle")] = spoilt[20:30, [MIRROR[joint] for joint in both("knee", "ankle")]]
        for scores, each in ((real, points), (damaged, spoilt)):
            scores.append(likeness_of(NETWORK, replace(exact_motion(points, fps), positions=each[:, :22]), None)[:2])
    assert (np.median(real, 0) > 0.5).all() and (np.median(damaged, 0) < 0.2).all()
    assert ((np.array(real) > np.array(damaged)).mean(0) > 0.9).all()


def test_the_style_discriminator_tells_a_style_from_the_others():
    styles, rng = ["taijiquan", "wingchun", "shaolin", "baguazhang"], np.random.default_rng(99)
    for style in styles:
        own = [each.steps for name, each in GRAPH.techniques.items() if style in GRAPH.styles_of(name) and each.steps]
        motion = exact_motion(random_form(own, rng, 30), 30)
        assert max(styles, key=lambda other, motion=motion: likeness_of(NETWORK, motion, other).style) == style
    assert likeness_of(NETWORK, motion, "a curator's new style").style is None


def test_every_job_reports_their_scores():
    result = taolu.reconstruct("examples/karate_drill.csv", style="karate")
    assert 0 <= result.report.likeness.style <= 1
    assert taolu.check(result.motion, style="karate").report.likeness == result.report.likeness
    assert taolu.check(result.motion).report.likeness.style is None
