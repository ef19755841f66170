"""Say what was understood of a file, above all of one that cannot be used yet."""

from dataclasses import replace
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import Any, Unpack

import numpy as np
from pydantic import BaseModel

from taolu.errors import InputError
from taolu.formats.contents import Contents, Facts, usual_rate
from taolu.formats.mapping import too_few_points
from taolu.formats.reading import require_input
from taolu.formats.world import Source, body_scale, sample_frames, unit_symbol
from taolu.motion.dropouts import without_dropouts
from taolu.motion.motion import JointState, Motion
from taolu.motion.observation import Observation
from taolu.motion.proportions import leg_length, standing_height
from taolu.motion.skeleton import POINTS, REST_HEIGHT
from taolu.motion.timing import runs
from taolu.pipeline.choices import PersonChoices, video_options
from taolu.pipeline.excerpt import on_same_rows
from taolu.pipeline.inputs import is_video, numbers_of, read_points
from taolu.pipeline.saving import input_title, write_file
from taolu.vision.options import VideoOptions

# With these in place of what a file lacks, the rest of it can be shown, and all that it needs is told at once.
_STAND_INS: dict[str, Any] = {"fps": 30, "image_size": (1080, 1080)}
_STAND_IN_WORDS = {"fps": "a rate of 30 frames a second", "image_size": "a square picture"}
_SAMPLED_PICTURES = 10


class Gap(BaseModel):
    """Of a point that is seen at times: the share of the person's frames that lack it, and the most in a row."""

    point: str
    share: float
    longest: int


class Person(BaseModel):
    """Frames count from 0. Lengths are in metres, and None in 2D; `height` is an estimate."""

    number: int
    first_frame: int
    last_frame: int
    frames_seen: int
    height: float | None
    leg_length: float | None
    gaps: list[Gap]


class Inspection(BaseModel):
    """What is None is not in the file, or is not known yet. It can be used if `problems` is empty."""

    input: str
    problems: list[str] = []
    format: str | None = None
    frames: int | None = None
    fps: float | None = None
    seconds: float | None = None
    dimensions: int | None = None
    image_size: tuple[int, int] | None = None
    unit: str | None = None
    unit_from: Source | None = None
    up: str | None = None
    up_from: Source | None = None
    people: list[Person] = []
    names: dict[str, str] = {}
    ignored: list[str] = []
    notes: list[str] = []


def inspect(
    path: str | PathLike[str],
    *,
    picture: str | PathLike[str] | None = None,
    overwrite: bool = False,
    **choices: Unpack[PersonChoices],
) -> Inspection:
    """What taolu makes of a file. One that cannot be used raises nothing, and has `problems`.

    Args:
        picture: a PNG to write, of each person's points, if any can be read.
        choices: how to read it, as in `reconstruct`. Without `person`, everybody is shown.
    """
    path, options = Path(path), video_options({**choices, "person": choices.get("person") or "all"})
    if picture and Path(picture).suffix.lower() != ".png":
        raise InputError(f"{picture}: the picture is a PNG, so its name must end in .png")
    try:
        require_input(path)
        if is_video(path):
            return _of_video(path)
        contents, facts, problems, assumed = _read_somehow(path, options)
        found = Inspection(input=input_title(path), problems=list(dict.fromkeys(problems)), **_stated(facts))
        if contents is None:
            return found
        people = on_same_rows([_seen(each) for each in contents.people], numbers_of(contents, options))
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    first = people[min(people)]
    found.people = [_person(number, each) for number, each in people.items() if each.seen.any()]
    found.dimensions, found.notes = first.points.shape[-1], list(first.notes)
    found.notes += [f"To show this much, {_STAND_IN_WORDS[name]} was assumed." for name in sorted(assumed)]
    found.image_size = None if "image_size" in assumed else first.image_size
    found.seconds = None if "fps" in assumed else round(float(first.times[-1] - first.times[0]), 3)
    if isinstance(motion := contents.people[0], Motion):
        found.people = [each.model_copy(update={"height": round(motion.height, 3)}) for each in found.people]
    if picture:
        from taolu.report.points_picture import points_picture

        write_file(Path(picture), points_picture(people), overwrite)
    return found


