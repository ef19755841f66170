import numpy as np
import pytest

from examples.make_karate_drill import drill
from taolu.motion.dropouts import without_dropouts
from taolu.motion.observation import Observation
from taolu.motion.skeleton import REST_PLACES
from taolu.synthetic.poser import perform

POSED = perform(drill())
CAPTURED = POSED + np.random.default_rng(0).normal(0, 0.001, POSED.shape)
FROZEN = CAPTURED.copy()
FROZEN[30:91] = CAPTURED[29]


def observed(points):
    return Observation(points, np.arange(len(points)) / 30, np.ones(points.shape[:2]))


def unseen_frames(points):
    return np.flatnonzero(~without_dropouts(observed(points)).seen.any(1)).tolist()


@pytest.mark.parametrize("frames", [range(1), range(5), range(50, 51), range(50, 95), range(len(POSED))[-9:]])
def test_frames_of_the_rest_pose_are_unseen(frames):
    points = CAPTURED.copy()
    points[frames] = REST_PLACES
    assert unseen_frames(points) == list(frames)


def test_a_frozen_stretch_is_unseen_after_its_first_frame_and_a_note_says_when():
    assert unseen_frames(FROZEN) == list(range(30, 91))
    assert "1.00–3.00 s" in without_dropouts(observed(FROZEN)).notes[0]


@pytest.mark.parametrize(
    "points",
    [POSED, POSED[::5], CAPTURED[::8].repeat(4, 0), np.concatenate([POSED, CAPTURED + [1, 0, 0]]), FROZEN[..., :2]],
    ids=["exact holds", "a low rate", "stepped animation", "a cut after a hold", "a video's repeated frames"],
)
def test_what_was_really_held_stays_seen(points):
    assert unseen_frames(points) == []
