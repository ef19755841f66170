"""The shipped network and the geometry after it, on a posed drill whose truth is known."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.ndimage import gaussian_filter1d
from scipy.spatial.transform import Rotation

from examples.make_karate_drill import drill, filmed
from taolu.errors import InputError
from taolu.generator.inference import load_network
from taolu.generator.reconstruction import reconstruct_motion
from taolu.motion.motion import JointState
from taolu.motion.skeleton import INDEX, MIRROR, PARENTS, both, indices
from taolu.synthetic.poser import perform
from tests.making import captured

TRUTH = perform(drill())
LIMBS = both("shoulder", "elbow", "wrist", "hip", "knee", "ankle")


def reconstruct(observation):
    return reconstruct_motion(load_network()[0], observation)


def error_mm(positions, truth, joints=LIMBS):
    return 1000 * np.linalg.norm(positions[:, joints] - truth[:, joints], axis=-1).mean()


def facing_as_truth(motion, heading):
    """Undo the camera's heading and the unknown origin, but not tilt, size or path."""
    positions = motion.positions @ Rotation.from_euler("y", heading, degrees=True).as_matrix()
    return positions + (TRUTH[:, 0] - positions[:, 0]).mean(0) * [1, 0, 1]


@pytest.fixture(scope="module")
def lifted():
    return reconstruct(filmed(TRUTH, heading=-50))


def test_a_lifted_motion_stands_upright_on_the_floor_and_follows_the_path(lifted):
    assert error_mm(facing_as_truth(lifted, -50), TRUTH) < 90
    assert np.median(lifted.positions[:, both("foot"), 1].min(1)) == pytest.approx(0, abs=0.03)
    assert (lifted.floor, lifted.size_source, lifted.from_camera) == (0, "assumed", True)


def test_bones_are_constant(lifted):
    bones = np.linalg.norm(lifted.positions[:, 1:] - lifted.positions[:, PARENTS[1:22]], axis=-1)
    assert np.ptp(bones, axis=0).max() < 1e-6


def test_contacts_follow_the_feet(lifted):
    height = TRUTH[:, INDEX["left_foot"], 1]
    assert lifted.contacts[height > 0.2, 0].mean() < 0.05
    assert lifted.contacts[height < 0.001, 0].mean() > 0.85


def test_depth_is_less_sure_than_the_picture_plane(lifted):
    across, _, depth = np.median(lifted.uncertainty[:, LIMBS], axis=(0, 1))
    assert depth > 1.3 * across


def test_a_whole_body_flip_is_undone(lifted):
    observation = filmed(TRUTH, heading=-50)
    points = observation.points.copy()
    points[60:72] = points[60:72][:, MIRROR]
    motion = reconstruct(replace(observation, points=points))
    assert error_mm(motion.positions[60:72], lifted.positions[60:72]) < 60
    assert any("put back: 12." in note for note in motion.notes)


@pytest.mark.parametrize("fps", [10, 30, 120])
def test_a_clean_capture_is_left_alone_in_its_own_coordinates(fps):
    truth = perform(drill(), fps) * 1.1 + [250, 0.7, -40]
    motion = reconstruct(captured(truth, fps, keep=LIMBS))
    assert error_mm(motion.positions, truth) < 2
    assert (motion.fps, motion.size_source) == (fps, "measured")
    assert (motion.floor, motion.height) == pytest.approx((0.7, 1.87), abs=0.05)


def test_noise_strays_swaps_and_gaps_are_repaired_and_marked():
    points = TRUTH + np.random.default_rng(0).normal(0, 0.012, TRUTH.shape)
    points[50, INDEX["left_knee"]] += 0.3
    points[80:86, both("knee", "ankle")] = points[80:86][:, np.take(MIRROR, both("knee", "ankle"))]
    lost = indices("right_elbow", "right_wrist")
    points[230:255, lost] = np.nan
    motion = reconstruct(captured(points, keep=LIMBS))

    assert error_mm(motion.positions, TRUTH) < 14
    assert error_mm(motion.positions[80:86], TRUTH[80:86], both("ankle")) < 30
    assert error_mm(motion.positions, TRUTH, both("foot")) < 80
    states = motion.states
    assert states[50, INDEX["left_knee"]] == JointState.FILLED
    assert (states[230:255, lost] == JointState.FILLED).all() and (states[:, both("foot")] == JointState.FILLED).all()
    assert (states[:, INDEX["pelvis"]] == JointState.DERIVED).all()
    assert (states[80:86, both("ankle")] == JointState.SEEN).all()
    assert motion.uncertainty[240, lost].min() > 1.5 * motion.uncertainty[220, lost].min()


def test_a_long_absence_is_bridged_but_never_counts_as_seen():
    observation = filmed(TRUTH, heading=20)
    points = observation.points.copy()
    points[:40] = points[150:290] = np.nan
    motion = reconstruct(replace(observation, points=points))
    assert len(motion.positions) == len(TRUTH)
    assert (motion.states[150:290] == JointState.FILLED).all()
    assert motion.uncertainty[150:290].min() > 0.1


@pytest.mark.parametrize("frames", [3, 4, 10, 121])
def test_a_short_clip_keeps_its_frames(frames):
    for observation in (filmed(TRUTH[:frames], 0), captured(TRUTH[:frames])):
        assert len(reconstruct(observation).positions) == frames


def test_points_that_are_no_body_are_refused():
    with pytest.raises(InputError, match="do not move like a body"):
        reconstruct(captured(np.random.default_rng(0).uniform(0, 1, TRUTH.shape)))
    with pytest.raises(InputError, match="too few points"):
        reconstruct(captured(np.ones_like(TRUTH)))


def test_an_upper_body_alone_still_tells_the_size():
    motion = reconstruct(captured(TRUTH, keep=both("shoulder", "elbow", "wrist")))
    assert motion.height == pytest.approx(1.7, abs=0.1)


def test_a_smooth_capture_whose_bones_stretch_is_not_taken_to_be_exact():
    drift = gaussian_filter1d(np.random.default_rng(0).normal(0, 0.16, TRUTH.shape), 8, axis=0)
    assert reconstruct(captured(TRUTH + drift, keep=LIMBS)).uncertainty.min() > 0.7 * drift.std()


def test_too_few_points_are_refused():
    with pytest.raises(InputError, match="too few points"):
        reconstruct(captured(TRUTH, keep=both("wrist") + indices("head")))


@pytest.mark.parametrize("trunk", ["", "neck", "neck head", "pelvis nose", "pelvis spine1 neck head", "spine3 head"])
def test_the_spine_rises_to_the_head_whichever_of_its_points_are_given(trunk):
    motion = reconstruct(captured(TRUTH[:120], keep=LIMBS + indices(*trunk.split())))
    spine = indices("pelvis", "spine1", "spine2", "spine3", "neck", "head")
    assert np.diff(motion.positions[:, spine, 1]).min() > 0.05
    assert error_mm(motion.positions, TRUTH[:120], spine) < 35
