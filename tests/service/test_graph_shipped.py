"""Checks, embeddings, playback and attaching, on the shipped graph."""

import io
import json
from dataclasses import replace

import numpy as np
import pytest

import taolu
from taolu.errors import InputError
from taolu.formats.motion_file import save_motion
from taolu.kg.store import open_store
from taolu.motion.skeleton import JOINTS
from taolu.school.jobs import Job, jobs
from taolu.workers.kind import Task
from taolu.workers.kinds import all_kinds
from tests.service.clients import DRILL

PUNCH = "karate.gyaku_zuki"


@pytest.fixture(scope="module")
def drill(tmp_path_factory):
    folder = tmp_path_factory.mktemp("drill")
    result = taolu.reconstruct(DRILL, style="karate")
    result.save(folder / "out")
    return result.motion, folder / "out"


def comparable(report):
    return {name: value for name, value in report.items() if name not in ("input", "likeness")}


@pytest.mark.parametrize("name", ["motion.npz", "motion.bvh"])
def test_a_posted_file_gets_the_report_of_the_command_line(service, drill, name):
    student, file = service.client(), drill[1] / name
    report = student.upload("/checks?style=karate", file)
    assert report["summary"]["passed"] > 0 and report["input"] == name
    assert comparable(report) == comparable(json.loads(taolu.check(file, style="karate").report.model_dump_json()))
    assert not any(service.school.incoming.iterdir())


def test_a_check_follows_a_routine_in_its_style(service, drill):
    report = service.client().upload("/checks?routine=wubuquan", drill[1] / "motion.npz")
    assert (report["style"], report["routine"]["outcome"]) == ("changquan", "other")


def test_json_is_judged_as_the_same_points_in_a_file(service, drill):
    student, positions = service.client(), drill[0].positions[:150].copy()
    listed = positions.tolist()
    listed[9][19:], positions[9, 19:] = [None, [None] * 3, [np.nan] * 3], np.nan
    np.savez(file := io.BytesIO(), positions=positions, joint_names=JOINTS, fps=30)
    report = student.post("/checks", positions=listed, fps=30, style="karate")
    assert report["checks"]
    assert comparable(report) == comparable(student.upload("/checks", ("a.npz", file.getvalue()), style="karate"))


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"positions": [[[0, 0, 0]] * 22] * 70, "fps": 1}, "the limit is 60 s"),
        ({"positions": [[[0, 0, 0]] * 22] * 9, "fps": 30}, "too few points"),
        ({"positions": [[[0, 0, 0]] * 22] * 9}, "`fps`"),
        ({"positions": [[[0, 0, 0]] * 21], "fps": 30}, "all 22 joints"),
        ({"positions": [[None] * 22] * 9, "fps": 30}, "no point is seen"),
        ({"positions": [[[0, 0, 0]]], "joint_names": ["tail"], "fps": 30}, "joint_names"),
        ({"positions": [], "style": "ballet"}, "there is no style"),
    ],
)
def test_bad_json_is_refused(service, body, cause):
    assert cause in service.client().post("/checks", 422, **body)["error"]["message"]


def test_bad_files_are_refused(service, drill, tmp_path):
    student, motion = service.client(), drill[0]
    for wrong in ({"fps": 2}, {"fps": 1e9}, {"offsets": 0 * motion.offsets}, {"floor": 1e300}):
        save_motion(replace(motion, **wrong), tmp_path / "wrong.npz")
        student.upload("/checks", tmp_path / "wrong.npz", 422)
    np.savez_compressed(bomb := io.BytesIO(), positions=np.zeros(3_000_000))
    assert "20 MB" in student.upload("/checks", ("big.npz", bomb.getvalue()), 422)["error"]["message"]
    assert "not a 3D motion" in student.upload("/checks", DRILL, 422)["error"]["message"]


def test_embeddings_answer_and_name_their_model(service):
    student = service.client()
    similar = student.get(f"/graph/entries/{PUNCH}/similar", among="karate", limit=3)
    assert similar["model"] and all("karate" in each["entry"]["styles"] for each in similar["items"])
    guesses = student.get(f"/graph/entries/{PUNCH}/suggestions", relation="counters", limit=2)["items"]
    assert len(guesses) == 2 and all(PUNCH in (each["subject"]["id"], each["object"]["id"]) for each in guesses)


def test_a_technique_plays_from_its_key_poses(service):
    played = service.client().get(f"/graph/entries/{PUNCH}/motion")
    points = np.reshape(played["frames"], (-1, len(played["joints"]), 3))
    wrist, shoulder = (
        points[round(played["focus"] * played["fps"]), JOINTS.index(f"left_{part}")] for part in ("wrist", "shoulder")
    )
    assert played["source"] == "key poses" and np.linalg.norm(wrist - shoulder) > 480


def runner_of(service, job):
    """Each call is another attempt, in this process."""
    with service.school.reading() as connection:
        job = Job.model_validate(connection.execute(jobs.select().filter_by(id=job["id"])).one())
    kind = all_kinds()[job.kind]
    return lambda: kind.run(Task(service.school, job, kind.options.model_validate(job.options), lambda *_: None))


@pytest.mark.parametrize(("method", "cause"), [("DELETE", "no such recording"), ("PATCH", "consent")])
def test_attaching_needs_consent_happens_once_and_ends_with_it(idle_service, drill, method, cause):
    student, curator, store = idle_service.client(), idle_service.client("curator"), open_store()
    before = store.load().hash
    recording = student.upload("/recordings", ("Li Wei.npz", (drill[1] / "motion.npz").read_bytes()))
    asked, address = (
        {"recording": recording["id"], "technique": "karate.zenkutsu_dachi"},
        f"/recordings/{recording['id']}",
    )
    assert "consent" in curator.post("/jobs/attach", 422, **asked)["error"]["message"]
    student.send("PATCH", address, json={"may_train": True})
    attempt = runner_of(idle_service, curator.post("/jobs/attach", **asked))
    outcome = attempt()
    versions = store.history()
    assert attempt() == outcome | {"notes": []} and store.history() == versions
    assert versions[-1].author == curator.person.name and "Li Wei" not in store.load().to_json()
    assert student.get(f"/graph/entries/{asked['technique']}/motion")["recording"] == outcome["entry"]

    idle_service.client().send("DELETE", address, 404)
    assert store.load().hash == outcome["graph"]
    assert student.get("/graph/diff", old=before)["entries"][0]["after"]["motion"] == "…"
    motion = store.load().entities[outcome["entry"]]["motion"]
    student.send(method, address, json={"may_train": False})
    assert student.get("/graph")["graph"] == before
    assert motion not in store.snapshot(outcome["graph"]).to_json()
    with pytest.raises(InputError, match=cause):
        attempt()
