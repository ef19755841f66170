import numpy as np
import pytest
import torch

import taolu
from taolu.motion.skeleton import POINTS
from taolu.nn import training
from taolu.nn.model_file import load_model
from taolu.synthetic.drills import random_drill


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

    assert steps == [3, 4]
    a, b = (load_model(run.weights, "reconstructor")[0] for run in (whole, resumed))
    assert all(torch.equal(a[name], b[name]) for name in a)
    assert a["answer.weight"].any()
    assert [line.split(":")[0] for line in skipped] == [str(folder / "broken.bvh")]
    own, shipped = (taolu.reconstruct(folder / "0.npz", weights=weights) for weights in (resumed.weights, None))
    assert own.report.model != shipped.report.model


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
