"""The network's parts, whatever their weights."""

import numpy as np
import pytest
import torch

from taolu.generator.context import Context
from taolu.generator.exporting import INPUTS, Window, as_onnx
from taolu.generator.features import bridge_gaps, frame_window
from taolu.generator.inference import load_network
from taolu.generator.limbs import mirror_shape, shape_of, with_limbs_moved
from taolu.generator.shrinking import shrunk
from taolu.generator.teaching.abstraction import as_plan
from taolu.generator.teaching.losses import knowledge_loss, rules_of_a_pose
from taolu.motion.skeleton import both
from taolu.nn.model_file import load_model, save_model
from taolu.ontology.compiler import compiled
from taolu.ontology.yaml_files import SHIPPED_FILES, read_knowledge
from taolu.synthetic import camera
from taolu.synthetic.bodies import mirror
from taolu.synthetic.chance import Chance
from taolu.synthetic.choreography import key_poses
from taolu.synthetic.drills import random_drill
from taolu.synthetic.poser import still

NETWORK = load_network()[0]
POINTS = torch.tensor(random_drill(np.random.default_rng(0), 30)[:120, :25].T[None], dtype=torch.float32)
SCORES, FPS, IS_3D = torch.ones(1, 25, 120), torch.tensor([30.0]), torch.ones(1)


def estimate(network, scores=SCORES, **context):
    framed = frame_window(POINTS, scores)
    with torch.no_grad():
        return network(framed.points, framed.centre, scores, FPS, IS_3D, Context(**context)).points


def test_a_shape_ignores_the_way_the_body_faces_and_mirrors_with_it():
    turned = camera.turned(camera.about_axis(1, torch.tensor([115.0])), POINTS)
    assert torch.allclose(shape_of(turned), shape_of(POINTS), atol=1e-5)
    assert torch.allclose(shape_of(mirror(POINTS)), mirror_shape(shape_of(POINTS)), atol=1e-5)


def test_moving_the_limbs_changes_the_shape_by_as_much_and_takes_the_feet_along():
    change = 0.1 * torch.randn(1, 3, 8, 120, generator=torch.Generator().manual_seed(0))
    moved = with_limbs_moved(POINTS, change)
    assert torch.allclose((shape_of(moved) - shape_of(POINTS))[:, :, :8], change, atol=1e-5)
    assert torch.allclose((moved - POINTS)[:, :, both("foot")], (moved - POINTS)[:, :, both("ankle")], atol=1e-5)


def test_gaps_of_any_length_are_bridged_in_a_straight_line():
    line, seen = torch.arange(100.0).expand(1, 3, 1, 100), torch.zeros(1, 1, 100, dtype=torch.bool)
    seen[..., [2, 3, 97]] = True
    assert torch.allclose(bridge_gaps(line * seen, seen), line.clamp(2, 97))


def test_a_plan_keeps_the_key_poses_and_changes_the_way_between():
    plan, is_key = as_plan(Chance(0, 1, torch.device("cpu")), POINTS)
    apart = (plan - POINTS).norm(dim=1).amax(1)
    assert apart[is_key].max() < 0.005 < apart[~is_key].max()


def test_the_knowledge_loss_is_nothing_in_good_form_and_its_gradient_leads_there():
    technique = compiled(read_knowledge(SHIPPED_FILES)).techniques["changquan.mabu"]
    step = technique.steps[-1]
    high = step.model_copy(update={"stand": step.stand.model_copy(update={"height": 0.66})})
    points = torch.tensor(still(key_poses([step, high]))[:, :25].T, dtype=torch.float32, requires_grad=True)
    good, bad = (knowledge_loss(points, frame, "left", rules_of_a_pose(technique.rules)) for frame in (0, 1))
    bad.backward()
    assert good < 0.02 and bad > 0.05
    assert (points.grad[1, both("hip"), 1] > 0).all()


def test_each_modality_reaches_the_answer_and_any_may_be_absent():
    generator = torch.Generator().manual_seed(0)
    text, crops = torch.randn(1, 96, generator=generator), torch.rand(1, 40, 48, 48, 3, generator=generator)
    for scores in (SCORES, 0 * SCORES):
        answers = [estimate(NETWORK, scores, **context) for context in ({}, {"text": text}, {"crops": crops})]
        assert all(each.isfinite().all() for each in answers)
        assert all((each - answers[0]).abs().max() > 1e-4 for each in answers[1:])


def test_the_shipped_weights_lack_no_part():
    assert NETWORK.untrained == set()


def test_weights_that_lack_the_knowledge_layers_open_and_say_so(tmp_path):
    from taolu.generator.inference import SHIPPED_WEIGHTS

    tensors, description = load_model(SHIPPED_WEIGHTS, "reconstructor")
    kept = {name: values for name, values in tensors.items() if not name.startswith(("pointer", "discriminators"))}
    save_model(tmp_path / "old.safetensors", kept, description)
    older = load_network(tmp_path / "old.safetensors")[0]
    assert older.untrained == {"pointer", "discriminators"}
    assert torch.equal(estimate(older), estimate(NETWORK))


def test_shrinking_by_nothing_changes_nothing_and_by_more_drops_weights():
    assert torch.allclose(estimate(shrunk(NETWORK, 6, 0).eval()), estimate(NETWORK), atol=1e-4)
    small = shrunk(NETWORK, 3, 0.3)
    assert len(small.wide) == 6 and small.wide[0].expand.out_features == 538
    assert torch.equal(small.wide[5].merge.weight, NETWORK.wide[11].merge.weight)


def test_the_onnx_export_in_bytes_answers_as_the_network_does():
    onnxruntime = pytest.importorskip("onnxruntime", reason="needs the onnx extra")
    scores = SCORES.clone()
    scores[:, both("wrist"), 30:50] = 0
    given = POINTS * scores[:, None], scores, FPS, IS_3D
    session = onnxruntime.InferenceSession(as_onnx(NETWORK, int8=True))
    exported = session.run(None, {name: values.numpy() for name, values in zip(INPUTS, given, strict=True)})[0]
    with torch.no_grad():
        assert np.abs(exported - Window(NETWORK)(*given)[0].numpy()).mean() < 0.004
