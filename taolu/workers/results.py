"""From a task to a studio, and from its result to the job's files."""

from dataclasses import replace
from typing import TYPE_CHECKING

from taolu.school.bags import video_address
from taolu.workers.kind import Outcome, Task
from taolu.workers.options import Judging
from taolu.workers.wording import with_rest_notes

if TYPE_CHECKING:
    from taolu.pipeline.result import Result
    from taolu.pipeline.studio import Studio

_STUDIO_OPTIONS = {"style", "lineage", "height", "technique", "routine", "describe", "pixels", "language"}


def reconstructed(task: "Task[Judging]") -> "tuple[Studio, Result]":
    from taolu.pipeline.studio import Studio

    recording, file = task.recording(task.options.recording)
    studio = Studio(**task.options.model_dump(include=_STUDIO_OPTIONS), weights=task.model_file("generator"))
    if task.options.overlay:
        from taolu.report.overlay_text import require_font

        require_font(studio.language)
    result = studio.reconstruct(file, task.on_progress, **task.options.choices)
    title = result.report.input.replace(file.name, recording.name, 1)
    return studio, replace(result, report=result.report.model_copy(update={"input": title}))


def write_result(task: Task, result: "Result", recording_id: str | None = None, overlay: bool = False) -> Outcome:
    from taolu.report.sheet.camera import CAMERA_FILE, Camera

    task.on_progress("Writing the results", 0.97)
    if camera := Camera.of(result.motion, result.film):  # for the pictures of a later score sheet
        camera.save(task.folder / CAMERA_FILE)
    report = with_rest_notes(result.report)
    replace(result, report=report).write(task.folder, video_address(recording_id), overlay, task.on_progress)
    return report.model_dump(include={"graph", "model", "style", "summary"}) | {
        "duration": report.performance.duration,
        "nature": report.performance.nature,
        "techniques": len(report.techniques),
    }
