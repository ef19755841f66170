import numpy as np
import pytest

from taolu.errors import InputError
from taolu.generator.clearance import forearm_gaps
from taolu.generator.finishing import held_to
from taolu.generator.planning import plan_of
from taolu.generator.script import Move, read_script
from taolu.generator.synthesis import smooth_noise
from taolu.motion.kinematics import with_nose_and_heels
from taolu.motion.skeleton import INDEX, both, indices
from taolu.motion.vectors import dot, length, unit
from taolu.ontology.compiler import Compiler, compiled
from taolu.ontology.graph import Graph, Link
from taolu.ontology.readings import Readings
from taolu.ontology.yaml_files import SHIPPED_FILES, read_knowledge
from taolu.synthetic import poser
from taolu.synthetic.choreography import key_poses

GRAPH = read_knowledge(SHIPPED_FILES)
COMPILER = compiled(GRAPH)


def planned(text, style=None, compiler=COMPILER, **options):
    return plan_of(compiler, read_script(text, COMPILER, style), **options)


def executed(plan):
    return [(each.technique.partition(".")[2], each.side) for each in plan.waypoints if each.phase == "execution"]


def edited(without=lambda link: False, adding=()):
    edges = {link: edge for link, edge in GRAPH.edges.items() if not without(link)}
    return Compiler(Graph(GRAPH.entities, edges | {link: {} for link in adding}))


@pytest.mark.parametrize(
    ("text", "style", "sides"),
    [
        ("bow stance punch, snap kick", "shaolin", "left right"),  # the rear leg kicks
        ("jab, jab, cross", "boxing", "left left right"),
        ("brush knee and twist step x3", None, "left right left"),
        ("right cloud hands, cloud hands", None, "right right"),
    ],
)
def test_a_side_that_is_not_said_flows_from_the_move_before(text, style, sides):
    assert [move.side for move in planned(text, style).moves] == sides.split()


def test_a_routine_names_its_parts_and_the_right_is_the_mirror_of_the_left():
    left, right = planned("wubuquan"), planned("right wubuquan")
    assert executed(left)[1:3] == [("gongbu_chongquan", "left"), ("tantui_chongquan", "right")]
    ends = [plan.executions[1].start for plan in (left, right)]
    wrists = left.points[ends[0], both("wrist")] - left.points[ends[0], 0]
    assert right.points[ends[1], both("wrist")[::-1]] - right.points[ends[1], 0] == pytest.approx(wrists * [-1, 1, 1])


def test_hand_techniques_stay_in_their_stance_and_one_foot_is_always_down():
    plan = planned("3 punches in horse stance")
    assert np.ptp(plan.points[plan.executions[0].start : plan.executions[-1].stop, both("ankle")], axis=0).max() < 1e-6
    kicks = planned("3 front kicks").points
    assert kicks[:, both("foot", "heel"), 1].min(1).max() < 1e-3
    assert (kicks[:, both("ankle"), 1].max(0) > 0.7).all()


def test_a_stretch_kick_is_swung_straight():
    hip, knee, ankle = planned("zhengtitui", "shaolin").points[:, both("hip", "knee", "ankle")[::2]].swapaxes(0, 1)
    assert dot(unit(knee - hip), unit(ankle - knee))[ankle[:, 1] > 0.7].min() > 0.95


def test_a_long_performance_is_the_same_in_stretches_as_whole(monkeypatch):
    poses = key_poses(COMPILER.performance("taijiquan.form_24")[:30])
    whole = []
    for frames in (10**6, 37):
        monkeypatch.setattr(poser, "_STRETCH", frames)
        whole.append(poser.perform(poses))
    assert np.abs(whole[0] - whole[1]).max() < 1e-9


def test_what_is_too_long_or_has_no_poses_is_refused():
    with pytest.raises(InputError, match="the limit is 10"):
        planned("24-form x4")
    with pytest.raises(InputError, match="no key poses or recording of its part"):
        plan_of(COMPILER, [Move("shaolin.xiaohongquan")])


