import numpy as np
import pytest
import torch
from scipy.spatial.transform import Rotation

from taolu.recognizer.clips import Reel
from taolu.recognizer.joints import JOINTS, joints_of
from taolu.recognizer.lessons import Example, Lessons, side_of, twins_of
from taolu.recognizer.noise import retimed
from taolu.recognizer.phases import pace_of, phases_within
from taolu.recognizer.pretrained import pretrained
from taolu.recognizer.regression import Ridge
from taolu.recognizer.takes import Span, take_of
from taolu.synthetic.chance import Chance
from tests.recognizer.making import performance


def clip(points, fps=30):
    return Reel([take_of(points, fps).whole]).cut(torch.tensor([0]))


def test_a_clip_is_the_same_whatever_the_size_place_heading_and_frame_rate():
    points, _, _ = performance("front_kick")
    doubled = np.repeat(points, 2, 0)[:-1]
    doubled[1::2] = (points[1:] + points[:-1]) / 2
    other = 0.6 * doubled @ Rotation.from_euler("y", 137, degrees=True).as_matrix() + [4, 0, -2]
    for own, changed in zip(clip(points), clip(other, 60), strict=True):
        assert torch.allclose(own, changed, atol=0.03)


def test_a_mirrored_clip_is_that_of_the_other_side():
    left, right = (clip(performance("side_kick", side)[0]) for side in ("left", "right"))
    assert torch.allclose(left.mirrored().bones, right.bones, atol=1e-4)
    assert torch.allclose(left.mirrored().path, right.path, atol=1e-4)
    assert not torch.allclose(left.bones, right.bones, atol=0.3)


def test_a_span_never_reads_the_take_beside_it():
    first, second = (take_of(performance(name)[0], 30) for name in ("front_kick", "rising_block"))
    alone, beside = (
        Reel(spans).cut(torch.tensor([0])) for spans in ([first.whole], [Span(first, -5, 99), second.whole])
    )
    assert torch.allclose(alone.bones, beside.bones, atol=1e-5)


def test_the_joints_put_the_kicking_foot_where_it_was():
    joints, _ = joints_of(clip(performance("front_kick")[0]))
    left, right = (joints[0, :, JOINTS.index(f"{side}_ankle"), 1] for side in ("left", "right"))
    assert (left - right).max() > 0.35 and (right - left).max() < 0.15


def test_retiming_shortens_a_pause_and_keeps_the_ends():
    points, _, _ = performance("front_kick")
    waiting = clip(np.concatenate([np.repeat(points[:1], 90, 0), points])).at(torch.zeros(20).long())
    changed = retimed(waiting, Chance(0, 20, torch.device("cpu")))
    still, now_still = (
        ((each.bones - each.bones[:, :1]).abs().amax((2, 3)) < 0.02).sum(1) for each in (waiting, changed)
    )
    assert now_still.min() < still.min() / 2
    assert torch.allclose(changed.bones[:, [0, -1]], waiting.bones[:, [0, -1]], atol=1e-3)


def test_sides_are_read_from_labels():
    labels = ["Left punch", "right punch", "kick_left", "upright row", "左冲拳", "右冲拳", "left to right"]
    assert [side_of(label) for label in labels] == ["left", "right", "left", None, "left", "right", None]
    assert twins_of(labels) == [1, 0, -1, 3, 5, 4, -1]


def test_two_classes_that_mirror_each_other_are_not_mirrored_into_themselves():
    shown = {"jab": ("straight_punch", "left"), "cross": ("straight_punch", "right"), "kick": ("front_kick", "left")}
    examples = [
        Example(take_of(performance(*what, seed)[0], 30).whole, label)
        for label, what in shown.items()
        for seed in (1, 2)
    ]
    lessons = Lessons.of(examples).without_doubtful_twins(lambda clips: pretrained().encoder(clips).embedding)
    assert dict(zip(lessons.labels, lessons.twins.tolist(), strict=True)) == {"cross": -1, "jab": -1, "kick": 2}


@pytest.mark.parametrize("rows", [5, 40])
def test_ridge_is_weighted_least_squares(rows):
    torch.manual_seed(0)
    features, targets, weights = torch.randn(rows, 9), torch.randn(rows, 2), torch.rand(rows)
    ridge = Ridge(9, 2)
    ridge.solve(features, targets, weights, 0.5)
    weighted_misses = weights[:, None] * (ridge(features) - targets)
    assert weighted_misses.sum(0).abs().max() < 1e-4
    assert (features.T @ weighted_misses + 0.5 * ridge.weight).abs().max() < 1e-4


def test_the_execution_is_the_fast_part():
    points, _, _ = performance("front_kick")
    take = take_of(np.concatenate([np.repeat(points[:1], 30, 0), points, np.repeat(points[-1:], 30, 0)]), 30)
    phases = phases_within(take.whole, pace_of(take))
    highest = 1 + points[:, 7, 1].argmax() / 30
    assert 1 < phases.execution < highest < phases.recovery < take.duration - 1
