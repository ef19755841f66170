from typing import Literal

from pydantic import Field
from sqlalchemy import Connection

from taolu.errors import InputError
from taolu.kg import curating
from taolu.kg.snapshot import Snapshot
from taolu.kg.store import Store, open_store
from taolu.kg.takes import archive_title, take_id
from taolu.school.fields import Name
from taolu.school.people import Person, find_person
from taolu.school.recordings import Recording, find_recording
from taolu.workers.kind import Kind, Outcome, Task
from taolu.workers.options import Reading, Time


class Attaching(Reading):
    technique: Name
    style: Name | None = Field(None, description="Which style's technique a name means.")
    side: Literal["left", "right"] | None = Field(None, description="That leads; needed if it is not spotted.")
    focus: Time = None


def admit(connection: Connection, person: Person, options: Attaching) -> list[Recording]:
    return [consenting(find_recording(connection, options.recording, person))]


def run(task: Task[Attaching]) -> Outcome:
    """Keep a recording's motion in the graph, as the example of a technique."""
    from taolu.pipeline.attaching import recorded
    from taolu.pipeline.studio import Studio

    options, store = task.options, open_store()
    # The graph's history tells whether an attempt that then died got as far as attaching.
    mark = f" in job {task.job.id}"
    if done := next((version for version in store.history() if version.note.endswith(mark)), None):
        entry = done.note.removeprefix("Attached ").removesuffix(mark)
        return _kept(task, store, entry, done.hash, [])

    recording, file = task.recording(options.recording)
    snapshot = Snapshot(store.load())
    technique = snapshot.find(options.technique, "technique", options.style)
    studio = Studio(weights=task.model_file("generator"), wait=False)
    properties, notes = recorded(
        snapshot.compiler,
        technique,
        file,
        studio,
        options.choices,
        side=options.side,
        focus=options.focus,
        on_progress=task.on_progress,
        title=archive_title(consenting(recording).id),
    )
    with task.school.reading() as connection:
        store = store.signed(find_person(connection, task.job.owner).name)
        consenting(find_recording(connection, recording.id))  # it may have been withdrawn meanwhile
    entry = take_id(technique, properties)
    outcome = curating.attach(store, technique, properties, dry_run=False, note=f"Attached {entry}{mark}")
    return _kept(task, store, entry, outcome.difference.new_hash, notes)


def _kept(task: Task[Attaching], store: Store, entry: str, graph: str, notes: list[str]) -> Outcome:
    """Unless consent was withdrawn in the very moment of attaching, when there was nothing yet to detach."""
    try:
        consenting(task.recording(task.options.recording)[0])
    except InputError:
        if entry in store.load().entities:
            curating.detach(store, entry, None, dry_run=False)
        store.erase_recording(archive_title(task.options.recording))
        raise
    return {"entry": entry, "technique": entry.rpartition(".")[0], "graph": graph, "notes": notes}


def consenting(recording: Recording) -> Recording:
    if not recording.may_train:
        raise InputError(
            f"{recording.name}: all can see a motion in the graph; with the performer's consent, set `may_train`"
        )
    return recording


KIND = Kind(options=Attaching, run=run, admit=admit, role="curator")
