"""Which model is live, and what a retraining may learn from. Jobs are done by hand here, in this process."""

import numpy as np
import pytest
import torch

from taolu.formats.motion_file import save_motion
from taolu.kg.embedding import tuning
from taolu.kg.store import open_store
from taolu.kg.takes import archive_title, with_take
from taolu.ontology.packed_motion import packed
from taolu.school import leases
from taolu.school.database import new_id
from taolu.school.jobs import find_job
from taolu.school.models import add_model, live_file, model_file
from taolu.synthetic.drills import random_drill
from taolu.synthetic.exact import exact_motion
from taolu.workers import training_material
from taolu.workers.child import perform
from taolu.workers.kind import Task
from taolu.workers.kinds import retrain
from tests.service.clients import DRILL


@pytest.fixture
def admin(idle_service):
    return idle_service.client("admin")


@pytest.fixture
def trained(idle_service, admin):
    """Record a generator as if a job had made it just now."""

    def add(passed=True, recordings=(), compared_with=None):
        used = [{"source": "recording", "id": each, "recording": each} for each in recordings]
        values = {"kind": "generator", "hash": "", "graph": "", "scores": [], "notes": [], "trained_on": used}
        values |= {"passed": passed, "compared_with": compared_with or live(admin)}
        with idle_service.school.writing() as connection:
            return add_model(connection, new_id(), values).id

    return add


def live(admin, kind="generator"):
    [model] = [each["id"] for each in admin.get("/models", kind=kind)["items"] if each["live"]]
    return model


def make_live(admin, model, expect=None):
    admin.send("PUT", "/models/generator/live", expect, json={"id": model})


def withdraw(admin, recording):
    admin.send("PATCH", f"/recordings/{recording}", json={"may_train": False})


def do(school, job):
    job = leases.claim(school, job["id"])
    last = perform(school, job, lambda message: None)
    assert "outcome" in last, last
    with school.writing() as connection:
        leases.complete(connection, job, last["outcome"], last["files"])
        if job.kind == "retrain":
            retrain.record(connection, job.model_copy(update=last), job.folder(school))
        return find_job(connection, job.id)


def test_rolling_back_passes_over_a_rejected_model_and_ends_at_the_shipped_one(admin, trained):
    first, rejected, second = trained(), trained(passed=False), trained()
    assert live(admin) == second and live(admin, "recognizer") == "shipped"
    make_live(admin, rejected, 409)
    assert [admin.post("/models/generator/rollback")["id"] for _ in range(2)] == [first, "shipped"]
    admin.post("/models/generator/rollback", 409)
    make_live(admin, second)
    assert live(admin) == second
    admin.send("PUT", "/models/recognizer/live", 404, json={"id": second})


def test_a_model_does_not_replace_one_that_it_was_not_compared_with(admin, trained):
    first = trained()
    trained(compared_with="shipped")
    assert live(admin) == first
    assert "another went live" in admin.get("/models")["items"][0]["notes"][0]


def test_a_model_that_learned_from_a_withdrawn_recording_never_goes_live_again(admin, trained):
    recording = admin.upload("/recordings", may_train="true")["id"]
    tainted, clean = trained(recordings=[recording]), trained()
    withdraw(admin, recording)
    trained(recordings=[recording])  # withdrawn while it was being trained
    assert live(admin) == clean
    assert admin.get("/models")["items"][2]["trained_on"][0]["withdrawn"]
    make_live(admin, tainted, 409)
    assert admin.post("/models/generator/rollback")["shipped"]


@pytest.mark.parametrize("method", ["PATCH", "DELETE"])
def test_a_live_model_is_rolled_back_when_its_recording_is_withdrawn(admin, trained, method):
    recording = admin.upload("/recordings", may_train="true")["id"]
    clean, *_ = trained(), trained(recordings=[recording]), trained(recordings=[recording])
    admin.send(method, f"/recordings/{recording}", json={"may_train": False})
    assert live(admin) == clean


def test_a_job_keeps_the_model_that_it_started_with(idle_service, admin, trained):
    school, first = idle_service.school, trained()
    job = leases.claim(school, admin.upload("/jobs/reconstruct")["id"])
    trained()
    with school.writing() as connection:
        leases.count_loss(connection, job)
        connection.exec_driver_sql("UPDATE jobs SET not_before = NULL")
    job = leases.claim(school, job.id)
    assert Task(school, job, None, print).model_file("generator") == model_file(school, first)
    admin.send("DELETE", f"/models/generator/{first}", 409)
    admin.post(f"/jobs/{job.id}/cancel")
    admin.send("DELETE", f"/models/generator/{first}", 204)
    admin.send("DELETE", f"/models/generator/{live(admin)}", 409)


def test_only_recordings_that_still_consent_are_gathered(idle_service, admin, tmp_path):
    points = random_drill(np.random.default_rng(0), 30)[:60]
    save_motion(exact_motion(points, 30), file := tmp_path / "motion.npz")
    kept, withdrawn, deleted = (admin.upload("/recordings", file, may_train="true")["id"] for _ in range(3))
    admin.upload("/recordings", file)
    graph = open_store().load()
    for number, recording in enumerate((kept, withdrawn, deleted)):
        take = {"motion": packed(points[number:, :25]), "address": f"{archive_title(recording)}, 0 to 2 s"}
        graph = with_take(graph, "front_kick", take)
    withdraw(admin, withdrawn)
    admin.send("DELETE", f"/recordings/{deleted}")

    material = training_material.gather(Task(idle_service.school, None, None, lambda *_: None), graph)
    assert [each.id for each in material.shown] == [kept]
    assert [recording for name, recording in material.origins.items() if name in material.graph.entities] == [kept]


def test_a_curators_correction_becomes_a_mark_to_learn(service):
    curator = service.client("curator")
    job = curator.wait(curator.upload("/jobs/reconstruct", DRILL, style="karate", may_train="true"))
    added = {"action": "add", "technique": "karate.age_uke", "side": "right", "start": 1, "end": 2}
    curator.wait(curator.post("/jobs/rejudge", result=job["id"], corrections=[added]))
    sources = training_material._sources(Task(service.school, None, None, print), {job["options"]["recording"]})
    [(file, [mark])] = [(file, marks) for recording, file, marks in sources if recording == job["options"]["recording"]]
    assert file.is_file() and mark[:2] == ("karate.age_uke", "right")
    assert mark[2:] == pytest.approx((1, 2), abs=0.05)


def test_embeddings_go_live_only_if_they_are_no_worse(idle_service, admin, monkeypatch):
    school, damage = idle_service.school, [0.0, 1.0]

    def damaged(shipped, *_):
        with torch.no_grad():
            shipped.network.scales.mul_(1 - damage.pop(0))
        return shipped

    monkeypatch.setattr(tuning, "tune", damaged)
    same, worse = (do(school, admin.post("/jobs/retrain", model="embeddings")) for _ in range(2))
    assert same.outcome["went_live"] and not worse.outcome["went_live"]
    assert worse.outcome["compared_with"] == live(admin, "embeddings") == same.id
    assert worse.outcome["scores"][0]["worse"] and "it is worse at" in worse.outcome["notes"][0]
    admin.send("DELETE", f"/jobs/{same.id}")
    assert live_file(school, "embeddings").is_file()
