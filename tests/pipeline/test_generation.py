import json

import numpy as np
import pytest
from typer.testing import CliRunner

import taolu
from taolu.cli.app import app
from taolu.generator.planning import plan_of
from taolu.generator.script import Move
from taolu.kg import curating
from taolu.kg.store import open_store
from taolu.ontology.compiler import compiled
from taolu.ontology.packed_motion import packed
from taolu.pipeline.generation import folder_name, generate
from taolu.synthetic.choreography import from_rest, key_poses
from taolu.synthetic.poser import perform

WORDS = "bow stance punch, then snap kick"


def test_the_command_writes_a_marked_result_and_says_what_it_understood(tmp_path):
    done = CliRunner().invoke(app, ["generate", WORDS, "--style", "shaolin", "--height", "1.5", "--out", str(tmp_path)])
    assert done.exit_code == 0
    assert "Bow stance punch (gongbu chongquan, left); Snap kick (tantui, right)" in done.stdout
    folder = tmp_path / "bow-stance-punch-then-snap-kick"
    assert {file.name for file in folder.iterdir()} == {"motion.npz", "motion.bvh", "report.json", "report.html"}
    report = json.loads((folder / "report.json").read_bytes())
    assert (report["performance"]["nature"], report["performance"]["height"]) == ("generated", 1.5)
    assert {"shaolin.gongbu_chongquan", "shaolin.tantui"} <= {each["technique"] for each in report["techniques"]}
    assert report["summary"]["passed"] > 10 and report["summary"]["failed"] == 0
    assert taolu.check(folder / "motion.npz").report.performance.nature == "generated"


def test_a_seed_gives_its_own_performance_every_time():
    first, again, other = (generate("karate front kick", seed=seed).motion.positions for seed in (1, 1, 2))
    assert np.array_equal(first, again)
    assert np.abs(first[:50] - other[:50]).max() > 0.02
    with pytest.raises(taolu.InputError, match="seed"):
        generate("punch", seed=-1)


def test_a_routine_is_judged_in_its_own_style_with_every_part_found():
    report = generate("五步拳", seed=3).report
    parts = {link.object for link in compiled(open_store().load()).outgoing("changquan.wubuquan", "has_component")}
    assert report.style == "changquan" and report.summary.score >= 0.95
    assert parts <= {each.technique for each in report.techniques}


def test_a_reverse_punch_stays_one_in_a_named_stance():
    for words in ("gyaku-zuki in front stance", "left gyaku-zuki in front stance"):
        found = taolu.generate(words, style="karate").report.techniques
        assert {each.side for each in found if each.kind in ("punch", "stance")} == {"left", "right"}
    with pytest.raises(taolu.InputError, match="belongs to one technique"):
        taolu.generate("(gyaku-zuki, mae-geri) x2", style="karate")


def test_words_never_lead_out_of_the_folder():
    assert folder_name("../../Punch / 左弓步", 4) == "punch-左弓步-seed-4"
    assert len(folder_name("弹腿、" * 100, None).encode()) < 200


def test_a_recording_comes_out_as_recorded_even_with_its_faults(tmp_path, monkeypatch):
    monkeypatch.setenv("TAOLU_HOME", str(tmp_path))
    store = open_store()
    [stance] = compiled(store.load()).performance("changquan.mabu")
    high = stance.model_copy(update={"stand": stance.stand.model_copy(update={"height": 0.76})})
    points = perform(key_poses(from_rest([high])))[:, :25]
    curating.attach(
        store,
        "changquan.mabu",
        {"address": "high.bvh", "motion": packed(points), "motion_format": 1, "focus": 1.5},
        dry_run=False,
    )

    result = generate("snap kick, horse stance, punch", style="changquan", seed=1)
    moves = [Move(f"changquan.{name}") for name in ("tantui", "mabu", "chongquan")]
    [(_, frames)] = plan_of(compiled(store.load()), moves, 1).recorded
    assert np.abs(result.motion.positions[frames, :, 1] - points[:, :22, 1]).max() < 0.004
    assert {check.technique for check in result.report.checks if check.verdict == "fail"} == {"changquan.mabu"}
    assert any("curator's recording" in note for note in result.report.notes)
