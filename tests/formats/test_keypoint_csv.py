import re

import numpy as np
import pytest

from taolu.errors import InputError
from taolu.formats.keypoint_csv import write_keypoints
from taolu.formats.options import ReadOptions
from taolu.formats.reading import read_contents, read_file
from taolu.motion.skeleton import INDEX, both
from tests.formats.bodies import filmed, observe, standing

PIXELS = filmed(standing())
PIXELS[3, INDEX["left_wrist"]] = PIXELS[:, INDEX["spine1"]] = np.nan
CLEAN = observe(PIXELS, np.where(np.isnan(PIXELS[..., 0]), 1, 0.75))


@pytest.fixture
def reread(tmp_path):
    """Write an observation, change the file's text, and read it."""

    def run(change=str, observation=CLEAN, fps=None):
        path = tmp_path / "points.csv"
        write_keypoints(observation, path)
        path.write_bytes(change(path.read_text()).encode())
        return read_file(path, fps)

    return run


def by_rows(change):
    return lambda text: "\n".join(map(",".join, change([line.split(",") for line in text.splitlines()]))) + "\n"


def by_headings(change):
    return by_rows(lambda rows: [list(map(change, rows[0])), *rows[1:]])


def with_cell(line, heading, value):
    def change(rows):
        rows[line - 1][rows[0].index(heading)] = value
        return rows

    return by_rows(change)


def with_clock(heading, step):
    return by_rows(
        lambda rows: [[f"{(n - 1) * step:.4f}" if n else heading, *row[1:]] for n, row in enumerate(rows)],
    )


def without(pattern):
    return by_rows(
        lambda rows: [
            [cell for cell, name in zip(row, rows[0], strict=True) if not re.match(pattern, name)] for row in rows
        ]
    )


SAME = {
    "clean": str,
    "bom and crlf": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "no last line end": str.rstrip,
    "semicolons": lambda text: text.replace(",", ";"),
    "decimal commas": lambda text: "sep=;\n" + text.replace(",", ";").replace(".", ","),
    "quoted decimal commas": by_rows(lambda rows: [[f'"{cell.replace(".", ",")}"' for cell in row] for row in rows]),
    "tabs": lambda text: text.replace(",", "\t"),
    "aligned with spaces": by_rows(lambda rows: [["  ".join(cell or "NaN" for cell in row)] for row in rows]),
    "spaces": lambda text: text.replace(",", " , "),
    "titles and footer": lambda text: f"Kata, take 2\n\n{text}Exported by hand\n# 12 rows\n",
    "blank rows": lambda text: text.replace("\n", "\n\n,,,\n"),
    "header repeated": lambda text: text + text,
    "trailing commas": lambda text: text.replace("\n", ",\n"),
    "upper case": str.upper,
    "camel case": by_headings(lambda name: ".".join(name.title().rsplit("_", 1)).replace("_", "")),
    "units": by_headings(lambda name: re.sub("(_[xy])$", r"\1 (px)", name).replace("time", "Time (s)")),
    "confidence": by_headings(lambda name: name.replace("score", "confidence")),
    "columns reversed": by_rows(lambda rows: [row[::-1] for row in rows]),
    "remarks": by_rows(lambda rows: [[*rows[0], "remark"], *([*row, '"low,\nslow"'] for row in rows[1:])]),
    "speeds, contacts and world landmarks": by_rows(
        lambda rows: [
            [*rows[0], "nose_v", "left_foot_state", "world_nose_x", "world_nose_y"],
            *([*row, "7", "0", "0.1", "0.2"] for row in rows[1:]),
        ]
    ),
    "rows reversed": by_rows(lambda rows: [rows[0], *rows[:0:-1]]),
    "row repeated": by_rows(lambda rows: [*rows, rows[4]]),
    "NA": with_cell(5, "left_wrist_x", "NA"),
    "named milliseconds": with_clock("time_ms", 1000 / 30),
    "evident milliseconds": with_clock("time", 1000 / 30),
}


