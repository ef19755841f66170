"""`taolu worker`: a Celery worker for ordinary jobs, and a second beside it for retraining."""

import os
import signal
import socket
import threading
import time
from contextlib import ExitStack, closing
from pathlib import Path
from queue import LifoQueue

import structlog
from celery import signals

from taolu.errors import InputError, TaoluError
from taolu.school.jobs import Lane
from taolu.school.school import School
from taolu.school.settings import Settings
from taolu.workers.broker import TASK, BrokerQueue, celery_app, queue_name
from taolu.workers.child_process import ChildProcess, Parent
from taolu.workers.embedded import threads_each
from taolu.workers.logs import log_as_json
from taolu.workers.runner import Runner
from taolu.workers.tending import Tending

_CHECK_SECONDS, _STOP_SECONDS = 5, 20
log = structlog.get_logger(__name__)


def work(settings: Settings, workers: int, retrains: bool, heartbeat: Path | None = None) -> None:
    """Until the process is told to stop. Jobs that are running then go back to the queue."""
    if not settings.redis_url:
        raise InputError("a worker needs TAOLU_REDIS_URL; without Redis, `taolu serve` does the jobs itself")
    log_as_json()
    with closing(School(settings)) as school, closing(BrokerQueue(school)) as queue, ExitStack() as stack:
        stack.enter_context(closing(Tending(school, queue)))
        if retrains:
            stack.enter_context(closing(_Trainer(settings)))
        _consume(school, "jobs", workers, heartbeat)


class _Trainer:
    """A consumer of its own, so that a long training holds no place that another job could have."""

    def __init__(self, settings: Settings) -> None:
        self._settings, self._stopping = settings, threading.Event()
        self._thread = threading.Thread(target=self._keep_running, name="trainer", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._stopping.set()
        self._thread.join()

    def _keep_running(self) -> None:
        while not self._stopping.is_set():
            trainer = ChildProcess(__name__, variables=self._settings.as_environment())
            while not self._stopping.wait(_CHECK_SECONDS) and trainer.is_alive:
                pass
            trainer.dismiss(_STOP_SECONDS)


def _consume(school: School, lane: Lane, workers: int, heartbeat: Path | None = None) -> None:
    app, stopping = celery_app(school), threading.Event()
    runners = [Runner(school, lane, threads_each(workers) if lane == "jobs" else 1, stopping) for _ in range(workers)]
    idle: LifoQueue[Runner] = LifoQueue()
    for runner in runners:
        runner.warm_up()
        idle.put(runner)

    @app.task(name=TASK, shared=False)
    def run_job() -> None:
        runner = idle.get()
        try:
            while runner.run_next():  # a backlog needs no Redis, nor Celery's next poll, which on Windows takes 2 s
                pass
        except TaoluError as error:  # the job is still in the table, and will be called for again
            log.error("worker held up", cause=str(error))
        finally:
            idle.put(runner)

    signals.setup_logging.connect(lambda **_: None, weak=False)  # or Celery sets up its own
    signals.worker_shutting_down.connect(lambda **_: stopping.set(), weak=False)
    if heartbeat:
        signals.heartbeat_sent.connect(lambda **_: heartbeat.touch(), weak=False)
    try:
        worker = app.Worker(
            hostname=f"{lane}-{os.getpid()}@{socket.gethostname()}",
            queues=[queue_name(school, lane)],
            pool="threads",
            concurrency=workers,
            quiet=True,
            without_gossip=True,
            without_mingle=True,
            without_heartbeat=heartbeat is None,
        )
        # Or Celery answers SIGHUP, even under nohup, by running sys.argv again.
        worker._isatty = True  # type: ignore[attr-defined]
        worker.start()
        if not stopping.is_set():  # Celery logs what it cannot recover from, and returns
            raise TaoluError("the worker stopped without being told to; its log has the cause")
    finally:
        stopping.set()
        for runner in runners:
            runner.close()


def _hand_back() -> None:
    signal.raise_signal(signal.SIGTERM)
    time.sleep(_STOP_SECONDS)


if __name__ == "__main__":
    Parent(_hand_back)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # until Celery takes it over, there is no job to hand back
    log_as_json()
    _consume(School(Settings.from_environment()), "training", 1)
