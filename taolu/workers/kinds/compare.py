from dataclasses import replace
from typing import Any

from pydantic import Field, create_model
from sqlalchemy import Connection

from taolu.pipeline.choices import video_options
from taolu.pipeline.saving import TEACHER_SHEET_FILE
from taolu.school.fields import Id
from taolu.school.people import Person
from taolu.school.recordings import Recording, find_recording, find_reference
from taolu.workers.kind import Kind, Outcome, Task
from taolu.workers.options import Language, PartReading, Reading
from taolu.workers.wording import with_rest_notes

_TEACHERS: dict[str, Any] = {
    f"teacher_{name}": (each.annotation, each) for name, each in PartReading.model_fields.items()
}
_BothReadings: Any = create_model("BothReadings", __base__=Reading, **_TEACHERS)


class Comparing(_BothReadings):
    teacher: Id = Field(description="The teacher's recording: one that is shared as a reference, or one of your own.")
    language: Language = None

    @property
    def teacher_choices(self) -> Any:
        return self.choices_named("teacher_")


def admit(connection: Connection, person: Person, options: Comparing) -> list[Recording]:
    video_options(options.teacher_choices)
    return [find_recording(connection, options.recording, person), find_reference(connection, options.teacher, person)]


def run(task: Task[Comparing]) -> Outcome:
    """Compare a student's recording with a teacher's."""
    from taolu.pipeline.comparison import Given, compared

    options = task.options
    (own, file), (other, teacher_file) = task.recording(options.recording), task.recording(options.teacher)
    student = Given(file, options.choices, own.name)
    teacher = Given(teacher_file, options.teacher_choices, other.name)
    result = compared(student, teacher, task.model_file("generator"), options.language, task.on_progress)
    if other.owner != own.owner:
        result.sheets.pop(TEACHER_SHEET_FILE, None)  # a reference's motion is shared, and not its pictures
    sides = {side: with_rest_notes(getattr(result.report, side)) for side in ("student", "teacher")}
    replace(result, report=result.report.model_copy(update=sides)).write(task.folder)
    return result.report.model_dump(include={"outcome", "mirrored", "compared_share", "tempo", "to_fix"})


KIND = Kind(options=Comparing, run=run, admit=admit, reference=lambda options: options.teacher)
