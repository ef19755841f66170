from pydantic import Field
from sqlalchemy import Connection

from taolu.errors import InputError, TaoluError
from taolu.kg.proposals import forget_taught
from taolu.kg.store import open_store
from taolu.kg.takes import archive_title
from taolu.school.fields import Given, Id, Name
from taolu.school.people import Person
from taolu.school.recordings import Recording, find_recording
from taolu.workers.kind import Kind, Outcome, Task
from taolu.workers.kinds.attach import consenting
from taolu.workers.options import WholeReading

_MOST_TAKES, _LONGEST_TABLE = 20, 50_000


class Take(Given):
    recording: Id
    spans: str = Field(
        min_length=1,
        max_length=_LONGEST_TABLE,
        description="The text of a table with the columns label, start and end.",
    )


class Teaching(WholeReading):
    routine: Name
    style: Name = Field(description="One that the graph has, or the name of a new one.")
    takes: list[Take] = Field(min_length=1, max_length=_MOST_TAKES)


def admit(connection: Connection, person: Person, options: Teaching) -> list[Recording]:
    used = [consenting(find_recording(connection, take.recording, person)) for take in options.takes]
    if len({each.id for each in used}) < len(used):
        raise InputError("a recording is given twice; put all its spans in one table")
    return used


def run(task: Task[Teaching]) -> Outcome:
    """Propose a routine, with its techniques, key poses and rules, from a teacher's recordings."""
    from taolu.pipeline.showing.spans import read_spans
    from taolu.pipeline.studio import Studio
    from taolu.pipeline.teaching import taught

    options, store, spans, titles = task.options, open_store(), [], {}
    for take in options.takes:
        recording, file = task.recording(take.recording)
        table, titles[file] = task.folder / f"{recording.id}.csv", archive_title(consenting(recording).id)
        task.names[table] = f"the spans of {recording.name}"
        table.write_text(take.spans, encoding="utf-8", errors="replace")
        spans += read_spans(table, file)
        table.unlink()

    def require_consent() -> None:
        """It may be withdrawn while the recordings are read, or in the very moment of queuing."""
        for take in options.takes:
            try:
                consenting(task.recording(take.recording)[0])
            except TaoluError:
                forget_taught(store, archive_title(take.recording))
                raise

    studio = Studio(weights=task.model_file("generator"), wait=False)
    # The same recordings give the same proposals, so a second attempt adds nothing.
    done = taught(
        spans, options.routine, options.style, studio, options.choices, store, task.on_progress, titles, require_consent
    )
    require_consent()
    return vars(done) | {"pending": [proposal.id for proposal in done.pending]}


KIND = Kind(options=Teaching, run=run, admit=admit, title=lambda options: options.routine, role="curator")
