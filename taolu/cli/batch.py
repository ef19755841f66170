"""Run one job on several files; a bad one does not stop the rest."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from taolu.cli.options import Exporting, PersonReading, Saving
from taolu.cli.terminal import console, printable, progress_bar, say, show_error
from taolu.errors import InputError, TaoluError
from taolu.language import marked, retold, speaking, tr
from taolu.pipeline.choices import video_options
from taolu.pipeline.exporting import formats_named
from taolu.pipeline.inputs import is_video
from taolu.pipeline.progress import OnProgress
from taolu.pipeline.result import Result
from taolu.pipeline.saving import OVERLAY_FILE, SHEET_FILE, holds_results, numbered, require_writable, result_name
from taolu.pipeline.studio import Studio

# Each result comes with what its folder's name has after the input's.
Job = Callable[[Path, OnProgress], dict[str, Result]]


def run_batch(
    studio: Studio,
    job: Job,
    files: list[Path],
    saving: Saving,
    overlay: bool = False,
    ending: str = "",
    show: Callable[[Result], None] | None = None,
) -> int:
    """Returns the exit status. With an `ending` to its folders' names, a job never replaces another kind's results."""
    status, formats, models = 0, [], None
    if isinstance(saving, Exporting):
        formats, models = formats_named(",".join(saving.export or ()), saving.smpl_models), saving.smpl_models
    if overlay:
        from taolu.report.overlay_text import require_font

        require_font(studio.language)
    for file, own in zip(files, own_places(files, saving.out), strict=True):
        wanted = saving.out / result_name(file)
        try:
            if overlay and not is_video(file):
                raise InputError(f"{file}: --overlay is for videos; name the video, and keep the points beside it")
            with progress_on(file) as on_progress:
                results = job(file, on_progress)
            for whose, result in results.items():
                place = Path(f"{own if saving.overwrite else wanted}{whose}{ending}")
                replacing = saving.overwrite and holds_results(place)
                with progress_on(file) as on_progress:
                    result, notes = result.with_exports(formats, models)
                    folder = result.save(place, overwrite=saving.overwrite, overlay=overlay, on_progress=on_progress)
                (show or _show_report)(result)
                with speaking(studio.language):
                    if folder != (usual := Path(f"{wanted}{whose}{ending}")):
                        say("  " + tr("{file} holds other results, which were kept.", file=usual), "yellow")
                    if replacing and folder == place:
                        say("  " + tr("The earlier results in {file} were replaced.", file=folder), "yellow")
                    _show_files(folder, result, overlay)
                    for note in notes:
                        say("  " + retold(note), "yellow")
        except TaoluError as error:
            studio.require_graph()
            show_error(error)
            status = 1
    return status


def for_each_person(
    results_of: Callable[..., dict[int, Result]],
    reading: PersonReading,
    height: float | None,
    then: Callable[[Result, OnProgress], Result] = lambda result, on_progress: result,
) -> Job:
    """Wrong options are refused here, once, and not for every file."""
    everybody = video_options(reading.choices, height).person == "all"

    def job(file: Path, on_progress: OnProgress) -> dict[str, Result]:
        results = results_of(file, on_progress, **reading.choices)
        return {
            f"-person-{number}" if everybody else "": then(result, on_progress) for number, result in results.items()
        }

    return job


def own_places(files: list[Path], out: Path) -> list[Path]:
    """Each input has its own folder, even if it fails, so that `overwrite` never hits another's results."""
    require_writable(out)
    claimed: dict[str, Path] = {}
    for file in files:
        own = next(place for place in numbered(out / result_name(file)) if place.name.casefold() not in claimed)
        claimed[own.name.casefold()] = own
    return list(claimed.values())


@contextmanager
def progress_on(file: Path) -> Iterator[OnProgress]:
    with progress_bar() as show:
        yield lambda stage, share: show(f"{file.name}: {stage}", share)


def _show_report(result: Result) -> None:
    from taolu.cli.summary import show_summary  # a video should not wait for pydantic

    show_summary(result.report)


def _show_files(folder: Path, result: Result, overlay: bool) -> None:
    files = {
        marked("People: {file}"): result.sheet and SHEET_FILE,
        marked("Overlay: {file}"): overlay and OVERLAY_FILE,
        marked("Motion: {file}"): not result.judged_only and "motion.bvh",
        marked("Report: {file}"): "report.html",
    }
    for title, name in files.items():
        if isinstance(name, str):
            console.print(printable("  " + tr(title, file=folder / name)))
    for name in result.extras:
        console.print(printable("  " + tr("Also: {file}", file=folder / name)))
