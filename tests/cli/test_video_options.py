import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

import av
import numpy as np
import pytest

import taolu
from taolu.formats.keypoint_csv import write_keypoints
from taolu.formats.reading import read_file
from taolu.motion.skeleton import MIRROR
from taolu.pipeline.choices import video_options
from taolu.pipeline.excerpt import excerpt
from taolu.pipeline.video_link import link_video
from taolu.vision.options import VideoOptions
from tests.cli.test_commands import EXAMPLE, OUTPUTS, names_in, report_in, run
from tests.vision.conftest import write_video  # noqa: F401

POINTS = read_file(EXAMPLE)


@pytest.fixture
def take(write_video):  # noqa: F811
    """A blank video with the example's points beside it."""
    video = write_video([np.zeros((36, 64, 3), np.uint8)] * 16, "take.mp4", rate=2)
    shutil.copy(EXAMPLE, video.with_suffix(".csv"))
    return video


@pytest.fixture
def crowd(tmp_path, monkeypatch):
    """A video in which the tracker finds two people, and a third for one frame."""

    def detect(path, options, progress):
        footage = excerpt({1: POINTS}, VideoOptions(end=3), 0)
        first = footage.first
        glimpse = np.where(first.times[:, None, None] > 0, np.nan, first.points)
        people = {1: first, 2: replace(first, points=first.points[::-1].copy()), 3: replace(first, points=glimpse)}
        asked = people if options.person == "all" else [options.person or 1]
        return replace(footage, people={number: people[number] for number in asked}, sheet=b"a sheet")

    monkeypatch.setattr("taolu.vision.video.detect_video", detect)
    (tmp_path / "class.mp4").write_text("never opened")
    return tmp_path / "class.mp4"


@pytest.mark.parametrize(
    ("text", "seconds"), [("90", 90), ("1:30", 90), (" 0:02.5 ", 2.5), ("1:00:01", 3601), (".5", 0.5), ("12s", 12)]
)
def test_times_are_read_as_people_write_them(text, seconds):
    assert video_options({"start": text}).start == seconds


@pytest.mark.parametrize("text", ["", "1:5", "1:75", "1:300", "1:75:00", "-3", "1,5", "nan", "1:", "9" * 400])
def test_a_doubtful_time_is_refused(text):
    with pytest.raises(taolu.InputError, match="such as 12.5 or 1:30"):
        video_options({"end": text})


@pytest.mark.parametrize(("end", "is_part"), [(2, True), (200, False)])
def test_only_an_end_that_cuts_points_off_is_noted(end, is_part):
    notes = excerpt({1: POINTS}, VideoOptions(end=end)).first.notes
    assert any("of the input was read" in note for note in notes) == is_part


def test_a_mirrored_slow_padded_recording_gives_the_plain_ones_motion(tmp_path):
    plain = excerpt({1: POINTS}, VideoOptions(start=1, end=4), 0).first
    write_keypoints(plain, tmp_path / "plain.csv")
    selfie = POINTS.points[:, MIRROR] * [-1, 1] + [1920, 0]
    write_keypoints(replace(POINTS, points=selfie, times=100 + 4 * POINTS.times), tmp_path / "selfie.csv")
    options = ["--start", "0:04", "--end", "16", "--slow-motion", "4", "--mirrored"]
    assert run("reconstruct", tmp_path / "selfie.csv", *options, "--out", tmp_path).exit_code == 0
    result = taolu.reconstruct(tmp_path / "selfie.csv", start="0:04", end=16, slow_motion=4, mirrored=True)
    assert result.report.model_dump(mode="json") == report_in(tmp_path / "selfie")
    wanted = taolu.reconstruct(tmp_path / "plain.csv").motion
    assert result.motion.positions == pytest.approx(wanted.positions, abs=2e-3)
    assert any(note.endswith("of the input was read; times count from 4.00 s.") for note in result.report.notes)


@pytest.mark.parametrize(
    ("options", "cause"),
    [(["--person", "2"], "it holds one person"), (["--overlay"], "is for videos"), (["--start", "9:00"], "no frames")],
)
def test_what_a_file_of_points_cannot_do_is_refused(options, cause, tmp_path):
    result = run("reconstruct", EXAMPLE, *options, "--out", tmp_path)
    assert (result.exit_code, names_in(tmp_path)) == (1, set())
    assert cause in result.stderr


def test_a_finished_motion_is_not_trimmed(tmp_path):
    taolu.reconstruct(EXAMPLE, end=1).save(tmp_path)
    with pytest.raises(taolu.InputError, match="finished motion"):
        taolu.reconstruct(tmp_path / "motion.npz", mirrored=True)


