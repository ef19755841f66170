import numpy as np

from taolu.motion.skeleton import INDEX
from taolu.vision.pose.landmarker import Pose
from taolu.vision.region import Region
from taolu.vision.tracking.second_looks import in_doubt, settle, turned_readings

ANKLE = INDEX["left_ankle"]


def pose(ankle_y, heat=0.8):
    points = np.full((27, 2), 500.0)
    points[ANKLE, 1] = ankle_y
    return Pose(points, np.ones(27), np.full(27, heat), Region(500, 500, 1000), np.zeros((4, 3)))


def test_a_guessed_or_jumping_leg_is_in_doubt():
    assert not in_doubt([pose(900), pose(850)])
    assert in_doubt([pose(900), pose(890, heat=0.2)])
    assert in_doubt([pose(900), pose(500)])


def test_a_misread_kick_is_replaced_by_the_smooth_reading_and_trusted_less():
    def readings(frame, y):
        if not 14 <= frame < 23:
            return [pose(y)]
        return turned_readings(None, pose(900, heat=0.3), lambda _, region: pose(y, 0.6) if region.angle > 0 else None)

    truth = 900 - 600 * np.sin(np.linspace(0, np.pi, 40))
    chosen = settle([readings(frame, y) for frame, y in enumerate(truth)])
    assert [each.points[ANKLE, 1] for each in chosen] == list(truth)
    assert chosen[18].scores.max() < chosen[2].scores.max()


def test_turned_crops_are_read_only_until_one_is_sure_of_the_legs():
    def heats_read(*rivals):
        answers = iter(rivals)
        return [each.heat[ANKLE] for each in turned_readings(None, pose(900, 0.1), lambda *_: next(answers))]

    assert heats_read(None, pose(900, 0.2), pose(400, 0.7), pose(400, 0.9)) == [0.1, 0.2, 0.7]
    assert heats_read(*[pose(900, 0.2)] * 4) == [0.1, 0.2, 0.2, 0.2, 0.2]
