"""The process that does jobs, one after another. It answers with its progress, and then with the outcome."""

import errno
import gc
import json
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress

import structlog

from taolu.errors import DiskFullError, TaoluError, UnavailableError
from taolu.school.disk import flush_folder
from taolu.school.jobs import Job
from taolu.school.school import School
from taolu.school.settings import Settings
from taolu.workers.child_process import Message, Parent
from taolu.workers.kind import Task
from taolu.workers.kinds import all_kinds
from taolu.workers.logs import log_as_json
from taolu.workers.stored import inherited
from taolu.workers.wording import in_rest_terms

Send = Callable[[Message], None]
_PROGRESS_SECONDS = 0.2
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT)
log = structlog.get_logger(__name__)


def main(lane: str) -> None:
    parent = Parent()
    log_as_json()
    school = School(Settings.from_environment())
    if lane == "jobs":
        _warm_up()
    parent.obey(lambda job: perform(school, job, parent.send))


def perform(school: School, job: Job, send: Send) -> Message:
    """The outcome and the files, or else the failure."""
    names: dict = {}
    try:
        school.require_room()
        kind, folder = all_kinds()[job.kind], job.folder(school)
        folder.mkdir(parents=True)
        task = Task(school, job, kind.options.model_validate(job.options), _reporter(send), names)
        outcome = inherited(task) | kind.run(task)
        outcome = json.loads(json.dumps(outcome, allow_nan=False))  # as the table will hold it
        if "notes" in outcome:
            outcome["notes"] = [*map(in_rest_terms, outcome["notes"])]
        flush_folder(folder)
        return {"outcome": outcome, "files": sorted(file.name for file in folder.iterdir() if file.is_file())}
    except Exception as error:
        code, message = _explained(error, school)
        if code == "internal":
            log.exception("job broke", job=job.id)
        message = in_rest_terms(message)  # first, as a file's name may look like an option
        for file, name in names.items():
            message = message.replace(str(file), name).replace(file.name, name)
        for place in (job.folder(school), school.folder.parent):
            message = message.replace(f"{place}{os.sep}", "")
        return {"failure": {"code": code, "message": message}}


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
