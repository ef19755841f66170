import shutil
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from pydantic import Field
from sqlalchemy import Connection

from taolu.errors import ConflictError
from taolu.school.amendments import amendments_of, keep_amendments, revision_of
from taolu.school.corrections import Correction, Settling, amended, settled
from taolu.school.fields import Name
from taolu.school.jobs import Job, find_job
from taolu.school.people import Person, find_person
from taolu.school.recordings import Recording
from taolu.school.reports import index_report, judgement_of, read_report
from taolu.workers.kind import Kind, Outcome, Task
from taolu.workers.options import Language
from taolu.workers.results import write_result
from taolu.workers.stored import OfResult, admit_result


class Rejudge(OfResult):
    style: Name | None = Field(None, description="By default, the result's own.")
    lineage: Name | None = None
    language: Language = None
    corrections: list[Annotated[Correction, Field(discriminator="action")]] = Field([], max_length=100)


def admit(connection: Connection, person: Person, options: Rejudge) -> list[Recording]:
    used = admit_result(connection, person, options)
    for correction in options.corrections:
        if isinstance(correction, Settling):
            settled(amendments_of(connection, judgement_of(connection, options.result).origin), correction, person)
    return used


def run(task: Task[Rejudge]) -> Outcome:
    """Judge a result again under today's graph, with any corrections."""
    from taolu.pipeline.rejudging import Rejudging
    from taolu.pipeline.saving import MOTION_FILES

    options = task.options
    with task.school.reading() as connection:
        source, person = (
            find_job(connection, options.result).folder(task.school),
            find_person(connection, task.job.owner),
        )
        earlier = judgement_of(connection, options.result)
        revision, carried = revision_of(connection, earlier.origin), amendments_of(connection, earlier.origin)
    task.on_progress("Judging", 0.3)
    report = read_report(source)
    rejudging = Rejudging(report, options.style, options.lineage, options.language)
    amendments = amended(carried, options.corrections, report, person, task.job.id, rejudging.technique)
    for name in MOTION_FILES:
        shutil.copyfile(source / name, task.folder / name)
    result = rejudging.judge(task.folder / MOTION_FILES[0], amendments)
    result = replace(result, report=result.report.model_copy(update={"rejudges": options.result}))
    own = {"origin": earlier.origin, "revision": revision, "provisional": result.report.provisional}
    return write_result(task, result, earlier.recording) | own


def record(connection: Connection, job: Job, folder: Path) -> None:
    assert job.outcome
    index_report(connection, job, folder)  # first, as it locks the recording
    if revision_of(connection, job.outcome["origin"]) != job.outcome["revision"]:
        raise ConflictError("this result was corrected by another job meanwhile; retry, to have both corrections")
    keep_amendments(connection, job.id, job.outcome["origin"], read_report(folder).amendments)


KIND = Kind(options=Rejudge, run=run, record=record, admit=admit)
