import pytest

import taolu
from taolu.pipeline.lesson_list import read_lessons
from tests.recognizer.making import performance, write

CLEAN = "file,label,performer,start,end\na.csv,front kick,Ana,0.5,1.25\nsub/b.csv,punch,Bo,,\n"


@pytest.fixture
def listed(tmp_path):
    for name in ("a.csv", "sub/b.csv"):
        write(performance("front_kick")[0], tmp_path / name)

    def make(text):
        (tmp_path / "lessons.csv").write_bytes(text.encode())
        return tmp_path / "lessons.csv"

    return make


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        "My lessons;;;;\n\nFILE;Label;Performer;Start;End\na.csv;front kick;Ana;0,5;1,25\n;;;;\nsub\\b.csv;punch;Bo\n",
        CLEAN.replace(",", "\t"),
        CLEAN.replace("file,label,performer,start,end", "File name,Class,Person,Start time,Stop (s)"),
        CLEAN.replace("front kick", '"front\nkick"'),
        "remark, label, file, end, start, performer\n"
        '"a, b", front  kick , a.csv, 0:01.25, .5 s, Ana\n, punch, sub/b.csv,,,Bo',
        CLEAN + "a.csv,Front Kick,ana,0.5,1.25\n",
    ],
)
def test_a_list_as_people_save_it_reads_as_the_clean_one(listed, text):
    clean = [lesson[1:] for lesson in read_lessons(listed(CLEAN))]
    assert [lesson[1:] for lesson in read_lessons(listed(text))] == clean
    assert [each[1:] for each in clean] == [("front kick", "Ana", 0.5, 1.25), ("punch", "Bo", None, None)]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("punch", "Front kick", "line 2: .* at least two labels"),
        ("sub/b.csv", "c.csv", "line 3: .*c.csv: there is no such file"),
        ("1.25", "40", r"line 2: its end, 40 s, is outside a.csv, which lasts \d"),
        ("Bo,,", "Bo,30,", "line 3: its start, 30 s, is outside b.csv"),
        ("1.25", "0.2", "line 2: its end, 0.2 s, must come after its start"),
        ("1.25", "0.52", "line 2: it lasts 0.02 s"),
        ("0.5", "-1", "line 2: the start must be a time"),
        ("punch", "", "line 3: its label must have"),
        ("0.5", "0,5", "line 2: it has more cells than the header"),
        ("punch", '"punch', "line 3: a quote is not closed"),
        ("start", "start frame", "must be in seconds"),
        ("label", "name", "must name a `file` and a `label` column"),
        (
            "sub/b.csv,punch,Bo,,",
            "a.csv,punch,Bo,0.5,1.25",
            "line 3: it calls 'punch' what .*line 2 calls 'front kick'",
        ),
        ("sub/b.csv", "lessons.csv", "line 3: lessons.csv: it has no header with keypoint columns"),
    ],
)
def test_a_wrong_row_is_named_before_any_training(listed, tmp_path, monkeypatch, old, new, message):
    monkeypatch.setattr("taolu.recognizer.teaching.teach", None)
    with pytest.raises(taolu.InputError, match=message):
        taolu.learn(listed(CLEAN.replace(old, new)), tmp_path / "model")
    assert not (tmp_path / "model").exists()


def test_folders_give_labels_and_performers_and_each_recording_once(tmp_path):
    wanted = ["kick/ana/1.mp4", "kick/2.bvh", "punch/take/motion.npz"]
    others = ["kick/ana/1.csv", "kick/ana/1.boxes.csv", "kick/._2.bvh", "kick/notes.txt", "punch/take/motion.bvh"]
    for name in [*wanted, *others, "punch/take/report.json", "readme.csv"]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("x")
    found = {
        (each.file.relative_to(tmp_path).as_posix(), each.label, each.performer) for each in read_lessons(tmp_path)
    }
    assert found == set(zip(wanted, ["kick", "kick", "punch"], ["ana", "", ""], strict=True))
