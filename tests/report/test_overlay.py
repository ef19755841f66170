from dataclasses import replace
from itertools import pairwise

import av
import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from taolu.motion.motion import JointState
from taolu.motion.skeleton import INDEX, indices
from taolu.report import overlay_text
from taolu.report.figure import COLOURS
from taolu.report.overlay import write_overlay
from taolu.report.overlay_body import FAULT, Body
from taolu.report.overlay_captions import MOST_AT_ONCE, Script
from taolu.report.overlay_screen import Screen
from taolu.report.overlay_text import legible, write
from tests.report.samples import FPS, MIXED, checked, film_of, report_of, spotted, standing

SIZE = (240, 320)
LENS = np.array([[150, 0, 0, 120], [0, -150, 0, 300], [0, 0, 0, 1.0]])
KNEE, SPEED = INDEX["left_knee"], 0.8  # metres a second
NOTHING = report_of([], None)


def filmed(seconds=10, speed=0, **changes):
    motion = standing(seconds)
    positions = motion.positions + (motion.times[:, None, None] - 0.5) * [speed, 0, 0]
    return replace(motion, **{"positions": positions, "projections": np.tile(LENS, (len(positions), 1, 1))} | changes)


def frames_of(report, motion, film, folder):
    write_overlay(folder / "overlay.mp4", report, motion, film, lambda share: None)
    with av.open(folder / "overlay.mp4") as video:
        stream = video.streams.video[0]
        assert (stream.cctx.name, stream.cctx.pix_fmt) == ("h264", "yuv420p")
        return [(frame.time, frame.to_ndarray(format="bgr24")) for frame in video.decode(stream)]


def where(image, colour, within=12):
    """The x and y of the pixels of a colour."""
    return np.argwhere(cv2.inRange(image, np.subtract(colour, within), np.add(colour, within)))[:, ::-1]


def screen_at(time, report=MIXED, motion=None):
    motion = motion or filmed()
    screen = Screen(report, motion, film_of(None, motion), SIZE)
    screen.draw(time)
    return screen


