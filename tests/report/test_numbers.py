"""The numbers for research, on motions whose answers are known exactly."""

import csv
import io
import re
from dataclasses import replace

import numpy as np
import pytest
from scipy.special import erf

import taolu
from taolu.formats.bvh_writer import write_bvh
from taolu.motion.motion import JointState
from taolu.motion.skeleton import INDEX, JOINTS, PARENTS, REST_OFFSETS, both, indices
from taolu.pipeline.result import Result
from taolu.report.numbers import stretch, tables
from taolu.synthetic.poser import KeyPose
from tests.making import posed
from tests.report.samples import MIXED

STANDING = posed([KeyPose(), KeyPose()])
ARM = ["left_shoulder", "left_elbow", "left_wrist"]


def t_pose(seconds=2, fps=30):
    """With the ankles 0.4 m apart and the hips above their middle."""
    pose = np.zeros((len(JOINTS), 3))
    for joint in range(1, len(JOINTS)):
        pose[joint] = pose[PARENTS[joint]] + REST_OFFSETS[joint]
    pose[:, 1] += 0.88
    pose[both("ankle", "foot"), 0] = [0.2, -0.2, 0.2, -0.2]
    return np.tile(pose, (round(seconds * fps), 1, 1))


def motion_of(points, fps=30, filled=(), frames=slice(None), **changes):
    states = np.zeros(points.shape[:2], np.uint8)
    states[frames, indices(*filled)] = JointState.FILLED
    still = {name: getattr(STANDING, name)[[0] * len(points)] for name in ("rotations", "uncertainty", "contacts")}
    return replace(STANDING, positions=points, states=states, fps=fps, **still | changes)


def table(motion, name, rate=None, **wanted):
    made = taolu.numbers(Result(motion, MIXED), rate=rate)
    rows = csv.DictReader(io.StringIO(made.result.extras[name].decode("utf-8-sig")))
    return [row for row in rows if wanted.items() <= row.items()]


def values(rows):
    return np.array([float(row["value"] or "nan") for row in rows])


def punch(fps, times=(0.92, 0.96, 1.0), speeds=(1, 3, 6), width=0.07):
    """Each joint's speed is a bell curve with a known top."""
    points = t_pose(2, fps)
    for joint, time, speed in zip(ARM, times, speeds, strict=True):
        way = speed * width * np.sqrt(np.pi / 2) * (1 + erf((np.arange(len(points)) / fps - time) / width / np.sqrt(2)))
        points[:, INDEX[joint], 0] += way
    return points


def test_each_angle_is_as_defined():
    points = t_pose(0.2)
    at = {"hip": (0.2, 0.5, 0), "knee": (0.2, 0.5, 0.4), "ankle": (0.2, 0.1, 0.4), "foot": (0.2, 0, 0.5)}
    at |= {"shoulder": (0.2, 1, 0), "elbow": (0.3, 0.9, 0), "wrist": (0.5, 0.9, 0)}
    for part, place in at.items():
        points[:, INDEX[f"left_{part}"]] = place
    points[:, INDEX["right_hip"]], points[:, INDEX["right_shoulder"]] = (-0.2, 0.5, 0), (-0.2, 1, 0.4)
    rows = table(motion_of(points), "angles.csv", time_s="0.1")
    assert {row["measure"]: float(row["value"]) for row in rows if row["side"] != "right"} == {
        "shoulder_elevation": 45,
        "elbow_flexion": 45,
        "hip_bend": 90,
        "knee_flexion": 90,
        "ankle_bend": 45,
        "trunk_lean": round(np.degrees(np.arctan(0.2 / 0.5)), 1),
        "trunk_twist": 45,  # the right shoulder is ahead, so the chest is turned to the left
    }
    assert {(row["unit"], row["status"], round(float(row["margin"]))) for row in rows} == {("deg", "seen", 3)}


def test_the_centre_of_mass_and_the_weight_follow_de_levas_masses():
    points = t_pose() + [3, 1, -2]
    points[:, indices("head"), 0] += 0.5  # 6.81% of the mass
    rows = table(motion_of(points, floor=1.0), "balance.csv", time_s="1.0")
    found = {row["measure"] + row["side"]: float(row["value"]) for row in rows}
    assert found["com_x"] == pytest.approx(3 + 0.0681 * 0.5, abs=0.001)
    assert found["com_height"] == pytest.approx(0.95, abs=0.03) and found["com_z"] == pytest.approx(-2, abs=0.02)
    assert found["weight_shareleft"] == pytest.approx(50 + 6.81 * 0.5 / 0.4, abs=0.1)
    assert found["weight_shareleft"] + found["weight_shareright"] == pytest.approx(100)