def test_whatever_the_network_does_executions_planted_feet_and_bones_are_kept():
    plan = planned("bow stance punch, snap kick", "shaolin")
    noise = 0.02 * smooth_noise(np.random.default_rng(0), 25, 3, len(plan.points)).transpose(2, 0, 1)
    motion = held_to(plan, plan.points + noise)
    moved = length(motion.positions - plan.points[:, :22])
    assert moved[:, both("wrist")].max() > 0.03
    assert max(moved[frames].max() for frames in plan.executions) < 0.006
    assert np.quantile(moved[:, both("foot")][motion.contacts], 0.98) < 0.005
    assert np.ptp(length(np.diff(motion.positions[:, indices("left_hip", "left_knee")], axis=1))) < 1e-6


def test_arms_go_round_the_trunk_and_feet_round_each_other():
    plan = planned("slicing palm, circle walking")
    points = with_nose_and_heels(held_to(plan, plan.points))
    assert length(forearm_gaps(plan.points)).min() < 0.06 < 0.095 < length(forearm_gaps(points)).min()
    assert length(np.diff(points[:, both("ankle")], axis=1)).min() > 0.08


def stride_and_jolt(plan):
    shoulders = plan.points[: plan.executions[-1].stop, both("shoulder")]
    return length(np.diff(plan.points[0, both("ankle")], axis=0))[0], length(np.diff(shoulders, 2, axis=0)).max()


def test_without_its_prerequisite_a_technique_starts_from_standing_and_with_a_jolt():
    cut = edited(lambda link: link[1:3] == ("is_prerequisite_for", "xingyiquan.pi_quan"))
    whole, bare = planned("pi quan"), planned("pi quan", compiler=cut)
    (stride, jolt), (bare_stride, bare_jolt) = stride_and_jolt(whole), stride_and_jolt(bare)
    assert (whole.start, bare.start) == ("xingyiquan.santishi", None)
    assert stride > 0.5 > 0.25 > bare_stride and bare_jolt > 1.15 * jolt


def weights_on_the_left(plan):
    shares = Readings(held_to(plan, plan.points)).values(COMPILER.entries["weight_share"], "left")
    return shares[round(plan.waypoints[0].time * plan.fps) : plan.executions[0].stop]


def test_without_its_principle_the_weight_stays_nearly_even():
    cut = edited(lambda link: link[:3] == ("taijiquan.yunshou", "embodies_principle", "empty_and_full"))
    whole, bare = (weights_on_the_left(planned("cloud hands", compiler=each)) for each in (COMPILER, cut))
    assert whole.min() < 30 and whole.max() > 70
    assert abs(bare - 50).max() < 7.5


def blow(plan):
    """The hand's greatest speed; the turn of the hips and the chest; and the frames in which the three are fastest."""
    points = plan.points[round(plan.waypoints[0].time * plan.fps) : plan.executions[0].start + 1]
    lines = np.diff(points[:, [both("hip"), both("shoulder")]], axis=2)[:, :, 0]
    turns = abs(np.diff(np.degrees(np.unwrap(np.arctan2(lines[..., 2], lines[..., 0]), axis=0)), axis=0))
    hand = length(np.diff(points[:, INDEX["left_wrist"]], axis=0))
    return hand.max(), turns.sum(0), [*turns.argmax(0), hand.argmax()]


def test_without_its_chain_of_force_a_strike_is_a_slower_arm_alone():
    cut = edited(lambda link: link[:2] == ("baguazhang.tui_zhang", "generates_force_through"))
    (speed, turns, peaks), (bare_speed, bare_turns, _) = (
        blow(planned("palm strike", "baguazhang", each)) for each in (COMPILER, cut)
    )
    assert turns.min() > 25 and peaks[0] < peaks[1] < peaks[2]
    assert bare_turns.max() < 1 and bare_speed < 0.92 * speed


def test_the_same_edges_do_the_same_on_other_techniques():
    chain = enumerate(["hip_rotation", "waist_rotation", "arm_projection"], 1)
    added = edited(
        adding=[
            Link("bow_stance", "is_prerequisite_for", "front_kick"),
            Link("horse_stance", "embodies_principle", "empty_and_full"),
            *(Link("straight_punch", "generates_force_through", part, str(at)) for at, part in chain),
        ]
    )
    assert stride_and_jolt(planned("front kick", compiler=added))[0] > 0.7 > stride_and_jolt(planned("front kick"))[0]
    shares = [weights_on_the_left(planned("horse stance", compiler=each))[-1] for each in (COMPILER, added)]
    assert shares[0] == pytest.approx(50, abs=2) and shares[1] > 70
    assert blow(planned("punch", compiler=added))[1].min() > 10 > 1 > blow(planned("punch"))[1].max()
