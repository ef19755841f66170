"""Name the techniques in a recording: by the graph, among some of its names, or by a taught model."""

import re
import uuid
from collections.abc import Sequence
from functools import lru_cache
from importlib.metadata import version
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from taolu.errors import InputError, TaoluError
from taolu.generator.inference import SHIPPED_WEIGHTS, load_network
from taolu.motion.motion import Motion
from taolu.nn.model_file import file_hash
from taolu.ontology.readings import Readings
from taolu.pipeline.choices import Choices, video_options
from taolu.pipeline.inputs import is_video
from taolu.pipeline.loading import load_syllabus
from taolu.pipeline.progress import OnProgress, quiet
from taolu.pipeline.saving import input_title, numbered
from taolu.pipeline.takes import read_take
from taolu.recognizer.blending import with_taught
from taolu.recognizer.found import Reading, most_shown
from taolu.recognizer.takes import Take
from taolu.recognizer.timeline import found_in, spot
from taolu.report.techniques import Timeline, segment_of

if TYPE_CHECKING:
    from taolu.ontology.compiler import Compiler
    from taolu.recognizer.model import Model

TIMELINE_FILE = "techniques.json"


class Recognizer:
    """What is looked for, loaded once for any number of files.

    Args:
        model: a file from `learn`.
        among: names or aliases from the graph, each with a side or without. Answers are spelled as these are.
        style, lineage: whose techniques to look for. With none of these, only those that all styles share.
        fps: the frame rate, for a file that gives none.
        weights: as in `reconstruct`.
        retrained: a school's recogniser, which adds the techniques that it was taught to those that the graph spots.
    """

    def __init__(
        self,
        *,
        model: str | PathLike[str] | None = None,
        among: Sequence[str] | str | None = None,
        style: str | None = None,
        lineage: str | None = None,
        fps: float | None = None,
        weights: Path | None = None,
        retrained: Path | None = None,
    ) -> None:
        self.fps, self.weights, self.notes = fps, weights, list[str]()
        self.model, self.retrained = None, None
        self.model_hash: str | None = None
        self.graph_hash: str | None = None
        if model is not None:
            if among is not None or style is not None or lineage is not None:
                raise InputError("a model knows its own names; give it without --among, --style and --lineage")
            self.model, self.model_hash = _opened(Path(model))
            return

        self.syllabus, compiler = load_syllabus(style, lineage)
        self.graph_hash = compiler.graph.hash
        if among is not None:
            names = [
                name.strip()
                for name in (re.split("[,;，；、]", among) if isinstance(among, str) else among)
                if name.strip()
            ]
            self.model, self.notes = _among(tuple(names), compiler, getattr(self.syllabus.style, "id", None))
            return
        if retrained:
            self.retrained, self.model_hash = _opened(retrained)
            self._compiler = compiler
        if style is None:
            self.notes = ["No style was given, so only the techniques that all styles share were sought; see --style."]

    def recognize(
        self, path: str | PathLike[str], on_progress: OnProgress = quiet, **choices: Unpack[Choices]
    ) -> Timeline:
        path, options = Path(path), video_options({"fps": self.fps, **choices})
        if options.person == "all":
            raise InputError("a timeline is one person's; give that person's number")
        pictures_will_do = self.model is not None and is_video(path) and self.model.ready_for_pictures()
        try:
            take, motion, notes = read_take(
                path,
                options,
                pictures_will_do,
                lambda share: on_progress("Finding the body", 0.9 * share),
                self.weights,
            )
            on_progress("Recognising", 0.9)
            reading = self.read(take, motion)
        except InputError as error:
            raise InputError(f"{path}: {error}") from None
        return Timeline(
            taolu_version=version("taolu"),
            input=input_title(path),
            graph=self.graph_hash,
            model=self.model_hash,
            weights=load_network(self.weights or SHIPPED_WEIGHTS)[1],
            duration=round(take.duration, 3),
            label=reading.label,
            confidence=round(reading.confidence, 3),
            segments=[segment_of(found) for found in reading.found],
            notes=notes + self.notes,
        )

    def read(self, take: Take, motion: Motion | None) -> Reading:
        if self.model:
            return self.model.read(take)
        assert motion is not None
        found = found_in(spot(self.syllabus.techniques, Readings(motion), take), take)
        if self.retrained:
            found = with_taught(found, self.retrained.read(take).found, self._compiler, self.syllabus)
        return Reading(*most_shown(found), found)


@lru_cache(maxsize=1)
def _among(names: tuple[str, ...], compiler: "Compiler", style: str | None) -> "tuple[Model, list[str]]":
    from taolu.recognizer.among import model_among

    return model_among(names, compiler, style)


def _opened(path: Path) -> "tuple[Model, str]":
    return _loaded(path, file_hash(path) if path.is_file() else "")


@lru_cache(maxsize=2)
def _loaded(path: Path, digest: str) -> "tuple[Model, str]":
    from taolu.recognizer.model import Model

    return Model.load(path), digest


def recognize(
    path: str | PathLike[str],
    *,
    model: str | PathLike[str] | None = None,
    among: Sequence[str] | str | None = None,
    style: str | None = None,
    lineage: str | None = None,
    **choices: Unpack[Choices],
) -> Timeline:
    """The timeline of one file. The options are `Recognizer`'s, and `choices` are as in `reconstruct`."""
    return Recognizer(model=model, among=among, style=style, lineage=lineage).recognize(path, **choices)


def save_timeline(timeline: Timeline, folder: Path, overwrite: bool = False) -> Path:
    """Write the file whole. If `folder` holds another timeline, it goes into `folder`-2, -3 and so on."""
    text = timeline.model_dump_json(indent=1).encode()
    try:
        file = next(
            file
            for file in (place / TIMELINE_FILE for place in numbered(folder))
            if not file.parent.is_file() and (overwrite or not file.exists() or file.read_bytes() == text)
        )
        file.parent.mkdir(parents=True, exist_ok=True)
        staged = file.with_name(f".taolu-{uuid.uuid4().hex}")
        try:
            staged.write_bytes(text)
            return staged.replace(file)
        finally:
            staged.unlink(missing_ok=True)
    except OSError as error:
        raise TaoluError(f"{folder}: the timeline cannot be written: {error.strerror}") from None
