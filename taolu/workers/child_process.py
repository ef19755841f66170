"""A process that works for another, and both ends of the pipes between them. It is never forked.

The pickles are written by these two processes, and never come from a file.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import IO, Any

Message = dict[str, Any]
DIED = {"died": True}


class ChildProcess:
    """`command` is a module that makes a `Parent`, and its arguments."""

    def __init__(self, *command: str, variables: Mapping[str, str], threads: int = 1, yields: bool = False) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={"OMP_NUM_THREADS": str(threads), **os.environ, **variables},
            creationflags=getattr(subprocess, "IDLE_PRIORITY_CLASS", 0) if yields else 0,
        )
        if yields and hasattr(os, "setpriority"):
            os.setpriority(os.PRIO_PROCESS, self._process.pid, 19)
        self.is_ready = False
        self._messages: SimpleQueue[Message] = SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def give(self, order: object) -> None:
        assert self._process.stdin
        with suppress(OSError):  # its death is the next message
            _write(order, self._process.stdin)

    def message(self, seconds: float) -> Message:
        """The next one; empty if none came in time, and DIED after the last."""
        try:
            message = self._messages.get(timeout=seconds)
        except Empty:
            return {}
        self.is_ready |= "ready" in message
        return message

    def dismiss(self, seconds: float = 0) -> None:
        """Closing its input is the one way to ask it to stop that every system has. After that time it is killed."""
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(seconds)
        self._process.kill()
        self._process.wait()

    def _listen(self) -> None:
        assert self._process.stdout
        for message in _all_in(self._process.stdout):
            self._messages.put(message)
        self._messages.put(DIED)


class Parent:
    """As the child sees it. When it dismisses the child or dies, the child ends, after `on_leaving`."""

    def __init__(self, on_leaving: Callable[[], None] = lambda: None) -> None:
        # Libraries must neither take an order nor print into an answer.
        orders, self._answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        for number in (signal.SIGINT, signal.SIGTERM):  # terminals and systemd signal the whole group
            signal.signal(number, signal.SIG_IGN)  # the parent hands the job back first
        self._orders: SimpleQueue[Any] = SimpleQueue()
        self._sending = threading.Lock()
        threading.Thread(target=self._listen, args=[orders, on_leaving], daemon=True).start()

    def send(self, message: Message) -> None:
        with self._sending:
            _write(message, self._answers)

    def obey(self, answer: Callable[[Any], Message]) -> None:
        self.send({"ready": True})
        while True:
            self.send(answer(self._orders.get()))

    def _listen(self, orders: IO[bytes], on_leaving: Callable[[], None]) -> None:
        for order in _all_in(orders):
            self._orders.put(order)
        on_leaving()
        os._exit(0)


def _write(content: object, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps(content))
    pipe.flush()


def _all_in(pipe: IO[bytes]) -> Iterator[Any]:
    with pipe, suppress(EOFError, pickle.UnpicklingError):  # the second, if death cut it short
        while True:
            yield pickle.load(pipe)
