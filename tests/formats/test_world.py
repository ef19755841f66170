import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from taolu.errors import InputError
from taolu.formats.options import ReadOptions
from taolu.formats.world import find_space
from taolu.motion.skeleton import both, indices
from tests.formats.bodies import standing

BODY = standing(20)


def in_world(points):
    return find_space(points).observe(points, np.arange(len(points)) / 30)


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


def test_a_mirrored_body_with_y_up_is_put_right():
    observation = in_world(BODY * (1, 1, -1))
    np.testing.assert_allclose(observation.points, BODY)
    assert "--flipped names" in observation.notes[0]


def test_knees_that_lock_backward_do_not_make_a_mirror_image():
    locked = BODY.copy()
    locked[:, both("foot")] = np.nan
    locked[:, both("knee")] = (locked[:, both("hip")] + locked[:, both("ankle")]) / 2 - [0, 0, 0.045]
    np.testing.assert_array_equal(in_world(locked).points, locked)


def test_a_stated_unit_and_axis_are_believed_and_credited():
    space = find_space(standing() @ [[1, 0, 0], [0, 0, 1], [0, -1, 0]] * 10, metres=0.1, up="+Z")
    assert (space.unit_from, space.up_from, space.size_is_measured) == ("file", "file", True)
    assert space.notes == ("The file gives its unit as dm.", "The file's up axis is +Z.")


def test_what_the_body_plainly_contradicts_is_overruled_and_said():
    space = find_space(standing() * 1000, metres=1, up="+Z")
    assert (space.metres, space.unit_from, space.up, space.up_from) == (0.001, "body", "+Y", "body")
    assert "as m, which cannot be" in space.notes[0] and "should be +Z" in space.notes[2]


def test_somebody_lying_on_the_stated_floor_stays_lying():
    lying = standing() + np.array([0, 0, 0.5])
    lying[..., 2] -= lying[..., 2].min(1, keepdims=True)
    space = find_space(lying, up="+Z")
    assert space.up == "+Z" and "lying" in space.notes[-1]


def test_the_users_axis_always_holds_and_an_impossible_unit_is_refused():
    assert find_space(standing(), ReadOptions(up="-Y"), up="+Y").up == "-Y"
    with pytest.raises(InputError, match="with --unit mm the person would be 0.0017 m"):
        find_space(standing(), ReadOptions(unit=0.001))
