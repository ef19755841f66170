import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from taolu.errors import InputError
from taolu.formats.world import observe_in_world
from taolu.motion.skeleton import both, indices
from tests.formats.bodies import standing

BODY = standing(20)


def in_world(points):
    return observe_in_world(points, np.arange(len(points)) / 30)


def tipped(points, degrees):
    """Turned about X, and put down on the floor."""
    turned = points @ Rotation.from_euler("x", degrees, degrees=True).as_matrix().T
    return turned - turned.min(1, keepdims=True) * (0, 1, 0)


@pytest.mark.parametrize(
    "points",
    [
        BODY,
        BODY * 0.55,
        BODY + (5, -1.2, 3),
        tipped(BODY, 90),
        tipped(BODY, 180),
        np.concatenate([BODY[:2], tipped(BODY, 90)]) - (0, 3, 0),
        np.concatenate([BODY[:2], tipped(BODY, 180)]) - (0, 3, 0),
    ],
    ids=["standing", "child", "camera origin", "lying", "handstand", "lies down", "turns over"],
)
def test_metres_with_y_up_are_kept_exactly(points):
    observation = in_world(points)
    assert np.array_equal(observation.points, points)
    assert observation.size_is_measured


@pytest.mark.parametrize(("name", "metres"), [("centimetres", 0.01), ("millimetres", 0.001), ("inches", 0.0254)])
@pytest.mark.parametrize("hidden", [[], both("knee"), both("knee", "elbow")], ids=["whole", "no legs", "no limbs"])
def test_plain_units_are_converted(name, metres, hidden):
    points = BODY.copy()
    points[:, hidden] = np.nan
    observation = in_world(points / metres)
    np.testing.assert_allclose(observation.points, points)
    assert observation.size_is_measured
    assert name in observation.notes[0]


def test_an_odd_unit_gives_an_assumed_size():
    observation = in_world(BODY * 5)
    np.testing.assert_allclose(observation.points, BODY, atol=1e-3)
    assert not observation.size_is_measured


def test_large_numbers_with_no_limb_to_measure_are_refused():
    points = np.full_like(BODY, np.nan)
    points[:, indices("head", "left_ankle")] = BODY[:, indices("head", "left_ankle")] * 1000
    with pytest.raises(InputError, match="in metres"):
        in_world(points)


@pytest.mark.parametrize("body", [BODY, BODY - BODY[:, :1]], ids=["on the floor", "root-relative"])
@pytest.mark.parametrize(("axis", "turn"), [("+Z", (90, 0, 0)), ("-Y", (180, 0, 0)), ("+X", (0, 0, -90))])
def test_other_up_axes_are_turned(body, axis, turn):
    observation = in_world(body @ Rotation.from_rotvec(turn, degrees=True).as_matrix().T)
    np.testing.assert_allclose(observation.points, body, atol=1e-9)
    assert axis in observation.notes[0]


def test_y_down_by_a_change_of_sign_does_not_mirror_the_body():
    observation = in_world(BODY * (1, -1, 1))
    np.testing.assert_allclose(observation.points, BODY)
    assert "left-handed" in observation.notes[1]


def test_a_mirrored_body_with_y_up_is_pointed_out():
    assert "mirrored" in in_world(BODY * (-1, 1, 1)).notes[0]