@pytest.mark.parametrize("case", ["walking", "on one leg", "feet together", "leaning on something"])
def test_there_is_no_weight_split_unless_the_body_rests_on_two_feet(case):
    points = t_pose()
    if case == "walking":
        points[..., 2] += np.linspace(0, 1, len(points))[:, None]
    else:
        axis, shift = {"on one leg": (1, 0.3), "feet together": (0, -0.3), "leaning on something": (0, -0.8)}[case]
        points[:, indices("left_ankle"), axis] += shift
    rows = table(motion_of(points), "balance.csv", measure="weight_share")
    assert {(row["value"], row["status"]) for row in rows} == {("", "not-standing")}


@pytest.mark.parametrize(("fps", "within"), [(30, 0.25), (120, 0.06)])
def test_peak_speeds_and_their_order_are_found_within_their_margins(fps, within):
    rows = table(motion_of(punch(fps), fps), "chain.csv")
    found = {(row["joint"], row["measure"]): row for row in rows}
    assert len(found) == len(rows) and {row["direction"] for row in rows} == {"out"}
    for joint, speed, lead in [("shoulder", 1, 0.08), ("elbow", 3, 0.04), ("wrist", 6, None)]:
        peak = found[joint, "peak_speed"]
        assert abs(float(peak["value"]) - speed) <= min(float(peak["margin"]), within)
        assert lead is None or float(found[joint, "lead"]["value"]) == pytest.approx(lead, abs=0.004)
    assert (found["pelvis", "lead"]["value"], found["pelvis", "lead"]["status"]) == ("", "no-peak")


def test_an_arm_that_leads_the_trunk_has_a_negative_lead():
    [row] = table(motion_of(punch(60, times=(1.05, 1, 1)), 60), "chain.csv", joint="shoulder", measure="lead")
    assert float(row["value"]) == pytest.approx(-0.05, abs=0.005)


def test_the_chains_plots_have_the_tables_sign_and_keep_a_movement_without_leads():
    def chains(motion):
        page = taolu.numbers(Result(motion, MIXED)).result.extras["numbers.html"].decode()
        return page.partition("Kinetic-chain timing")[2]

    plot = chains(motion_of(punch(60), 60))
    ticks = re.findall(r'y="140" text-anchor="middle">(-?\d+)', plot)
    assert "Lead over the wrist" in plot and int(ticks[0]) >= 80 and int(ticks[-1]) < 0
    plot = chains(motion_of(punch(60), 60, filled=ARM[:2]))
    assert "m/s" in plot and "No lead could be measured" in plot


def test_nothing_filled_in_or_made_up_passes_for_seen():
    motion = motion_of(punch(30), filled=["left_wrist"], frames=slice(25, 35))
    elbow = table(motion, "angles.csv", measure="elbow_flexion", side="left")
    assert [row["status"] for row in elbow] == ["seen"] * 25 + ["filled"] * 10 + ["seen"] * 25
    assert np.isnan(values(elbow)).sum() == 10
    for joint, status in (("left_wrist", "partly-seen"), ("left_knee", "filled")):
        astray = t_pose()
        astray[:, INDEX[joint], 0] += 10
        [centre] = table(motion_of(astray, filled=[joint]), "balance.csv", measure="com_x", time_s="1.0")
        assert centre["status"] == status and abs(float(centre["value"] or 0)) < 0.02
    assert table(motion, "peaks.csv") == []
    assert {row["status"] for row in table(motion_of(punch(30), nature="corrected"), "peaks.csv")} == {"corrected"}
    [shaken] = table(motion_of(punch(30), unsteady=((0.5, 1.5),)), "peaks.csv")
    assert (shaken["peak_speed"], shaken["status"]) == ("", "camera-moved")


def test_a_strike_that_falls_between_frames_has_no_speed():
    [row] = table(motion_of(punch(5), 5), "peaks.csv")
    assert (row["peak_speed"], row["status"]) == ("", "too-brief")


def test_a_cut_is_no_movement():
    points = t_pose()
    points[30:] += 1
    assert table(motion_of(points), "peaks.csv") and not table(motion_of(points, cuts=(1.0,)), "peaks.csv")


def test_a_long_motion_is_measured_in_stretches_and_thinned_to_fit_a_spreadsheet(monkeypatch):
    motion = motion_of(punch(30))
    whole = table(motion, "peaks.csv")
    monkeypatch.setattr(stretch, "_FRAMES", 30)
    monkeypatch.setattr(tables, "_MOST_ROWS", 300)
    assert table(motion, "peaks.csv") == whole and len(whole) == 1
    assert len(table(motion, "angles.csv")) == 12 * 20 and len(table(motion, "angles.csv", rate=30)) == 12 * 60
    with pytest.raises(taolu.InputError, match="rate"):
        table(motion, "angles.csv", rate=0)


def test_unrepaired_measures_a_capture_as_check_judges_it(tmp_path):
    write_bvh(STANDING, file := tmp_path / "capture.bvh")
    measured = taolu.numbers(file, unrepaired=True).result
    assert measured.judged_only and np.array_equal(measured.motion.positions, taolu.check(file).motion.positions)
    with pytest.raises(taolu.InputError, match="takes the whole capture"):
        taolu.numbers(file, unrepaired=True, start=1)
