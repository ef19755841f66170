import io
import json
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import av
import numpy as np
import pytest

import taolu
from taolu.api.server import running_app
from taolu.school import leases
from taolu.school.jobs import Failure, jobs
from taolu.workers.child import perform
from tests.service.clients import DRILL, EXAMPLES, Service, settings_in


def files_in(school):
    return [
        file
        for name in ("recordings", "jobs", "incoming")
        for file in (school.folder / name).rglob("*")
        if file.is_file()
    ]


def test_a_job_gives_what_python_gives(service):
    student = service.client()
    job = student.wait(student.upload("/jobs/reconstruct", expect=202, style="karate", height="1.75"))
    direct = taolu.reconstruct(DRILL, style="karate", height=1.75)
    report = student.file(job, "report.json").json
    assert report["input"] == "karate_drill.csv"
    assert [each["verdict"] for each in report["checks"]] == [each.verdict for each in direct.report.checks]
    assert (job["outcome"]["graph"], job["outcome"]["model"]) == (direct.report.graph, direct.report.model)
    positions = np.load(io.BytesIO(student.file(job, "motion.npz").data))["positions"]
    assert positions == pytest.approx(direct.motion.positions, abs=1e-3)
    assert student.file(job, "report.html").mimetype == "text/html"
    student.get(f"/jobs/{job['id']}/files/school.sqlite", 404)


def test_a_floor_and_a_turn_can_be_given(service, tmp_path):
    student = service.client()
    taolu.reconstruct(DRILL, end=1).save(tmp_path)
    job = student.wait(student.upload("/jobs/reconstruct", tmp_path / "motion.npz", floor="-0.25"))
    assert np.load(io.BytesIO(student.file(job, "motion.npz").data))["floor"] == -0.25
    video = tmp_path / "sideways.mp4"
    student.upload("/jobs/reconstruct", write_sideways(video), expect=422, turn="45")
    job = student.wait(student.upload("/jobs/reconstruct", video, turn="90"))
    assert student.file(job, "report.json").json["video"]["turn"] == 90


def write_sideways(path):
    with av.open(EXAMPLES / "wubuquan.mp4") as source, av.open(path, "w") as target:
        stream = target.add_stream("libx264", rate=30)
        stream.cctx.width, stream.cctx.height = source.streams.video[0].cctx.height, source.streams.video[0].cctx.width
        for frame in islice(source.decode(video=0), 6):
            turned = np.rot90(frame.to_ndarray(format="rgb24")).copy()
            target.mux(stream.encode(av.VideoFrame.from_ndarray(turned, "rgb24")))
        target.mux(stream.encode())
    return path


def test_the_page_of_a_video_finds_the_original(service):
    student = service.client()
    job = student.wait(student.upload("/jobs/reconstruct", EXAMPLES / "wubuquan.mp4", end="1.5"))
    address = f"recordings/{job['options']['recording']}/original"
    assert f"../../../{address}" in student.file(job, "report.html").text
    part = student.send("GET", f"/{address}", 206, {"Range": "bytes=4-7"})
    assert (part.data, part.mimetype) == (b"ftyp", "video/mp4")


def test_correcting_generating_and_recognising(service):
    student = service.client()
    recording = student.upload("/recordings")["id"]
    corrected = student.post("/jobs/correct", recording=recording, style="karate")
    generated = student.post("/jobs/generate", text="horse stance", style="changquan")
    named = student.post("/jobs/recognize", recording=recording, style="karate")
    assert student.wait(corrected)["outcome"]["nature"] == "corrected"
    assert student.wait(generated)["outcome"]["nature"] == "generated"
    timeline = student.file(student.wait(named), "techniques.json").json
    assert timeline["input"] == "karate_drill.csv" and len(timeline["segments"]) > 3


def test_a_learned_model_names_other_parts(service):
    teacher, other = service.client("curator"), service.client()
    recording = teacher.upload("/recordings")["id"]
    lessons = [
        {"recording": recording, "label": label, "start": at, "end": at + 2} for label, at in (("one", 1), ("two", 9))
    ]
    learned = teacher.wait(teacher.post("/jobs/learn", lessons=lessons, system="skeleton-frozen"))
    assert learned["files"] == ["model.safetensors"]
    named = teacher.wait(teacher.post("/jobs/recognize", recording=recording, model=learned["id"], start=9, end=11))
    assert named["outcome"]["label"] == "two"
    other.upload("/jobs/recognize", expect=404, model=learned["id"])
    assert other.get("/recordings")["items"] == []


