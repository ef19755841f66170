import numpy as np

from taolu.ontology.judging import SURE_TO_FAIL
from taolu.ontology.readings import Readings
from taolu.ontology.syllabus import syllabus_of
from taolu.pipeline.pretraining import pretrain
from taolu.recognizer.postures import spot_postures
from taolu.recognizer.pretrained import pretrained
from taolu.recognizer.timeline import candidates, spot
from taolu.synthetic.choreography import from_rest, key_poses
from taolu.synthetic.exact import exact_motion
from taolu.synthetic.poser import perform
from tests.pipeline.test_training import folder  # noqa: F401
from tests.recognizer.making import shipped


def watching(steps):
    return Readings(exact_motion(perform(key_poses(from_rest(steps)), 30), 30))


def test_the_pause_in_a_slow_kick_is_never_failed_as_a_stance():
    techniques, (chamber, *rest) = syllabus_of(shipped(), None).techniques, shipped().performance("front_kick")
    held, slow = chamber.model_copy(update={"hold": 1.2}), [step.model_copy(update={"move": 1.2}) for step in rest]
    kicked, stood = (
        [each.confidence for each in spot(techniques, watching(steps)) if each.technique.id == "raised_knee_stance"]
        for steps in ([held, *slow], [held])
    )
    assert max(kicked) < SURE_TO_FAIL <= max(stood)


def test_leaving_a_long_hold_quickly_is_no_second_performance():
    technique, after = shipped().techniques["choylifut.chop_choi"], shipped().performance("choylifut.sow_choi")
    held, left = technique.steps[-1].model_copy(update={"hold": 1}), after[0].model_copy(update={"move": 0.3})
    [found] = candidates([technique], watching([*technique.steps[:-1], held, left, *after[1:]]))
    assert found.held.stop - found.held.start > 10


def test_of_two_like_postures_the_one_that_the_graph_expects_is_named():
    first, second = (shipped().techniques[f"changquan.{name}"] for name in ("gongbu_chongquan", "mabu_jiada"))
    readings = watching([*first.steps, *second.steps])
    for expected in "ab":
        twins = [
            second.model_copy(update={"id": name, "follows": {first.id} if name == expected else set()})
            for name in "ab"
        ]
        found = spot_postures([(each, "left") for each in (first, *twins)], readings)
        assert [each.technique.id for each in found] == [first.id, expected]


def test_a_pantomime_by_somebody_unseen_in_training_loses_most_of_its_names(shared, monkeypatch):
    monkeypatch.syspath_prepend(shared / "referee")
    import packs

    clips = [clip for clip in packs.load(shared / "data/mocap/cmu.npz") if clip.performer in ("cmu55", "cmu62")]
    techniques, counts = syllabus_of(shipped(), None).techniques, np.zeros(2)
    for clip in clips[::3]:
        points = clip.positions[:, :25].astype(float)
        readings = Readings(exact_motion(points - [0, np.percentile(points[..., 1].min(1), 10), 0], clip.fps))
        counts += len(candidates(techniques, readings)), len(spot(techniques, readings))
    assert counts[0] >= 10 and counts[1] <= counts[0] / 2


def test_pretraining_writes_an_encoder_that_loads(folder, tmp_path):  # noqa: F811
    losses = []
    done = pretrain(
        folder, tmp_path / "encoder.safetensors", steps=12, on_step=lambda _, own: losses.append(own["loss"])
    )
    assert losses[-1] < losses[0] - 0.3
    assert pretrained(done.weights).everyday.any() and done.weights.stat().st_size < 4e6
