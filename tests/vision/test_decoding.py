import subprocess
import sys
import threading

import av
import numpy as np
import pytest

from taolu.errors import InputError
from taolu.vision.decoding import open_video

NOISE = list(np.random.default_rng(0).integers(0, 256, (30, 48, 64, 3), dtype=np.uint8))
CONTAINERS = {
    "mp4": {},
    "faststart.mp4": {"movflags": "faststart"},
    "fragmented.mp4": {"movflags": "frag_keyframe+empty_moov"},
    "mov": {},
    "mkv": {},
    "webm": {"codec": "libvpx"},
    "avi": {},
    "mjpeg.avi": {"codec": "mjpeg", "pix_fmt": "yuvj420p"},
    "ts": {},
    "m2ts": {},
}


def read_times(path, *span):
    with open_video(path, *span) as video:
        return np.array([picture.time for picture in video.pictures])


def assert_refused(path, cause):
    with pytest.raises(InputError, match=cause) as caught:
        read_times(path)
    assert "\n" not in str(caught.value)
    assert path.name not in str(caught.value)


@pytest.mark.parametrize("kind", CONTAINERS)
def test_a_whole_file_gives_every_frame_and_a_cut_one_is_refused(write_video, kind):
    path = write_video(NOISE, f"clip.{kind}", **CONTAINERS[kind])
    times = read_times(path)
    assert times - times[0] == pytest.approx(np.arange(30) / 30, abs=1e-3)

    content = path.read_bytes()
    for share in (0.5, 0.9):
        path.write_bytes(content[: int(share * len(content)) | 1])
        assert_refused(path, "truncated")


@pytest.mark.parametrize("name", ["clip.mp4", "clip.mkv"])
def test_frames_keep_their_own_times_beside_longer_audio(write_video, name):
    ticks = [0, 1, 2, 5, 6, 20, 21, 50]
    path = write_video(NOISE[:8], name, ticks=ticks, audio_seconds=6)
    times = read_times(path)
    assert times - times[0] == pytest.approx(np.array(ticks) / 30, abs=1e-3)


@pytest.mark.parametrize("kind", ["mp4", "mkv", "webm", "mjpeg.avi", "ts"])
def test_a_start_and_an_end_give_the_same_frames_as_reading_all(write_video, kind):
    def read(*span):
        with open_video(path, *span) as video:
            return [(picture.time, picture.number, picture.glimpse(8).tolist()) for picture in video.pictures]

    path = write_video(NOISE, f"clip.{kind}", **CONTAINERS[kind])
    assert read(0.49, 0.79) == read()[15:24]


@pytest.mark.parametrize("codec", ["libx264", "libx265"])
def test_frames_are_numbered_from_the_first_when_a_start_falls_in_an_open_group(write_video, codec):
    def open_groups(stream):
        fixed = "open-gop=1:keyint=12:min-keyint=12:scenecut=0:bframes=4:b-adapt=0"
        stream.cctx.options = {"x264-params": fixed} if codec == "libx264" else {"x265-params": f"{fixed}:log-level=0"}

    path = write_video(NOISE, codec=codec, prepare=open_groups)
    for start in (0.1, 0.41, 0.5, 0.9):
        with open_video(path, start) as video:
            numbered = [(picture.number, round(30 * picture.time)) for picture in video.pictures]
        assert numbered and all(number == by_time for number, by_time in numbered)


def test_a_span_without_frames_is_refused(write_video):
    path = write_video(NOISE)
    with pytest.raises(InputError, match="lasts 1.0 s, so nothing follows the start at 5 s"):
        read_times(path, 5)
    with pytest.raises(InputError, match="no frames between the start and the end"):
        read_times(path, 0.51, 0.52)


def test_a_part_of_an_overlong_video_can_be_read(write_video):
    path = write_video(NOISE[:5], rate=1, ticks=range(0, 10_000, 2000))
    assert read_times(path, 3000, 6500).tolist() == [4000, 6000]


def test_an_edit_list_hides_the_frames_that_it_cuts(write_video):
    times = read_times(write_video(NOISE, ticks=range(-10, 20)))
    assert times == pytest.approx(np.arange(20) / 30)


def test_a_live_recording_states_no_length(write_video):
    assert len(read_times(write_video(NOISE, "clip.mkv", live="1"))) == 30


def test_data_that_a_phone_appends_is_not_truncation(write_video):
    path = write_video(NOISE)
    path.write_bytes(path.read_bytes() + b"vendor's own trailer")
    assert len(read_times(path)) == 30


def test_time_keeps_rising_where_recordings_were_joined(write_video):
    path = write_video(NOISE, "clip.ts")
    path.write_bytes(2 * path.read_bytes())
    assert np.diff(read_times(path)) == pytest.approx(np.full(59, 1 / 30), abs=1e-3)


def test_a_change_of_shape_is_refused(write_video):
    path = write_video(NOISE, "wide.ts")
    path.write_bytes(path.read_bytes() + write_video([np.rot90(image) for image in NOISE], "tall.ts").read_bytes())
    assert_refused(path, "changes shape at 1.0 s")


