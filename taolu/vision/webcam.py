"""A camera on this machine as a stream of pictures."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import cv2
from av import VideoFrame

from taolu.errors import InputError
from taolu.vision.picture import Orientation, Picture

MOST_CAMERAS = 100  # OpenCV reads a larger number as the name of a backend
_RATE = 30
_MOST_FAILURES = 10  # in a row; some cameras give a few empty frames as they wake


@contextmanager
def open_camera(number: int, now: Callable[[], float] = time.perf_counter) -> Iterator[Iterator[Picture]]:
    """Pictures without end, each with the time at which it came. macOS asks for leave on the main thread only."""
    if not 0 <= number < MOST_CAMERAS:
        raise InputError(f"cameras are numbered from 0 to {MOST_CAMERAS - 1}")
    level = cv2.utils.logging.getLogLevel()
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)  # each backend complains in turn
    capture = cv2.VideoCapture(number)
    cv2.utils.logging.setLogLevel(level)
    try:
        if not capture.isOpened():
            raise InputError(
                "it cannot be opened; check that it is plugged in, that no other program has it, "
                "and that this one is allowed to use it"
            )
        capture.set(cv2.CAP_PROP_FPS, _RATE)
        yield _pictures(capture, now)
    finally:
        capture.release()


def _pictures(capture: cv2.VideoCapture, now: Callable[[], float]) -> Iterator[Picture]:
    failures = 0
    while failures < _MOST_FAILURES:
        came, image = capture.read()
        failures = 0 if came else failures + 1
        if came:
            moment, (height, width) = now(), image.shape[:2]
            planes = cv2.cvtColor(image[: height - height % 2, : width - width % 2], cv2.COLOR_BGR2YUV_I420)
            frame = VideoFrame.from_ndarray(planes, "yuv420p")  # type: ignore[arg-type]
            yield Picture(frame, Orientation.of(frame, 1), moment)
    raise InputError("it gives no more pictures; was it unplugged?")
