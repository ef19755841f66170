from dataclasses import replace

import numpy as np
import pytest
from typer.testing import CliRunner

from taolu import InputError, JointState, Studio
from taolu.cli.app import app
from taolu.formats.motion_file import load_motion_file, save_motion
from taolu.generator.planning import plan_of
from taolu.generator.rigging import ANKLES, TOES, rig_from, set_down
from taolu.generator.script import Move
from taolu.generator.stretches import PER_FRAME, body_of, pose_distances, sampled
from taolu.motion.skeleton import indices
from taolu.motion.vectors import length
from taolu.pipeline.completion import Completer
from taolu.synthetic.exact import exact_motion

FPS = 25


@pytest.fixture(scope="module")
def studio():
    return Studio(style="changquan")


@pytest.fixture(scope="module")
def routine(studio):
    """Wubuquan by a tall, slow performer on a raised floor, and the frame of each posture's focus."""
    plan = plan_of(studio.compiler, [Move("changquan.wubuquan", "left")], seed=1)
    points = 1.1 * sampled(plan.points, np.arange(len(plan.points), dtype=float))
    points = set_down(points, np.zeros(3), np.array([2.0, 0, -1]), 1) + [0, 0.5, 0]
    focus = {
        each.technique.partition(".")[2]: round(each.time * 30) for each in plan.waypoints if each.phase == "execution"
    }
    return replace(exact_motion(points, FPS), floor=0.5, height=1.87), focus


def without(motion, *gaps):
    states, positions = motion.states.copy(), motion.positions.copy()
    for gap in gaps:
        states[gap], positions[gap] = JointState.FILLED, positions[gap.start - 1]
    return replace(motion, states=states, positions=positions)


def part(motion, frames):
    return replace(motion, **{name: getattr(motion, name)[frames] for name in PER_FRAME})


def made_frames(motion):
    made = np.flatnonzero((motion.states == JointState.FILLED).all(1))
    return slice(made[0], made[-1] + 1)


def assert_sound(result):
    motion, gap = result.motion, made_frames(result.motion)
    assert motion.nature == result.report.performance.nature == "completed"
    assert motion.uncertainty[gap].min() > 0.2
    assert any(f"Made from {gap.start / FPS:.2f} to {(gap.stop - 1) / FPS:.2f} s" in note for note in motion.notes)
    assert result.report.checks
    assert not [
        each for each in result.report.checks if each.start * FPS < gap.stop - 0.5 and each.end * FPS > gap.start - 0.5
    ]
    posed = rig_from(motion.positions[:, 0], motion.rotations).on_body(body_of(motion)).points[:, :22]
    assert np.abs(posed - motion.positions)[gap].max() < 1e-4
    near = motion.positions[gap.start - 2 : gap.stop + 2]
    assert length(np.diff(near, 2, axis=0))[[0, 1, -2, -1]].max() < 0.05
    assert length(np.diff(near[:, [ANKLES, TOES], ::2], axis=0)).min((1, 2)).mean() * FPS < 0.04
    assert near[..., 1].min() > motion.floor - 0.03


def test_a_lost_posture_is_put_back_from_the_routine_and_never_judged(studio, routine):
    truth, focus = routine
    gap = slice(focus["tantui_chongquan"] + 19, focus["mabu_jiada"] + 34)
    result = Completer(studio).fill(without(truth, gap))
    assert_sound(result)
    assert "Horse stance, block and punch (right), a guess from the order of Five-stance fist" in result.motion.notes[0]
    assert length(result.motion.positions - truth.positions)[gap].mean() < 0.1
    for name in PER_FRAME:
        kept, own = (np.delete(getattr(each, name), gap, 0) for each in (result.motion, truth))
        assert np.array_equal(kept, own.astype(np.float32))
    assert "changquan.mabu_jiada" not in [each.technique for each in result.report.techniques]


def test_words_say_what_goes_in_and_without_a_way_the_transition_is_plain(studio, routine):
    truth, focus = routine
    gap = slice(focus["tantui_chongquan"] + 20, focus["xiebu_gai_chongquan"] + 15)
    told = Completer(studio, "left zhengtitui").fill(without(truth, gap))
    assert_sound(told)
    assert "(left), as asked" in told.motion.notes[0]
    assert told.motion.positions[gap, ANKLES[0], 1].max() > truth.floor + 1.2
    plain = Completer(Studio()).fill(without(truth, gap))
    assert "a plain transition" in plain.motion.notes[0] and "--style" in plain.motion.notes[0]