@pytest.mark.parametrize(
    ("turn", "mirrored", "start", "slowness", "ticks"),
    [
        (0, False, 0, 1, [0, 8, 16, 60, 64, 130, 200, 240]),
        (90, False, 0.5, 1, range(0, 480, 40)),
        (270, True, 1, 4, range(0, 1400, 120)),
    ],
    ids=["uneven", "turned and trimmed", "mirrored and slow"],
)
def test_the_skeleton_stays_on_the_body(write_video, tmp_path, turn, mirrored, start, slowness, ticks):
    motion, images = filmed(1, SPEED), []
    for tick in ticks:
        x, y, _ = LENS @ [*motion.positions[0, KNEE] + [SPEED * (tick / 240 - start) / slowness, 0, 0], 1]
        image = cv2.circle(np.zeros((*SIZE[::-1], 3), np.uint8), (int(x), int(y)), 12, (0, 255, 0), -1)
        images.append(np.rot90(image[:, ::-1] if mirrored else image, -turn // 90))
    video = write_video(images, rate=240, ticks=list(ticks), prepare=lambda stream: stream.set_display_rotation(turn))
    film = film_of(video, motion, start, slowness, mirrored=mirrored)
    if mirrored:
        flips = np.tile([[-1.0, 0, SIZE[0]], [0, 1, 0], [0, 0, 1]], (len(motion.times), 1, 1))
        film = replace(film, footage=replace(film.footage, to_source=flips))

    frames = frames_of(NOTHING, motion, film, tmp_path)
    wanted = [tick / 240 - start for tick in ticks if start <= tick / 240 <= start + slowness]
    assert [time for time, _ in frames] == pytest.approx(wanted, abs=1e-3)
    for time, image in frames:
        disc = where(image[:, :720], (0, 255, 0), 60)
        x, y = (disc.min(0) + disc.max(0)) // 2
        assert image[y, x].tolist() == pytest.approx(COLOURS["left"], abs=45)
        assert x == pytest.approx(
            3 * (LENS[0] @ [*motion.positions[0, KNEE], 1] + 150 * SPEED * time / slowness), abs=4
        )


def test_a_fast_camera_is_thinned_to_what_phones_play(write_video, tmp_path):
    video = write_video([np.zeros((16, 16, 3), np.uint8)] * 60, rate=240)
    times = [time for time, _ in frames_of(NOTHING, filmed(1), film_of(video, filmed(1)), tmp_path)]
    assert 14 <= len(times) <= 16


def test_the_last_advice_stays_until_it_can_be_read(write_video, tmp_path):
    video = write_video([np.zeros((16, 16, 3), np.uint8)] * 3, rate=1)
    late = report_of([checked(0, "fail", start=1.9, end=2)], techniques=[spotted(1.9, end=2, focus=2)])
    motion = filmed(2)
    frames = frames_of(late, motion, film_of(video, motion, slowness=1), tmp_path)
    assert frames[-1][0] == pytest.approx(4.9, abs=0.1)
    assert len(where(frames[-1][1][-100:, -500:], (60, 40, 196), 40)) > 100


def test_only_a_failed_check_marks_joints_and_gives_advice():
    passed, failed, undecided = (screen_at(time) for time in (2, 5, 8))
    hip, knee = 3 * np.c_[standing().positions[0, indices("left_hip", "left_knee")], [1, 1]] @ LENS[:2].T
    assert where(failed.picture, FAULT).mean(0) == pytest.approx((hip + knee) / 2, abs=5)
    assert [caption.check.advice for caption in failed.script.captions_at(5)] == ["Sink lower."]
    for screen in (passed, undecided):
        assert not len(where(screen.picture, FAULT))
        assert len(np.unique(screen.frame[-100:, -500:].reshape(-1, 3), axis=0)) == 1


def test_filled_joints_lose_their_colour_and_an_absent_body_is_not_drawn():
    states = standing().states.copy()
    states[:, [number for name, number in INDEX.items() if name.startswith("left") and number < 22]] = JointState.FILLED
    states[:15] = JointState.FILLED
    assert len(where(screen_at(2).frame[:-150], COLOURS["left"]))
    assert not len(where(screen_at(2, motion=filmed(states=states)).frame[:-150], COLOURS["left"]))
    assert not screen_at(0.2, motion=filmed(states=states)).picture.any()


def test_nothing_is_blended_or_marked_across_a_cut():
    positions = standing().positions.copy()
    positions[31:, :, 0] += 0.5
    body = Body(filmed(positions=positions, cuts=(30.3 / FPS,)))
    assert [body.at(frame / FPS).pixels[0, 0] for frame in (30.2, 30.3, 31)] == pytest.approx([120, 195, 195], abs=1)
    strike = report_of([checked(0, "fail")], techniques=[spotted(0.9, end=1, focus=1)])
    assert Script(strike, 1).faults_at(1.1)
    assert not Script(strike, 1, cuts=(1.1,)).faults_at(1.1)


@given(st.lists(st.tuples(st.floats(0, 20), st.integers(0, 7)), max_size=40), st.sampled_from([1, 8]))
def test_all_advice_is_shown_long_enough_and_never_on_top_of_other_advice(faults, slowness):
    checks = [
        checked(0, "fail", start=at, end=at + 0.1, rule=str(rule), advice="word " * 3 * rule) for at, rule in faults
    ]
    captions = Script(report_of(checks), slowness).captions
    for check in checks:
        assert any(each.check.rule == check.rule and each.end > check.start for each in captions)
    for caption in captions:
        assert caption.start >= caption.check.start
        assert (caption.end - caption.start) * slowness >= max(2.99, len(caption.check.advice) / 15)
    for slot in range(MOST_AT_ONCE):
        assert all(a.end <= b.start for a, b in pairwise(each for each in captions if each.slot == slot))


@pytest.fixture
def no_system_fonts(monkeypatch):
    monkeypatch.setattr(overlay_text, "_system_fonts", list)
    overlay_text._best_font.cache_clear()
    yield
    overlay_text._best_font.cache_clear()


def test_a_script_with_no_font_is_spelled_out(no_system_fonts):
    assert legible("Mǎbù 马步 стойка Στάση\x1b\n?") == ("sans", "Mabù MaBu стойка Stasi ?")


def test_a_system_font_is_used_where_there_is_one(unavailable):
    if not any("DejaVuSans" in font for font in overlay_text._system_fonts()):
        unavailable("needs the DejaVu fonts")
    assert legible("Στάση mǎbù")[1] == "Στάση mǎbù"


@pytest.mark.parametrize("text", ["Sink lower. " * 12, "w" * 5000, "马步，" * 50], ids=["words", "one word", "Chinese"])
def test_long_text_wraps_within_its_box(text):
    box = np.zeros((70, 500, 3), np.uint8)
    assert 400 < write(box, text, 26, (255, 255, 255)) <= 500
    assert box[40:].any()
    assert not box[-1].any()


def test_a_doubtful_name_is_marked():
    report = report_of([], None, techniques=[spotted(1), spotted(4, confidence=0.6)])
    labels = [list(screen_at(time, report)._labels) for time in (2, 5)]
    assert labels == [["Horse stance"], ["Horse stance (name in doubt)"]]
