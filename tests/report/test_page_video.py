import cv2
import numpy as np
import pytest

from taolu.report.page import render_page
from tests.report.samples import FPS, MIXED, film_of, report_of, standing

INK_RGB = [34, 38, 43]
BITS = 10
# The frame that the video shows, read from its stripes.
SHOWN = """() => {
    const copy = new OffscreenCanvas(160, 16).getContext('2d');
    copy.drawImage(document.getElementById('video'), 0, 0);
    const { data } = copy.getImageData(0, 8, 160, 1);
    return [...Array(10).keys()].reduce((sum, bit) => sum + ((data[64 * bit + 32] > 128) << bit), 0);
}"""


@pytest.fixture
def numbered_video(write_video):
    def write(frames, **options):
        stripes = (np.arange(frames)[:, None] >> np.arange(BITS) & 1).astype(np.uint8).repeat(16, 1) * 255
        return write_video([np.tile(row[None, :, None], (16, 1, 3)) for row in stripes], **options)

    return write


def choose(page, path):
    with page.expect_file_chooser() as chooser:
        page.click("#choose-video")
    chooser.value.set_files(path)


def shown_frame(page):
    page.wait_for_selector("#film.ready")
    while page.evaluate("({ seeking, readyState } = document.getElementById('video'), seeking || readyState < 2)"):
        page.wait_for_timeout(20)
    page.wait_for_timeout(100)
    return page.evaluate(SHOWN)


def video_state(page):
    script = """() => {
        const { currentTime, playbackRate, paused } = document.getElementById('video');
        return [currentTime, playbackRate, paused, Number(document.getElementById('scrub').value)];
    }"""
    return page.evaluate(script)


def test_a_moved_video_can_be_chosen_and_then_shows_the_very_frame(show, numbered_video):
    video = numbered_video(400)
    page = show(film=film_of(video, standing(), start=2), address="gone.mp4")
    page.locator("#no-video", has_text="has been moved").wait_for()
    choose(page, video)
    assert shown_frame(page) == 60 + 5 * FPS  # the page opens on the fault
    page.fill("#scrub", "17")
    page.click("#forward")
    assert shown_frame(page) == 60 + 18
    page.click("#faults button")
    assert shown_frame(page) == 60 + 5 * FPS
    assert page.inner_text("#video-time") == "0:07.0 in the video"
    assert page.is_hidden("#no-video")


@pytest.mark.parametrize("options", [{"use_editlist": "0"}, {"ticks": range(9, 329)}], ids=["reordered", "delayed"])
def test_a_video_whose_first_frame_is_not_at_zero_lines_up(show, numbered_video, options):
    def few_keyframes(stream):  # without an edit list, Chromium overshoots to one that lies just ahead
        stream.cctx.options |= {"sc_threshold": "0"}

    video = numbered_video(320, prepare=few_keyframes, **options)
    page = show(film=film_of(video, standing()), address="gone.mp4")  # only a chosen file's pixels may be read
    choose(page, video)
    assert shown_frame(page) == 5 * FPS


def test_slow_motion_plays_in_step_and_stops_with_the_motion(show, numbered_video):
    video, motion = numbered_video(700), standing()
    page = show(film=film_of(video, motion, start=1, slowness=2), address=video.name)
    page.wait_for_selector("#film.ready")
    page.fill("#scrub", "240")
    page.select_option("#speed", "0.5")
    page.click("#play")
    while (state := video_state(page))[3] < 246:
        page.wait_for_timeout(20)
    seconds, rate, paused, frame = state
    assert (rate, paused) == (1, False)
    assert (seconds - 1) / 2 == pytest.approx(frame / FPS, abs=0.25)
    page.select_option("#speed", "2")
    page.locator("#play[aria-label=Play]").wait_for()
    assert video_state(page) == [pytest.approx(21, abs=0.04), 4, True, 300]


def test_a_video_that_ends_with_the_motion_plays_again(show, numbered_video):
    video = numbered_video(31)
    page = show(report_of([], None), standing(1), film=film_of(video, standing(1)), address=video.name)
    page.wait_for_selector("#film.ready")
    for _ in range(2):
        page.click("#play")
        page.locator("#play[aria-label=Play]").wait_for()
        assert video_state(page)[2:] == [True, 30]


def test_without_a_usable_video_the_motion_still_plays(show, numbered_video, tmp_path):
    (tmp_path / "bad.mp4").write_text("not a video")
    page = show(film=film_of(tmp_path / "bad.mp4", standing()), address="bad.mp4")
    choose(page, numbered_video(30))
    page.locator("#no-video", has_text="too short").wait_for()
    page.fill("#scrub", "295")
    page.click("#play")
    page.locator("#time", has_text="0:10.00").wait_for()
    assert page.is_hidden("#film")


def test_the_contact_sheet_is_shown_and_fits_a_phone(show, numbered_video):
    sheet = cv2.imencode(".jpg", np.zeros((100, 900, 3), np.uint8))[1].tobytes()
    page = show(width=375, film=film_of(numbered_video(310), standing(), sheet=sheet), address="clip.mp4")
    page.wait_for_selector("#film.ready")
    assert page.evaluate("document.querySelector('#people img').naturalWidth") == 900
    assert "person 1" in page.inner_text("#people")
    assert not page.evaluate("document.documentElement.scrollWidth > innerWidth")


def test_a_page_without_a_video_may_load_nothing():
    assert "media-src" not in render_page(MIXED, standing())


def test_cuts_are_drawn_on_the_timeline(show):
    script = """(rgb) => {
        const canvas = document.getElementById('timeline');
        const { data } = canvas.getContext('2d').getImageData(0, 21, canvas.width, 1);
        const columns = [...Array(canvas.width).keys()];
        return columns.filter((x) => rgb.every((level, at) => data[4 * x + at] === level)).map((x) => x / canvas.width);
    }"""
    assert show().evaluate(script, INK_RGB) == []
    assert np.mean(show(motion=standing(cuts=(6.5,))).evaluate(script, INK_RGB)) == pytest.approx(0.68, abs=0.02)
