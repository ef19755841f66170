import numpy as np
import pytest

from taolu.errors import InputError
from taolu.formats.boxes_csv import read_boxes

HEADER = "time,object,x,y,width,height\n"
CLEAN = HEADER + "0,staff,10,20,100,4.5\n1,staff,30,20,100,8.5\n0.5,pad,1,2,30,40\n"


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "take.boxes.csv").write_text(text, encoding="utf-8", newline="")
        return read_boxes(tmp_path / "take.boxes.csv")

    return read


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeffMy boxes\r\n\r\n" + CLEAN.replace(",", ";").replace(".", ",").replace("\n", "\r\n"),
        "ID,Object,Time (s),Left,Top,W,H [px]\n1,Staff ,1,30,20,100,8.5\n2,pad,.5,1,2,30,40\n1,staff,0,10,20,100,4.5",
        CLEAN + ",,,,,\n0,\uff53taff.,10,20,100,4.5\n",
    ],
)
def test_a_box_moves_steadily_between_its_rows_and_is_absent_beyond_them(read, text):
    tracks = read(text)
    assert set(tracks) == {"staff", "pad"}
    between, just_after, long_after = tracks["staff"].at(np.array([0.5, 1.02, 1.5]))
    assert between.tolist() == [[20, 20], [120, 26.5]]
    assert just_after.tolist() == [[30, 20], [130, 28.5]]
    assert np.isnan(long_after).all()


def test_a_blank_box_is_out_of_sight(read):
    staff = read(HEADER + "0,staff,1,1,9,9\n1,staff,,,,\n2,staff,1,1,9,9\n")["staff"]
    assert np.isnan(staff.at(np.array([0, 0.5, 1, 1.5, 2]))).all((1, 2)).tolist() == [False, True, True, True, False]


def test_a_header_alone_says_that_there_are_no_objects(read):
    assert read(HEADER) == read(HEADER + ",,,,,\n") == {}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("0,staff,1,1,9,9\n", "no header"),
        (CLEAN.replace("time", "frame"), "no column for time"),
        (CLEAN.replace("time", "time (ms)"), "no column for time"),
        ("time,object,x,x,y,width,height\n", "more than one column for x"),
        (CLEAN + ",staff,1,1,9,9\n", "line 5: 'time' is blank"),
        (CLEAN + "2,,1,1,9,9\n", "line 5: 'object' is blank"),
        (CLEAN + "2,staff,1,,9,9\n", "line 5: 'y' is blank; give the whole box"),
        (CLEAN + "2,staff,1,1,-9,9\n", "line 5: 'width' is -9"),
        (CLEAN + "2,staff,1e30,1,9,9\n", "line 5: 'x' is 1e"),
        (CLEAN + "2,staff,left,1,9,9\n", "line 5: 'x' is 'left'"),
        (CLEAN + "1,staff,1,1,9,9\n", "lines 3 and 5 give 'staff' two boxes at 1 s"),
        (HEADER + "0,staff,0.1,0.1,0.5,0.2\n", "line 2: .* give pixels"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)
