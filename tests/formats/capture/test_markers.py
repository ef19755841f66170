import re

import ezc3d
import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from taolu.errors import InputError
from taolu.motion.skeleton import INDEX, LIMB_JOINTS, both
from tests.formats.capture.made_up import c3d, keypoints, read, trc

LABELS, POINTS = keypoints()
ORDER = [INDEX[f"{'left' if label[0] == 'L' else 'right'}_{label[1:].lower()}"] for label in LABELS]

# The left side of somebody who stands facing +Z with the forearms raised: front and back of the pelvis, knee, ankle,
# heel, toe, acromion, elbow, and both sides of the wrist.
SKIN = np.array([
    (0.12, 1.0, 0.06), (0.04, 1.0, -0.11), (0.144, 0.5, 0), (0.128, 0.08, 0), (0.086, 0.03, -0.06), (0.086, 0.03, 0.13),
    (0.18, 1.45, 0), (0.22, 1.11, 0), (0.15, 1.11, 0.25), (0.21, 1.11, 0.25),
])  # fmt: skip
CENTRES = {
    "hip": (0.33 * 0.24 + 0.0073, 1 - 0.3 * 0.24 - 0.0109, 0.06 - 0.24 * 0.17 - 0.0099),
    "knee": (0.086, 0.5, 0),
    "ankle": (0.086, 0.08, 0),
    "shoulder": (0.18, 1.39, 0),
    "elbow": (0.18, 1.11, 0),
    "wrist": (0.18, 1.11, 0.25),
}
SETS = {
    "Plug-in Gait": "#ASI #PSI #KNE #ANK #HEE #TOE #SHO #ELB #WRA #WRB",
    "Helen Hayes": "#.ASIS #.PSIS #.Knee #.Ankle #.Heel #.Toe #.Shoulder #.Elbow #.Wrist.Med #.Wrist.Lat",
    "CMU": "#FWT #BWT #KNE #ANK #HEE #TOE #SHO #ELB #WRA #WRB",
    "OptiTrack": "Waist#Front Waist#Back #KneeOut #AnkleOut #Heel #Toe #ShoulderTop #ElbowOut #WristIn #WristOut",
    "CAST": "#_IAS #_IPS #_FLE #_FAL #_FCC #_FM2 #_SAE #_HLE #_RSP #_USP",
}


def marked(name, prefix=""):
    labels = [prefix + label.replace("#", side) for side in "LR" for label in SETS[name].split()]
    return labels, np.tile(np.concatenate([SKIN, SKIN * (-1, 1, 1)]), (3, 1, 1))


def assert_centres(points, shift=0):
    for part, left in CENTRES.items():
        np.testing.assert_allclose(points[0, both(part)] - shift, [left, np.multiply(left, (-1, 1, 1))], atol=0.007)


@pytest.mark.parametrize("name", SETS)
def test_marker_sets(tmp_path, name):
    [person] = read(tmp_path / "a.trc", trc(*marked(name))).people
    assert_centres(person.points)
    assert person.least_error == (0.04 if name in ("CMU", "OptiTrack") else 0.025)


def test_centres_do_not_depend_on_the_unit_or_the_hand_of_the_axes(tmp_path):
    labels, points = marked("Plug-in Gait")
    [person] = read(tmp_path / "a.trc", trc(labels, points * (1000, 1000, -1000), "mm")).people
    assert_centres(person.points)
    assert any("mirrored" in note for note in person.notes)


def test_subjects_are_told_apart_and_the_best_seen_comes_first(tmp_path):
    (first, points), (second, _) = marked("Plug-in Gait", "Ann:"), marked("OptiTrack", "Bo 2_")
    every = np.concatenate([points, points + (2, 0, 0), points[:, :1]], 1)
    every[1, 2], every[2, 7] = np.nan, 0
    contents = read(tmp_path / "a.c3d", c3d([*first, *second, "Ann:LKneeAngles"], every * 1000))
    bo, ann = contents.people
    assert_centres(bo.points, (2, 0, 0))
    assert_centres(ann.points)
    assert ann.seen[:, [INDEX["left_knee"], INDEX["left_elbow"]]].tolist() == [[1, 1], [0, 1], [1, 0]]
    assert "'Bo 2'" in bo.notes[0] and contents.facts.ignored == ("Ann:LKneeAngles",)


def test_a_mapping_may_name_landmarks(tmp_path):
    labels, points = marked("Plug-in Gait")
    (tmp_path / "names").write_text('left_asis = "m1"')
    assert_centres(
        read(tmp_path / "a.trc", trc(["m1", *labels[1:]], points), mapping=tmp_path / "names").people[0].points
    )


@pytest.mark.parametrize("flipped", [None, "axes"])
def test_centres_are_right_in_left_handed_axes(tmp_path, flipped):
    labels, points = marked("Plug-in Gait")
    assert_centres(read(tmp_path / "a.trc", trc(labels, points * (1, 1, -1)), flipped=flipped).people[0].points)