def test_each_person_gets_a_folder_and_the_sheet(crowd, tmp_path):
    out = tmp_path / "out"
    run("reconstruct", crowd, "--out", out)
    result = run("reconstruct", crowd, "--person", "all", "--out", out, "--overwrite")
    assert (result.exit_code, names_in(out)) == (0, {"class", "class-person-1", "class-person-2"})
    assert "Person 3 has no result" in result.stdout
    assert report_in(out / "class-person-2")["input"] == "class.mp4, person 2"
    assert {(folder / "people.jpg").read_bytes() for folder in out.iterdir()} == {b"a sheet"}
    second = taolu.reconstruct(crowd, person=2).motion.positions
    assert np.array_equal(second, np.load(out / "class-person-2" / "motion.npz")["positions"])
    assert not np.array_equal(second, np.load(out / "class" / "motion.npz")["positions"])


def test_everybody_cannot_share_a_height_or_a_result(crowd):
    with pytest.raises(taolu.InputError, match="one height"):
        taolu.Studio(height=1.8).reconstruct_all(crowd)
    with pytest.raises(taolu.InputError, match="reconstruct_all"):
        taolu.reconstruct(crowd, person="all")


def test_an_overlay_joins_the_same_results_and_leaves_with_them(take, tmp_path):
    command = ["reconstruct", take, "--start", "1", "--out", tmp_path / "out", "--end"]
    run(*command, "3")
    assert "overlay.mp4" in run(*command, "3", "--overlay").stdout
    assert names_in(tmp_path / "out") == {"take"}
    with av.open(tmp_path / "out" / "take" / "overlay.mp4") as video:
        assert [frame.time for frame in video.decode()] == [0, 0.5, 1, 1.5]
    run(*command, "2", "--overwrite")
    assert names_in(tmp_path / "out" / "take") == OUTPUTS
    page = (tmp_path / "out" / "take" / "report.html").read_text(encoding="utf-8")
    assert '"address":"../../take.mp4"' in page
    assert tmp_path.name not in page


def test_an_input_named_as_the_overlay_is_never_replaced(take, tmp_path):
    (tmp_path / "overlay").mkdir()
    for suffix in (".csv", ".mp4"):
        video = take.with_suffix(suffix).rename(tmp_path / "overlay" / f"overlay{suffix}")
    before = video.read_bytes()
    assert run("reconstruct", video, "--end", "1", "--overlay", "--overwrite", "--out", tmp_path).exit_code == 0
    assert video.read_bytes() == before


def test_the_page_never_spells_out_the_way_through_a_users_folder(tmp_path, monkeypatch):
    video, folder = tmp_path / "alice" / "my #1 拳?.MOV", tmp_path / "results"
    for made in (video.parent, folder):
        made.mkdir()
    video.touch()
    address = link_video(video, folder, folder)
    assert (unquote(address), {"#", "?"} & set(address)) == (f"../alice/{video.name}", set())
    monkeypatch.setenv("HOME", str(video.parent))
    assert link_video(video, folder, folder) == "source.mov"
    assert (folder / "source.mov").samefile(video)


def test_a_wrong_style_stops_the_tracking_and_the_batch_before_torch_is_loaded(tmp_path):
    script = """
import sys, time, taolu.vision.video
from taolu.cli.app import main
def endless(path, options, progress):
    while True:
        progress(0.5)
        time.sleep(0.01)
taolu.vision.video.detect_video = endless
try:
    main()
finally:
    print("torch" in sys.modules)
"""
    (tmp_path / "long.mp4").write_text("never opened")
    command = [sys.executable, "-c", script, "reconstruct", "long.mp4", "long.mp4", "--style", "judo"]
    environment = os.environ | {"PYTHONPATH": str(Path(taolu.__file__).parents[1])}
    process = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=120)
    assert (process.returncode, process.stdout) == (1, "False\n")
    [line] = process.stderr.splitlines()
    assert line.startswith("there is no style 'judo'")


def test_the_example_video_shows_only_its_planted_fault(unavailable):
    try:
        report = taolu.reconstruct(EXAMPLE.with_name("wubuquan.mp4"), style="changquan").report
    except taolu.InputError:
        raise
    except taolu.TaoluError as error:  # the pose models cannot be had
        unavailable(str(error))
    assert {"gongbu", "mabu", "chongquan"} <= {each.romanised for each in report.techniques}
    assert [check.rule for check in report.checks if check.verdict == "fail"] == ["changquan.gongbu.front_thigh_level"]