@pytest.mark.parametrize("change", SAME.values(), ids=SAME)
def test_files_as_people_save_them_read_like_a_clean_one(reread, change):
    observation = reread(change)
    np.testing.assert_array_equal(observation.points, CLEAN.points)
    np.testing.assert_array_equal(observation.scores, CLEAN.scores)
    np.testing.assert_allclose(observation.times, CLEAN.times, atol=1e-5)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: text[:-40], r"line 13 has \d+ cells.*cut short"),
        (lambda text: text[:-3], "line 13 ends in '0.7'.*cut short"),
        (lambda text: text[: text.index("\n")], "no rows"),
        (lambda text: text.replace(".", ","), "line 2 has .*decimal commas"),
        (lambda text: text.replace("nose_", "Head "), r"\('head_x'\) and .*\('Head x'\) hold the same"),
        (lambda text: text.replace("time", "when"), "no `time` column"),
        (lambda text: text.replace("_", "q"), "not those of a person.*--mapping"),
        (lambda text: text.replace("_x", "_a"), "no pelvis_x"),
        (lambda text: re.sub("_[a-z]+,", "1,", text).replace("score", ""), "no header"),
        (without("nose_y"), "no nose_y"),
        (with_cell(4, "nose_x", "inf"), "line 4: 'nose_x' is inf"),
        (with_cell(4, "nose_x", "12px"), "line 4: 'nose_x' is '12px'"),
        (with_cell(4, "nose_x", '"1,234"'), "line 4: 'nose_x' is '1,234'.*decimal mark"),
        (with_cell(4, "nose_x", '"12'), "line 4 has a quote"),
        (with_cell(4, "nose_score", "87"), "line 4: 'nose_score' is 87; scores go from 0 to 1"),
        (with_cell(4, "time", ""), "line 4: 'time' is blank"),
        (with_cell(4, "time", "#VALUE!"), "line 4: 'time' is '#VALUE!'"),
        (with_cell(4, "time", "0"), "lines 2 and 4 both have the time 0"),
        (with_clock("time", 1), "no frame rate.*--fps"),
        (with_clock("frame", 2), "no frame rate.*--fps"),
        (with_clock("time", 5), "rises by 5 a row"),
    ],
)
def test_doubtful_files_are_refused_with_the_cause(reread, change, cause):
    with pytest.raises(InputError, match=cause):
        reread(change)


def test_other_encodings_are_refused(tmp_path):
    (tmp_path / "points.csv").write_text("time,nose_x,nose_y\n0,1,2\n", encoding="utf-16")
    with pytest.raises(InputError, match="UTF-8"):
        read_file(tmp_path / "points.csv")


def test_a_clean_file_needs_no_notes(reread):
    assert reread().notes == ()


def test_frame_numbers_take_the_given_rate(reread):
    assert reread(with_clock("Frame", 1), fps=50).times[-1] == 0.22


def test_uneven_times_are_kept(reread):
    assert reread(with_cell(13, "time", "2.5")).times[-1] == 2.5


def test_unknown_points_are_named(reread):
    observation = reread(lambda text: text.replace("nose", "left_ear"))
    assert not observation.seen[:, INDEX["nose"]].any()
    assert observation.notes == ("Points that taolu does not know were ignored: 'left_ear'.",)


def test_half_a_point_is_unseen(reread):
    observation = reread(with_cell(2, "nose_y", ""))
    assert np.isnan(observation.points[0, INDEX["nose"]]).all()
    assert "an axis blank" in observation.notes[0]


@pytest.mark.parametrize("body", [standing(), filmed(standing())], ids=["3D", "2D"])
@pytest.mark.parametrize("stand_in", [0, -1])
def test_a_stand_in_for_not_found_is_unseen(reread, body, stand_in):
    points = body.copy()
    points[:, INDEX["pelvis"]] = points[2, INDEX["nose"]] = stand_in
    observation = reread(observation=observe(points))
    assert np.array_equal(observation.seen, (points != stand_in).any(-1))
    assert "unseen: 13" in observation.notes[0]


@pytest.mark.parametrize("hidden", [[], both("hip")])
def test_a_root_relative_pelvis_is_real(reread, hidden):
    points = (standing() - standing()[:, :1]).round(4)
    points[:, hidden] = np.nan
    np.testing.assert_array_equal(reread(observation=observe(points)).points, points)


def test_z_must_be_given_for_every_point_or_none(reread):
    with pytest.raises(InputError, match="pelvis has z and nose has none"):
        reread(without("nose_z"), observe(standing()))


def test_a_z_of_zeros_is_no_depth(reread):
    assert not reread(observation=observe(np.dstack([PIXELS, PIXELS[..., 0] * 0]))).is_3d


@pytest.mark.parametrize("points", [PIXELS / 1000, np.dstack([filmed(standing()) / 1000, standing()[..., 2]])])
def test_fractions_of_the_picture_are_refused(reread, points):
    with pytest.raises(InputError, match="not pixels"):
        reread(observation=observe(points))


