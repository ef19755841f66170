"""Jobs that write more about a stored result, and leave it as it is."""

from typing import TYPE_CHECKING

from pydantic import Field
from sqlalchemy import Connection

from taolu.motion.motion import Motion
from taolu.school.fields import Given, Id
from taolu.school.jobs import find_job
from taolu.school.people import Person
from taolu.school.recordings import Recording, find_recording
from taolu.school.reports import judgement_of, read_report
from taolu.workers.kind import Outcome, Task

if TYPE_CHECKING:
    from taolu.pipeline.result import Result


class OfResult(Given):
    result: Id = Field(description="A job that has a report. It is kept as it is.")


def admit_result(connection: Connection, person: Person, options: OfResult) -> list[Recording]:
    earlier = judgement_of(connection, find_job(connection, options.result, person).id)
    return [find_recording(connection, earlier.recording, person)] if earlier.recording else []


def inherited(task: Task) -> Outcome:
    """What is made from a result replays the same recordings, even once that result has been deleted."""
    if not isinstance(task.options, OfResult):
        return {}
    with task.school.reading() as connection:
        replays = (find_job(connection, task.options.result).outcome or {}).get("replays")
    return {"replays": replays} if replays else {}


def stored_result(task: Task) -> "Result":
    from taolu.formats.motion_file import load_motion_file
    from taolu.pipeline.result import Result
    from taolu.pipeline.saving import MOTION_FILES

    with task.school.reading() as connection:
        folder = find_job(connection, task.options.result).folder(task.school)
    motion = load_motion_file(folder / MOTION_FILES[0])
    assert isinstance(motion, Motion)
    return Result(motion, read_report(folder))


def write_extras(task: Task, result: "Result") -> Outcome:
    for name, content in result.extras.items():
        (task.folder / name).write_bytes(content)
    return {"nature": result.report.performance.nature, "provisional": result.report.provisional}