def _read_somehow(path: Path, options: VideoOptions) -> tuple[Contents | None, Facts | None, list[str], set[str]]:
    """As much as can be read, what stands in the way, and the options that were made up to get so far."""
    facts, problems, assumed = None, list[str](), set[str]()
    while True:
        try:
            contents = read_points(path, options)
            problems += filter(None, [too_few_points(contents.facts)])
            return contents, contents.facts, problems, assumed
        except InputError as error:
            facts = getattr(error, "facts", None) or facts
            problems.append(str(error))
        lacking = {
            name: value
            for name, value in _STAND_INS.items()
            if f"--{name.replace('_', '-')}" in problems[-1] and getattr(options.file, name) is None
        }
        if not lacking:
            return None, facts, problems, assumed
        options, assumed = replace(options, file=replace(options.file, **lacking)), assumed | set(lacking)


def _stated(facts: Facts | None) -> dict[str, Any]:
    if facts is None:
        return {}
    stated = {name: getattr(facts, name) for name in ("format", "frames", "ignored")}
    stated["names"] = {point: facts.names[point] for point in POINTS if point in facts.names}
    if space := facts.space:
        stated |= {"unit": unit_symbol(space.metres), "unit_from": space.unit_from}
        stated |= {"up": space.up, "up_from": space.up_from}
    return stated | {"fps": facts.fps and round(facts.fps, 3)}


def _seen(content: Motion | Observation) -> Observation:
    if isinstance(content, Observation):
        return without_dropouts(content)
    points = np.full((len(content.times), len(POINTS), 3), np.nan)
    is_filled = content.states == JointState.FILLED
    made_up = is_filled.all()  # generated motion is still worth a look
    points[:, : is_filled.shape[1]] = np.where(is_filled[..., None] & ~made_up, np.nan, content.positions)
    return Observation(points, content.times, np.ones(points.shape[:2]), notes=content.notes)


def _person(number: int, person: Observation) -> Person:
    rows = np.flatnonzero(person.seen.any(1))
    unseen = ~person.seen[rows[0] : rows[-1] + 1]
    gaps = [
        Gap(point=name, share=round(lacks.mean(), 3), longest=max(run.stop - run.start for run in runs(lacks)))
        for name, lacks in zip(POINTS, unseen.T, strict=True)
        if lacks.any() and not lacks.all()
    ]
    height, legs = _size(person.points) if person.is_3d else (None, None)
    return Person(
        number=number,
        first_frame=rows[0],
        last_frame=rows[-1],
        frames_seen=len(rows),
        height=height,
        leg_length=legs,
        gaps=sorted(gaps, key=lambda gap: -gap.share),
    )


def _size(points: np.ndarray) -> tuple[float | None, float | None]:
    """The height, as reconstruction takes it or else from whatever limbs are seen, and the length of the legs."""
    height, legs = standing_height(points), leg_length(points)
    if np.isnan(height):
        height = REST_HEIGHT * (body_scale(sample_frames(points)) or np.nan)
    return None if np.isnan(height) else round(height, 2), None if np.isnan(legs) else round(legs, 3)


def _of_video(path: Path) -> Inspection:
    from taolu.vision.decoding import open_video

    found = Inspection(input=input_title(path), format="video", dimensions=2)
    try:
        with open_video(path) as video:
            pictures = list(islice(video.pictures, _SAMPLED_PICTURES))
            fps = usual_rate(np.array([picture.time for picture in pictures]))
            found.seconds, found.fps = round(video.seconds, 3) or None, fps and round(fps, 2)
            found.image_size = pictures[0].orientation.size if pictures else None
    except InputError as error:
        found.problems = [str(error)]
    found.notes = ["Only its start was read. `taolu reconstruct` finds the people in a video."]
    if (beside := path.with_suffix(".csv")).is_file():
        found.notes.append(f"{beside.name}, beside it, stands in for pose detection; inspect that too.")
    return found