def test_learning_from_another_persons_recording_needs_consent(idle_service):
    teacher, student = idle_service.client("curator"), idle_service.client()
    recording = student.upload("/recordings")["id"]
    lessons = [{"recording": recording, "label": label} for label in "ab"]
    assert "consent" in teacher.post("/jobs/learn", 422, lessons=lessons)["error"]["message"]
    student.send("PATCH", f"/recordings/{recording}", json={"may_train": True})
    learned, own = (each.post("/jobs/learn", 202, lessons=lessons) for each in (teacher, student))
    (folder := (job := leases.claim(idle_service.school, learned["id"])).folder(idle_service.school)).mkdir(
        parents=True
    )
    with idle_service.school.writing() as connection:
        leases.complete(connection, job, {}, ["model.safetensors"])

    student.send("PATCH", f"/recordings/{recording}", json={"may_train": False})
    assert "withdrawn" in teacher.wait(learned, "failed")["error"]["message"]
    assert student.get(f"/jobs/{own['id']}")["state"] == "queued"
    idle_service.school.sweep()
    assert not folder.exists()
    teacher.post(f"/jobs/{job.id}/retry")
    assert (
        "consent"
        in perform(idle_service.school, leases.claim(idle_service.school, job.id), print)["failure"]["message"]
    )


def test_a_bad_file_fails_by_its_own_name_and_can_be_retried(service):
    student = service.client()
    job = student.wait(student.upload("/jobs/reconstruct", ("my form.mp4", b"no video")), "failed")
    assert job["error"]["code"] == "input" and job["error"]["message"].startswith("my form.mp4: ")
    assert str(service.school.folder) not in json.dumps(job)
    student.get(f"/jobs/{job['id']}/files/report.json", 409)
    assert student.wait(student.post(f"/jobs/{job['id']}/retry"), "failed")["attempt"] == 2


def test_a_playlist_opens_no_other_file(service):
    student = service.client()
    playlist = f"ffconcat version 1.0\nfile '{EXAMPLES / 'wubuquan.mp4'}'\n".encode()
    job = student.wait(student.upload("/jobs/reconstruct", ("list.mp4", playlist)), "failed")
    assert "not a video" in job["error"]["message"]


def test_a_pickle_in_a_motion_file_is_not_loaded(service, tmp_path):
    class Trap:
        def __reduce__(self):
            return (tmp_path / "sprung").touch, ()

    np.savez(content := io.BytesIO(), positions=np.array([Trap()]), format_version=np.array([Trap()]))
    student = service.client()
    student.wait(student.upload("/jobs/reconstruct", ("motion.npz", content.getvalue())), "failed")
    assert not (tmp_path / "sprung").exists()


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"file": str(DRILL)}, "send the file itself"),
        ({"recording": str(DRILL)}, "recording"),
        ({"style": "karate"}, "send a file"),
        ({"recording": "0" * 24, "weights": "weights.safetensors"}, "weights"),
    ],
)
def test_a_client_cannot_name_a_path(idle_service, fields, cause):
    assert cause in idle_service.client().send("POST", "/jobs/reconstruct", 422, data=fields).json["error"]["message"]


@pytest.mark.parametrize(
    "fields", [{"style": "karatay"}, {"height": "175"}, {"start": "5", "end": "2"}, {"lineage": "x"}]
)
def test_an_evident_mistake_is_refused_before_the_file_is_archived(idle_service, fields):
    assert "--" not in idle_service.client().upload("/jobs/reconstruct", expect=422, **fields)["error"]["message"]
    assert files_in(idle_service.school) == []


def test_resubmitting_with_a_key_gives_one_job_and_one_recording(idle_service):
    student, key = idle_service.client(), {"Idempotency-Key": "first"}
    with ThreadPoolExecutor(4) as pool:
        ids = set(pool.map(lambda _: student.upload("/jobs/reconstruct", headers=key)["id"], range(8)))
    assert len(ids) == len(student.get("/recordings")["items"]) == len(files_in(idle_service.school)) == 1
    student.upload("/jobs/reconstruct", expect=200, headers=key)
    student.upload("/jobs/reconstruct", expect=409, headers=key, style="karate")
    student.upload("/jobs/reconstruct", ("other.csv", b"other"), expect=409, headers=key)
    assert idle_service.client().upload("/jobs/reconstruct", expect=202, headers=key)["id"] not in ids


