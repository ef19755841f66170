"""Frames at the pace of life, and threads that drop what the next one has no time for."""

import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from threading import Condition, Event, Thread
from typing import TypeVar

from taolu.vision.tracking.windows import WINDOW_SECONDS, Frame, thinned

_POLL = 0.2  # seconds; on Windows, Ctrl-C cannot end a wait that has no limit
Item = TypeVar("Item")


class Playhead:
    """Lets each frame through at its own time.

    Attributes:
        origin: the first frame's time.
        frames, seconds: how many have come, and the time from the first to the last.
    """

    def __init__(self, stop: Event, now: Callable[[], float] = time.perf_counter) -> None:
        self.origin, self.frames, self.seconds = 0.0, 0, 0.0
        self._stop, self._now, self._started = stop, now, 0.0

    def since(self, moment: float) -> float:
        """Seconds since the frame of that time was due."""
        return self._now() - self._started - (moment - self.origin)

    def play(self, frames: Iterable[Frame], paced: bool = True) -> Iterator[Frame]:
        for frame in frames:
            if not self.frames:
                self.origin, self._started = frame.time, self._now()
            if self._stop.wait(max(0, -self.since(frame.time)) if paced else 0):
                return
            self.frames, self.seconds = self.frames + 1, frame.time - self.origin
            yield frame


def in_windows(frames: Iterable[Frame]) -> Generator[list[Frame]]:
    """A tenth of a second at a time, given without waiting for the frame that follows."""
    window, began, last = list[Frame](), 0.0, None
    for frame in thinned(frames):
        if last is None:
            began = frame.time
        window.append(frame)
        last = frame.time
        if (last - began) * (1 + 1 / len(window)) > WINDOW_SECONDS or last == began:
            yield window
            window, began = [], last
    if window:
        yield window


def relayed(items: Generator[Item], room: int | None, stop: Event) -> Generator[Item]:
    """Make the items on another thread. Only the newest `room` of them wait; the older are dropped.

    The thread starts when the first is asked for. Whoever leaves early sets `stop`, at which the items must end.
    """
    waiting, changed = deque[Item](maxlen=room), Condition()
    outcome: list[BaseException | None] = []

    def make() -> None:
        failure = None
        try:
            with closing(items):
                for item in items:
                    with changed:
                        waiting.append(item)
                        changed.notify()
        except BaseException as error:
            failure = error
        with changed:
            outcome.append(failure)
            changed.notify()

    thread = Thread(target=make, name="live", daemon=True)
    thread.start()
    try:
        while True:
            with changed:
                while not (waiting or outcome):
                    changed.wait(_POLL)
                if not waiting:
                    break
                item = waiting.popleft()
            yield item
    finally:
        stop.set()
        thread.join()
    if outcome[0]:
        raise outcome[0]
