"""A video file as a stream of pictures, decoded ahead on another thread."""

import math
from collections import deque
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path
from typing import BinaryIO

import av
from av.container import InputContainer
from av.stream import Disposition
from av.video.reformatter import Colorspace, VideoReformatter

from taolu.errors import InputError
from taolu.motion.observation import require_within_limits
from taolu.vision.options import MAX_SIDE, bounds
from taolu.vision.picture import PLANAR_FORMATS, Orientation, Picture
from taolu.vision.truncation import is_truncated

# Without these, a playlist named .mp4 makes FFmpeg read other files.
_ONLY_THIS_FILE = {"format_whitelist": "mov,matroska,avi,mpegts", "protocol_whitelist": "none"}
_FRAMES_AHEAD = 6
_SHRUNK_FROM = 1080  # so large a picture is shrunk for the networks, which hides the blocks of an unfiltered frame
_FINE_BITS = 0.15  # a pixel; so finely coded a video has hardly any blocks for later frames to inherit
_UNSTATED_RATE = 30
_MOST_REORDERED = 17  # packets
_RGB_COLORSPACE = 0


@dataclass
class Video:
    """The frames that were asked for, in order. Their times strictly rise, and count as a player's do.

    Attributes:
        seconds: how long they last by the header, or 0.
        damaged: the time of each run of frames that has so far been left out as damaged.
        ends_early: whether a frame has been met after the end that was asked for.
    """

    seconds: float
    pictures: Iterator[Picture] = field(init=False)
    damaged: list[float] = field(default_factory=list)
    ends_early: bool = False


@contextmanager
def open_video(path: Path, start: float | None = None, end: float | None = None, turn: int = 0) -> Iterator[Video]:
    """Open the frames that are shown from `start` until before `end`, turned clockwise by `turn` degrees."""
    start, end = start or 0, end or math.inf
    with _open_file(path) as file, _open_container(file) as container:
        stream = _video_stream(container)
        if stream.duration and stream.time_base:
            seconds = float(stream.duration * stream.time_base)
        else:
            seconds = (container.duration or 0) / av.time_base
        if 0 < seconds <= start:
            raise InputError(f"it lasts {seconds:.1f} s, so nothing follows the start at {start:g} s")
        wanted = max(min(seconds, end) - start, 0)
        require_within_limits(stream.frames * (wanted / seconds if seconds else 0), wanted)
        _require_resolution(stream.cctx.width, stream.cctx.height)
        stream.cctx.thread_type = "AUTO"
        stream.cctx.options = {"skip_loop_filter": _unfiltered_frames(stream)}
        video = Video(wanted)
        with ThreadPoolExecutor(1, "decoder") as decoder:  # ends before the container closes under it
            video.pictures = _ahead(_pictures(container, stream, start, end, turn, video), decoder)
            yield video


def _open_file(path: Path) -> BinaryIO:
    try:
        return path.open("rb")
    except OSError as error:
        raise InputError(f"it cannot be opened ({error.strerror})") from error


def _open_container(file: BinaryIO) -> InputContainer:
    if not file.read(1):
        raise InputError("it is empty")
    if is_truncated(file):
        raise InputError("it is truncated; copy or export it again")
    file.seek(0)
    try:
        return av.open(file, "r", container_options=_ONLY_THIS_FILE)
    except (av.FFmpegError, OSError) as error:
        raise InputError("it is not a video in MP4, MOV, MKV, WebM, AVI or MPEG-TS format") from error


def _video_stream(container: InputContainer) -> av.VideoStream:
    for stream in container.streams.video:
        if not stream.disposition & Disposition.attached_pic:  # cover art
            if stream.cctx is None:
                raise InputError("its video codec is not supported; export it as H.264")
            return stream
    raise InputError("it has no video stream")


def _require_resolution(width: int, height: int) -> None:
    if max(width, height) > MAX_SIDE:
        raise InputError(f"it is {width} x {height} pixels and the limit is {MAX_SIDE} a side; scale it down")


def _unfiltered_frames(stream: av.VideoStream) -> str:
    """FFmpeg's name for the frames whose deblocking is not worth its time."""
    if min(stream.cctx.width, stream.cctx.height) < _SHRUNK_FROM:
        return "default"
    pixels_a_second = stream.cctx.width * stream.cctx.height * (stream.guessed_rate or _UNSTATED_RATE)
    return "all" if (stream.cctx.bit_rate or 0) >= _FINE_BITS * pixels_a_second else "noref"


