"""See one job through: claim it, watch the child that does it, and end it once."""

import shutil
import threading
import time
from collections.abc import Callable
from contextlib import suppress

import structlog
from sqlalchemy import Connection

from taolu.errors import DiskFullError, InputError, TaoluError, UnavailableError
from taolu.school import leases
from taolu.school.jobs import Failure, Job, Lane, job_home
from taolu.school.replays import require_consent
from taolu.school.school import School
from taolu.workers.child_process import DIED, ChildProcess, Message
from taolu.workers.kinds import all_kinds

_BEAT_SECONDS, _WARMING_SECONDS = 0.5, 300
_PATIENCE = {"jobs": 1, "training": 10}  # a training gets only the time that other jobs leave
_TAKEN, _STOPPING = {"taken": True}, {"stopping": True}
log = structlog.get_logger(__name__)


class Runner:
    """For one thread. The child stays warm between jobs, but not between trainings: it would only hold memory."""

    def __init__(self, school: School, lane: Lane, threads: int, stopping: threading.Event) -> None:
        self._school, self._lane, self._threads, self._stopping = school, lane, threads, stopping
        self._child: ChildProcess | None = None
        self._stall_seconds = school.settings.stall_seconds * _PATIENCE[lane]

    def warm_up(self) -> None:
        if self._child and not self._child.is_alive:
            self.close()
        if self._child is None and self._lane == "jobs" and not self._stopping.is_set():
            self._child = self._new_child()

    def run_next(self) -> bool:
        """False if no job is due."""
        self._wait_for_child()
        if self._stopping.is_set() or (job := leases.claim_next(self._school, self._lane)) is None:
            return False
        log.info("job started", job=job.id, kind=job.kind, attempt=job.attempt)
        self._child = child = self._child or self._new_child()
        child.give(job)
        last = self._watch(job, child)
        if self._lane == "training" or not ("outcome" in last or "failure" in last):
            self.close()
        self._end(job, last)
        self.warm_up()
        return True

    def close(self) -> None:
        if self._child:
            self._child.dismiss()
        self._child = None

    def _new_child(self) -> ChildProcess:
        variables, yields = self._school.settings.as_environment(), self._lane == "training"
        return ChildProcess(
            "taolu.workers.child", self._lane, variables=variables, threads=self._threads, yields=yields
        )

    def _wait_for_child(self) -> None:
        """A job that waited for a cold child could have been done by another worker's warm one."""
        self.warm_up()
        deadline = time.monotonic() + _WARMING_SECONDS
        while self._child and not self._child.is_ready and not self._stopping.is_set():
            if self._child.message(_BEAT_SECONDS) is DIED or time.monotonic() > deadline:
                self.close()

    def _watch(self, job: Job, child: ChildProcess) -> Message:
        """Returns the child's last message, or why it was given up."""
        stage, progress = "Starting", 0.0
        heard = renewed = time.monotonic()
        while not self._stopping.is_set():
            message, now = child.message(_BEAT_SECONDS), time.monotonic()
            if message is DIED or "outcome" in message or "failure" in message:
                return message
            if message:
                heard, stage, progress = now, message.get("stage", stage), message.get("progress", progress)
            if now - heard > self._stall_seconds:
                stalled = f"it made no progress for {self._stall_seconds:g} s"
                self.close()
                return {"failure": {"code": "stalled", "message": stalled}}
            if now - renewed >= _BEAT_SECONDS:
                renewed = now
                with suppress(UnavailableError, DiskFullError):
                    if not leases.renew(self._school, job, stage, progress):
                        return _TAKEN
        return _STOPPING

    def _end(self, job: Job, last: Message) -> None:
        if "outcome" in last:
            try:
                if self._commit(lambda connection: self._complete(connection, job, last)):
                    log.info("job ended", job=job.id, attempt=job.attempt, state="done")
                    return
                last = _TAKEN
            except UnavailableError:
                raise  # the commit may have gone through, so the files stay; if not, the lease runs out
            except InputError as error:
                last = {"failure": {"code": "input", "message": str(error)}}
            except Exception as error:
                log.exception("job not recorded", job=job.id)
                code = "disk-full" if isinstance(error, DiskFullError) else "internal"
                message = str(error) if isinstance(error, TaoluError) else "its results could not be recorded"
                last = {"failure": {"code": code, "message": message}}
        shutil.rmtree(job.folder(self._school), ignore_errors=True)  # first, as it may be what filled the disk
        with suppress(OSError):
            job_home(self._school, job.id).rmdir()
        if last is not _TAKEN and self._commit(lambda connection: self._give_up(connection, job, last)):
            log.warning("attempt given up", job=job.id, attempt=job.attempt, cause=last)

    def _complete(self, connection: Connection, job: Job, last: Message) -> bool:
        if not leases.complete(connection, job, last["outcome"], last["files"]):
            # An earlier try at this very commit may have gone through unheard.
            return leases.is_done_by(connection, job)
        require_consent(connection, last["outcome"].get("replays", []))
        if record := all_kinds()[job.kind].record:
            record(connection, job.model_copy(update=last | {"state": "done"}), job.folder(self._school))
        return True

    def _give_up(self, connection: Connection, job: Job, last: Message) -> bool:
        if last is _STOPPING or (last is DIED and self._stopping.is_set()):
            return leases.hand_back(connection, job)
        if last is DIED:
            return leases.count_loss(connection, job)
        failure = Failure(**last["failure"])
        return (leases.delay if failure.code == "unavailable" else leases.fail)(connection, job, failure)

    def _commit(self, change: Callable[[Connection], bool]) -> bool:
        """Finished work is worth waiting for a database that is restarting."""
        deadline = time.monotonic() + 2 * self._school.settings.lease_seconds
        while True:
            try:
                with self._school.writing() as connection:
                    return change(connection)
            except UnavailableError:
                if time.monotonic() > deadline or self._stopping.wait(_BEAT_SECONDS):
                    raise
