"""Results that play an attached take as it was recorded. Their outcome lists its recording under `replays`.

They are not in `job_recordings`: whoever may read the graph may make one, and the performer does not get to see it.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache

from sqlalchemy import ColumnElement, Connection, select

from taolu.errors import InputError
from taolu.kg.store import Store
from taolu.kg.takes import archived_takes
from taolu.school.jobs import Job, jobs
from taolu.school.recordings import recordings
from taolu.school.reports import read_report
from taolu.school.school import School

_LISTED = jobs.c.outcome["replays"].as_string()


def replaying(recording_id: str) -> ColumnElement[bool]:
    return _LISTED.contains(recording_id)


def require_consent(connection: Connection, replays: Iterable[str]) -> None:
    """As a job ends. The lock makes a withdrawal either come first or find the job's outcome."""
    for recording_id in sorted(replays):
        consent = select(recordings.c.may_train).filter_by(id=recording_id).with_for_update(key_share=True)
        if not connection.scalar(consent):
            raise InputError("a recording that it replays was withdrawn while it ran")


def list_earlier_replays(school: School, store: Store) -> None:
    """An earlier taolu listed none, but its reports name the takes. Call it while the graph's versions hold them."""

    @cache
    def takes_in(version: str) -> list[tuple[str, str]]:
        graph = store.snapshot(version)
        return [(graph.entities[name]["name"], recording) for name, recording in archived_takes(graph).items()]

    with school.reading() as connection:
        unlisted = connection.execute(select(jobs).filter_by(kind="generate", state="done").where(_LISTED.is_(None)))
        earlier = [Job.model_validate(row) for row in unlisted]
    for job in earlier:
        replays: set[str] = set()
        with suppress(InputError, FileNotFoundError):  # its graph was in another store, or it has just been deleted
            if takes := takes_in((job.outcome or {})["graph"]):
                notes = " ".join(read_report(job.folder(school)).notes)
                replays = {recording for name, recording in takes if re.search(f"{re.escape(name)}[;.；。]", notes)}
        with school.writing() as connection:
            _list(connection, jobs.c.id == job.id, sorted(replays))


def _list(connection: Connection, which: ColumnElement[bool], replays: list[str]) -> None:
    """In these jobs, and in all that were made from their results."""
    for row in connection.execute(select(jobs.c.id, jobs.c.outcome).filter_by(state="done").where(which)).all():
        connection.execute(jobs.update().filter_by(id=row.id).values(outcome=row.outcome | {"replays": replays}))
        if replays:
            _list(connection, jobs.c.options["result"].as_string() == row.id, replays)
