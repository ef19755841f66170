import math

import numpy as np
import pytest
import torch

from taolu.recognizer.fitting import fit
from taolu.recognizer.lessons import Example, Lessons
from taolu.recognizer.systems.inflated import SHARES, Inflated
from taolu.recognizer.systems.msorin import SYSTEMS
from taolu.recognizer.systems.msorin.geometry import geometry
from taolu.recognizer.systems.msorin.looks import SLOTS, pooled
from taolu.recognizer.systems.msorin.relations import RelationTransformer, position_code
from taolu.recognizer.systems.msorin.tracks import is_present, linked, overlap
from taolu.recognizer.takes import take_of
from taolu.synthetic.drills import random_drill


def square(left):
    return np.array([[left, 0], [left + 2, 2.0]])


@pytest.mark.parametrize("halving", [False, True])
def test_an_inflated_kernel_is_a_3d_convolution(halving):
    torch.manual_seed(0)
    flat, frames = torch.nn.Conv2d(3, 4, 3, bias=False), torch.randn(7, 3, 8, 8)
    kernel = flat.weight[:, :, None] * torch.tensor(SHARES)[:, None, None]
    clip = (frames if halving else frames[[0, *range(7), 6]]).transpose(0, 1)
    expected = torch.conv3d(clip, kernel, stride=(1 + halving, 1, 1)).transpose(0, 1)
    torch.testing.assert_close(Inflated(flat, halving)(frames), expected)


def test_geometry_has_place_size_step_and_distances():
    first = [[0.4, 0.4, 0.6, 0.8], [0, 0, 0, 0], [0, 0, 0, 0]]
    second = [[0.3, 0.4, 0.5, 0.8], [0.6, 0.1, 0.8, 0.3], [0, 0, 0, 0]]
    person, arrived, absent = geometry(torch.tensor([[first, second]]))[0, 1].tolist()
    assert person == pytest.approx([-0.1, 0.1, 0.2, 0.4, 0.1, 0, 0, 0.5, 0], abs=1e-6)
    assert arrived == pytest.approx([0.2, -0.3, 0.2, 0.2, 0, 0, 0.5, 0, 0], abs=1e-6)
    assert not any(absent)


def test_the_position_code_follows_its_formula():
    assert position_code(torch.tensor([3]), 4)[0].tolist() == pytest.approx(
        [math.sin(3), math.cos(3), math.sin(0.03), math.cos(0.03)]
    )


def test_each_box_pools_its_own_part_of_its_own_moment():
    maps = torch.zeros(2, 1, 10, 10)
    maps[1, :, :5, 5:] = 4
    corners = torch.tensor([[0.5, 0, 1, 0.5], [0, 0.5, 0.5, 1], [1.2, 0, 1.5, 0.5], [0, 0, 0, 0]]).expand(2, -1, -1)
    assert pooled([maps], corners)[..., 0].tolist() == [[0, 0, 0, 0], [2, 0, 0, 0]]


def test_absent_boxes_have_no_say_but_the_order_of_moments_has():
    torch.manual_seed(0)
    network, features = RelationTransformer(5, 3).eval(), torch.randn(2, 6, SLOTS, 5)
    present = torch.rand(2, 6, SLOTS) < torch.tensor([0.3, 0.9])[:, None, None]
    logits = network(features, present)
    torch.testing.assert_close(network(features + 9 * ~present[..., None], present), logits)
    torch.testing.assert_close(network(features[:1], present[:1]), logits[:1])  # with no padding
    assert (network(features.flip(1), present.flip(1)) - logits).abs().max() > 1e-3


def test_tracks_follow_overlap_through_a_gap_and_drop_a_flicker():
    assert overlap(square(0), square(1)) == pytest.approx(1 / 3)
    near, far = linked([[square(0), square(9)], [square(8), square(1)], [square(30)], [square(2)]], least=2)
    assert near[is_present(near), 0, 0].tolist() == [0, 1, 2]
    assert is_present(far).tolist() == [True, True, False, False]


def test_every_stream_learns_and_is_rebuilt_from_float16():
    system, span = SYSTEMS["msorin"], take_of(random_drill(np.random.default_rng(0), 30)[:30], 30).whole
    lessons, rows = Lessons.of([Example(span, "a"), Example(span, "b")], system.looks), torch.arange(2)
    assert not any(values.any() for values in lessons.sights.values())  # there is no video
    assert system.build(2).eval()(lessons.plain(rows)).isfinite().all()
    lessons.sights["boxes"][:, :, :2] = torch.tensor([0.3, 0.2, 0.6, 0.8])
    lessons.sights["boxes"][1, :, 1] += 0.3
    for stream in ("box_rgb", "box_flow"):
        lessons.sights[stream][1, :, 1] = 1
    network, again = fit(system, lessons, 30), system.build(2).eval()
    again.load_state_dict({key: value.half() for key, value in network.state_dict().items()})
    assert again(lessons.plain(rows)).argmax(-1).tolist() == [[0, 1]] * 3
