import numpy as np
import pytest
import torch

from taolu.recognizer.fitting import fit
from taolu.recognizer.joints import JOINTS, joints_of
from taolu.recognizer.lessons import Example, Lessons
from taolu.recognizer.systems.base import Batch
from taolu.recognizer.systems.pointnet import SYSTEMS
from taolu.recognizer.systems.pointnet.abstraction import Points, SetAbstraction, ball_groups, farthest_points
from taolu.recognizer.systems.pointnet.cloud import FRAMES, cloud_of
from taolu.recognizer.takes import take_of
from taolu.synthetic.drills import random_drill

DRILL = random_drill(np.random.default_rng(0), 30)
FIRST, SECOND = DRILL[:45], DRILL[200:245]
ROWS = torch.arange(2)


def lessons_of(system, one, other):
    examples = [Example(take_of(points, 30).whole, label) for points, label in ((one, "a"), (other, "b"))]
    return Lessons.of(examples, system.looks)


def test_each_sampled_point_is_the_farthest_from_those_before():
    places = torch.tensor([[4.0, 0, 10, 1, 7]])[..., None] * torch.tensor([0.0, 1, 0])
    chosen, distances = farthest_points(places, 4)
    assert chosen.tolist() == [[2, 1, 0, 4]]
    assert distances[0, 2].tolist() == [0, 16, 36, 9, 9]


def test_a_ball_holds_only_points_within_its_radius():
    assert ball_groups(torch.tensor([[[9.0, 0, 3.9, 4.1, 1]]]), radius=2, size=4).tolist() == [[[1, 4, 2, 1]]]


def test_set_abstraction_ignores_the_order_of_the_points():
    torch.manual_seed(0)
    level, order = SetAbstraction(2, 8, 16, centres=5, radius=0.5, size=4).eval(), torch.randperm(30)
    points = Points(torch.rand(2, 30, 3), torch.randn(2, 30, 2))
    torch.testing.assert_close(level(points), level(Points(*(each[:, order] for each in points))))


def test_the_codes_give_each_point_its_frame_its_joint_and_its_step():
    clips = lessons_of(SYSTEMS["pointnet"], FIRST, SECOND).plain(ROWS).clips
    cloud = cloud_of(clips, ("time", "space", "motion"))[0].view(FRAMES, len(JOINTS), -1)
    _, time, space, motion = cloud.split([3, 3, 2, 3], -1)
    assert len(time.flatten(0, 1).unique(dim=0)) == len(time[:, 0].unique(dim=0)) == FRAMES
    assert len(space.flatten(0, 1).unique(dim=0)) == len(space[0].unique(dim=0)) == len(JOINTS)
    joints = joints_of(clips)[0][0]
    torch.testing.assert_close(motion.sum(0), 4 * (joints[-1] - joints[0]))


def test_only_with_a_code_does_a_cloud_show_which_way_time_runs():
    batch = lessons_of(SYSTEMS["pointnet"], FIRST, FIRST[::-1]).plain(ROWS)
    torch.manual_seed(0)
    gaps = {}
    for code in ("plain", "time", "motion"):
        gaps[code] = SYSTEMS[f"pointnet-{code}"].build(2).eval()(batch).diff(dim=1).abs().max()
    assert 20 * gaps["plain"] < min(gaps["time"], gaps["motion"])


@pytest.mark.parametrize("name", [name for name in SYSTEMS if SYSTEMS[name].looks] + ["pointnet"])
def test_it_learns_and_is_rebuilt_from_float16(name):
    """With pictures, both classes move alike, so that only the pictures can tell them apart."""
    system = SYSTEMS[name]
    lessons = lessons_of(system, FIRST, FIRST if system.looks else SECOND)
    for values in lessons.sights.values():
        assert not values.any()  # there is no video
        values[0, ..., 0::2], values[1, ..., 1::2] = 1, 1
    network, again = fit(system, lessons, 30), system.build(2).eval()
    again.load_state_dict({key: value.half() for key, value in network.state_dict().items()})
    batch = lessons.plain(ROWS)
    assert again.chances(batch).diagonal().min() > 0.6
    torch.testing.assert_close(again.chances(batch), network.chances(batch), atol=0.02, rtol=0)


def test_decision_fusion_is_the_mean_of_both_networks_chances():
    system = SYSTEMS["pointnet-decision"]
    clips, sights = lessons_of(system, FIRST, SECOND).plain(ROWS)
    network, batch = system.build(3).eval(), Batch(clips, sights)
    mean = (network.skeleton.chances(batch) + network.rgb.chances(batch)) / 2
    torch.testing.assert_close(network.chances(batch), mean)
