from types import SimpleNamespace

import numpy as np

from taolu.motion.skeleton import INDEX
from taolu.vision.landmarker import Pose
from taolu.vision.region import Region
from taolu.vision.second_looks import with_second_looks

ANKLE = INDEX["left_ankle"]


def pose(ankle_y, heat=0.8):
    points = np.full((27, 2), 500.0)
    points[ANKLE, 1] = ankle_y
    return Pose(points, np.ones(27), np.full(27, heat), Region(500, 500, 1000))


def run(poses, turned):
    looks = []

    def look(picture, region):
        looks.append(picture.frame)
        return turned(picture.frame) if region.angle > 0.9 else None

    pictures = [SimpleNamespace(frame=frame, time=frame / 30) for frame in range(len(poses))]
    return list(with_second_looks(zip(pictures, poses, strict=True), look)), set(looks)


def test_sure_poses_and_absences_pass_through_in_order_at_no_cost():
    poses = [None, pose(900), pose(890), None, None, pose(880)]
    assert run(poses, None) == (poses, set())


def test_a_misread_kick_is_replaced_by_the_smooth_reading_and_trusted_less():
    truth = 900 - 600 * np.sin(np.linspace(0, np.pi, 40))
    first = [pose(900, heat=0.3) if 15 <= frame < 22 else pose(y) for frame, y in enumerate(truth)]
    chosen, _ = run(first, lambda frame: pose(truth[frame], heat=0.6))
    assert [each.points[ANKLE, 1] for each in chosen] == list(truth)
    assert chosen[18].scores.max() < chosen[2].scores.max()


def test_legs_that_are_always_in_doubt_get_only_a_share_of_second_looks():
    chosen, looked_at = run([pose(900, heat=0.1)] * 2000, lambda frame: pose(900))
    assert len(chosen) == 2000
    assert 0 < len(looked_at) <= 300
