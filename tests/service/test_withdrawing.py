"""What goes with a recording that is deleted or loses its consent, and what stays."""

import threading

import pytest

from taolu.generator.planning import plan_of
from taolu.generator.script import Move
from taolu.kg.store import open_store
from taolu.kg.takes import archive_title, with_take
from taolu.ontology.compiler import compiled
from taolu.ontology.packed_motion import FORMAT, packed
from taolu.school import leases
from taolu.school.backups.files import owned_folders
from taolu.school.jobs import job_home, jobs
from taolu.school.models import MODEL_FILE, model_folder
from taolu.workers.child import perform
from taolu.workers.runner import Runner

METHODS = pytest.mark.parametrize("method", ["PATCH", "DELETE"])


@pytest.fixture
def own_graph(tmp_path, monkeypatch):
    monkeypatch.setenv("TAOLU_HOME", str(tmp_path))


def withdraw(client, recording, method):
    return client.send(method, f"/recordings/{recording}", json={"may_train": False})


def consenting_upload(client):
    return client.upload("/recordings", may_train="true")["id"]


def attach(recording, technique):
    points = plan_of(compiled(open_store().load()), [Move(technique)], from_rest=False).points
    take = {"motion": packed(points), "motion_format": FORMAT, "focus": 0.1}
    take["address"] = f"{archive_title(recording)}, 0 to 2 s"
    open_store().edit(lambda graph: with_take(graph, technique, take), "Attached")


def started(school, job, work=None):
    """Does the work in this process. What it returns ends the job, as a worker does."""
    job = leases.claim(school, job["id"])
    last = work(job) if work else perform(school, job, lambda message: None)
    assert "outcome" in last, last
    return lambda: Runner(school, job.lane, 1, threading.Event())._end(job, last)


def done(school, job, work=None):
    started(school, job, work)()
    return job["id"]


def training_on(school, *recordings):
    def train(job):
        job.folder(school).mkdir(parents=True)
        (job.folder(school) / MODEL_FILE).write_bytes(b"weights")
        used = [{"source": "graph", "id": "a take", "recording": each} for each in recordings]
        outcome = {"kind": "generator", "hash": "", "graph": "", "scores": [], "notes": [], "trained_on": used}
        outcome |= {"passed": True, "compared_with": job.models.get("generator", "shipped")}
        return {"outcome": outcome, "files": [MODEL_FILE]}

    return train


def test_results_that_replay_a_take_go_with_it_and_no_others(own_graph, idle_service):
    school, performer, other = idle_service.school, idle_service.client(), idle_service.client()
    recording, kept = consenting_upload(performer), consenting_upload(performer)
    attach(recording, "karate.gyaku_zuki")
    attach(kept, "karate.age_uke")

    def generate(text):
        return other.post("/jobs/generate", text=text, style="karate")

    replay, unrelated = (done(school, generate(text)) for text in ("gyaku zuki", "age uke"))
    rejudged = done(school, other.post("/jobs/rejudge", result=replay))
    exported, spared = (
        done(school, other.post("/jobs/export", result=each, format="trc")) for each in (rejudged, unrelated)
    )
    assert other.get(f"/jobs/{exported}")["outcome"]["replays"] == [recording]
    assert not performer.get("/jobs")["items"]
    other.send("DELETE", f"/jobs/{rejudged}")
    with school.writing() as connection:  # these two are stored as an earlier taolu left them
        for row in connection.execute(jobs.select().where(jobs.c.id.in_([unrelated, spared]))).all():
            del row.outcome["replays"]
            connection.execute(jobs.update().filter_by(id=row.id).values(outcome=row.outcome))
    end = started(school, late := generate("gyaku zuki"))

    withdraw(performer, recording, "DELETE")
    end()
    assert "withdrawn" in other.wait(late, "failed")["error"]["message"]
    assert {each["id"] for each in other.get("/jobs", state="done")["items"]} == {unrelated, spared}
    assert {each.name for each in (school.folder / "jobs").iterdir()} == {unrelated, spared}
    withdraw(performer, kept, "PATCH")
    assert not other.get("/jobs", state="done")["items"]


@METHODS
def test_weights_that_learned_from_it_are_removed(idle_service, method):
    school, admin = idle_service.school, idle_service.client("admin")
    recording, kept = consenting_upload(admin), consenting_upload(admin)
    clean, tainted = (
        done(school, admin.post("/jobs/retrain", model="generator"), training_on(school, each))
        for each in (kept, recording)
    )
    running = leases.claim(school, admin.post("/jobs/reconstruct", recording=kept)["id"])
    assert running.models == {"generator": tainted}

    withdraw(admin, recording, method)
    late = done(school, admin.post("/jobs/retrain", model="generator"), training_on(school, recording))
    for model in (tainted, late):
        admin.get(f"/jobs/{model}/files/{MODEL_FILE}", 404)
    holders = {file.parent for file in school.folder.rglob(MODEL_FILE)}
    assert holders == {model_folder(school.folder, clean), job_home(school, clean) / "1"}
    with school.reading() as connection:  # a backup must not miss them
        assert {school.folder / each for each, names in owned_folders(connection) if MODEL_FILE in names} == holders
    assert leases.claim(school, running.id).models == {"generator": clean}
    if method == "PATCH":
        admin.send("PATCH", f"/recordings/{recording}", json={"may_train": True})
    for model in (tainted, late):
        admin.send("PUT", "/models/generator/live", 409, json={"id": model})


@METHODS
def test_the_answer_names_only_the_owners_other_copies(idle_service, method):
    student, other, curator = idle_service.client(), idle_service.client(), idle_service.client("curator")
    recording, copy, others = (consenting_upload(each) for each in (student, student, other))
    student.upload("/recordings", ("another.csv", b"1,2"))
    assert withdraw(curator, recording, method).headers["Link"] == f'</api/v1/recordings/{copy}>; rel="duplicate"'
    assert student.get(f"/recordings/{copy}")["may_train"]
    assert "Link" not in withdraw(other, others, method).headers


def test_the_page_names_the_owners_other_copies(visit, service):
    student = service.client()
    recording, copy, _ = (consenting_upload(each) for each in (student, student, service.client()))
    curator = visit("curator", f"archive/{recording}")
    curator.sees("uploaded more than once")
    [link] = curator.page.locator(".notice a").all()
    assert link.get_attribute("href") == f"#/archive/{copy}"
    curator.press("Delete")
    curator.sees("stays as 1 other recording")
