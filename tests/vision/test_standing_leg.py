import numpy as np
import pytest

from taolu.motion.skeleton import both
from taolu.vision.pose.landmarker import Pose
from taolu.vision.region import Region
from taolu.vision.tracking.standing_leg import with_standing_leg_kept

ANKLES = both("ankle")
DOWN, UP, FURTHER = (500, 1000), (600, 500), (800, 1000)
LOOKS = {"l": (DOWN, UP), "r": (UP, DOWN), "=": (DOWN, DOWN), "f": (FURTHER, UP)}


def kept(story, fps=25):
    """A letter names the standing foot; a capital is a sure look. Gives the left and right ankles, and their scores."""
    poses = []
    for letter in story:
        points = np.zeros((27, 2))
        points[ANKLES] = LOOKS[letter.lower()]
        poses.append(Pose(points, np.ones(27), np.ones(27), Region(500, 600, 1000), np.zeros(1)))
    doubted = np.array([not letter.isupper() for letter in story])
    poses = with_standing_leg_kept(poses, doubted, np.arange(len(story)) / fps)
    return np.array([pose.points[ANKLES] for pose in poses]), np.array([pose.scores[ANKLES] for pose in poses])


def test_a_doubted_change_of_legs_is_undone_and_a_leg_drawn_on_the_other_is_unseen():
    ankles, scores = kept("LLL=Rrrrr=lLLL")
    assert (ankles[:, 0] == DOWN).all() and scores[:, 0].all()
    assert np.flatnonzero(scores[:, 1] == 0).tolist() == [3, 9]


@pytest.mark.parametrize(
    ("story", "fps"),
    [("LLL=rRRRr=LLL", 25), ("LLL=rrrrr=RRR", 25), ("LLL=rrrrr=FFF", 25), ("LLL=rrrrr=LLL", 4), ("LLL=rrrrr=", 25)],
    ids=["sure of it", "ends on the other", "ends elsewhere", "slow", "never sure again"],
)
def test_a_real_change_of_legs_stays(story, fps):
    ankles, scores = kept(story, fps)
    assert ankles.tolist() == [list(map(list, LOOKS[letter.lower()])) for letter in story] and scores.all()
