"""Deleting, and withdrawing consent. The rows go first, with a note to remove the files that outlasts a crash."""

from sqlalchemy import ColumnElement, Connection, select

from taolu.school.database import Now
from taolu.school.jobs import Failure, Job, job_home, job_recordings, jobs, recordings_of
from taolu.school.models import retire_withdrawn
from taolu.school.people import Person
from taolu.school.recordings import Recording, find_recording, recordings
from taolu.school.replays import replaying
from taolu.school.reports import recounting
from taolu.school.school import School

_WITHDRAWN = Failure(code="input", message="a recording that it learned from was withdrawn; teach it again without")


def delete_job(school: School, job: Job) -> None:
    with school.writing() as connection, recounting(connection, next(iter(recordings_of(connection, job.id)), None)):
        _delete_jobs(school, connection, jobs.c.id == job.id)
    school.sweep()


def delete_recording(school: School, person: Person, recording_id: str) -> None:
    """With every result that shows it."""
    with school.writing() as connection:
        # The lock keeps a job that is being submitted from slipping in between.
        connection.execute(select(recordings.c.id).filter_by(id=recording_id).with_for_update())
        recording = find_recording(connection, recording_id, person)
        showing = select(job_recordings.c.job).filter_by(recording=recording.id, is_shown=True)
        with recounting(connection, recording.id):
            _delete_jobs(school, connection, jobs.c.id.in_(showing))
            connection.execute(recordings.update().filter_by(id=recording.id).values(may_train=False))
            withdraw(school, connection, recording)
            connection.execute(recordings.delete().filter_by(id=recording.id))
        school.discard(connection, [recording.file(school).parent])
    school.sweep()
    if school.is_sqlite:
        with school.reading() as connection:  # or its details would linger in the log
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")


def withdraw(school: School, connection: Connection, recording: Recording) -> None:
    """Once it has no consent: remove what replays it, and the school's and other people's models of it."""
    _delete_jobs(school, connection, replaying(recording.id))
    using = select(job_recordings.c.job).filter_by(recording=recording.id, is_shown=False)
    failing = jobs.update().where(jobs.c.id.in_(using), jobs.c.owner != recording.owner)
    failed = {"state": "failed", "error": _WITHDRAWN.model_dump(), "ended": Now(), "stage": ""}
    rows = connection.execute(failing.values(failed | dict.fromkeys(("outcome", "files", "lease"))).returning(jobs))
    school.discard(connection, [Job.model_validate(row).folder(school) for row in rows.all()])
    retire_withdrawn(school, connection)


def _delete_jobs(school: School, connection: Connection, which: ColumnElement[bool]) -> None:
    deleted = connection.scalars(jobs.delete().where(which).returning(jobs.c.id)).all()
    school.discard(connection, [job_home(school, each) for each in deleted])
