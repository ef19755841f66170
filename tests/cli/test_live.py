import json
import signal
from functools import partial

import pytest
from typer.testing import CliRunner

import taolu
from taolu.cli.app import app
from taolu.formats.keypoint_csv import write_keypoints
from taolu.ontology.compiler import compiled
from taolu.ontology.yaml_files import SHIPPED_FILES, read_knowledge
from taolu.pipeline import live
from taolu.pipeline.live_feeds import Recorded
from taolu.synthetic.choreography import from_rest, key_poses
from taolu.synthetic.poser import perform
from tests.making import captured


@pytest.fixture(scope="module")
def kick(tmp_path_factory):
    steps = compiled(read_knowledge(SHIPPED_FILES)).techniques["front_kick"].steps
    path = tmp_path_factory.mktemp("live") / "kick.csv"
    write_keypoints(captured(perform(key_poses(from_rest(steps)))[:61]), path)
    return path


def run(*arguments):
    return CliRunner().invoke(app, ["live", *map(str, arguments)], catch_exceptions=False)


def test_json_lines_stand_alone_and_the_timeline_is_saved(kick, tmp_path, monkeypatch):
    monkeypatch.setattr(live, "Live", partial(live.Live, paced=False))
    result = run(kick, "--json", "--out", tmp_path)
    [line] = map(json.loads, result.stdout.splitlines())
    assert (line["technique"], line["side"]) == ("front_kick", "left")
    assert 0 < line["delay"] < 0.3
    assert "61 frames in 2.0 s, 0 dropped" in result.stderr
    [saved] = taolu.Timeline.model_validate_json((tmp_path / "techniques.json").read_bytes()).segments
    assert saved.start == line["start"]


def test_ctrl_c_ends_it_with_a_summary_and_loses_nothing(kick, tmp_path, monkeypatch):
    advance, usual = Recorded.advance, signal.getsignal(signal.SIGINT)

    def interrupted(feed, window, behind):
        if window[-1].row == 36:
            signal.raise_signal(signal.SIGINT)
        return advance(feed, window, behind)

    monkeypatch.setattr(Recorded, "advance", interrupted)
    monkeypatch.setattr(live, "Live", partial(live.Live, paced=False))
    result = run(kick, "--out", tmp_path)
    assert result.exit_code == 0
    assert "Front kick, left" in result.stdout
    assert "37 frames" in result.stderr
    assert len(json.loads((tmp_path / "techniques.json").read_bytes())["segments"]) == 1
    assert signal.getsignal(signal.SIGINT) == usual


@pytest.mark.parametrize(("name", "cause"), [("gone.mp4", "gone.mp4: "), ("empty.mp4", "it is empty")])
def test_a_bad_file_is_named_and_nothing_is_saved(tmp_path, name, cause):
    (tmp_path / "empty.mp4").touch()
    with pytest.raises(taolu.InputError, match=cause):
        run(tmp_path / name, "--out", tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_a_folder_that_cannot_be_written_is_refused_before_the_run(kick):
    with pytest.raises(taolu.InputError, match="cannot be written"):
        run(kick, "--out", kick / "out")
