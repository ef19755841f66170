"""Warm processes that read a posted file while its sender waits, so that no parser runs in the server."""

import tempfile
from contextlib import suppress
from pathlib import Path
from queue import Empty, LifoQueue

from taolu.errors import BusyError, InputError
from taolu.motion.motion import Motion
from taolu.motion.observation import Observation
from taolu.pipeline.short_reading import LONGER, read_short
from taolu.vision.options import VideoOptions
from taolu.workers.child_process import DIED, ChildProcess, Message, Parent

MOST_SECONDS = 20
_PLACES, _WARMING_SECONDS = 2, 120


class Readers:
    """Threads may share it. A process starts when it is first needed, and one that hangs or crashes is replaced."""

    def __init__(self) -> None:
        self._idle: LifoQueue[ChildProcess | None] = LifoQueue()
        for _ in range(_PLACES):
            self._idle.put(None)

    def warm_up(self) -> None:
        self._idle.put(_warm(self._idle.get()))

    def read(self, path: Path, suffix: str, options: VideoOptions) -> Motion | Observation:
        try:
            child = self._idle.get(timeout=MOST_SECONDS)
        except Empty:
            raise BusyError("too many files are being read; try again soon") from None
        try:
            child = _warm(child)
            with tempfile.TemporaryDirectory(prefix="taolu-") as scratch:  # a reader that is killed cannot tidy up
                child.give((scratch, path, suffix, options))
                if not (answer := child.message(MOST_SECONDS)) or answer is DIED:
                    child.dismiss()
        finally:
            self._idle.put(child)
        if not answer:
            raise InputError(f"reading it takes more than the limit of {MOST_SECONDS} s; {LONGER}")
        if "content" not in answer:
            raise InputError(answer.get("refusal", "its reader broke down; is the file damaged?"))
        return answer["content"]

    def close(self) -> None:
        with suppress(Empty):
            while True:
                if child := self._idle.get_nowait():
                    child.dismiss()


def _warm(child: ChildProcess | None) -> ChildProcess:
    if child is None or not child.is_alive:
        child = ChildProcess(__name__, variables={})
        if "ready" not in child.message(_WARMING_SECONDS):
            child.dismiss()  # or its first word would pass for an answer
    return child


def _answer(order: tuple[str, Path, str, VideoOptions]) -> Message:
    tempfile.tempdir = order[0]
    try:
        return {"content": read_short(*order[1:])}
    except InputError as error:
        return {"refusal": str(error)}


if __name__ == "__main__":
    Parent().obey(_answer)
