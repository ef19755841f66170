import numpy as np
import pytest
import torch

import taolu
from taolu.generator.inference import SHIPPED_WEIGHTS
from taolu.generator.teaching.performances import performances_of
from taolu.generator.textbook import textbook_keys
from taolu.motion.skeleton import POINTS
from taolu.nn import training
from taolu.nn.model_file import load_model
from taolu.ontology.compiler import Compiler
from taolu.ontology.graph import Graph, Link
from taolu.ontology.packed_motion import packed
from taolu.ontology.yaml_files import SHIPPED_FILES, read_knowledge
from taolu.synthetic.choreography import from_rest, key_poses
from taolu.synthetic.drills import random_drill
from taolu.synthetic.poser import perform


class Killed(Exception):
    pass


def die_at(last):
    def on_step(step, losses):
        if step == last:
            raise Killed

    return on_step


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "clips"
    folder.mkdir()
    for seed in range(2):
        points = random_drill(np.random.default_rng(seed), 30, stances=4)
        np.savez(folder / f"{seed}.npz", positions=points, joint_names=POINTS, fps=30)
    (folder / "broken.bvh").write_text("nothing")
    return folder


def test_a_killed_run_resumes_to_the_same_weights_and_they_can_be_used(folder, tmp_path, monkeypatch):
    monkeypatch.setattr(training, "_CHECKPOINT_SECONDS", 0)
    skipped = []
    whole = taolu.train(folder, tmp_path / "whole.safetensors", steps=4, on_skip=skipped.append)
    with pytest.raises(Killed):
        taolu.train(folder, tmp_path / "cut.safetensors", steps=4, on_step=die_at(2))
    with pytest.raises(taolu.InputError, match="other data"):
        taolu.train(folder, tmp_path / "cut.safetensors", steps=4, seed=1)
    steps = []
    resumed = taolu.train(folder, tmp_path / "cut.safetensors", steps=4, on_step=lambda step, _: steps.append(step))

    assert steps == [3, 4, 5]  # the first stage adds one
    a, b = (load_model(run.weights, "reconstructor")[0] for run in (whole, resumed))
    assert all(torch.equal(a[name], b[name]) for name in a)
    assert a["answer.weight"].any()
    assert [line.split(":")[0] for line in skipped] == [str(folder / "broken.bvh")]
    own, shipped = (taolu.reconstruct(folder / "0.npz", weights=weights) for weights in (resumed.weights, None))
    assert own.report.model != shipped.report.model


def test_a_compressed_network_is_smaller_near_its_teacher_and_can_be_used(folder, tmp_path):
    small = taolu.compress(folder, tmp_path / "small.safetensors", prune=0.1, steps=2).weights
    assert small.stat().st_size < SHIPPED_WEIGHTS.stat().st_size
    own, shipped = (taolu.reconstruct("examples/karate_drill.csv", weights=each).motion for each in (small, None))
    assert 0 < np.abs(np.diff(own.positions - shipped.positions, axis=1)).mean() < 0.03
    with pytest.raises(taolu.InputError, match="give a --depth"):
        taolu.compress(folder, tmp_path / "same.safetensors")


def test_an_attached_recording_is_trained_on_and_gives_the_key_poses():
    graph = read_knowledge(SHIPPED_FILES)
    points = perform(key_poses(from_rest(Compiler(graph).performance("low_block"))))[:, :25]
    entry = {"kind": "recording", "name": "Take", "motion": packed(points), "motion_format": 1, "focus": 1.3}
    compiler = Compiler(
        Graph(graph.entities | {"take": entry}, graph.edges | {Link("rising_block", "demonstrated_in", "take"): {}})
    )
    assert [each.technique for each in performances_of(compiler, [], 0, 0)] == ["rising_block"]
    [execution] = [key for key in textbook_keys(compiler, "rising_block") if key.phase == "execution"]
    assert execution.points == pytest.approx(points[39], abs=0.01)


def test_mistakes_are_refused_before_training(folder, tmp_path):
    with pytest.raises(taolu.InputError, match="already exists"):
        taolu.train(folder, folder / "0.npz", steps=1)
    with pytest.raises(taolu.InputError, match="not a writable folder"):
        taolu.train(folder, folder / "0.npz" / "weights.safetensors", steps=1)
    (folder / "clips.csv").write_text("name,performer\n0.npz,a\n")
    with pytest.raises(taolu.InputError, match="clips.csv: .*`file` column"):
        taolu.train(folder, tmp_path / "weights.safetensors", steps=1)
    (tmp_path / "empty").mkdir()
    with pytest.raises(taolu.InputError, match="no motion to train on"):
        taolu.train(tmp_path / "empty", tmp_path / "weights.safetensors", steps=1)
