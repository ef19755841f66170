import json
import struct
from dataclasses import replace

import av
import bvhio
import ezc3d
import numpy as np
import pandas
import pytest
import trimesh
from PIL import Image
from scipy.spatial.transform import Rotation

from taolu.errors import InputError
from taolu.formats.reading import read_file
from taolu.motion.motion import JointState
from taolu.motion.skeleton import INDEX, JOINTS, LIMB_JOINTS, both
from taolu.pipeline.exporting import FORMATS, export, format_for, formats_named
from tests.formats.bodies import filmed, make_motion, observe, random_rotations, standing

WILD = make_motion(random_rotations(8), fps=30000 / 1001)
CALM = replace(make_motion(random_rotations(8, spread=0.05)), states=np.zeros((8, 22), int))
FILLED = WILD.states == JointState.FILLED
MEASURED = np.where(FILLED[..., None], np.nan, WILD.positions)


def written(folder, content, format):
    export(content, path := folder / f"take{FORMATS[format].ending}")
    return path


def joints_in_bvh(path, frames):
    root = bvhio.readAsHierarchy(str(path))
    poses = []
    for frame in range(frames):
        root.loadPose(frame)
        poses.append({joint.Name: np.array(joint.PositionWorld) / 100 for joint, _, _ in root.layout()})
    return {name: np.array([pose[name] for pose in poses]) for name in poses[0]}


