from itertools import combinations

import numpy as np
import pytest
import torch
from scipy.ndimage import map_coordinates
from scipy.special import rel_entr
from torch.testing import assert_close

from taolu.recognizer.clips import FRAMES, Clips
from taolu.recognizer.joints import JOINTS, joints_of
from taolu.recognizer.systems.realtime import deformable, distillation, fusion, kalman
from taolu.recognizer.systems.realtime.grouping import GroupedConvolution, shuffled
from taolu.recognizer.systems.realtime.nodes import ANATOMY, GROUPS, NODES, nodes_of
from taolu.recognizer.systems.realtime.phases import SHORTEST, boundaries_of, coordination_of, phases_of
from taolu.recognizer.systems.realtime.sampling import sampled
from taolu.recognizer.systems.realtime.temporal import GlobalConvolution, PhaseConvolution


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


def steps_of(amplitudes):
    steps = torch.zeros(1, len(amplitudes), 17, 3)
    steps[0, :, 2, 0] = torch.tensor(amplitudes)
    return steps


def test_the_filter_is_the_textbooks():
    joints, seen = torch.randn(2, FRAMES, 17, 3), (torch.rand(2, FRAMES, 17) < 0.7).float()
    measures, errors = joints[1, :, 4, 2].numpy(), np.where(seen[1, :, 4], 1, kalman.UNSEEN_ERROR)
    move, observe, push = np.array([[1, 1], [0, 1]]), np.array([1, 0]), np.array([0.5, 1])
    state, spread, expected = np.array([measures[0], 0]), np.diag([errors[0], kalman.FIRST_SPEED]), [measures[0]]
    for measure, error in zip(measures[1:], errors[1:], strict=True):
        state, spread = move @ state, move @ spread @ move.T + kalman.ACCELERATION * np.outer(push, push)
        gain = spread @ observe / (observe @ spread @ observe + error)
        state, spread = state + gain * (measure - observe @ state), (np.eye(2) - np.outer(gain, observe)) @ spread
        expected.append(state[0])
    assert kalman.smoothed(joints, seen)[1, :, 4, 2].numpy() == pytest.approx(expected, abs=1e-4)


def test_nodes_tell_the_place_motion_and_bone_of_a_body_that_glides():
    bones = torch.nn.functional.normalize(torch.randn(1, 1, 13, 3), dim=-1).expand(1, FRAMES, 13, 3)
    path = torch.arange(FRAMES)[None, :, None] * torch.tensor([0.02, 0, 0])
    clips = Clips(bones, path, torch.ones(1, FRAMES, 13), torch.ones(1))
    joints = dict(zip(JOINTS, joints_of(clips)[0][0, 20], strict=True))
    features, steps = (values[0, 20, NODES.index("left_wrist")] for values in nodes_of(clips))
    place, speed, acceleration, direction, rest = features.split(3)
    assert_close(steps, torch.tensor([0.02 * 0.83, 0, 0]))
    assert_close(place / 3, joints["left_wrist"] - joints["pelvis"])
    assert speed[0] > 0.3 and speed[1:].abs().max() < 1e-4 and acceleration.abs().max() < 1e-4
    assert_close(direction / 2 * 0.25, joints["left_wrist"] - joints["left_elbow"])
    assert_close(rest, torch.tensor([0.25, 0, 0]))


def test_the_anatomy_links_an_elbow_to_its_shoulder_and_wrist():
    assert {NODES[node] for node in ANATOMY[NODES.index("left_elbow")].nonzero()} == {"left_shoulder", "left_wrist"}
    assert ANATOMY.sum() == 2 * 16


def test_attention_keeps_each_joints_eight_likest():
    query, key = torch.randn(2, 3, 17, 4)
    best = (query @ key.mT / 2).softmax(-1).topk(8)
    assert_close(deformable.nearest_attention(query, key), torch.zeros(3, 17, 17).scatter(2, best.indices, best.values))


def test_offsets_read_the_links_bilinearly():
    links, offsets = torch.rand(1, 17, 17), 2 * torch.randn(1, 17, 2)
    at = np.mgrid[:17, :17] + offsets[0].flip(1).T[..., None].numpy()
    expected = map_coordinates(links[0].numpy(), at, order=1, mode="nearest")
    assert deformable.deformed(links, offsets)[0].numpy() == pytest.approx(expected, abs=1e-4)


def test_a_layer_follows_equations_7_to_11():
    layer, features = deformable.GraphConvolution(ANATOMY, 12, 0.5, adaptive=True), torch.randn(1, 17, 12)
    wide = layer.topology.project(features)
    query, key, hidden, vote = layer.topology.read(wide).split(8, -1)
    learned = deformable.deformed(deformable.nearest_attention(query, key), layer.topology.offset(hidden.relu()))[0]
    share = vote.mean().sigmoid()
    links = share * ANATOMY + (1 - share) * learned + torch.eye(17)
    degrees = torch.diag(links.sum(1) ** -0.5)
    assert wide.shape[-1] == 24
    assert_close(layer(features)[0], layer.weigh(degrees @ links @ degrees @ features[0]).relu())