@pytest.mark.parametrize("bend", [60, 2])
def test_a_knee_is_found_from_clusters_only_if_it_bends(tmp_path, bend):
    labels, points = marked("Helen Hayes")
    knee, cluster = np.array([0.086, 0.5, 0.1]), np.array([(0.16, 0.05, 0), (0.1, 0, 0.07), (0.15, -0.04, -0.03)])
    points = np.tile(np.concatenate([points[0], cluster + (0, 0.7, 0), cluster + (0, 0.3, 0)]), (20, 1, 1))
    for frame, degrees in zip(points, np.linspace(0, bend, 20), strict=True):
        frame[[3, 4, 5, 23, 24, 25]] = (
            Rotation.from_euler("x", degrees, True).apply(frame[[3, 4, 5, 23, 24, 25]] - knee) + knee
        )
    labels += [f"L.{part}.{place}" for part in ("Thigh", "Shank") for place in ("Upper", "Front", "Rear")]
    labels[2] = "unused"
    [person] = read(tmp_path / "a.trc", trc(labels, points)).people
    np.testing.assert_allclose(person.points[0, INDEX["left_knee"]], knee if bend > 10 else np.nan, atol=0.015)
    assert any("no left_knee" in note for note in person.notes) == (bend < 10)


@pytest.mark.parametrize("scale", [-1.0, 0.1])
@pytest.mark.parametrize("processor", [84, 85, 86])
def test_c3d_of_every_processor(tmp_path, processor, scale):
    points = POINTS.copy()
    points[2, 1] = np.nan
    [person] = read(tmp_path / "a.c3d", c3d(LABELS, points * 1000, processor, scale)).people
    np.testing.assert_allclose(person.points[:, ORDER], points, atol=1e-4)
    assert person.times[1] == 0.01


@pytest.mark.parametrize("long_frames", [None, 65541])
def test_c3d_beyond_its_16_bit_count(tmp_path, long_frames):
    data = c3d(
        LABELS[:3] + LABELS[6:9], np.tile(POINTS[:1, [0, 1, 2, 6, 7, 8]] * 1000, (65541, 1, 1)), 84, 0.1, long_frames
    )
    assert read(tmp_path / "a.c3d", data).facts.frames == 65541


SAME = {
    "decimal commas": lambda text: text.replace(".", ","),
    "semicolons": lambda text: text.replace("\t", ";").replace(".", ","),
    "commas": lambda text: text.replace("\t", ","),
    "trimmed rows": lambda text: re.sub(r"\t+\n", "\n", text),
    "padded rows": lambda text: text.replace("\n", "\t\t\r\n"),
    "labels side by side": lambda text: re.sub(r"(?<=[a-z])\t\t\t", "\t", text),
}


@pytest.mark.parametrize("change", SAME.values(), ids=SAME)
def test_trc_as_people_save_it(tmp_path, change):
    points = POINTS.copy()
    points[1, 2] = points[3, -1] = np.nan
    [person] = read(tmp_path / "a.trc", change(trc(LABELS, points))).people
    np.testing.assert_allclose(person.points[:, ORDER], points)
    np.testing.assert_array_equal(person.times, np.arange(6) / 60)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.c3d", c3d(LABELS, POINTS * 1000)[:3000], "claims 6 frames and holds 2"),
        ("a.c3d", c3d(LABELS, POINTS * 1000, long_frames=1e9), "1,000,000,000 frames and the limit"),
        (
            "a.c3d",
            c3d([f"p{number}" for number in range(12)], POINTS * 1000),
            """--mapping .* left_hip = "\\?".*'p11'""",
        ),
        ("a.c3d", c3d(LABELS, POINTS * 0), "too few of its markers are seen"),
        ("a.trc", trc(LABELS, POINTS).replace("\t6\t12", "\t1000000000\t12"), "1,000,000,000 frames and the limit"),
        ("a.trc", trc(LABELS, POINTS)[:-30], "line 12 .* cut short"),
        ("a.trc", trc(LABELS, POINTS).replace("0.033\t", "0.033\tx"), "line 9: 'x"),
    ],
    ids=range(7),
)
def test_broken_files(tmp_path, name, data, cause):
    with pytest.raises(InputError, match=cause):
        read(tmp_path / name, data)


@pytest.mark.parametrize("name", ["plugin_gait_full_body", "gait_with_gaps"])
def test_real_c3d_agrees_with_ezc3d(shared, tmp_path, name):
    path = shared / f"data/formats/c3d/{name}.c3d"
    outside = ezc3d.c3d(str(path))
    x, y, z = outside["data"]["points"][:3, outside["parameters"]["POINT"]["LABELS"]["value"].index("LHEE")] / 1000
    heel = read(tmp_path / "a.c3d", path.read_bytes()).people[0].points[:, INDEX["left_heel"]]
    np.testing.assert_allclose(heel, np.transpose([x, z, -y]), atol=1e-6)


def test_our_centres_lie_within_their_error_of_the_labs(shared, tmp_path):
    data = (shared / "data/formats/c3d/plugin_gait_full_body.c3d").read_bytes()
    [theirs] = read(tmp_path / "a.c3d", data).people
    [ours] = read(tmp_path / "a.c3d", re.sub(rb"[LR](FEP|FEO|TIO|HUP|HUO|RAO)", b"XXXX", data)).people
    errors = np.sqrt(np.nanmean((ours.points - theirs.points)[:, LIMB_JOINTS] ** 2, (0, 2)))
    assert errors.min() > 0 and errors.max() < ours.least_error