def joints_in_glb(path):
    """trimesh plays no animation, so each frame is put in its scene graph from the file's own tracks."""
    content = path.read_bytes()
    (size,) = struct.unpack_from("<I", content, 12)
    document, binary = json.loads(content[20 : 20 + size]), content[28 + size :]

    def values(number):
        accessor = document["accessors"][number]
        view = document["bufferViews"][accessor["bufferView"]]
        return np.frombuffer(binary, "<f4", view["byteLength"] // 4, view["byteOffset"]).reshape(accessor["count"], -1)

    (animation,), graph, frames = document["animations"], trimesh.load(path).graph, []
    tracks = {
        (document["nodes"][each["target"]["node"]]["name"], each["target"]["path"]): values(sampler["output"])
        for each in animation["channels"]
        for sampler in [animation["samplers"][each["sampler"]]]
    }
    for frame in range(len(values(animation["samplers"][0]["input"]))):
        for name in JOINTS:
            parent = graph.transforms.parents[name]
            matrix = graph.get(name, parent)[0].copy()
            matrix[:3, :3] = Rotation.from_quat(tracks[name, "rotation"][frame].copy()).as_matrix()
            if (name, "translation") in tracks:
                matrix[:3, 3] = tracks[name, "translation"][frame]
            graph.update(name, parent, matrix=matrix)
        frames.append([graph.get(name)[0][:3, 3] for name in JOINTS])
    return np.array(frames)


def test_mixamo_names_and_the_mark_leave_the_joints_in_place(tmp_path):
    joints = joints_in_bvh(written(tmp_path, replace(WILD, nature="generated"), "mixamo"), 8)
    assert len(joints) == 23 and "taolu_generated" in joints
    for theirs, ours in {"Hips": "pelvis", "LeftToeBase": "left_foot", "RightHand": "right_wrist"}.items():
        np.testing.assert_allclose(joints[f"mixamorig:{theirs}"], WILD.positions[:, INDEX[ours]], atol=1e-4)


def test_glb_has_the_joints_and_a_closed_figure_of_life_size(tmp_path):
    path = written(tmp_path, WILD, "glb")
    np.testing.assert_allclose(joints_in_glb(path), WILD.positions, atol=1e-4)
    (figure,) = trimesh.load(path, process=False).geometry.values()
    assert figure.is_watertight and figure.volume > 0
    assert figure.bounds[:, 1] == pytest.approx([0, WILD.height], abs=0.02)


def test_trc_leaves_filled_joints_out(tmp_path):
    path = written(tmp_path, WILD, "trc")
    sizes = pandas.read_csv(path, sep="\t", skiprows=1, nrows=1).iloc[0]
    assert (sizes.NumFrames, sizes.NumMarkers, sizes.Units, sizes.DataRate) == (8, 22, "mm", pytest.approx(WILD.fps))
    assert path.read_text().splitlines()[3].split()[2:] == list(JOINTS)
    rows = pandas.read_csv(path, sep="\t", skiprows=5, header=None).to_numpy()
    np.testing.assert_allclose(rows[:, 1], WILD.times, atol=1e-6)
    np.testing.assert_allclose(rows[:, 2:].reshape(8, 22, 3) / 1000, MEASURED, atol=1e-4)


@pytest.mark.filterwarnings("ignore:.*(analog|ANALOG)")
def test_c3d_leaves_filled_joints_out(tmp_path):
    file = ezc3d.c3d(str(written(tmp_path, WILD, "c3d")))
    points, stated = file["data"]["points"].T, file["parameters"]["POINT"]
    assert (stated["LABELS"]["value"], stated["UNITS"]["value"]) == (list(JOINTS), ["mm"])
    assert stated["RATE"]["value"] == pytest.approx(WILD.fps)
    np.testing.assert_array_equal(np.isnan(points[..., 0]), FILLED)
    np.testing.assert_allclose(points[~FILLED, :3] / 1000, WILD.positions[~FILLED], atol=1e-4)


def test_csv_gives_filled_joints_a_score_of_zero(tmp_path):
    table = pandas.read_csv(written(tmp_path, replace(WILD, nature="corrected"), "csv"))
    values = table[[f"{name}_{field}" for name in JOINTS for field in ("x", "y", "z", "score")]].to_numpy()
    np.testing.assert_allclose(values.reshape(8, 22, 4), np.dstack([WILD.positions, ~FILLED]), atol=1e-4)
    assert table.source.str.contains("corrected").all()


@pytest.mark.parametrize("nature", ["performed", "generated"])
@pytest.mark.parametrize("format", ["bvh", "mixamo", "glb", "trc", "c3d", "csv"])
def test_what_we_wrote_never_comes_back_as_a_capture(tmp_path, format, nature):
    back = read_file(written(tmp_path, replace(CALM, nature=nature, size_source="assumed"), format))
    np.testing.assert_allclose(back.points[:, LIMB_JOINTS], CALM.positions[:, LIMB_JOINTS], atol=1e-4)
    again = read_file(written(tmp_path, back, "npz"))
    for each in (back, again):
        assert (each.nature, each.size_is_measured, each.least_error >= 0.06) == (nature, False, True)


def test_a_rig_owns_up_to_what_it_cannot_mark(tmp_path):
    sure = replace(CALM, from_camera=False, uncertainty=0 * CALM.uncertainty)
    assert read_file(written(tmp_path / "whole", sure, "glb")).least_error == 0
    states = CALM.states.copy()
    states[3:5] = JointState.FILLED
    for format, is_hidden in {"glb": True, "trc": False, "csv": False}.items():
        back = read_file(written(tmp_path, replace(sure, states=states, nature="completed"), format))
        assert (back.least_error > 0) == any("which stretches" in note for note in back.notes) == is_hidden


def test_previews_last_as_long_as_the_motion_and_are_marked(tmp_path):
    marked = replace(CALM, nature="corrected", fps=10)
    with av.open(str(written(tmp_path, marked, "mp4"))) as film:
        assert "corrected" in film.metadata["comment"]
        pictures = [frame.to_ndarray(format="gray") for frame in film.decode(video=0)]
    assert len(pictures) == 8 and np.abs(pictures[0].astype(int) - pictures[-1]).max() > 100
    with Image.open(written(tmp_path, marked, "gif")) as gif:
        assert (gif.n_frames, gif.info["duration"], b"corrected" in gif.info["comment"]) == (15, 50, True)
        assert np.asarray(gif.convert("L"))[:30].min() < 150  # the heading


def capture(gap=False):
    """Limbs alone, whose bones change in length as those between markers do."""
    points = np.full((12, 27, 3), np.nan)
    points[:, LIMB_JOINTS] = standing()[:, LIMB_JOINTS] + np.random.default_rng(0).normal(0, 0.005, (12, 12, 3))
    if gap:
        points[3:6, INDEX["left_wrist"]] = np.nan
    return observe(points)


def test_a_capture_gets_a_skeleton_that_moves_none_of_its_joints(tmp_path):
    wanted = capture().points[:, LIMB_JOINTS]
    in_bvh = joints_in_bvh(written(tmp_path, capture(), "bvh"), 12)
    np.testing.assert_allclose(np.stack([in_bvh[JOINTS[joint]] for joint in LIMB_JOINTS], 1), wanted, atol=1e-3)
    np.testing.assert_allclose(joints_in_glb(written(tmp_path, capture(), "glb"))[:, LIMB_JOINTS], wanted, atol=1e-3)
    assert (in_bvh["left_foot"] - in_bvh["left_ankle"])[:, 2].min() > 0.1


@pytest.mark.parametrize("format", ["trc", "c3d", "csv", "npz"])
def test_gaps_are_kept(tmp_path, format):
    back = read_file(written(tmp_path, capture(gap=True), format))
    np.testing.assert_allclose(back.points[:, LIMB_JOINTS], capture(gap=True).points[:, LIMB_JOINTS], atol=1e-4)


def armless():
    points = standing()
    points[:, both("elbow")] = np.nan
    return observe(points)


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [
        (capture(gap=True), "a.glb", "left_wrist is unseen at 0.10 s"),
        (armless(), "a.bvh", "no left_elbow"),
        (observe(filmed(standing())), "a.trc", "2D"),
        (observe(standing(1)), "a.c3d", "single frame"),
        (replace(CALM, fps=0.1), "a.gif", "limit for a GIF"),
        (CALM, "a.fbx", "does not end in"),
    ],
)
def test_what_a_format_cannot_hold_is_refused_and_leaves_nothing(tmp_path, content, name, cause):
    with pytest.raises(InputError, match=cause):
        export(content, tmp_path / name)
    assert list(tmp_path.iterdir()) == []


def test_a_file_is_replaced_only_when_asked(tmp_path):
    (path := tmp_path / "mine.csv").write_text("mine")
    with pytest.raises(InputError, match="--overwrite"):
        export(CALM, path)
    assert path.read_text() == "mine"
    export(CALM, path, overwrite=True)
    assert path.read_text().startswith("time,")


def test_formats_are_named_as_people_type_them(tmp_path):
    assert formats_named("GLB, .trc,glb,") == ["glb", "trc"]
    assert [format_for(tmp_path / name) for name in ("a.b.BVH", "a.mixamo.bvh")] == ["bvh", "mixamo"]
    with pytest.raises(InputError, match="'fbx' is not one of"):
        formats_named(["fbx"])