def test_paging_neither_skips_nor_repeats_while_jobs_arrive(idle_service):
    student = idle_service.client()
    made = [student.post("/jobs/generate", text=f"text {number}")["id"] for number in range(5)]
    seen, page = [], student.get("/jobs", limit=2)
    while True:
        seen += [job["id"] for job in page["items"]]
        student.post("/jobs/generate", text="late")
        if not page["next"]:
            break
        page = student.get("/jobs", limit=2, before=page["next"])
    assert seen == made[::-1]


def test_cancelling_and_retrying_move_only_from_their_own_states(idle_service):
    student = idle_service.client()
    path = f"/jobs/{student.post('/jobs/generate', text='punch')['id']}"
    student.post(f"{path}/retry", 409)
    assert student.post(f"{path}/cancel")["state"] == "cancelled"
    student.post(f"{path}/cancel", 409)
    assert student.post(f"{path}/retry")["state"] == "queued"
    student.send("DELETE", path, 204)
    student.get(path, 404)


def test_only_the_latest_attempt_can_end_a_job(idle_service):
    student, school = idle_service.client(), idle_service.school
    job_id = student.post("/jobs/generate", text="punch")["id"]
    first = leases.claim(school, job_id)
    assert leases.claim(school, job_id) is None
    with school.writing() as connection:
        connection.execute(jobs.update().values(lease=0))
    leases.reclaim_lost(school)
    second = leases.claim(school, job_id)
    assert not leases.renew(school, first, "", 0)
    with school.writing() as connection:
        assert not leases.complete(connection, first, {}, [])
        assert leases.complete(connection, second, {"by": 2}, [])
        assert not leases.fail(connection, second, Failure(code="input", message="late"))
    assert student.get(f"/jobs/{job_id}")["outcome"] == {"by": 2}


def test_limits_refuse_and_leave_nothing_behind(tmp_path):
    with running_app(settings_in(tmp_path, upload_megabytes=1, most_queued_each=1, most_queued=2), 0) as app:
        service = Service(app)
        first, second, third = (service.client() for _ in range(3))
        assert first.upload("/recordings", ("big.mp4", bytes(1_000_001)), 413)["error"]["code"] == "too-large"
        first.upload("/recordings", ("run.exe", b"MZ"), 422)
        first.upload("/recordings", ("empty.mp4", b""), 422)
        first.upload("/jobs/reconstruct", expect=422, height="tall")
        first.post("/jobs/generate", text="punch")
        assert first.upload("/jobs/reconstruct", expect=429)["error"]["code"] == "busy"
        second.post("/jobs/generate", text="punch")
        third.post("/jobs/generate", 429, text="punch")
        assert files_in(service.school) == []


def test_deleting_a_recording_removes_its_results_and_every_file(service):
    student, teacher = service.client(), service.client("curator")
    own = student.wait(student.upload("/jobs/reconstruct"))
    recording = own["options"]["recording"]
    teachers = teacher.wait(teacher.post("/jobs/recognize", recording=recording))

    def its_files():
        return [file for file in files_in(service.school) if {recording, own["id"], teachers["id"]} & set(file.parts)]

    assert len(its_files()) >= 6
    student.send("DELETE", f"/recordings/{recording}", 204)
    assert its_files() == []
    teacher.get(f"/jobs/{teachers['id']}", 404)


def test_a_curators_new_reconstruction_leaves_rulings_and_the_style_counting(service):
    student, teacher = service.client(), service.client("curator")
    first = student.wait(student.upload("/jobs/reconstruct", style="karate"))
    recording = first["options"]["recording"]

    def counted():
        return [each["job"] for each in student.get("/reports", counted="true", style="Karate")["items"]]

    teacher.wait(teacher.post("/jobs/reconstruct", recording=recording))
    assert counted() == [first["id"]]
    ruling = {"action": "dispute", "check": 0, "reason": "It was hidden."}
    ruled = teacher.wait(teacher.post("/jobs/rejudge", result=first["id"], corrections=[ruling]))
    teacher.wait(teacher.post("/jobs/reconstruct", recording=recording, style="karate"))
    assert counted() == [ruled["id"]]
    for misspelt in ({"style": "karatay"}, {"rule": "karate.nothing"}):
        student.get("/reports/failures", 422, **misspelt)
