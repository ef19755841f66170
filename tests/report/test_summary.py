from taolu.cli.summary import show_summary
from taolu.report.document import Playback
from tests.report.samples import checked, report_of, spotted


def test_the_weightiest_faults_come_first_and_none_is_dropped_in_silence(capsys):
    show_summary(report_of([checked(0, "fail", rule=str(n), weight=n, advice=f"Advice {n}.") for n in range(1, 8)]))
    lines = [line.rpartition("· ")[2].strip() for line in capsys.readouterr().out.splitlines() if " - " in line]
    assert lines == [*(f"Advice {n}." for n in (7, 6, 5, 4, 3)), "- And 2 more, in the report."]


def test_a_fault_has_the_time_that_a_video_player_shows(capsys):
    show_summary(report_of([checked(0, "fail")], video=Playback(start=60, slowness=4, mirrored=False)))
    assert "0:02.0 (1:08.0 in the video) · Horse stance, left · Sink lower." in capsys.readouterr().out


def test_a_doubtful_name_is_marked_and_counted_apart(capsys):
    show_summary(report_of([], None, techniques=[spotted(1), spotted(4, confidence=0.6), spotted(7)]))
    assert "Horse stance (mabu) x2; Horse stance (name in doubt)" in capsys.readouterr().out