def _pictures(
    container: InputContainer, stream: av.VideoStream, start: float, end: float, turn: int, video: Video
) -> Iterator[Picture]:
    earliest, too_late = bounds(start, end)
    reformatter = VideoReformatter()
    orientation, count, is_smeared = None, 0, False
    for number, time, frame in _frames(container, stream, start):
        _require_resolution(frame.width, frame.height)
        if orientation is None:
            orientation = Orientation.of(frame, float(stream.sample_aspect_ratio or 1), turn)
            shape = frame.width / frame.height
        if time >= too_late:
            video.ends_early = True
            break
        if abs(frame.width / frame.height / shape - 1) > 0.02:
            raise InputError(f"its picture changes shape at {time:.1f} s; split it there")
        # FFmpeg patches a damaged frame with parts of others, and the next inherit the patch up to a key frame.
        was_smeared, is_smeared = is_smeared, frame.is_corrupt or (is_smeared and not frame.key_frame)
        if is_smeared and time >= earliest and not (was_smeared and video.damaged):
            video.damaged.append(time)
        if time >= earliest and not is_smeared:
            count += 1
            require_within_limits(count, time - start)  # the header may have said nothing
            yield Picture(_planar(frame, reformatter), orientation, time, number)
    if count == 0:
        frames = "undamaged frames" if video.damaged else "frames"
        raise InputError(f"it has no {frames}" + " between the start and the end" * (orientation is not None))


def _frames(
    container: InputContainer, stream: av.VideoStream, start: float
) -> Iterator[tuple[int, float, av.VideoFrame]]:
    """Each frame from the key frame before `start`, after its number and its time."""
    period, tick = 1 / float(stream.guessed_rate or _UNSTATED_RATE), stream.time_base
    origin = float((stream.start_time or 0) * tick)
    time = None
    try:
        # A decoder refuses an empty packet within a file, or takes it for the end. None tells it the true end.
        packets: Iterator[av.Packet] = (each for each in container.demux(stream) if each.size)
        skipped, packets = _from_keyframe(packets, origin + start) if start else (0, packets)
        for number, frame in enumerate(chain.from_iterable(map(stream.decode, chain(packets, [None]))), skipped):
            ticks = frame.best_effort_timestamp  # AVI keeps no presentation times, so `pts` is out of order or missing
            stamp = 0 if ticks is None else float(ticks * tick) - origin
            time = max(stamp, 0) if time is None else stamp if stamp > time else time + period
            yield number, time, frame
    except (av.FFmpegError, OSError) as error:
        raise InputError(f"it is damaged and cannot be decoded beyond {time or 0:.1f} s") from error


def _from_keyframe(packets: Iterator[av.Packet], second: float) -> tuple[int, Iterator[av.Packet]]:
    """How many frames are shown before the last keyframe before a time, and the packets from that on.

    Seeking would be quicker, but may overshoot in MPEG-TS.
    """
    kept: list[av.Packet] = []
    skipped = 0
    for packet in packets:
        kept.append(packet)
        ticks = packet.dts if packet.pts is None else packet.pts
        if ticks is None or ticks * packet.time_base > second:
            break
        if packet.is_keyframe:
            if kept[0].is_keyframe:  # what comes before a file's first key frame is never shown
                skipped += sum(not each.is_discard for each in kept[:-1])
            del kept[:-1]
    kept += islice(packets, _MOST_REORDERED)
    # In an open group of pictures, a few follow the keyframe but are shown before it, and cannot be decoded from it.
    stamps = [each.pts for each in kept[:_MOST_REORDERED] if each.pts is not None]
    leading = sum(stamp < stamps[0] for stamp in stamps) if skipped else 0
    return skipped + leading, chain(kept, packets)


def _planar(frame: av.VideoFrame, reformatter: VideoReformatter) -> av.VideoFrame:
    if frame.format.name in PLANAR_FORMATS and frame.colorspace != _RGB_COLORSPACE:
        return frame
    colorspace = Colorspace.ITU601 if frame.colorspace == _RGB_COLORSPACE else None
    return reformatter.reformat(frame, format="yuv420p", dst_colorspace=colorspace)


def _ahead(pictures: Iterator[Picture], decoder: ThreadPoolExecutor) -> Iterator[Picture]:
    def decode_one() -> Picture | None:
        return next(pictures, None)

    pending = deque(decoder.submit(decode_one) for _ in range(_FRAMES_AHEAD))
    while (picture := pending.popleft().result()) is not None:
        pending.append(decoder.submit(decode_one))
        yield picture
