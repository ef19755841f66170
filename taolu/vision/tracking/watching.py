"""Looking within windows on other threads, while the next ones are decoded and followed."""

import os
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager

from taolu.vision.pose.landmarker import Pose
from taolu.vision.tracking.sampling import Stride, look_within
from taolu.vision.tracking.second_looks import Look
from taolu.vision.tracking.trail import Trail
from taolu.vision.tracking.windows import Window

# What is under way depends on the video alone, so that every machine makes the same looks.
_MOST_WINDOWS = 8
_MOST_PIXELS = 200e6
# A doubtful frame costs up to five looks, so they are rationed: so many a second, and so many at once.
_DOUBTS_A_SECOND, _BURST = 2, 75

_Pending = list[tuple[Trail, Future[dict[int, list[Pose]]]]]


@contextmanager
def watching(look: Look) -> Iterator[Callable[[Window, list[Stride]], None]]:
    """A function that takes each window in turn. When the block ends, the strides' trails have their readings."""
    pending: deque[_Pending] = deque()
    ration = float(_BURST)

    def watch(window: Window, strides: list[Stride]) -> None:
        nonlocal ration
        ration = min(ration + _DOUBTS_A_SECOND * (window[-1].time - window[0].time), _BURST)
        pending.append([(each.trail, pool.submit(look_within, window, each, look, ration > 0)) for each in strides])
        for stride in strides:
            stride.trail.watched.add(window[-1].index)
        frame = window[0].picture.frame
        collect(min(_MOST_PIXELS / (frame.width * frame.height * len(window)), _MOST_WINDOWS))

    def collect(room: float) -> None:
        nonlocal ration
        while len(pending) > room:
            looks = pending.popleft()
            for trail, future in looks:
                trail.readings |= (readings := future.result())
                ration -= sum(len(poses) > 1 for poses in readings.values()) / len(looks)

    with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_WINDOWS), "looker") as pool:
        yield watch
        collect(0)
