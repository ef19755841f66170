import json
import threading

import psutil

import taolu
from taolu.pipeline import short_reading
from taolu.pipeline.exporting import export
from taolu.workers import readers
from taolu.workers.options import PersonReading
from tests.formats.bodies import observe, standing
from tests.formats.crowds import openpose_frames, table, unnamed_table, zipped

TABLE, MAPPING = unnamed_table()


def test_a_zipped_folder_is_inspected_and_then_converted(service):
    student = service.client()
    job = student.wait(student.upload("/jobs/inspect", ("class.zip", zipped(openpose_frames()))))
    assert job["outcome"]["people"] == 2 and "`fps`" in job["outcome"]["problems"][0]
    assert student.file(job, "inspection.json").json["input"] == "class.zip" and "points.png" in job["files"]
    job = student.wait(student.post("/jobs/convert", recording=job["options"]["recording"], format="CSV", fps=30))
    assert student.file(job, "motion.csv").data.startswith(b"time,")


def test_a_result_is_had_in_another_format(service):
    student = service.client()
    result = student.wait(student.upload("/jobs/reconstruct", ("take.csv", TABLE.encode()), mapping=MAPPING))
    job = student.wait(student.post("/jobs/export", result=result["id"], format="glb"))
    assert student.file(job, "motion.glb").data.startswith(b"glTF")
    student.post("/jobs/export", 422, result=result["id"], format="fbx")
    service.client().post("/jobs/export", 404, result=result["id"], format="glb")


def test_a_note_names_a_field_and_no_flag(service):
    student, file = service.client(), ("take.csv", table(standing(90)).encode())
    job = student.wait(student.upload("/jobs/reconstruct", file, flipped="axes"))
    recording = job["options"]["recording"]
    compared = student.wait(student.post("/jobs/compare", recording=recording, teacher=recording, flipped="axes"))
    for document in (
        student.upload("/checks", file, flipped="axes"),
        student.file(job, "report.json").json,
        student.file(compared, "comparison.json").json["student"],
    ):
        assert any("With `flipped` the body" in note for note in document["notes"])
    assert b"With --flipped" not in student.file(job, "report.html").data


def test_no_option_names_a_path(service, tmp_path):
    (tmp_path / "names.toml").write_text(MAPPING)
    student, file = service.client(), ("take.csv", TABLE.encode())
    student.upload("/checks", file, mapping=MAPPING)
    refusal = student.upload("/checks", file, 422, mapping=str(tmp_path / "names.toml"))
    assert "the mapping needs lines" in refusal["error"]["message"]
    for name in ("smpl_models", "companions"):
        student.upload("/jobs/inspect", file, 422, **{name: "1"})
    assert PersonReading().choices == {"companions": False}


def test_an_amc_comes_with_its_asf(service, shared):
    amc, asf = ((shared / "data/formats/asf_amc" / name).read_bytes() for name in ("11_01.amc", "11.asf"))
    student = service.client()
    for file, fields in (
        (("walk.zip", zipped({"a.amc": amc, "b.asf": asf})), {}),
        (("walk.amc", amc), {"skeleton": asf.decode()}),
    ):
        assert student.wait(student.upload("/jobs/inspect", file, fps=120, **fields))["outcome"]["problems"] == []


def test_checks_parses_no_file_in_the_server(service, monkeypatch):
    student, text = service.client(), table(standing(30))
    monkeypatch.setattr(short_reading, "read_contents", None)
    plain = student.upload("/checks", ("take.csv", text.encode()))
    assert student.upload("/checks", ("take.zip", zipped({"take.csv": text}))) == plain | {"input": "take.zip"}
    refusal = student.upload("/checks", ("take.zip", zipped({"take.csv": "0" * 21_000_000})), 422)
    assert "limit of 20 MB" in refusal["error"]["message"]


def test_a_reader_that_hangs_or_crashes_costs_one_request(service, monkeypatch):
    student, file = service.client(), ("take.csv", table(standing(30)).encode())

    def frozen_reader():
        student.upload("/checks", file)
        [reader] = [each for each in psutil.Process().children() if readers.__name__ in each.cmdline()]
        reader.suspend()
        return reader

    threading.Timer(1, frozen_reader().kill).start()
    assert "broke down" in student.upload("/checks", file, 422)["error"]["message"]
    reader = frozen_reader()
    monkeypatch.setattr(readers, "MOST_SECONDS", 0.1)
    assert "limit of 0.1 s" in student.upload("/checks", file, 422)["error"]["message"]
    assert not reader.is_running()


def test_a_field_that_a_form_repeats_is_not_dropped(idle_service):
    student = idle_service.client()
    assert student.upload("/jobs/reconstruct", export=["glb", "trc"])["options"]["export"] == ["glb", "trc"]
    student.upload("/jobs/reconstruct", expect=422, style=["karate", "changquan"])


def test_a_gltf_opens_no_other_file_even_from_its_own_zip(service, tmp_path):
    export(observe(standing()), tmp_path / "take.glb")
    content = (tmp_path / "take.glb").read_bytes()
    end = 20 + int.from_bytes(content[12:16], "little")
    document = json.loads(content[20:end])
    document["buffers"][0]["uri"] = "take.bin"
    (tmp_path / "take.zip").write_bytes(zipped({"take.gltf": json.dumps(document), "take.bin": content[end + 8 :]}))
    assert taolu.inspect(tmp_path / "take.zip").problems == []
    student = service.client()
    assert student.wait(student.upload("/jobs/inspect", tmp_path / "take.zip"))["outcome"]["problems"]
