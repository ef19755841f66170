import numpy as np
import pytest

from taolu.generator.rigging import ANKLES, STANDARD, TOES, heading_of, retargeted, set_down
from taolu.generator.splicing import spliced, transition
from taolu.motion.skeleton import PARENTS
from taolu.motion.vectors import length
from taolu.synthetic.poser import Arm, KeyPose, Leg, Trunk, perform

STANDING = KeyPose()
BOW = KeyPose(Trunk(z=0.45, height=0.68), (Leg(0.1, 0.8), Leg(-0.1, 0, heading=-40)), (Arm(0, 0, 0.95), Arm()))
HORSE = KeyPose(Trunk(height=0.6), (Leg(0.4, 0), Leg(-0.4, 0)), (Arm(0.1, 0.9, 0.2), Arm()))
ONE_LEG = KeyPose(Trunk(x=-0.1), (Leg(0.1, 0.3, lift=0.45), Leg(-0.1, 0)))


def moving(*poses, at=(0, 0, 0), turn=0):
    return set_down(perform(poses)[:, :25], np.zeros(3), np.array(at, float), turn)


def bones(points):
    return length(points[:, 1:] - points[:, PARENTS[1:25]])


def assert_steps(points):
    """One foot always stands, a travelling one is off the floor, and nothing jumps or stretches."""
    feet = points[:, [ANKLES, TOES]]
    speeds = length(np.diff(feet[..., ::2], axis=0)).min(1) * 30
    assert speeds.min(1).max() < 0.06
    assert np.maximum(feet[1:, 1, :, 1], feet[:-1, 1, :, 1])[speeds > 0.3].min(initial=1) > 0.012
    assert length(np.diff(points, 2, axis=0)).max() < 0.06
    assert np.ptp(bones(points), axis=0).max() < 1e-6
    assert points[..., 1].min() > -0.015


@pytest.mark.parametrize("first", [BOW, HORSE, ONE_LEG])
@pytest.mark.parametrize("second", [STANDING, BOW, ONE_LEG])
def test_pieces_are_kept_whole_and_joined_by_steps(first, second):
    pieces = [moving(STANDING, first), moving(second, HORSE, at=(3, 0, -2), turn=2)]
    points, starts = spliced(pieces, 30)
    assert starts[0] == 0 and np.array_equal(points[: len(pieces[0])], pieces[0])
    placed = points[starts[1] :]
    assert length(placed - placed[0, 0]) == pytest.approx(length(pieces[1] - pieces[1][0, 0]))
    assert heading_of(placed[0]) == pytest.approx(heading_of(pieces[0][-1]))
    assert_steps(points[len(pieces[0]) - 2 : starts[1] + 2])


@pytest.mark.parametrize(("at", "turn"), [((0, 0, 2.5), 0), ((1.5, 0, 0), 0), ((0.3, 0, -1), 3)])
def test_a_transition_walks_to_where_the_next_piece_is(at, turn):
    before, after = moving(BOW), moving(HORSE, at=at, turn=turn)
    points = np.concatenate([before, transition(before, after, 120, 30), after])
    assert_steps(points)
    assert length(points[:, ANKLES[0]] - points[:, ANKLES[1]]).max() < 1.15


def test_a_single_frame_can_be_spliced():
    points, starts = spliced([moving(BOW)[:1], moving(HORSE)[:1]], 30)
    assert starts[1] == len(points) - 1
    assert_steps(points)


def test_another_body_keeps_the_feet_where_they_were():
    points, body = moving(STANDING, BOW, HORSE), STANDARD.copy()
    body[[4, 5]] *= 1.2
    body[[18, 19]] *= 0.8
    theirs = retargeted(points, body, 30)
    assert bones(theirs) == pytest.approx(np.tile(length(body[1:]), (len(points), 1)))
    assert theirs[:, ANKLES] == pytest.approx(points[:, ANKLES] * (0.42 * 1.2 + 0.41) / 0.83, abs=0.005)
