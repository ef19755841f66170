import tempfile
import zipfile

import numpy as np
import pytest

from taolu.errors import InputError
from taolu.formats import files
from taolu.formats import zipped as zips
from taolu.formats.options import ReadOptions
from taolu.formats.reading import read_contents
from tests.formats.bodies import standing
from tests.formats.crowds import openpose_frames, table, write_folder, zipped

AT_30, TABLE = ReadOptions(fps=30), table(standing(3))


def read(tmp_path, content):
    (tmp_path / "take.zip").write_bytes(content)
    return read_contents(tmp_path / "take.zip", AT_30)


@pytest.mark.parametrize("inside", ["", "take/", "take\\", "../"])
def test_a_zip_reads_as_its_folder_and_leaves_nothing(tmp_path, monkeypatch, inside):
    frames = openpose_frames()
    plain = read_contents(write_folder(tmp_path / "take", frames), AT_30)
    monkeypatch.setattr(tempfile, "tempdir", str(write_folder(tmp_path / "scratch", {})))
    litter = {"__MACOSX/._take_000000000000_keypoints.json": "\0", "README.txt": "Frames"}
    found = read(tmp_path, zipped({inside + name: text for name, text in frames.items()} | litter))
    for own, other in zip(found.people, plain.people, strict=True):
        np.testing.assert_array_equal(own.points, other.points)
    assert list((tmp_path / "scratch").iterdir()) == []


@pytest.mark.parametrize(
    ("name", "unpacked"),
    [("D:take.csv", "D_take.csv"), ('a/"b"?.csv', "_b__.csv"), ("a\\Aux.csv", "_Aux.csv"), ("faux.csv", "faux.csv")],
)
def test_a_name_that_windows_refuses_is_unpacked_under_another(tmp_path, monkeypatch, name, unpacked):
    opened, reader = [], zips.read_unadjusted
    monkeypatch.setattr(
        zips, "read_unadjusted", lambda path, options: opened.append(path.name) or reader(path, options)
    )
    assert read(tmp_path, zipped({name: TABLE})).facts.frames == 3
    assert opened == [unpacked]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (zipped({"a.csv": TABLE, "b.csv": TABLE}), "both 'a.csv' and 'b.csv'"),
        (zipped({"one/0.json": "{}", "two/1.json": "{}"}), "several folders"),
        (zipped({"film.mp4": "", "inner.zip": zipped({"a.csv": TABLE})}), "no file of points"),
        (zipped({"a.csv": TABLE}, zipfile.ZIP_BZIP2), "unusual method"),
        (zipped({"a.csv": TABLE})[:-30], "cut short"),
    ],
    ids=range(5),
)
def test_a_zip_of_anything_but_one_recording_is_refused(tmp_path, content, cause):
    with pytest.raises(InputError, match=cause):
        read(tmp_path, content)


def test_what_would_unfold_into_too_much_is_refused_unpacked(tmp_path, monkeypatch):
    large, many = zipped({"a.csv": "0" * 200_000}), zipped(openpose_frames())
    monkeypatch.setattr(zipfile.ZipFile, "open", None)
    monkeypatch.setattr(files, "MAX_BYTES", 100_000)
    monkeypatch.setattr(zips, "MAX_MEMBERS", 20)
    with pytest.raises(InputError, match="its data take"):
        read(tmp_path, large)
    with pytest.raises(InputError, match="limit of 20 files"):
        read(tmp_path, many)
