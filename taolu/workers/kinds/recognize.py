from pathlib import Path

from pydantic import Field
from sqlalchemy import Connection

from taolu.errors import InputError
from taolu.school.fields import Id, Prose
from taolu.school.jobs import Job, find_job
from taolu.school.models import MODEL_FILE
from taolu.school.people import Person
from taolu.school.recordings import Recording
from taolu.workers.kind import Kind, Outcome, Task, own_recording
from taolu.workers.options import Reading, Styled
from taolu.workers.wording import with_rest_notes


class Naming(Styled, Reading):
    among: Prose | None = Field(None, description="Names from the graph to choose among, with commas between them.")
    model: Id | None = Field(None, description="The id of a learn job that is done.")


def admit(connection: Connection, person: Person, options: Naming) -> list[Recording]:
    if options.model:
        _learn_job(connection, options.model, person)
    return own_recording(connection, person, options)


def run(task: Task[Naming]) -> Outcome:
    """Name the techniques in a recording."""
    from taolu.pipeline.recognition import Recognizer, save_timeline

    options = task.options
    recording, file = task.recording(options.recording)
    recognizer = Recognizer(
        **options.model_dump(include={"among", "style", "lineage"}),
        model=_learned(task),
        weights=task.model_file("generator"),
        retrained=task.model_file("recognizer"),
    )
    timeline = recognizer.recognize(file, task.on_progress, **options.choices)
    save_timeline(with_rest_notes(timeline).model_copy(update={"input": recording.name}), task.folder)
    return timeline.model_dump(include={"graph", "model", "weights", "label", "confidence", "duration"}) | {
        "techniques": len(timeline.segments)
    }


def _learned(task: Task[Naming]) -> Path | None:
    if task.options.model is None:
        return None
    with task.school.reading() as connection:
        return _learn_job(connection, task.options.model).folder(task.school) / MODEL_FILE


def _learn_job(connection: Connection, job_id: str, person: Person | None = None) -> Job:
    job = find_job(connection, job_id, person)
    if (job.kind, job.state) != ("learn", "done"):
        raise InputError("the model must be the id of a learn job that is done")
    return job


KIND = Kind(options=Naming, run=run, admit=admit)
