from dataclasses import replace

import pytest

import taolu
from taolu.formats.motion_file import save_motion
from taolu.pipeline.correction import correct
from tests.cli.test_commands import EXAMPLE, OUTPUTS, names_in, report_in, run
from tests.generator.test_correcting import faulty, rehearsal
from tests.making import posed

MARK = "Corrected: this is not what was performed"


def saved(poses, file, **changes):
    save_motion(replace(posed(poses), **changes), file)
    return file


def test_the_example_is_corrected_and_stays_marked(tmp_path):
    shown = run("correct", EXAMPLE, tmp_path / "missing.csv", "--style", "karate", "--out", tmp_path)
    assert shown.exit_code == 1 and MARK in shown.output and "Trunk above level: from" in shown.output
    folder = tmp_path / "karate_drill-corrected"
    report = report_in(folder)
    [change] = report["correction"]["changes"]
    assert names_in(folder) == OUTPUTS and report["performance"]["nature"] == "corrected"
    assert (report["correction"]["performed"]["failed"], report["summary"]["failed"]) == (1, 0)
    assert change["before"] < change["limit"]["min"] < change["after"] and change["outcome"] == "passes"
    assert 5 < max(change["moved"].values()) < 30

    again = run("check", folder / "motion.npz", "--style", "karate", "--out", tmp_path / "again")
    assert MARK in again.output and "Checks on the corrected figure" in again.output
    assert report_in(tmp_path / "again" / folder.name)["checks"] == report["checks"]


def test_nothing_is_marked_when_nothing_failed(tmp_path):
    file = saved(rehearsal().good("changquan.gongbu"), tmp_path / "good.npz")
    shown = run("correct", file, "--style", "changquan", "--out", tmp_path)
    assert "No check failed, so nothing was changed." in shown.output and MARK not in shown.output
    assert report_in(tmp_path / "good-corrected")["performance"]["nature"] == "performed"


def test_a_longer_hold_is_told_and_so_is_a_fault_that_stays(tmp_path):
    file = saved(faulty("changquan.koutui_pingheng", "balance.held")[0], tmp_path / "brief.npz")
    result = correct(file, style="changquan")
    assert result.report.correction.added_seconds > 0.3 and not result.report.is_in_step
    assert result.original.duration == result.motion.duration
    shown = run("correct", file, "--style", "changquan", "--keep-length", "--out", tmp_path)
    assert "1 could not be corrected. Nothing was changed." in shown.output and MARK not in shown.output


@pytest.mark.parametrize(
    ("nature", "words"), [("generated", "not an authentic performance"), ("completed", "made stretches")]
)
def test_other_made_motion_is_marked_when_it_is_judged_again(tmp_path, nature, words):
    file = saved(rehearsal().good("changquan.gongbu"), tmp_path / "made.npz", nature=nature)
    assert words in run("reconstruct", file, "--style", "changquan", "--out", tmp_path).output
    assert words in (tmp_path / "made" / "report.html").read_text(encoding="utf-8")
    assert nature in repr(taolu.check(file))
