import json
import sys
from dataclasses import replace

import numpy as np
import pytest

import taolu
from taolu.nn.downloaded import picture_model
from taolu.nn.model_file import load_model, save_model
from taolu.pipeline.recognition import save_timeline
from taolu.recognizer.among import Definitions
from taolu.recognizer.catalogue import SYSTEMS
from tests.cli.test_commands import EXAMPLE, run
from tests.recognizer.making import one_after_another, overlap, performance, shipped, write
from tests.vision.conftest import write_video  # noqa: F401

SHOWN = {
    "left kick": ("front_kick", "left"),
    "right kick": ("front_kick", "right"),
    "left punch": ("straight_punch", "left"),
    "right punch": ("straight_punch", "right"),
    "parry": ("rising_block", "left"),
}
AMONG = {
    "Left_Front_Kick": ("front_kick", "left"),
    "yoko geri right": ("side_kick", "right"),
    "上げ受け": ("rising_block", "right"),
    "punch": ("straight_punch", "left"),
    "empi": ("karate.age_empi", "right"),
}


@pytest.fixture(scope="module")
def lessons(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lessons")
    for number, (label, what) in enumerate(SHOWN.items()):
        for seed, performer in enumerate(["ana", "bo", "cy"]):
            write(performance(*what, 10 * number + seed)[0], folder / label / performer / "take.csv")
    return folder


@pytest.fixture(scope="module")
def learned(lessons, tmp_path_factory):
    return taolu.learn(lessons, tmp_path_factory.mktemp("model") / "model")


@pytest.fixture(scope="module")
def among():
    return taolu.Recognizer(among=list(AMONG))


def test_learning_reports_on_performers_that_it_was_not_taught(learned):
    held_out = learned.held_out
    assert (held_out.by, held_out.performers, held_out.examples) == ("performer", ["ana", "bo", "cy"], 15)
    assert held_out.accuracy >= 0.85 and np.sum(held_out.confusion, 1).tolist() == [3] * 5


def test_labels_that_mean_nothing_get_no_flattering_score(tmp_path):
    for number in range(16):
        write(performance("front_kick", seed=number)[0], tmp_path / "ab"[number % 2] / str(number // 2) / "take.csv")
    assert taolu.learn(tmp_path, tmp_path / "model", system="skeleton-frozen").held_out.accuracy <= 0.75


def test_a_model_names_each_movement_of_an_uncut_recording_and_no_other(learned, tmp_path):
    labels = ["right kick", "left punch", "parry", "left kick"]
    shown = [performance(*SHOWN[label], 100 + number) for number, label in enumerate(labels)]
    points, spans = one_after_another([*shown, performance("crouch_stance")], pause=2)
    timeline = taolu.recognize(write(points, tmp_path / "class.csv"), model=learned.model)
    assert [(each.label, each.side) for each in timeline.segments] == list(
        zip(labels, ["right", "left", None, "left"], strict=True)
    )
    for segment, span in zip(timeline.segments, spans, strict=False):
        edges = [segment.start, *(time for phase in segment.phases for time in (phase.start, phase.end)), segment.end]
        execution = segment.phases[1]
        assert overlap(segment, span) > 0.3 and span[0] < (execution.start + execution.end) / 2 < span[1]
        assert edges == sorted(edges)


def test_rest_gets_no_segment_and_no_confidence(learned, among, tmp_path):
    file = write(np.repeat(performance("front_kick")[0][:1], 150, 0), tmp_path / "rest.csv")
    for timeline in (taolu.recognize(file, model=learned.model), among.recognize(file)):
        assert not timeline.segments and timeline.confidence <= 0.3


def test_names_from_the_graph_are_answered_as_they_were_spelled(among, tmp_path):
    answers = [
        among.recognize(write(performance(*what, seed)[0], tmp_path / "take.csv")).label == name
        for name, what in AMONG.items()
        for seed in range(4)
    ]
    assert np.mean(answers) >= 0.9


def test_a_side_that_was_not_asked_for_gets_no_segment(among, tmp_path):
    found = [
        among.recognize(write(performance("front_kick", side)[0], tmp_path / "take.csv")) for side in ("left", "right")
    ]
    assert [[each.label for each in timeline.segments] for timeline in found] == [["Left_Front_Kick"], []]


@pytest.mark.parametrize(
    ("names", "message"),
    [
        ("frnt kick,punch", "did you mean .*front_kick"),
        ("wubuquan,punch", "is a routine"),
        ("mae-geri,前蹴り", "same technique"),
        ("mae-geri,front_kick", "same key poses"),
        (" , ", "give from 1 to"),
    ],
)
def test_names_that_cannot_be_chosen_among_are_refused(names, message):
    with pytest.raises(taolu.InputError, match=message):
        taolu.Recognizer(among=names)


def test_a_technique_with_only_a_description_borrows_from_its_like():
    [(steps, essence), *_] = Definitions(shipped(), None).borrowed("shaolin.dingzhou")
    lenders = [name for name in shipped().entries if tuple(shipped().performance(name)) == steps]
    assert any("elbow" in shipped().entries[name].name.lower() for name in lenders)


def test_a_technique_that_a_curator_adds_is_found_with_no_training(tmp_path, monkeypatch):
    monkeypatch.setenv("TAOLU_HOME", str(tmp_path / "home"))
    (tmp_path / "new.yaml").write_text(
        """
strike:
  karate.test_swing:
    name: Test swing
    belongs_to: karate
    limb: arms
    has_key_pose:
      - {to: legs.horse_high, lead_arm: arm.overhead, other_arm: arm.waist}
      - {to: legs.horse_high, lead_arm: arm.hook_behind, move: 0.4, hold: 0.5, swing: true}
"""
    )
    assert run("kg", "import", tmp_path / "new.yaml").exit_code == 0

    from taolu.kg.store import open_store
    from taolu.pipeline.rehearsal import Rehearsal
    from taolu.synthetic.poser import perform

    file = write(perform(Rehearsal(open_store().load(), "karate").good("karate.test_swing")), tmp_path / "take.csv")
    assert "Test swing" in [each.label for each in taolu.recognize(file, style="karate").segments]
    assert taolu.recognize(file, among="left test swing,right test swing,age-uke").label == "left test swing"


def test_reconstruct_has_the_same_timeline():
    timeline, report = taolu.recognize(EXAMPLE, style="karate"), taolu.reconstruct(EXAMPLE, style="karate").report
    assert len(timeline.segments) >= 3
    assert [(each.technique, each.side) for each in timeline.segments] == [
        (each.technique, each.side) for each in report.techniques
    ]
    for segment, spotted in zip(timeline.segments, report.techniques, strict=True):
        assert (segment.start, segment.end) == pytest.approx((spotted.start, spotted.end), abs=0.04)
        assert segment.phases[1].start - 0.01 <= spotted.focus <= segment.phases[1].end + 0.01


@pytest.mark.parametrize("system", ["realtime", "pointnet"])
def test_another_system_is_taught_saved_and_used_by_name(system, lessons, tmp_path, monkeypatch):
    monkeypatch.setitem(SYSTEMS, system, replace(SYSTEMS[system], steps=lambda examples, classes: 40))
    learned = taolu.learn(lessons, tmp_path / "model", system=system)
    assert taolu.recognize(lessons / "left kick/bo/take.csv", model=learned.model).label == "left kick"


def test_videos_that_show_nobody_are_told_by_their_pictures(write_video, tmp_path, unavailable):  # noqa: F811
    rng = np.random.default_rng(0)

    def film(name, stripes):
        picture = np.zeros((96, 96, 3), np.uint8) + rng.integers(0, 90, 3, np.uint8)
        picture[np.s_[::8] if stripes else np.s_[30:60, 30:60]] = 255
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        return write_video([picture] * 15, name.replace("/", "_")).rename(tmp_path / name)

    for number in range(2):
        film(f"lessons/stripes/{number}.mp4", True), film(f"lessons/box/{number}.mp4", False)
    try:
        learned = taolu.learn(tmp_path / "lessons", tmp_path / "model")
    except taolu.TaoluError as error:
        if "network" not in str(error):
            raise
        unavailable(str(error))
    assert learned.system == "skeleton-scene" and "no body" in learned.notes[0]
    timelines = [taolu.recognize(film(f"new{stripes}.mp4", stripes), model=learned.model) for stripes in (True, False)]
    assert [each.label for each in timelines] == ["stripes", "box"] and not timelines[0].segments


def test_a_missing_picture_library_is_named_before_any_video_is_read(tmp_path, monkeypatch):
    for label in "ab":
        (tmp_path / label).mkdir()
        (tmp_path / label / "take.mp4").write_bytes(b"no video, which only opening it would show")
    monkeypatch.setitem(sys.modules, "timm", None)
    picture_model.cache_clear()
    with pytest.raises(taolu.TaoluError, match="--system skeleton does without, needs the train extra"):
        taolu.learn(tmp_path, tmp_path / "model")


def test_a_model_never_replaces_another_file(learned, lessons):
    for out, overwrite, message in [
        (learned.model, False, "already exists"),
        (lessons / "parry/bo/take.csv", True, "not a model"),
    ]:
        before = out.read_bytes()
        with pytest.raises(taolu.InputError, match=message):
            taolu.learn(lessons, out, overwrite=overwrite)
        assert out.read_bytes() == before


def test_a_damaged_model_is_refused(learned, tmp_path):
    tensors, description = load_model(learned.model, "recognizer")
    save_model(tmp_path / "fewer", tensors, description | {"classes": description["classes"][1:]})
    (tmp_path / "cut").write_bytes(learned.model.read_bytes()[:5000])
    for name, message in {"fewer": "it is damaged", "cut": "cannot be read as a model"}.items():
        with pytest.raises(taolu.InputError, match=message):
            taolu.Recognizer(model=tmp_path / name)


def test_another_timeline_is_kept(among, tmp_path):
    first, second = (
        among.recognize(write(performance(name)[0], tmp_path / "take.csv")) for name in ("front_kick", "rising_block")
    )
    places = [save_timeline(each, tmp_path / "out").parent.name for each in (first, first, second)]
    assert places == ["out", "out", "out-2"]


def test_the_commands_keep_the_contract(lessons, tmp_path):
    taught = run("learn", lessons, "--out", tmp_path / "model")
    assert "On held-out performers (ana, bo, cy)" in taught.stdout and " 1 left kick " in taught.stdout
    done = run(
        "recognize",
        tmp_path / "lost.csv",
        lessons / "parry/bo/take.csv",
        "--model",
        tmp_path / "model",
        "--out",
        tmp_path / "out",
    )
    assert done.exit_code == 1 and "lost.csv: there is no such file" in done.stderr
    timeline = json.loads((tmp_path / "out/take/techniques.json").read_text())
    assert timeline["label"] == timeline["segments"][0]["label"] == "parry"
    assert timeline["segments"][0].keys() >= {"start", "end", "confidence"}
