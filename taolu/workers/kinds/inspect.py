from taolu.school.fields import Id
from taolu.workers.kind import Kind, Outcome, Task
from taolu.workers.options import PersonReading
from taolu.workers.wording import in_rest_terms


class Inspecting(PersonReading):
    recording: Id


def run(task: Task[Inspecting]) -> Outcome:
    """Say what was understood of a file, and what it still needs."""
    from taolu.pipeline.inspection import inspect

    recording, file = task.recording(task.options.recording)
    found = inspect(file, picture=task.folder / "points.png", **task.options.choices)
    found.input, found.problems = recording.name, [in_rest_terms(problem) for problem in found.problems]
    found.notes = [in_rest_terms(note) for note in found.notes]
    (task.folder / "inspection.json").write_text(found.model_dump_json(indent=1), encoding="utf-8")
    return found.model_dump(include={"format", "frames", "fps", "problems"}) | {"people": len(found.people)}


KIND = Kind(options=Inspecting, run=run)
