import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from examples.make_karate_drill import drill
from taolu.generator.inference import load_network
from taolu.generator.reconstruction import reconstruct_motion
from taolu.motion.observation import Observation
from taolu.motion.skeleton import INDEX, LIMB_JOINTS, MIRROR, REST_PLACES, both, indices
from taolu.motion.spikes import without_spikes
from taolu.motion.vectors import length
from taolu.synthetic.poser import perform

POSED = perform(drill())
CAPTURED = POSED + np.random.default_rng(0).normal(0, 0.008, POSED.shape)
ARM = indices("left_elbow", "left_wrist", "left_hand")
UPPER_BODY = indices("neck", "head", "nose") + both("collar", "shoulder", "elbow", "wrist", "hand")


def observed(points, fps=30):
    return Observation(points, np.arange(len(points)) / fps, np.ones(points.shape[:2]))


def spiked(frames, pivot, carried):
    points = CAPTURED.copy()
    for frame in frames:
        centre = points[frame, INDEX[pivot]]
        points[frame, carried] = centre + Rotation.from_euler("z", 70, degrees=True).apply(
            points[frame, carried] - centre
        )
    return points


@pytest.mark.parametrize(("frames", "fps"), [([20], 30), ([20, 21], 24), ([20, 21, 22, 23], 120)])
def test_a_limb_that_leaps_away_and_back_is_unseen_and_a_note_says_when(frames, fps):
    sifted = without_spikes(observed(spiked(frames, "left_shoulder", ARM), fps))
    assert np.argwhere(~sifted.seen).tolist() == [[frame, point] for frame in frames for point in ARM]
    assert f"They lie at {20 / fps:.2f}" in sifted.notes[0]


def test_a_spike_of_the_chest_leaves_no_pop():
    motion = reconstruct_motion(load_network()[0], observed(spiked([20, 21], "spine2", UPPER_BODY)))
    assert length(motion.positions[18:24, LIMB_JOINTS] - POSED[18:24, LIMB_JOINTS]).max() < 0.05


def test_a_snapped_punch_stays_seen():
    points = CAPTURED[:1].repeat(20, 0)
    points[8:13, ARM, 2] += np.outer([0.1, 0.35, 0.6, 0.35, 0.1], [0.6, 1, 1])
    assert without_spikes(observed(points)).seen.all()
    assert without_spikes(observed(points[::2], 15)).seen.all()


@pytest.mark.parametrize("step", [1, 2, 3])
def test_a_drill_stays_seen_even_at_several_times_its_speed(step):
    assert without_spikes(observed(CAPTURED[::step])).seen.all()


def test_a_swap_is_left_for_the_network_to_put_back():
    points = CAPTURED.copy()
    points[20] = points[20, MIRROR]
    assert without_spikes(observed(points)).seen.all()


def test_a_leg_that_leaps_from_beside_the_other_is_no_swap():
    leg, points = indices("left_knee", "left_ankle", "left_foot", "left_heel"), REST_PLACES[None].repeat(20, 0)
    points[10, leg, 2] += 0.8
    assert np.argwhere(~without_spikes(observed(points)).seen).tolist() == [[10, point] for point in sorted(leg)]
