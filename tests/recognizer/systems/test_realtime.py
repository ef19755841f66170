from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch
from torch.testing import assert_close

from taolu.recognizer import pictures
from taolu.recognizer.clips import Reel
from taolu.recognizer.fitting import fit
from taolu.recognizer.lessons import Example, Lessons
from taolu.recognizer.systems.base import Batch, look_at
from taolu.recognizer.systems.realtime import SYSTEMS
from taolu.recognizer.systems.realtime.appearance import APPEARANCE, SIGHT, STILLS
from taolu.recognizer.systems.realtime.occlusion import hiding, occluded, span_is_occluded
from taolu.recognizer.takes import Span, Take, View, bones_named

FULL = SYSTEMS["realtime"]
ARM = bones_named("left_upper_arm", "left_forearm")
MOVED = {"arm": ARM, "other arm": bones_named("right_upper_arm", "right_forearm"), "leg": bones_named("left_thigh")}


def raising(moved, rng, frames=30):
    """A body that stands, and swings some bones forward and back."""
    bones = np.tile([0.0, -1, 0], (frames, 13, 1))
    bones[:, bones_named("spine", "head", "nose")] = [0, 1, 0]
    bones[:, bones_named("shoulders", "hips")] = [1, 0, 0]
    bones[:, moved, 2] = rng.uniform(1, 3) * np.sin(np.linspace(0, np.pi, frames))[:, None] ** 2
    bones += rng.normal(0, 0.05, (13, 3))
    bones /= np.linalg.norm(bones, axis=-1, keepdims=True)
    return Take(bones, np.zeros((frames, 3)), np.ones((frames, 13), bool), 30)


def lessons_of(seed, looks=(), moves=MOVED):
    rng = np.random.default_rng(seed)
    examples = [Example(raising(moved, rng).whole, name) for name, moved in moves.items() for _ in range(4)]
    return Lessons.of(examples, looks)


def everything(lessons):
    return lessons.plain(torch.arange(len(lessons.examples)))


def without_an_arm(batch):
    return batch._replace(
        clips=hiding(batch.clips, torch.tensor([[True, False, False, False]] * len(batch.clips.seen)))
    )


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


def test_the_full_system_learns_with_no_video():
    network, unseen = fit(FULL, lessons_of(0, FULL.looks), 12), lessons_of(1, FULL.looks)
    assert network.chances(everything(unseen)).argmax(1).tolist() == unseen.classes.tolist()


@pytest.mark.parametrize("name", SYSTEMS)
def test_a_network_is_rebuilt_from_half_precision_and_reads_each_clip_by_itself(name):
    network, rebuilt = (SYSTEMS[name].build(3).eval() for _ in range(2))
    rebuilt.load_state_dict({key: values.half() for key, values in network.state_dict().items()})
    clips, sights = without_an_arm(Batch(everything(lessons_of(0)).clips, {SIGHT: torch.rand(12, STILLS, APPEARANCE)}))
    alone = Batch(clips.at(slice(5, 6)), {SIGHT: sights[SIGHT][5:6]})
    assert_close(rebuilt(alone), network(Batch(clips, sights))[:, 5:6], atol=5e-3, rtol=0)


def test_every_weight_of_the_student_learns_and_none_of_the_teacher():
    lessons, student, teacher = lessons_of(0), FULL.build(3), FULL.teacher.build(3).eval()
    batch = Batch(everything(lessons).clips, {SIGHT: torch.rand(12, STILLS, APPEARANCE)})
    student.loss_with(teacher, batch, lessons.classes).backward()
    assert [name for name, weight in student.named_parameters() if not weight.grad.any()] == []
    assert all(weight.grad is None for weight in teacher.parameters())
    student.eval()
    batch = batch._replace(sights={})
    assert student.loss_with(teacher, batch, lessons.classes) > student.loss(batch, lessons.classes)


def test_a_clip_with_no_motion_or_length_gets_an_answer():
    take = raising([], np.random.default_rng(0), frames=1)
    assert FULL.build(3).eval()(Batch(Reel([take.whole]).cut(torch.arange(1)), {})).isfinite().all()


def test_pictures_are_used_only_under_occlusion():
    network, clips = FULL.build(3).eval(), everything(lessons_of(0)).clips
    clips.seen[:4, :, ARM] = 0
    sights = torch.rand(12, STILLS, APPEARANCE)
    sights[0] = 0  # it has no video
    used = (network(Batch(clips, {SIGHT: sights})) != network(Batch(clips, {}))).any(0).any(1)
    assert used.nonzero()[:, 0].tolist() == [1, 2, 3]


def test_well_seen_lessons_teach_the_pictures_to_speak_for_a_hidden_arm():
    looks = torch.rand(2, STILLS, APPEARANCE)
    taught, unseen = (lessons_of(seed, moves={"raised": ARM, "still": []}) for seed in (0, 1))
    taught, unseen = (replace(each, sights={SIGHT: looks[each.classes]}) for each in (taught, unseen))
    network = fit(replace(FULL, teacher=None), taught, 25)
    batch = everything(unseen)
    batch.clips.bones[:], batch.clips.seen[:, :, ARM] = batch.clips.bones[-1].clone(), 0
    raised = network.chances(batch)[:, 0]  # the skeletons are all alike, and say "still"
    assert raised[:4].min() > raised[4:].max() + 0.2


def test_a_span_is_occluded_just_when_its_clip_is():
    rng = np.random.default_rng(0)
    take = raising(ARM, rng, frames=200)
    take.seen[60:90, ARM] = False
    spans = [Span(take, start, start + rng.uniform(0, 3)) for start in rng.uniform(-0.5, 6, 200)]
    expected = occluded(Reel(spans).cut(torch.arange(200)).seen).tolist()
    assert [span_is_occluded(span) for span in spans] == expected and 20 < sum(expected) < 180


def test_only_an_occluded_spans_video_is_opened_to_name_it(monkeypatch):
    opened = []

    class Picture:
        whole = None

        def crop(self, region, pixels):
            return np.ones((pixels, pixels, 3), np.float32)

    def stills(span, shares):
        opened.append(span)
        return [pictures.Still(Picture(), np.full((25, 2), np.nan)) for _ in shares]

    monkeypatch.setattr(pictures, "stills", stills)
    monkeypatch.setattr(
        "taolu.recognizer.systems.realtime.appearance.mobilenet", lambda: lambda crops: crops.flatten(1)[:, :APPEARANCE]
    )
    view = View(Path("clip.mp4"), np.arange(30) / 30, np.zeros((30, 25, 2)))
    spans = [replace(raising(ARM, np.random.default_rng(0)), view=view).whole for _ in range(2)]
    spans[1].take.seen[:, ARM] = False
    assert look_at(spans, FULL.naming_looks)[SIGHT].flatten(1).any(1).tolist() == [False, True]
    assert opened == spans[1:]
    assert look_at(spans, FULL.looks)[SIGHT].all()
