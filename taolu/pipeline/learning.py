"""The job that teaches a recogniser new names from a few examples."""

from collections import defaultdict
from dataclasses import asdict, dataclass, replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from taolu.errors import InputError
from taolu.pipeline.choices import PersonChoices, one_persons_options
from taolu.pipeline.inputs import is_video
from taolu.pipeline.lesson_list import Lesson, read_lessons
from taolu.pipeline.progress import OnProgress, quiet
from taolu.pipeline.saving import require_writable
from taolu.vision.options import VideoOptions

if TYPE_CHECKING:
    from taolu.recognizer.lessons import Example
    from taolu.recognizer.teaching import HeldOut

SHORTEST, LONGEST = 0.1, 60  # seconds of a lesson
_SLACK = 0.1  # seconds; a player's clock runs to the end of the last frame, and people round


@dataclass(frozen=True)
class Learned:
    """`held_out` is None if no example could be scored without being taught."""

    model: Path
    system: str
    examples: dict[str, int]
    held_out: "HeldOut | None"
    notes: list[str]


def learn(
    lessons: str | PathLike[str],
    out: str | PathLike[str],
    *,
    system: str | None = None,
    seed: int = 0,
    overwrite: bool = False,
    weights: Path | None = None,
    on_progress: OnProgress = quiet,
    **choices: Unpack[PersonChoices],
) -> Learned:
    """Teach a model for `recognize` from a lessons CSV, or from a folder that has a folder for each label.

    Args:
        system: by name. By default `skeleton`, or `skeleton-scene` if every lesson is a video.
        weights, choices: as in `reconstruct`. The choices hold for every file.

    Raises:
        InputError: before any training, with the row and the cause.
    """
    out, options, listed = Path(out), one_persons_options(choices), read_lessons(Path(lessons))
    _require_free(out, overwrite)
    if not 0 <= seed < 2**31:
        raise InputError("the seed must be from 0 to 2,147,483,647")

    from taolu.recognizer.catalogue import system_named
    from taolu.recognizer.lessons import Lessons
    from taolu.recognizer.teaching import teach

    unfilmed = [lesson for lesson in listed if not is_video(lesson.file)]
    name = (system or ("skeleton" if unfilmed else "skeleton-scene")).strip().lower()
    chosen = system_named(name)
    if chosen.needs_video and unfilmed:
        raise unfilmed[0].refuse(f"the system {name} needs videos, and {unfilmed[0].file.name} is not one")
    if len(unfilmed) < len(listed):
        chosen.backbone()
    examples, notes = _examples(listed, options, bool(chosen.looks), weights, on_progress)
    on_progress("Looking at the pictures" if chosen.looks else "Learning", 0.4)
    taught = Lessons.of(examples, chosen.looks)
    model, held_out = teach(taught, name, seed, lambda share: on_progress("Learning", 0.5 + share / 2))

    counts = dict(zip(taught.labels, taught.classes.bincount().tolist(), strict=True))
    description = {"examples": counts, "seed": seed, "held_out": held_out and asdict(held_out)}
    out.parent.mkdir(parents=True, exist_ok=True)
    replace(model, description=description).save(out)
    return Learned(out, name, counts, held_out, notes)


def _require_free(out: Path, overwrite: bool) -> None:
    require_writable(out.parent)
    if out.is_dir():
        raise InputError(f"{out}: it is a folder; name a file for the model")
    if out.exists() and not overwrite:
        raise InputError(f"{out}: it already exists; name another file, or give --overwrite")
    if out.exists():
        from taolu.nn.model_file import load_model

        try:
            load_model(out, "recognizer")
        except InputError:
            raise InputError(f"{out}: it is not a model from `taolu learn`, so it is not replaced") from None


def _examples(
    listed: list[Lesson], options: VideoOptions, pictures_will_do: bool, weights: Path | None, on_progress: OnProgress
) -> "tuple[list[Example], list[str]]":
    from taolu.pipeline.takes import read_take, video_seconds
    from taolu.recognizer.lessons import Example
    from taolu.recognizer.takes import Span

    by_file = defaultdict(list)
    for lesson in listed:
        by_file[lesson.file].append(lesson)
    for lesson in (each for each in listed if is_video(each.file)):  # their headers tell of a wrong time at once
        try:
            seconds = video_seconds(lesson.file, VideoOptions())
        except InputError as error:
            raise lesson.refuse(f"{lesson.file.name}: {error}") from None
        if seconds:
            _times(lesson, seconds)

    examples, bodiless = [], []
    for number, (file, own) in enumerate(by_file.items()):
        on_progress(f"Reading {file.name}", 0.4 * number / len(by_file))
        try:
            take, motion, _ = read_take(file, options, pictures_will_do, weights=weights)
        except InputError as error:
            raise own[0].refuse(f"{file.name}: {error}") from None
        bodiless += [file.name] * (motion is None)
        examples += [Example(Span(take, *_times(each, take.duration)), each.label, each.performer) for each in own]
    notes = [f"Videos in which no body was made out: {len(bodiless)}, the first {name}." for name in bodiless[:1]]
    return examples, notes


def _times(lesson: Lesson, seconds: float) -> tuple[float, float]:
    start, end = lesson.start or 0, seconds if lesson.end is None else lesson.end
    for name, time, latest in (("start", start, seconds - 1e-3), ("end", end, seconds + _SLACK)):
        if time > latest:
            raise lesson.refuse(f"its {name}, {time:g} s, is outside {lesson.file.name}, which lasts {seconds:.2f} s")
    end = min(end, seconds)
    if not SHORTEST <= end - start + 1e-6 <= LONGEST:
        raise lesson.refuse(
            f"it lasts {end - start:.2f} s; give the start and end of one movement, of {SHORTEST} to {LONGEST} s"
        )
    return start, end
