"""Rendered video of any length, encoded as a phone would. It needs the `render` extra."""

from pathlib import Path

import av
import cv2
import numpy as np
from scipy.interpolate import CubicSpline

from taolu.motion.vectors import length
from taolu.synthetic.drills import random_drill
from taolu.synthetic.rendering.footage import frames
from taolu.synthetic.rendering.scene import stage

SIZE, FPS, BIT_RATE = (1920, 1080), 30, 16_000_000
SPEED = 2.5  # the fastest joint's mean metres a second, holds included
LOOP_SECONDS, SEED = 6, 41


def write_loop(path: Path) -> None:
    """A drill played forward and then backward, so that it can be repeated without a cut."""
    drill = random_drill(np.random.default_rng(SEED), 60, stances=30)
    travelled = np.r_[0, length(np.diff(drill, axis=0)).max(1).cumsum()]
    last = np.searchsorted(travelled, SPEED * LOOP_SECONDS / 2)
    points = CubicSpline(np.arange(len(drill)), drill)(np.linspace(0, last, FPS * LOOP_SECONDS // 2))
    pictures = list(frames(stage(points, FPS, SEED, size=(960, 540), outfit="gi", facing=30)))
    rng = np.random.default_rng(0)
    grain = rng.normal(0, 2.5, (SIZE[1] + 200, SIZE[0])).astype(np.int8)
    with av.open(path, "w", format="mp4") as video:
        stream = video.add_stream("libx264", FPS, {"preset": "superfast", "g": str(FPS), "b": str(BIT_RATE)})
        stream.cctx.width, stream.cctx.height = SIZE
        for picture in pictures + pictures[::-1]:
            planes = cv2.cvtColor(cv2.resize(picture, SIZE), cv2.COLOR_RGB2YUV_I420)
            planes[: SIZE[1]] = cv2.add(planes[: SIZE[1]], grain[rng.integers(200) :][: SIZE[1]], dtype=cv2.CV_8U)
            video.mux(stream.encode(av.VideoFrame.from_ndarray(planes, "yuv420p")))
        video.mux(stream.encode())


def repeat(loop: Path, path: Path, seconds: int) -> None:
    with av.open(path, "w", format="mp4") as video:
        with av.open(loop) as source:
            stream = video.add_stream_from_template(source.streams.video[0])
        for start in range(0, seconds, LOOP_SECONDS):
            with av.open(loop) as source:
                for packet in source.demux(video=0):
                    if packet.size and start + packet.pts * packet.time_base < seconds:
                        ticks = int(start / packet.time_base)
                        packet.pts, packet.dts, packet.stream = packet.pts + ticks, packet.dts + ticks, stream
                        video.mux(packet)
