import json
import shutil
import subprocess
import sys
from pathlib import Path

import bvhio
import numpy as np
import pytest
from typer.testing import CliRunner

import taolu
from examples.make_karate_drill import drill
from taolu.cli.app import app
from taolu.formats.keypoint_csv import write_keypoints
from taolu.synthetic.poser import perform
from tests.making import captured

EXAMPLE = Path(__file__).parents[2] / "examples" / "karate_drill.csv"
OUTPUTS = {"motion.npz", "motion.bvh", "report.json", "report.html"}


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def run_apart(*arguments):
    return subprocess.run([sys.executable, "-m", "taolu", *map(str, arguments)], capture_output=True, text=True)


def report_in(folder):
    return json.loads((folder / "report.json").read_bytes())


def names_in(folder):
    return {path.name for path in folder.iterdir()}


@pytest.fixture(scope="module")
def done(tmp_path_factory):
    out = tmp_path_factory.mktemp("out")
    process = run_apart("reconstruct", EXAMPLE, "--style", "karate", "--out", out)
    assert (process.returncode, process.stderr) == (0, "")
    assert "Bring the trunk upright" in process.stdout
    return out / "karate_drill"


def test_the_example_shows_its_techniques_and_only_its_planted_fault(done):
    report = report_in(done)
    assert names_in(done) == OUTPUTS
    found = {each["romanised"] for each in report["techniques"]}
    assert found == {"kiba-dachi", "zenkutsu-dachi", "gedan-barai", "tsuki", "age-uke", "mae-geri"}
    failed = {check["rule"] for check in report["checks"] if check["verdict"] == "fail"}
    assert failed == {"karate.stance.upright"}


def test_python_gives_the_same_result(done):
    result = taolu.reconstruct(EXAMPLE, style="karate")
    assert result.report.model_dump(mode="json") == report_in(done)
    assert np.array_equal(result.motion.positions, np.load(done / "motion.npz")["positions"])


def test_an_outside_library_reads_the_bvh_to_a_millimetre(done):
    motion = np.load(done / "motion.npz")
    root = bvhio.readAsHierarchy(str(done / "motion.bvh"))
    for frame in range(0, len(motion["positions"]), 15):
        root.loadPose(frame)
        joints = {joint.Name: np.array(joint.PositionWorld) / 100 for joint, _, _ in root.layout()}
        assert np.array([joints[name] for name in motion["joint_names"]]) == pytest.approx(
            motion["positions"][frame], abs=5e-4
        )


def test_check_repeats_the_verdicts_and_leaves_the_motion_alone(done, tmp_path):
    before = (done / "motion.npz").read_bytes()
    assert run("check", done / "motion.npz", "--style", "karate", "--out", tmp_path).exit_code == 0
    assert report_in(tmp_path / "karate_drill")["checks"] == report_in(done)["checks"]
    assert names_in(tmp_path / "karate_drill") == {"report.json", "report.html"}
    assert (done / "motion.npz").read_bytes() == before


def test_check_judges_a_captures_own_points_and_refuses_2d(tmp_path):
    points = (perform(drill()) + np.random.default_rng(0).normal(0, 0.01, (1, 27, 3))).round(4)
    points[40, 4] += 0.4
    write_keypoints(captured(points), tmp_path / "capture.csv")
    assert taolu.check(tmp_path / "capture.csv").motion.positions == pytest.approx(points[:, :22], abs=1e-5)
    with pytest.raises(taolu.InputError, match="not a 3D motion"):
        taolu.check(EXAMPLE)


def test_a_given_height_sizes_the_body(done):
    result = taolu.reconstruct(EXAMPLE, height=1.87)
    assert result.report.performance.size_source == "given"
    assert result.motion.positions == pytest.approx(1.1 * np.load(done / "motion.npz")["positions"], abs=1e-5)


def test_each_bad_file_gets_one_line_and_the_rest_are_done(tmp_path):
    bad = {
        "empty.csv": "",
        "[red]text.mp4": "not a video",
        "few.csv": "time,head_x,head_y\n0,5,5\n.1,6,5\n.2,7,5\n",
        "a.doc": "x",
    }
    for name, content in bad.items():
        (tmp_path / name).write_text(content)
    files = [tmp_path / name for name in [*bad, "missing.bvh"]]
    result = run("reconstruct", *files, EXAMPLE, "--out", tmp_path / "out")
    assert result.exit_code == 1
    assert [line.split(": ")[0] for line in result.stderr.splitlines()] == list(map(str, files))
    assert names_in(tmp_path / "out") == {"karate_drill"}


@pytest.mark.parametrize(
    "option", [("--style", "judo"), ("--height", "175"), ("--weights", EXAMPLE), ("--out", EXAMPLE)]
)
def test_a_wrong_option_gets_one_line(option, tmp_path):
    process = run_apart("reconstruct", EXAMPLE, "--out", tmp_path, *option)
    assert (process.returncode, len(process.stderr.splitlines()), names_in(tmp_path)) == (1, 1, set())


def test_different_results_are_never_overwritten_unless_asked(tmp_path):
    other, out = tmp_path / "karate_drill.csv", tmp_path / "out"
    other.write_text("".join(EXAMPLE.read_text().splitlines(keepends=True)[:100]))
    assert "holds other results" in run("reconstruct", EXAMPLE, other, "--out", out).stdout
    run("reconstruct", other, EXAMPLE, "--out", out)
    assert names_in(out) == {"karate_drill", "karate_drill-2"}
    short = report_in(out / "karate_drill-2")
    run("reconstruct", other, EXAMPLE, "--out", out, "--overwrite")
    assert report_in(out / "karate_drill") == short != report_in(out / "karate_drill-2")
    other.write_text("")
    run("reconstruct", other, EXAMPLE, "--out", out, "--overwrite")
    assert report_in(out / "karate_drill") == short


def test_our_own_bvh_is_not_judged_more_surely_than_the_motion_it_came_from(done):
    report = taolu.check(done / "motion.bvh", style="karate").report
    assert report.summary.undecided >= report_in(done)["summary"]["undecided"]
    assert (report.performance.size_source, report.input) == ("assumed", "karate_drill/motion.bvh")


def test_a_long_absence_is_reported_and_kept_with_the_motion(tmp_path):
    lines = EXAMPLE.read_text().splitlines(keepends=True)
    (tmp_path / "gap.csv").write_text("".join(lines[:61] + lines[151:]))
    result = taolu.reconstruct(tmp_path / "gap.csv")
    assert "Nobody was seen for 3.0 s in all, first at 2.0 s; nothing there was judged." in result.report.notes
    assert any("`taolu fill`" in note for note in result.report.notes)
    assert result.save(tmp_path) == tmp_path
    assert taolu.check(tmp_path / "motion.npz").report.notes == result.report.notes


def test_a_failed_write_leaves_nothing(done, tmp_path, monkeypatch):
    def disk_full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("taolu.formats.bvh_writer.write_bvh", disk_full)
    result = run("reconstruct", done / "motion.npz", "--out", tmp_path)
    assert (result.exit_code, names_in(tmp_path)) == (1, set())
    assert "No space left" in result.stderr


def test_keypoints_beside_a_video_stand_in_for_detection(done, tmp_path):
    (tmp_path / "take.mp4").write_text("never opened")
    shutil.copy(EXAMPLE, tmp_path / "take.csv")
    report = taolu.reconstruct(tmp_path / "take.mp4", style="karate").report
    assert "take.csv" in report.notes[0]
    assert report.summary.model_dump() == report_in(done)["summary"]