def test_pixels_with_y_up_are_set_upright_unless_y_is_said_to_point_down(reread, tmp_path):
    found = reread(observation=observe(plotted := PIXELS * (1, -1) + (0, 1000)))
    np.testing.assert_allclose(found.points - found.points[0, 0], PIXELS - PIXELS[0, 0], atol=0.02)
    assert "--up -y" in found.notes[0]
    (kept,) = read_contents(tmp_path / "points.csv", ReadOptions(up="-Y")).people
    np.testing.assert_allclose(kept.points, plotted, atol=0.01)


def test_a_body_that_lies_with_its_head_a_little_lower_is_kept(reread):
    lying = PIXELS @ [[-0.3, 0.95], [-0.95, -0.3]] + 1500
    np.testing.assert_allclose(reread(observation=observe(lying)).points, lying, atol=0.01)


def test_millimetres_are_converted(reread):
    np.testing.assert_allclose(reread(observation=observe(standing() * 1000)).points, standing(), atol=1e-9)


def test_a_file_with_nobody_in_it_is_refused(reread):
    with pytest.raises(InputError, match="no point is seen"):
        reread(observation=observe(PIXELS * 0))


def test_real_keypoints_read_as_numpy_reads_them(shared):
    path = shared / "data/video/real/baduanjin2_draw_bow.csv"
    table, observation = np.genfromtxt(path, delimiter=",", names=True), read_file(path)
    np.testing.assert_array_equal(observation.points[:, INDEX["left_heel"], 1], table["left_heel_y"])
    assert observation.notes == ()


@pytest.mark.parametrize("face", ["0:00:{:06.3f}", "13:59:{:06.3f}", "07:{:04.1f}"])
def test_times_may_be_written_as_on_a_clock(reread, face):
    def as_clock(rows):
        return [rows[0], *([face.format(n / 2), *row[1:]] for n, row in enumerate(rows[1:]))]

    found = reread(by_rows(as_clock))
    np.testing.assert_allclose(found.times - found.times[0], np.arange(12) / 2)
    np.testing.assert_allclose(found.points, CLEAN.points, atol=0.01)
    with pytest.raises(InputError, match="line 5: 'time' is '12:30'"):
        reread(lambda text: with_cell(5, "time", "12:30")(by_rows(as_clock)(text)))


@pytest.mark.parametrize("cell", ["[1]", "true", "1e999", "1nan", "{}"])
def test_json_in_a_cell_is_no_number(reread, cell):
    with pytest.raises(InputError, match="line 3: 'pelvis_x' is"):
        reread(with_cell(3, "pelvis_x", cell))


def test_small_blocks_keep_values_and_line_numbers(reread, monkeypatch):
    whole = reread()
    monkeypatch.setattr("taolu.formats.table._BLOCK", 900)
    np.testing.assert_array_equal(reread(lambda text: text.replace("\n", "\n\n# a remark\n")).points, whole.points)
    with pytest.raises(InputError, match="line 23: 'pelvis_score' is 7"):
        reread(lambda text: with_cell(12, "pelvis_score", "7")(text).replace("\n", "\n\n"))


def test_only_a_long_table_may_pass_the_usual_limit_on_lines(reread, tmp_path):
    rows = (
        f"{time},{name},{PIXELS[0, place, 0] + 1 / 3},{PIXELS[0, place, 1] + 1 / 3}\n".replace("nan", "")
        for time in (0, 0.5)
        for name, place in INDEX.items()
    )
    (path := tmp_path / "long.csv").write_text("time,joint,x,y\n" + "\n" * 1_000_000 + "".join(rows))
    np.testing.assert_array_equal(read_file(path).points, PIXELS[[0, 0]] + 1 / 3)
    with pytest.raises(InputError, match="limit of 1,000,000 lines"):
        reread(lambda text: text + "\n" * 1_000_000)


def test_quoted_decimal_commas_in_a_long_table_are_not_more_points(reread):
    rows = [
        f'"{frame / 30:.4f}",{name},"{x:.2f}","{y:.2f}"\n'.replace(".", ",")
        for frame, body in enumerate(filmed(standing()))
        for name, (x, y) in zip(INDEX, body, strict=True)
    ]
    found = reread(lambda _: "time,joint,x,y\n" + "".join(rows))
    np.testing.assert_allclose(found.points, filmed(standing()), atol=0.01)
