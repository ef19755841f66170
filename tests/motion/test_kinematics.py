import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from examples.make_karate_drill import drill
from taolu.motion.bones import hold_lengths, link_lengths
from taolu.motion.kinematics import fit_skeleton, with_nose_and_heels
from taolu.motion.skeleton import INDEX, JOINTS, PARENTS, REST_OFFSETS, REST_PLACES, both
from taolu.motion.vectors import unit
from taolu.synthetic.poser import perform
from tests.making import posed

POINTS = perform(drill())[:, :25]


def test_a_rigid_body_is_fitted_exactly():
    positions, _, offsets = fit_skeleton(POINTS, 30)
    assert positions == pytest.approx(POINTS[:, :22], abs=1e-6)
    assert np.linalg.norm(offsets, axis=1) == pytest.approx(np.linalg.norm(REST_OFFSETS[:22], axis=1), abs=1e-6)


def test_rotations_and_offsets_give_the_positions_even_for_noisy_points():
    positions, rotations, offsets = fit_skeleton(POINTS + np.random.default_rng(0).normal(0, 0.02, POINTS.shape), 30)
    turns = [Rotation.from_quat(rotations[:, 0])]
    for joint in range(1, len(JOINTS)):
        parent = PARENTS[joint]
        assert positions[:, joint] == pytest.approx(
            positions[:, parent] + turns[parent].apply(offsets[joint]), abs=1e-6
        )
        turns.append(turns[parent] * Rotation.from_quat(rotations[:, joint]))


def test_bent_knees_turn_about_their_hinge_and_nothing_flips():
    _, rotations, _ = fit_skeleton(POINTS, 30)
    knee = Rotation.from_quat(rotations[:, INDEX["left_knee"]]).as_rotvec(degrees=True)
    assert np.abs(knee[:, 1:]).max() < 12 < 90 < knee[:, 0].max()
    assert (rotations[1:] * rotations[:-1]).sum(-1).min() > np.cos(np.radians(90) / 2)


def test_nose_and_heels_follow_from_the_rotations():
    assert with_nose_and_heels(posed(drill())) == pytest.approx(POINTS, abs=1e-6)


def test_lengths_are_restored_by_moving_the_unsure_joint():
    lengths = link_lengths(POINTS, np.ones(POINTS.shape[:2], bool), symmetric=True)
    bent, variance = POINTS.copy(), np.full(POINTS.shape, 1e-8)
    bent[:, INDEX["left_wrist"]] += 0.04
    variance[:, INDEX["left_wrist"]] = 1e-2
    held = hold_lengths(bent, variance, lengths)
    assert held[:, both("elbow")] == pytest.approx(POINTS[:, both("elbow")], abs=1e-4)
    assert np.linalg.norm(held[:, INDEX["left_wrist"]] - held[:, INDEX["left_elbow"]], axis=1) == pytest.approx(
        0.25, abs=1e-4
    )


def test_a_spine_that_ends_above_the_collars_leaves_the_chest_upright():
    points = POINTS.copy()
    points[:, INDEX["spine3"]] += 0.8 * (points[:, INDEX["neck"]] - points[:, INDEX["spine3"]])
    _, rotations, offsets = fit_skeleton(points, 30)
    assert np.degrees(Rotation.from_quat(rotations[:, INDEX["spine3"]]).magnitude()).max() < 30
    assert offsets[INDEX["neck"], 1] > 0


@pytest.mark.parametrize(("point", "shift"), [("left_knee", (0, 0, -0.12)), ("left_heel", (0, 0.08, 0))])
def test_an_overstretched_knee_or_a_high_heel_turns_no_bone_half_round(point, shift):
    points = np.repeat(REST_PLACES[None, :25], 30, 0)
    points[12:16, INDEX[point]] += shift
    rotations = fit_skeleton(points, 30)[1][:, both("hip", "knee", "ankle")]
    assert np.degrees(Rotation.from_quat(rotations.reshape(-1, 4)).magnitude()).max() < 45


@pytest.mark.parametrize(("roll", "least", "most"), [(20, 19.9, 20.1), (80, 0, 45), (170, 0, 1)])
def test_a_foot_rolls_only_as_far_as_an_ankle_can(roll, least, most):
    points, ankle = POINTS[:1].repeat(9, 0), INDEX["left_ankle"]
    points[:, INDEX["left_knee"]] += [0, 0.05, 0.2]  # bent, so that the shank does not follow the foot
    level = Rotation.from_quat(fit_skeleton(points, 30)[1][4, ankle])
    toe, heel = (points[4, INDEX[name]] - points[4, ankle] for name in ("left_foot", "left_heel"))
    points[4, INDEX["left_heel"]] += Rotation.from_rotvec(roll * unit(toe), degrees=True).apply(heel) - heel
    rolled = level.inv() * Rotation.from_quat(fit_skeleton(points, 30)[1][4, ankle])
    assert least <= np.degrees(rolled.magnitude()) <= most
