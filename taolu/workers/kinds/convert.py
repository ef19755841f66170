from taolu.pipeline.exporting import FORMATS
from taolu.workers.kind import Kind, Outcome, Task
from taolu.workers.options import Format, Reading


class Converting(Reading):
    format: Format


def run(task: Task[Converting]) -> Outcome:
    """Write a file of points or motion in another format, with no reconstruction."""
    from taolu.pipeline.conversion import convert

    options = task.options
    _, file = task.recording(options.recording)
    done = convert(file, task.folder / FORMATS[options.format].file, format=options.format, **options.choices)
    return {"format": options.format, "notes": done.notes}


KIND = Kind(options=Converting, run=run)