def test_damage_in_the_middle_is_refused(write_video):
    path = write_video(NOISE, movflags="faststart")
    content = path.read_bytes()
    path.write_bytes(content[: len(content) // 2].ljust(len(content), b"\0"))
    assert_refused(path, "damaged")


@pytest.mark.parametrize(("content", "cause"), [(b"", "empty"), (b"x", "not a video"), (b"a,b\n" * 999, "not a video")])
def test_other_files_are_refused(tmp_path, capfd, content, cause):
    path = tmp_path / "clip.mp4"
    path.write_bytes(content)
    assert_refused(path, cause)
    assert capfd.readouterr() == ("", "")


def test_a_missing_file_is_refused(tmp_path):
    assert_refused(tmp_path / "clip.mp4", "cannot be opened")


def test_a_playlist_does_not_open_other_files(write_video, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_video(NOISE, "other.mp4")
    path = tmp_path / "list.mp4"
    path.write_text("ffconcat version 1.0\nfile other.mp4\n")
    assert_refused(path, "not a video")


def test_sound_alone_is_refused(tmp_path):
    path = tmp_path / "sound.mp4"
    with av.open(path, "w") as container:
        audio = container.add_stream("aac", rate=8000, layout="mono")
        silence = av.AudioFrame.from_ndarray(np.zeros((1, 8000), "f"), "fltp", "mono")
        silence.sample_rate = 8000
        container.mux(audio.encode(silence) + audio.encode())
    assert_refused(path, "no video stream")


@pytest.mark.parametrize("name", ["clip.mp4", "clip.mkv"])
def test_limits_are_checked_before_any_frame_is_read(write_video, name):
    long = write_video(NOISE[:5], f"long-{name}", rate=1, ticks=range(0, 10_000, 2000))
    with pytest.raises(InputError, match="limit is 3,600 s"), open_video(long):
        pass
    wide = write_video([np.zeros((16, 8200, 3), np.uint8)], f"wide-{name}")
    with pytest.raises(InputError, match="8200 x 16 pixels"), open_video(wide):
        pass


def test_stopping_early_leaves_no_thread(write_video):
    path, before = write_video(NOISE), threading.active_count()
    with open_video(path) as video:
        next(video.pictures)
    assert threading.active_count() == before


def test_suffixes_need_no_decoder():
    code = "import sys, taolu.vision.suffixes, taolu.vision.options\n"
    code += "sys.exit(bool({'av', 'cv2', 'ai_edge_litert'} & set(sys.modules)))"
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize(("height", "grain", "exact"), [(720, 30, True), (1080, 0, True), (1080, 30, False)])
def test_only_a_large_and_finely_coded_video_has_its_key_frames_left_unfiltered(write_video, height, grain, exact):
    image = np.tile(np.linspace(40, 200, 1088)[:, None], (height, 1, 1))
    image[:, :300] += np.random.default_rng(0).normal(0, grain, (height, 300, 1))
    path = write_video([image.clip(0, 255).astype(np.uint8).repeat(3, 2)] * (3 if grain else 12))
    with av.open(path) as container, open_video(path) as video:
        filtered, ours = (frame.to_ndarray() for frame in (next(container.decode()), next(video.pictures).frame))
    assert np.array_equal(ours, filtered) == exact
    assert np.abs(ours.astype(int) - filtered).mean() < 0.5


@pytest.mark.parametrize("empty", [10, 29])
def test_an_empty_packet_is_neither_damage_nor_the_end(write_video, empty):
    def key_frames_only(stream):
        stream.cctx.options = {"x265-params": "keyint=1:log-level=none"}

    path = write_video(NOISE, codec="libx265", prepare=key_frames_only)
    content = path.read_bytes()
    first = content.rindex(b"stsz") + 16  # the samples' sizes, 4 bytes each
    at, end = first + 4 * empty, first + 4 * 30
    path.write_bytes(content[:at] + bytes(4) + content[at : end - 4] + content[end:])
    assert read_times(path) == pytest.approx(np.delete(np.arange(30), empty) / 30)


def test_frames_that_the_decoder_patched_are_left_out_until_a_key_frame(write_damaged):
    path = write_damaged(NOISE, frame=15)
    with open_video(path) as video:
        assert [picture.number for picture in video.pictures] == [*range(15), *range(24, 30)]
    assert video.damaged == pytest.approx([0.5])
    with open_video(path, 0.6) as video:
        assert [picture.number for picture in video.pictures] == [*range(24, 30)]
    assert video.damaged == pytest.approx([0.6])
    with pytest.raises(InputError, match="no undamaged frames between"):
        read_times(path, 0.55, 0.7)


def test_a_recording_that_starts_between_key_frames_is_numbered_alike_from_any_start(write_video, tmp_path):
    def numbers(*span):
        with open_video(tmp_path / "late.mkv", *span) as video:
            return {picture.time: picture.number for picture in video.pictures}

    with av.open(write_video(NOISE)) as whole, av.open(tmp_path / "late.mkv", "w") as late:
        stream = late.add_stream_from_template(whole.streams.video[0])
        for packet in list(whole.demux())[4:-1]:
            packet.stream = stream
            late.mux(packet)
    part = numbers(0.7)
    assert part and part.items() < numbers().items()
