"""Compare a student's performance with a teacher's. What needs torch is imported late."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from taolu.errors import InputError
from taolu.formats.reading import require_input
from taolu.language import read_language, speaking
from taolu.motion.motion import Motion
from taolu.pipeline.choices import Choices, video_options
from taolu.pipeline.inputs import read_input
from taolu.pipeline.progress import OnProgress, quiet
from taolu.pipeline.saving import COMPARISON_FILE, SHEET_FILE, TEACHER_SHEET_FILE, input_title, save_whole
from taolu.vision.footage import Footage
from taolu.vision.options import VideoOptions, bounds

if TYPE_CHECKING:
    from taolu.comparing.document import Comparison
    from taolu.generator.network import Generator

Source = Motion | str | PathLike[str]
PAGE_FILE = "comparison.html"
_SHORTEST = 1.0  # seconds
_READING_FLAG = re.compile(rf"--(?=({'|'.join(Choices.__annotations__).replace('_', '-')})\b)")


class Given(NamedTuple):
    """One of the two, and how to read it. `name` is what the report calls it, if not by its file's name."""

    source: Source
    choices: Choices
    name: str | None = None


@dataclass(frozen=True, eq=False, repr=False)
class Compared:
    """Two motions and the report on them. `sheets` are JPEGs of the people in a video with several, by file name."""

    student: Motion
    teacher: Motion
    report: "Comparison"
    sheets: dict[str, bytes]

    def __repr__(self) -> str:
        return f"Compared({self.report.student.input!r}, {self.report.teacher.input!r}, {self.report.outcome})"

    def save(self, folder: str | PathLike[str], *, overwrite: bool = False) -> Path:
        """As `Result.save` does."""
        return save_whole(folder, lambda staged, _: self.write(staged), overwrite, COMPARISON_FILE)

    def write(self, folder: Path) -> None:
        from taolu.comparing.page import render_page

        page = render_page(self.report, self.student, self.teacher)
        files = {COMPARISON_FILE: self.report.model_dump_json(indent=1).encode(), PAGE_FILE: page.encode()}
        for name, content in (files | self.sheets).items():
            (folder / name).write_bytes(content)


def compare(
    student: Source,
    teacher: Source,
    *,
    weights: str | PathLike[str] | None = None,
    language: str | None = None,
    on_progress: OnProgress = quiet,
    **choices: Any,
) -> Compared:
    """Put two performances in step, and say how the student's differs.

    Args:
        student, teacher: a Motion, or any file that `reconstruct` takes.
        choices: how to read the student's, as for `reconstruct`: `start`, `end`, `person`, `slow_motion`, `mirrored`,
            `turn`, `fps` and so on. With `teacher_` in front, they are the teacher's.

    Raises:
        InputError: with the file's name and the cause. Unrelated performances are an outcome, and no error.
    """
    own: Any = {name: value for name, value in choices.items() if not name.startswith("teacher_")}
    teachers: Any = {name.removeprefix("teacher_"): value for name, value in choices.items() if name not in own}
    return compared(Given(student, own), Given(teacher, teachers), weights, language, on_progress)


def compared(
    student: Given, teacher: Given, weights: str | PathLike[str] | None, language: str | None, on_progress: OnProgress
) -> Compared:
    language, both = read_language(language), {"student": student, "teacher": teacher}
    options = {role: _checked(role, given) for role, given in both.items()}  # before a video is tracked

    @cache
    def network() -> "Generator":
        from taolu.generator.inference import SHIPPED_WEIGHTS, load_network

        return load_network(Path(weights or SHIPPED_WEIGHTS))[0]

    if weights:
        network()
    motions, sheets = [], {}
    for number, (role, given) in enumerate(both.items()):
        try:
            content = _read(given, options[role], partial(_tracking, on_progress, number))
            if isinstance(content, Footage):
                from taolu.generator.reconstruction import reconstruct_motion

                on_progress("Reconstructing", 0.45 * number + 0.4)
                if content.sheet:
                    sheets[(SHEET_FILE, TEACHER_SHEET_FILE)[number]] = content.sheet
                content = reconstruct_motion(network(), content.first)
            if content.duration < _SHORTEST:
                raise InputError(f"it is too short to compare: at least {_SHORTEST:g} s is needed")
        except InputError as error:
            raise _blamed(role, given, error) from None
        motions.append(content)
    on_progress("Comparing", 0.9)
    from taolu.comparing.assessment import assess

    with speaking(language):
        report = assess(motions[0], motions[1], (_title("student", student), _title("teacher", teacher)))
    return Compared(motions[0], motions[1], report, sheets)


def _tracking(on_progress: OnProgress, number: int, share: float) -> None:
    on_progress("Finding the body", 0.45 * number + 0.4 * share)


def _blamed(role: str, given: Given, error: InputError) -> InputError:
    """The plain options that its advice names would set the student's."""
    whose = f"the {role}'s motion" if isinstance(given.source, Motion) else Path(given.source)
    return InputError(f"{whose}: {_READING_FLAG.sub('--teacher-', str(error)) if role == 'teacher' else error}")


def _title(role: str, given: Given) -> str:
    return given.name or (role if isinstance(given.source, Motion) else input_title(Path(given.source)))


def _checked(role: str, given: Given) -> VideoOptions:
    try:
        if given.choices.get("person") == "all":
            raise InputError("one person is compared at a time; give a number")
        if not isinstance(given.source, Motion):
            require_input(Path(given.source))
        return video_options(given.choices)
    except InputError as error:
        raise _blamed(role, given, error) from None


def _read(given: Given, options: VideoOptions, on_progress: Callable[[float], None]) -> Motion | Footage:
    if isinstance(given.source, Motion):
        return _part_of(given.source, options)
    return read_input(Path(given.source), options, on_progress, _part_of)


def _part_of(motion: Motion, options: VideoOptions) -> Motion:
    """The options of a video, applied to a finished motion."""
    from taolu.comparing.figures import at_frames, in_mirror

    if options.person not in (None, 1):
        raise InputError(f"it has no person {options.person}; a motion holds one person")
    if options.turn:
        raise InputError("--turn is for videos")
    kept = slice(*np.searchsorted(motion.times, bounds(options.start, options.end)))
    if kept.start == kept.stop:
        raise InputError(f"it has no frames in that span; it runs from 0.0 to {motion.duration:.1f} s")
    first, last = motion.times[kept][[0, -1]]
    notes = (*motion.notes, *options.notes(first, last, kept.stop < len(motion.times)))
    part = replace(at_frames(motion, kept), fps=motion.fps * options.slow_motion, notes=notes, cuts=(), unsteady=())
    return in_mirror(part) if options.mirrored else part
