import numpy as np
import pytest

from examples.poses import PUNCH, STANDING, WAIST, with_arms
from taolu.generator.repeats import fill_from_repeats
from taolu.motion.skeleton import indices
from taolu.synthetic.poser import perform

ARM = indices("left_elbow", "left_wrist")


def lose_the_left_arm(points, lost):
    """As the network would leave it: half-way to its last seen place, and unsure."""
    guessed, spread, seen = points.copy(), np.full(points.shape, 0.005), np.ones(points.shape[:2], bool)
    guessed[lost, ARM] = (points[lost, ARM] + points[lost.start, ARM]) / 2
    spread[lost, ARM], seen[lost, ARM] = 0.12, False
    return guessed, spread, seen


@pytest.mark.parametrize("fps", [30, 200])
def test_a_lost_punch_is_taken_from_its_mirror_image_and_nothing_seen_moves(fps):
    left, right = with_arms(STANDING, PUNCH), with_arms(STANDING, WAIST, PUNCH)
    truth = perform([left, right, left, right], fps)[:, :25]
    guessed, spread, seen = lose_the_left_arm(truth, slice(round(1.4 * fps), round(2.5 * fps)))
    filled = fill_from_repeats(guessed, spread, seen, fps)
    assert np.abs(filled - truth).mean() < 0.3 * np.abs(guessed - truth).mean()
    assert np.array_equal(filled[seen], guessed[seen])


def test_no_repeat_is_looked_for_where_nobody_was_seen_for_long():
    left, right = with_arms(STANDING, PUNCH), with_arms(STANDING, WAIST, PUNCH)
    guessed, spread, seen = lose_the_left_arm(perform([left, right, left, right], 30)[:, :25], slice(42, 75))
    seen[42:75] = False
    assert np.array_equal(fill_from_repeats(guessed, spread, seen, 30), guessed)
