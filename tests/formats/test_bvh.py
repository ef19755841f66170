import csv
import re

import bvhio
import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from taolu.errors import InputError
from taolu.formats.bvh_writer import write_bvh
from taolu.formats.reading import read_file
from taolu.motion.skeleton import INDEX, JOINTS, both, indices
from tests.formats.bodies import make_motion, random_rotations

UPRIGHT = make_motion(random_rotations(4, spread=0.05))
LIMBS = both("hip", "knee", "ankle", "shoulder", "elbow", "wrist")


def every_joint_turned(order, degrees):
    return np.repeat(Rotation.from_euler(order, degrees, degrees=True).as_quat()[:, None], 22, 1)


def read_by_bvhio(path, frames):
    root = bvhio.readAsHierarchy(str(path))
    joints = {joint.Name: joint for joint, _, _ in root.layout()}
    poses = []
    for frame in frames:
        root.loadPose(frame)
        poses.append({name: np.array(joint.PositionWorld) for name, joint in joints.items()})
    return poses


@pytest.fixture
def path(tmp_path):
    return tmp_path / "motion.bvh"


@pytest.fixture
def reread(path):
    def run(change, fps=None):
        write_bvh(UPRIGHT, path)
        path.write_bytes(change(path.read_text()).encode())
        return read_file(path, fps)

    return run


@pytest.mark.parametrize(
    "rotations",
    [
        random_rotations(8),
        every_joint_turned("ZXY", [(30, x, 50) for x in (90, 89.9999, 90, -90, 90.001, -90)]).astype(np.float32),
        every_joint_turned("X", [[90], [90]]),
    ],
    ids=["random", "gimbal lock", "lying"],
)
def test_written_joints_come_back_in_place(path, rotations):
    motion = make_motion(rotations, fps=30000 / 1001)
    write_bvh(motion, path)
    outside = [[pose[name] for name in JOINTS] for pose in read_by_bvhio(path, range(len(rotations)))]
    np.testing.assert_allclose(np.array(outside) / 100, motion.positions, atol=1e-4)
    observation = read_file(path)
    np.testing.assert_allclose(observation.points[:, :22], motion.positions, atol=1e-4)
    np.testing.assert_allclose(observation.times, motion.times, atol=1e-8)
    assert not observation.size_is_measured and observation.least_error > 0
    assert ["motion.npz" in note for note in observation.notes] == [True]


@pytest.mark.parametrize("axis", range(3))
def test_angles_do_not_jump_in_a_double_turn(path, axis):
    degrees = np.full((145, 3), (20.0, 0, 30))
    degrees[:, axis] = np.arange(145) * 5
    write_bvh(make_motion(every_joint_turned("ZXY", degrees)), path)
    angles = np.loadtxt(path.read_text().splitlines()[-145:])[:, 3:]
    assert np.abs(np.diff(angles, axis=0)).max() < 5.01


SAME = {
    "bom and crlf": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "blank lines": lambda text: text.replace("\n", " \n\n"),
    "lower case": str.lower,
    "braces on the same line": lambda text: re.sub(r"\s+{", " {", text),
    "rounded frame time": lambda text: re.sub("Time: .*", "Time: .033333", text),
}


@pytest.mark.parametrize("change", SAME.values(), ids=SAME)
def test_layout_does_not_matter(reread, change):
    observation = reread(change)
    np.testing.assert_allclose(observation.points[:, :22], UPRIGHT.positions, atol=1e-4)
    np.testing.assert_array_equal(observation.times, UPRIGHT.times)


