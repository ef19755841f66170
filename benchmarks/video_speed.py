"""Time the whole command on a minute of 1080p, beside MediaPipe. See docs/video.md.

python benchmarks/video_speed.py FOLDER --peer PYTHON   PYTHON has mediapipe==0.10.21
python benchmarks/video_speed.py FOLDER --long          time and memory for 1 and for 30 minutes

The videos are made once, in FOLDER. Run it on an idle machine.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import av
import cv2
import numpy as np
from scipy.interpolate import CubicSpline

from taolu.motion.vectors import length
from taolu.synthetic.drills import random_drill
from taolu.synthetic.rendering.footage import frames
from taolu.synthetic.rendering.scene import stage

SIZE = 1920, 1080
BIT_RATES = {30: 16_000_000, 60: 24_000_000}  # a phone's, for H.264
SPEEDS = {"slow": 0.5, "fast": 2.5}  # the fastest joint's mean metres a second, holds included
LOOP_SECONDS = 10
PEER = """
import sys, cv2, mediapipe
video, found = cv2.VideoCapture(sys.argv[1]), 0
with mediapipe.solutions.pose.Pose(model_complexity=1) as pose:
    while (frame := video.read()[1]) is not None:
        found += pose.process(cv2.cvtColor(frame, cv2.COLOR_BGR2RGB)).pose_landmarks is not None
sys.exit(found < 0.9 * video.get(cv2.CAP_PROP_FRAME_COUNT))
"""


def write_loop(path: Path, fps: int, speed: float) -> None:
    """A drill played forward and then backward, so that it can be repeated without a cut."""
    drill = random_drill(np.random.default_rng(3), 60, stances=30)
    travelled = np.r_[0, length(np.diff(drill, axis=0)).max(1).cumsum()]
    last = np.searchsorted(travelled, speed * LOOP_SECONDS / 2)
    points = CubicSpline(np.arange(len(drill)), drill)(np.linspace(0, last, fps * LOOP_SECONDS // 2))
    pictures = list(frames(stage(points, fps, 3, size=(960, 540), outfit="gi", facing=30)))
    rng = np.random.default_rng(0)
    grain = rng.normal(0, 2.5, (SIZE[1] + 200, SIZE[0])).astype(np.int8)
    with av.open(path, "w", format="mp4") as video:
        stream = video.add_stream("libx264", fps, {"preset": "superfast", "g": str(fps), "b": str(BIT_RATES[fps])})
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
                    if packet.size:
                        ticks = int(start / packet.time_base)
                        packet.pts, packet.dts, packet.stream = packet.pts + ticks, packet.dts + ticks, stream
                        video.mux(packet)


def made(folder: Path, pace: str, fps: int, seconds: int) -> Path:
    path = folder / f"{pace}_{fps}fps_{seconds}s.mp4"
    if not path.exists():
        partial = path.with_suffix(".partial")
        if seconds == LOOP_SECONDS:
            write_loop(partial, fps, SPEEDS[pace])
        else:
            repeat(made(folder, pace, fps, LOOP_SECONDS), partial, seconds)
        partial.replace(path)
    return path


def timed(*command: str | Path) -> tuple[float, float, float]:
    """Seconds, processor seconds and peak megabytes (on Linux)."""
    with tempfile.TemporaryFile("w+") as errors:
        start = time.perf_counter()
        _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=errors).pid, 0)
        if status:
            errors.seek(0)
            raise SystemExit(f"{command[0]} failed: {errors.read()}")
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--peer")
    parser.add_argument("--long", action="store_true")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    minutes = [(pace, fps, 60) for fps in BIT_RATES for pace in SPEEDS]
    cases = [("fast", 30, 60), ("fast", 30, 1800)] if options.long else minutes
    videos = [made(options.folder, *case) for case in cases]
    print(f"{'video':22}{'s':>8}{'CPU s':>8}{'MB':>8}" + f"{'peer s':>8}{'CPU s':>8}{'ratio':>8}" * bool(options.peer))
    with tempfile.TemporaryDirectory() as out:
        for video in videos:
            seconds, processor, megabytes = timed(sys.executable, "-m", "taolu", "reconstruct", video, "--out", out)
            print(f"{video.stem:22}{seconds:8.1f}{processor:8.1f}{megabytes:8.0f}", end="")
            if options.peer:
                peer_seconds, processor, _ = timed(options.peer, "-c", PEER, video)
                print(f"{peer_seconds:8.1f}{processor:8.1f}{seconds / peer_seconds:8.2f}", end="")
            print(flush=True)


if __name__ == "__main__":
    main()