@pytest.mark.parametrize("group", range(3))
def test_groups_meet_only_through_the_shuffle(group):
    layer, features = GroupedConvolution(16, 0, adaptive=True), torch.randn(5, 17, 16)
    own = torch.arange(3).repeat_interleave(torch.tensor(GROUPS)) == group
    changed = (layer(features + own[:, None]) != layer(features)).any(0)
    assert not changed[~own, 8:].any() and not changed[own, :8].any()
    assert all(part.any() for part in changed.split(GROUPS))
    assert_close(shuffled(features).sort(1).values, features.sort(1).values)


def test_the_cuts_leave_the_least_residual():
    def residual(clip, cuts):
        return sum(((part - part.mean(0)) ** 2).sum() for part in np.split(clip, cuts))

    descriptors = torch.randn(4, 16, 2)
    allowed = [cuts for cuts in combinations(range(16), 2) if min(np.diff([0, *cuts, 16])) >= SHORTEST]
    for clip, cuts in zip(descriptors.numpy(), boundaries_of(descriptors).tolist(), strict=True):
        assert residual(clip, cuts) == pytest.approx(min(residual(clip, each) for each in allowed))


def test_a_burst_is_the_middle_phase_and_is_read_most_finely():
    phases = phases_of(steps_of([0.022] * 9 + [0.1] * 7 + [0.04] * 16))
    assert phases.numbers[0].tolist() == [0] * 9 + [1] * 7 + [2] * 16
    assert phases.dilations[0, [0, 9, 16]].tolist() == [4, 1, 2]


def test_coordination_is_how_far_joints_stray_from_the_common_motion():
    assert coordination_of(steps_of([0.0, 1.7]) + 5)[0].tolist() == pytest.approx([0, (1.6 + 16 * 0.1) / 17], abs=1e-5)


def test_phases_follow_equations_15_to_18():
    layer, features = PhaseConvolution(6), torch.randn(2, FRAMES, 6)
    phases = phases_of(torch.cat([torch.rand(1, FRAMES, 17, 3), steps_of([0.022] * 9 + [0.1] * 7 + [0.04] * 16)]))
    means = []
    for kernel, frames, dilation in zip(layer.kernels, (range(9), range(9, 16), range(16, 32)), (4, 1, 2), strict=True):
        taps = [[max(0, frame - dilation * tap) for tap in range(kernel.in_features // 6)] for frame in frames]
        means.append(kernel(features[1, torch.tensor(taps)].flatten(1)).relu().mean(0))
    means = torch.stack(means)
    assert_close(layer(features, phases)[1].mean(0), (layer.attend(means).softmax(0) * means).sum(0))


def test_the_global_branch_reads_both_ways_within_its_own_clip():
    layer, features = GlobalConvolution(6, 20), torch.randn(2, FRAMES, 6)
    assert_close(layer(features)[1, 3], layer.weigh(features[1, [0, 3, 8]].flatten()).relu())


def test_sampling_keeps_the_lively_half_and_under_70_percent():
    amplitudes = torch.cat([torch.rand(50, FRAMES), torch.rand(50, FRAMES) ** 8, torch.zeros(1, FRAMES)])
    kept = sampled(amplitudes)
    assert kept[amplitudes > amplitudes.median(1, keepdim=True).values].all() and kept[:, 0].all()
    assert kept.float().mean(1).max() < 0.7


def test_the_stride_is_the_mean_over_the_median():
    kept = sampled(torch.tensor([[1.0] * 24 + [19.0] * 8]))[0]  # the mean is 5.5
    assert kept.nonzero()[:, 0].tolist() == [0, 5, 10, 15, 20, *range(24, 32)]


def test_cross_attention_follows_equation_23():
    layer, own, other = fusion.CrossAttention(), torch.randn(2, 4, fusion.WIDTH), torch.randn(2, 7, fusion.WIDTH)
    expected = torch.nn.functional.scaled_dot_product_attention(layer.query(own), layer.key(other), layer.value(other))
    assert_close(layer(own, other), expected)


def test_each_half_of_the_fusion_hears_the_other_stream():
    layer, pictures, frames = fusion.Fusion(10).eval(), torch.randn(2, 1, 6, 1024), torch.randn(2, 1, FRAMES, 10)
    first = layer(pictures[0], frames[0])
    assert (layer(pictures[0], frames[1]) != first)[..., : fusion.WIDTH].all()
    assert (layer(pictures[1], frames[0]) != first)[..., fusion.WIDTH :].all()


def test_distillation_follows_equation_22():
    student, teacher = (distillation.Answer(torch.randn(4, 9), 3 * torch.randn(4, 5)) for _ in range(2))
    own, taught = ((each.logits / distillation.TEMPERATURE).softmax(1).numpy() for each in (student, teacher))
    expected = distillation.FEATURE_WEIGHT * ((student.features - teacher.features) ** 2).mean()
    expected += distillation.CHANCE_WEIGHT * distillation.TEMPERATURE**2 * rel_entr(taught, own).sum(1).mean()
    assert_close(distillation.disagreement(student, teacher), expected)
