"""What a user is told of a file that is not as taolu expects, and the options that mend it."""

import numpy as np
import pytest

import taolu
from taolu.errors import InputError
from taolu.formats.options import ReadOptions
from taolu.formats.reading import read_contents, read_file
from taolu.motion.skeleton import MIRROR, POINTS
from tests.cli.test_files import run
from tests.formats.bodies import standing
from tests.formats.crowds import table, zipped

BODY = standing(30)


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (tmp_path / "take.csv").write_text(text)
        return tmp_path / "take.csv"

    return save


def timed(heading, stamps):
    rows = (row.partition(",")[2] for row in table(BODY).splitlines())
    return "".join(f"{stamp},{row}\n" for stamp, row in zip([heading, *stamps], rows, strict=True))


@pytest.mark.parametrize(("flipped", "points"), [("axes", BODY * (1, 1, -1)), ("names", BODY[:, MIRROR])])
def test_a_mirrored_body_is_mended_as_its_note_says(saved, tmp_path, flipped, points):
    assert "--flipped names" in read_file(file := saved(table(points))).notes[0]
    (tmp_path / "take.zip").write_bytes(zipped({"take.csv": table(points)}))
    for each in (file, tmp_path / "take.zip"):
        [person] = read_contents(each, ReadOptions(flipped=flipped)).people
        np.testing.assert_allclose(person.points, BODY)
        assert "mirrored" not in " ".join(person.notes)
    assert "leave it out" in " ".join(taolu.inspect(saved(table(BODY)), flipped=flipped).notes)


@pytest.mark.parametrize(("ending", "metres"), [(" (cm)", 0.01), (" [in]", 0.0254), (" (feet)", 0.3048), ("_mm", 1e-3)])
def test_a_unit_in_the_header_holds(saved, ending, metres):
    header, _, rows = table(BODY / 2 / metres).partition("\n")
    text = ",".join(["time", *(each + ending for each in header.split(",")[1:])]) + "\n" + rows
    np.testing.assert_allclose(read_file(saved(text)).points, BODY / 2, atol=1e-4)
    with pytest.raises(InputError, match="different units"):
        read_file(saved(text.replace(ending, " (m)", 1)))


def test_too_few_known_points_ask_for_all_the_missing_lines(saved, tmp_path):
    file = saved(table(BODY, [name.replace("left", "links").replace("right", "rechts") for name in POINTS]))
    shown = run("inspect", file)
    assert shown.exit_code == 1 and shown.output.count("\n    left_") == shown.output.count("\n    right_") == 6
    with pytest.raises(InputError, match=r'too few points.*--mapping.*right_ankle = "\?"'):
        taolu.convert(file, tmp_path / "out.trc")


@pytest.mark.parametrize("ending", ["csv", "trc", "c3d", "npz"])
def test_the_clock_is_kept(saved, tmp_path, ending):
    taolu.convert(saved(table(BODY)), out := tmp_path / f"out.{ending}", start=0.5)
    np.testing.assert_allclose(read_file(out).times, np.arange(15, 30) / 30, atol=1e-4)


@pytest.mark.parametrize("ending", ["bvh", "c3d"])
def test_a_clock_that_cannot_be_kept_is_spoken_of(saved, tmp_path, ending):
    done = taolu.convert(saved(timed("time", np.arange(30) / 30 - 2)), tmp_path / f"out.{ending}")
    assert any("at -2.000 s on the input's clock" in note for note in done.notes)


def test_inspect_is_truthful_about_rates(saved):
    assert "not used" not in " ".join(taolu.inspect(saved(timed("frame", range(0, 150, 5))), fps=30).notes)
    assert taolu.inspect(saved(timed("time_ms", np.arange(30) * 1000 // 30))).fps == pytest.approx(30, abs=0.03)
    assert len(taolu.inspect(saved(timed("time", np.arange(30) * 8.3))).problems) == 1


def test_iso_timestamps_run_past_midnight(saved):
    stamps = np.datetime64("2024-01-01T23:59:59.500") + 40 * np.arange(30)
    times = read_file(saved(timed("timestamp", stamps))).times
    np.testing.assert_allclose(np.diff(times), 0.04, atol=1e-6)


def test_a_format_is_not_written_under_anothers_ending(saved, tmp_path):
    with pytest.raises(InputError, match="ends in .bvh, but the format glb needs .glb"):
        taolu.convert(saved(table(BODY)), tmp_path / "out.bvh", format="glb")
