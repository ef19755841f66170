import numpy as np
import pytest

from taolu.motion.observation import Observation
from taolu.motion.timing import follow, resample, runs, steady_rate


def moving(times):
    """Every point's X is its own time."""
    times = np.asarray(times, float)
    return Observation(np.tile(times[:, None, None], (1, 27, 3)), times, np.ones((len(times), 27)))


@pytest.mark.parametrize("fps", [12, 25, 29.97, 30, 59.94, 240])
def test_the_rate_survives_rounded_stamps_and_dropped_frames(fps):
    times = np.delete(np.arange(600) / fps, [5, 6, 300]).round(3) + 7
    assert steady_rate(times) == (pytest.approx(fps, rel=1e-3), 600)


def test_uneven_frames_are_placed_by_their_own_times():
    times = np.cumsum(np.random.default_rng(0).uniform(0.02, 0.045, 100))
    wanted = np.arange(80) / 30
    assert resample(moving(times), wanted).points[:, 0, 0] == pytest.approx(times[0] + wanted, abs=1e-3)


def test_missing_rows_stay_unseen():
    seen = resample(moving(np.r_[0:10, 20:30] / 30), np.arange(30) / 30).seen[:, 0]
    assert runs(seen) == [slice(0, 10), slice(20, 30)]
    assert runs(seen, bridge=10) == [slice(0, 30)]


def test_follow_bridges_what_has_no_weight_and_obeys_steps():
    assert follow(np.array([0.0, 9, 9, 3]), np.array([1e9, 0, 0, 1e9]), 1.0) == pytest.approx([0, 1, 2, 3], abs=1e-6)
    assert follow(np.zeros(3), np.ones(3), 1e9, np.array([1.0, 1])) == pytest.approx([-1, 0, 1], abs=1e-4)