def test_a_drill_is_filled_from_the_performers_own_repeat(studio):
    plan = plan_of(studio.compiler, [Move("changquan.zhengtitui", "left")])
    truth, once = exact_motion(np.tile(plan.points, (3, 1, 1)), FPS), len(plan.points)
    gap = slice(once + 25, 2 * once - 25)
    motion = Completer(Studio()).fill(without(truth, gap)).motion
    assert "the performer's own movement" in motion.notes[0]
    assert pose_distances(truth.positions[gap], motion.positions[gap]).min(1).max() < 0.25


@pytest.mark.parametrize(
    ("gaps", "through", "cause"),
    [
        ([slice(100, 120)], None, "nothing to fill"),
        ([slice(0, 60)], None, "only one side"),
        ([slice(60, 100), slice(200, 240)], "mabu", "once for each gap.*2.40 to 3.96 s; 8.00 to 9.56 s"),
        ([slice(60, 90)], "wubuquan", "too short"),
        ([slice(60, 100)], "moonwalk", "no changquan technique"),
    ],
)
def test_what_cannot_be_filled_is_refused(studio, routine, gaps, through, cause):
    with pytest.raises(InputError, match=cause):
        Completer(studio, through).fill(without(routine[0], *gaps))


def test_made_motion_is_not_passed_off_as_a_performance(studio, routine):
    with pytest.raises(InputError, match="it is corrected motion"):
        Completer(studio).join(routine[0], replace(routine[0], nature="corrected"))


@pytest.mark.parametrize("from_camera", [False, True])
def test_two_recordings_are_joined_through_what_lies_between(studio, routine, from_camera):
    truth, focus = routine
    first, rest = part(truth, slice(focus["mabu_jiada"] + 15)), slice(focus["tixi_chuanzhang"] - 25, None)
    plan = plan_of(studio.compiler, [Move("changquan.wubuquan", "left")], seed=1)
    points = 0.9 * sampled(plan.points[rest], np.arange(2 * len(plan.points[rest]) - 1) / 2)
    second = replace(exact_motion(points, 2 * FPS), height=1.53, from_camera=from_camera, cuts=(6.0,))
    result = Completer(studio).join(first, second)
    assert_sound(result)
    motion, gap = result.motion, made_frames(result.motion)
    assert "Rest stance, cover and punch (right), the graph's shortest way" in motion.notes[0]
    assert motion.positions[: gap.start] == pytest.approx(first.positions, abs=1e-5)
    assert pose_distances(motion.positions[gap.stop :], second.positions[::2]).diagonal().max() < 0.05
    assert motion.cuts[-1] == gap.stop / FPS + 6 and motion.from_camera == from_camera
    hips = [each[1] - each[2] for each in (motion.positions[gap.stop], second.positions[0])]
    assert (hips[0] / 1.1 == pytest.approx(hips[1] / 0.9, abs=0.01)) == from_camera


def test_a_join_tells_of_what_was_not_seen_apart_from_what_it_made(studio, routine):
    first, second = part(routine[0], slice(100)), part(routine[0], slice(200, 300))
    whole = Completer(studio).join(first, second).report.notes
    ending_early = Completer(studio).join(without(first, slice(75, 100)), second).report.notes
    assert [note for note in ending_early if note not in whole and note.startswith("Nobody")] == [
        "Nobody was seen for 1.0 s in all, first at 3.0 s; nothing there was judged."
    ]
    assert not any(note.startswith("Nobody") for note in whole)


def test_a_limb_that_a_capture_lost_is_named_with_its_times(studio, routine):
    states = routine[0].states.copy()
    states[25:51, indices("left_elbow", "left_wrist")] = JointState.FILLED
    motion = replace(routine[0], states=states)
    lost = "Lost for a while, and filled in: left elbow, left wrist, at 1.00–2.00 s."
    assert lost in studio.check(motion).report.notes
    assert lost not in studio.check(replace(motion, from_camera=True)).report.notes


def test_the_commands_write_marked_results(routine, tmp_path):
    truth, focus = routine
    save_motion(without(part(truth, slice(200)), slice(80, 130)), tmp_path / "form.npz")
    for command, folder in ((["fill"], "form-filled"), (["join", tmp_path / "form.npz"], "form-joined")):
        arguments = [*command, tmp_path / "form.npz", "--style", "changquan", "--through", "mabu", "--out", tmp_path]
        done = CliRunner().invoke(app, list(map(str, arguments)))
        assert done.exit_code == 0 and "Horse stance" in done.output and "as asked" in done.output
        assert load_motion_file(tmp_path / folder / "motion.npz").nature == "completed"
