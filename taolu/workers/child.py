"""The process that does jobs, one after another. It takes a job a line, and answers with lines of JSON."""

import errno
import gc
import json
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

import structlog

from taolu.errors import DiskFullError, TaoluError, UnavailableError
from taolu.school.disk import flush_folder
from taolu.school.fields import with_field_names
from taolu.school.jobs import Job
from taolu.school.school import School
from taolu.school.settings import Settings
from taolu.workers.kind import Task
from taolu.workers.kinds import all_kinds
from taolu.workers.logs import log_as_json

Send = Callable[[dict[str, Any]], None]
_PROGRESS_SECONDS = 0.2
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT)
log = structlog.get_logger(__name__)


def main(lane: str) -> None:
    answers, lock = os.fdopen(os.dup(1), "w"), threading.Lock()
    os.dup2(2, 1)  # whatever a library prints must not pass for an answer
    for number in (signal.SIGINT, signal.SIGTERM):  # terminals and systemd signal the whole group
        signal.signal(number, signal.SIG_IGN)  # the runner hands the job back first
    log_as_json()

    def send(message: dict[str, Any]) -> None:
        with lock:
            print(json.dumps(message, allow_nan=False), file=answers, flush=True)

    orders: SimpleQueue[str] = SimpleQueue()
    threading.Thread(target=_listen, args=[orders], daemon=True).start()
    if lane == "training" and hasattr(os, "nice"):
        os.nice(19)
    school = School(Settings.from_environment())
    if lane == "jobs":
        _warm_up()
    send({"ready": True})
    while True:
        send(perform(school, Job.model_validate_json(orders.get()), send))


def perform(school: School, job: Job, send: Send) -> dict[str, Any]:
    """The outcome and the files, or else the failure."""
    names: dict = {}
    try:
        school.require_room()
        kind, folder = all_kinds()[job.kind], job.folder(school)
        folder.mkdir(parents=True)
        outcome = kind.run(Task(school, job, kind.options.model_validate(job.options), _reporter(send), names))
        json.dumps(outcome, allow_nan=False)  # here it is one failure, and later it would be a crash on every try
        flush_folder(folder)
        return {"outcome": outcome, "files": sorted(file.name for file in folder.iterdir() if file.is_file())}
    except Exception as error:
        code, message = _explained(error, school)
        if code == "internal":
            log.exception("job broke", job=job.id)
        for file, name in names.items():
            message = message.replace(str(file), name).replace(file.name, name)
        for place in (job.folder(school), school.folder.parent):
            message = message.replace(f"{place}{os.sep}", "")
        return {"failure": {"code": code, "message": with_field_names(message)}}


def _explained(error: Exception, school: School) -> tuple[str, str]:
    try:
        school.require_room()  # libraries report a failed write in their own ways
    except DiskFullError as full:
        error = full
    if isinstance(error, DiskFullError) or getattr(error, "errno", None) in _NO_ROOM:
        return "disk-full", str(DiskFullError())
    if isinstance(error, UnavailableError):
        log.warning("a server is away", cause=str(error))
        return "unavailable", "a database cannot be reached"
    if isinstance(error, TaoluError):
        return "input", str(error)
    return "internal", "taolu met an error of its own; the worker's log has the details"


def _reporter(send: Send) -> Callable[[str, float], None]:
    last = 0.0

    def on_progress(stage: str, share: float) -> None:
        nonlocal last
        if time.monotonic() - last >= _PROGRESS_SECONDS:
            last = time.monotonic()
            send({"stage": stage, "progress": round(min(max(float(share), 0), 1), 3)})

    return on_progress


def _listen(orders: SimpleQueue[str]) -> None:
    for line in sys.stdin.buffer:
        orders.put(line.decode())
    os._exit(0)  # the runner has gone, and another will be given the job


def _warm_up() -> None:
    gc.disable()
    with suppress(TaoluError):  # the first job will say what is wrong
        from taolu.pipeline.studio import Studio

        Studio()
    gc.freeze()
    gc.set_threshold(200_000)
    gc.enable()


if __name__ == "__main__":
    main(sys.argv[1])
