"""Gather what a school may be retrained on. Consent is read at this moment."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from sqlalchemy import select

from taolu.errors import InputError
from taolu.formats.options import ReadOptions
from taolu.kg.takes import archived_takes
from taolu.ontology.graph import Graph
from taolu.pipeline.retraining import demonstrations_in, without
from taolu.pipeline.takes import read_take
from taolu.recognizer.demonstrations import Demonstration, Mark
from taolu.school.jobs import find_job, job_recordings, jobs
from taolu.school.lessons import usable_lessons
from taolu.school.models import consenting
from taolu.vision.options import VideoOptions
from taolu.workers.kind import Task

MOST_RECORDINGS, MOST_SECONDS = 500, 2 * 3600
MOST_UNRECONSTRUCTED = 20
_UPLOADED = VideoOptions(file=ReadOptions(companions=False))
_Source = tuple[str, Path | None, list[Mark]]


@dataclass
class Material:
    """`graph` lacks the attached recordings whose consent is gone, and `origins` says which each of the rest is."""

    graph: Graph
    origins: dict[str, str]
    shown: list[Demonstration] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def gather(task: Task, graph: Graph) -> Material:
    with task.school.reading() as connection:
        allowed = consenting(connection)
    origins = archived_takes(graph)
    material = Material(without(graph, {name for name, own in origins.items() if own not in allowed}), origins)

    sources, seconds = list(_sources(task, allowed)), 0.0
    for number, (recording, file, marks) in enumerate(sources):
        if number >= MOST_RECORDINGS or seconds >= MOST_SECONDS:
            material.notes.append(f"The limit on motion was reached, so {len(sources) - number} more were left out.")
            break

        def on_share(share: float, number: int = number) -> None:
            task.on_progress("Reading the recordings", 0.02 * (number + share) / len(sources))

        on_share(0)
        try:
            motion = read_take(file or task.recording(recording)[1], _UPLOADED, False, on_share).motion
        except InputError as error:
            material.notes.append(f"Recording {recording} was left out: {error}.")
            continue
        assert motion
        material.shown += demonstrations_in(recording, motion, marks)
        seconds += motion.duration
    if unread := len(allowed - {recording for recording, _, _ in sources}):
        material.notes.append(f"Left out until they have been reconstructed: {unread} recordings.")
    return material


def _sources(task: Task, allowed: set[str]) -> Iterator[_Source]:
    """Corrected results first, then each other recording's newest result, then those that have none."""
    corrected: dict[tuple[str, str], list[Mark]] = defaultdict(list)
    results = select(job_recordings.c.recording, jobs.c.id).join(jobs).filter_by(kind="reconstruct", state="done")
    with task.school.reading() as connection:
        for each in usable_lessons(connection):
            corrected[each.recording, each.job].append(Mark(each.technique, each.side, each.start, each.end))
        newest = {row.recording: row.id for row in connection.execute(results.order_by(jobs.c.id))}
        rest = sorted(allowed - {recording for recording, _ in corrected}, reverse=True)
        chosen: dict[tuple[str, str], list[Mark]] = corrected | {
            (recording, newest[recording]): [] for recording in rest if recording in newest
        }
        for (recording, job), marks in chosen.items():
            yield recording, find_job(connection, job).folder(task.school) / "motion.npz", marks
    yield from [(recording, None, []) for recording in rest if recording not in newest][:MOST_UNRECONSTRUCTED]
