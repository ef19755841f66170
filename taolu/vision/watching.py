"""Looking within windows on other threads, while the next ones are decoded and followed."""

import os
from collections import deque
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor

from taolu.vision.landmarker import Pose
from taolu.vision.sampling import Stride, look_within
from taolu.vision.second_looks import Look
from taolu.vision.trail import Trail
from taolu.vision.windows import Window

# What is under way depends on the video alone, so that every machine makes the same looks.
_MOST_WINDOWS = 8
_MOST_PIXELS = 200e6
# A doubtful frame costs up to five looks, so they are rationed: so many a second, and so many at once.
_DOUBTS_A_SECOND, _BURST = 2, 75

_Pending = list[tuple[Trail, Future[dict[int, list[Pose]]]]]


def watch(strides: Iterable[tuple[Window, list[Stride]]], look: Look) -> None:
    """Give each stride's trail its readings."""
    pending: deque[_Pending] = deque()
    ration = float(_BURST)

    def collect() -> None:
        nonlocal ration
        looks = pending.popleft()
        for trail, future in looks:
            trail.readings |= (readings := future.result())
            ration -= sum(len(poses) > 1 for poses in readings.values()) / len(looks)

    with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_WINDOWS), "looker") as pool:
        for window, each in strides:
            ration = min(ration + _DOUBTS_A_SECOND * (window[-1].time - window[0].time), _BURST)
            pending.append([(one.trail, pool.submit(look_within, window, one, look, ration > 0)) for one in each])
            for stride in each:
                stride.trail.watched.add(window[-1].index)
            frame = window[0].picture.frame
            room = min(_MOST_PIXELS / (frame.width * frame.height * len(window)), _MOST_WINDOWS)
            while len(pending) > room:
                collect()
        while pending:
            collect()