@pytest.mark.parametrize(
    ("template", "parts"),
    [
        ("mixamorig:{Side}{part}", "UpLeg Leg Foot ToeBase Shoulder Arm ForeArm Hand"),
        ("Bip01 {S} {part}", "Thigh Calf Foot Toe0 Clavicle UpperArm Forearm Hand"),
        ("{part}.{S}", "thigh shin foot toe shoulder upper_arm forearm hand"),
        ("{Side}{part}", "Hip Knee Ankle Toe Collar Shoulder Elbow Wrist"),
    ],
)
def test_foreign_rigs_give_only_the_points_that_correspond(reread, template, parts):
    ours = ["hip", "knee", "ankle", "foot", "collar", "shoulder", "elbow", "wrist"]
    theirs = dict(zip(ours, parts.split(), strict=True))

    def rename(match):
        return template.format(Side=match[1].title(), S=match[1][0].upper(), part=theirs[match[2]])

    observation = reread(lambda text: re.sub(r"(left|right)_(\w+)", rename, text))
    expected = sorted(LIMBS + both("foot") + indices("neck", "head"))
    assert np.flatnonzero(observation.seen[0]).tolist() == expected
    np.testing.assert_allclose(observation.points[:, expected], UPRIGHT.positions[:, expected], atol=1e-4)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: text.replace("Frames: 4", "Frames: 1000000000"), "1,000,000,000 frames and the limit"),
        (lambda text: text.replace("Frames: 4", "Frames: 9"), "claims 9 frames and holds 4.*cut short"),
        (lambda text: text.replace("Frames: 4", "Frames: 3"), "claims 3 frames and holds 4"),
        (lambda text: text[:-50], r"line \d+ has \d+ values.*69 channels.*cut short"),
        (lambda text: text[: text.index("JOINT spine1")], "cut short"),
        (lambda text: text[: text.index("Frame Time")], "cut short"),
        (lambda text: text.replace("\n20.000", "\ninf"), r"line \d+: 'inf'"),
        (lambda text: text.replace("\n20.000", "\n20,000"), r"line \d+: '20,000'"),
        (lambda text: re.sub("Time: .*", "Time: 0", text), "--fps"),
        (lambda text: text.replace("OFFSET 9.0000", "OFFSET"), "line 8: OFFSET needs three"),
        (lambda text: text.replace("CHANNELS 6", "CHANNELS 5"), "line 5: CHANNELS"),
        (lambda text: text.replace("left_knee", "bone7"), "no left knee"),
        (lambda text: text.replace("MOTION", "ROOT other\nMOTION"), "second skeleton"),
    ],
)
def test_broken_files_are_refused_with_the_cause(reread, change, cause):
    with pytest.raises(InputError, match=cause):
        reread(change)


@pytest.mark.parametrize("rig", ["left_wrist", "LeftHand"])
def test_a_row_of_nan_is_a_gap_and_changes_no_other_frame(reread, rig):
    whole = reread(lambda text: text.replace("left_wrist", rig))

    def lose_a_frame(text):
        *lines, lost, last = text.replace("left_wrist", rig).splitlines()
        return "\n".join([*lines, re.sub(r"\S+", "NaN", lost), last])

    gapped = reread(lose_a_frame)
    assert not gapped.seen[2].any() and gapped.seen[0, INDEX["head"]]
    np.testing.assert_array_equal(gapped.points[[0, 1, 3]], whole.points[[0, 1, 3]])


def test_a_given_rate_stands_in_for_a_frame_time_of_zero(reread):
    assert reread(lambda text: re.sub("Time: .*", "Time: 0.0", text), fps=100).times[-1] == 0.03


def test_real_files_read_as_expected(shared):
    folder = shared / "data/formats"
    table = csv.DictReader((folder / "EXPECTED.tsv").read_text(encoding="utf-8").splitlines(), delimiter="\t")
    rows = [row for row in table if row["file"].startswith("bvh/")]
    assert len(rows) == 13
    for row in rows:
        name, observation = row["file"], read_file(folder / row["file"], fps=77)
        hips, knees, ankles, toes, shoulders = (
            observation.points[:, both(part)] for part in ("hip", "knee", "ankle", "foot", "shoulder")
        )
        leg = np.mean(np.linalg.norm(hips - knees, axis=-1) + np.linalg.norm(knees - ankles, axis=-1))
        forward = np.cross(hips[:, :1] - hips[:, 1:], (0, 1, 0))
        ahead = toes - ankles if np.isfinite(toes).all() else knees - (hips + ankles) / 2
        assert len(observation.times) == int(row["frames"]), name
        assert 1 / observation.times[1] == pytest.approx(int(row["fps"].replace("not in file", "77"))), name
        assert leg == pytest.approx(float(row["height or leg length (m)"].split()[1]), rel=0.03), name
        assert (shoulders - ankles)[..., 1].max() > 1.2 * leg, name
        assert (forward * ahead).sum() > 0, name
        assert observation.size_is_measured == ("CMU" not in row["units"]), name
        assert observation.seen[:, LIMBS].all(), name
        assert not observation.seen[:, indices("pelvis", "spine1", "left_collar")].any(), name


@pytest.mark.parametrize(("name", "wrist"), [("bandai", "Hand_L"), ("cmu_daz", "lHand"), ("xsens_names", "LeftWrist")])
def test_real_files_agree_with_bvhio(shared, name, wrist):
    path = shared / f"data/formats/bvh/{name}.bvh"
    [pose] = read_by_bvhio(path, [40])
    np.testing.assert_allclose(read_file(path).points[40, INDEX["left_wrist"]], pose[wrist] / 100, atol=1e-4)
