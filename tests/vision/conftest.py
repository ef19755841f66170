from fractions import Fraction

import av
import numpy as np
import pytest


@pytest.fixture
def write_video(tmp_path):
    """Encode RGB images. `ticks` are their times in units of 1 / rate; `prepare` may tag the stream."""

    def write(
        images,
        name="clip.mp4",
        *,
        codec="libx264",
        pix_fmt="yuv420p",
        rate=30,
        ticks=None,
        audio_seconds=0,
        prepare=None,
        **muxer_options,
    ):
        path = tmp_path / name
        with av.open(path, "w", options=muxer_options) as container:
            options = {"preset": "veryfast", "crf": "18", "g": "12"} if codec.startswith("libx26") else {}
            options |= {"x265-params": "log-level=none"} if codec == "libx265" else {}
            stream = container.add_stream(codec, rate=rate, options=options)
            stream.cctx.height, stream.cctx.width = images[0].shape[:2]
            stream.cctx.pix_fmt = pix_fmt
            if prepare:
                prepare(stream)
            audio = container.add_stream("aac", rate=8000, layout="mono") if audio_seconds else None
            for tick, image in zip(ticks or range(len(images)), images, strict=True):
                frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(image), "rgb24")
                frame.pts, frame.time_base = tick, Fraction(1, rate)
                container.mux(stream.encode(frame))
            container.mux(stream.encode())
            if audio:
                silence = av.AudioFrame.from_ndarray(np.zeros((1, 8000 * audio_seconds), "f"), "fltp", "mono")
                silence.sample_rate, silence.pts = 8000, 0
                container.mux(audio.encode(silence) + audio.encode())
        return path

    return write


@pytest.fixture
def write_damaged(write_video):
    """A video with a key frame at every twelfth, and the second half of one frame lost."""

    def fixed_groups(stream):
        stream.cctx.options = {"x264-params": "keyint=12:scenecut=0:bframes=0:crf=10"}

    def write(images, frame):
        path = write_video(images, prepare=fixed_groups)
        with av.open(path) as container:
            packet = list(container.demux())[frame]
        content, lost = bytearray(path.read_bytes()), packet.size // 2
        content[packet.pos + lost : packet.pos + 2 * lost] = lost * b"\xff"
        path.write_bytes(content)
        return path

    return write
