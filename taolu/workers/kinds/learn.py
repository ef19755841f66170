import csv
import dataclasses

from pydantic import Field
from sqlalchemy import Connection

from taolu.errors import InputError
from taolu.school.fields import Given, Id, Name
from taolu.school.models import MODEL_FILE
from taolu.school.people import Person, find_person
from taolu.school.recordings import Recording, find_recording
from taolu.workers.kind import Kind, Outcome, Task
from taolu.workers.options import PersonReading

_MOST_LESSONS = 5000


class Labelled(Given):
    """A recording, or the part of it from `start` to `end` in seconds, and what it shows."""

    recording: Id
    label: Name
    start: float | None = Field(None, ge=0)
    end: float | None = Field(None, gt=0)


class Learning(PersonReading):
    lessons: list[Labelled] = Field(min_length=2, max_length=_MOST_LESSONS)
    system: Name | None = None
    seed: int = Field(0, ge=0, lt=2**31)


def admit(connection: Connection, person: Person, options: Learning) -> list[Recording]:
    used = [find_recording(connection, each, person) for each in {lesson.recording for lesson in options.lessons}]
    for recording in used:
        if recording.owner != person.id and not recording.may_train:
            raise InputError(f"{recording.name}: it is somebody else's, and has no consent to training (may_train)")
    return used


def run(task: Task[Learning]) -> Outcome:
    """Teach a recogniser new names from a few examples."""
    from taolu.pipeline.learning import learn

    with task.school.reading() as connection:  # it may be retried after a consent is withdrawn
        admit(connection, find_person(connection, task.job.owner), task.options)
    listing = task.folder / "lessons.csv"
    with listing.open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file)
        table.writerow(("file", "label", "performer", "start", "end"))
        for lesson in task.options.lessons:
            recording, path = task.recording(lesson.recording)
            table.writerow((path, lesson.label, recording.performer, lesson.start, lesson.end))
    options = (
        task.options.model_dump(include={"system", "seed"})
        | task.options.choices
        | {"weights": task.model_file("generator")}
    )
    learned = learn(listing, task.folder / MODEL_FILE, **options, on_progress=task.on_progress)
    listing.unlink()
    return {name: value for name, value in dataclasses.asdict(learned).items() if name != "model"}


KIND = Kind(
    options=Learning,
    run=run,
    admit=admit,
    title=lambda options: ", ".join(dict.fromkeys(lesson.label for lesson in options.lessons)),
    shows_recordings=False,
)
