"""The way from a file to a judged motion. What needs torch is imported late: see loading.py."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

import numpy as np

from taolu.errors import InputError
from taolu.language import marked, read_language, speaking
from taolu.motion.motion import Motion
from taolu.motion.observation import Observation
from taolu.pipeline.choices import Choices, PersonChoices, video_options
from taolu.pipeline.inputs import is_video, read_input
from taolu.pipeline.loading import Loading, current_compiler
from taolu.pipeline.progress import OnProgress, quiet
from taolu.pipeline.result import Result
from taolu.pipeline.saving import input_title
from taolu.report.film import Film
from taolu.vision.footage import Footage
from taolu.vision.options import VideoOptions

if TYPE_CHECKING:
    from taolu.following.course import Course
    from taolu.generator.network import Generator
    from taolu.ontology.compiler import Compiler
    from taolu.ontology.syllabus import Syllabus
    from taolu.pipeline.guidance import Hint

_HEIGHTS = (0.5, 2.6)  # metres
_NO_RESULT = marked("Person {number} has no result: {cause}.")


class Studio:
    """The graph and the network, loaded once for any number of files.

    A wrong option is refused here. Without `wait`, they load while the first video is tracked, and a wrong style
    stops that job instead. A job that has already read the graph gives its `compiler`.
    """

    def __init__(
        self,
        *,
        style: str | None = None,
        lineage: str | None = None,
        height: float | None = None,
        fps: float | None = None,
        weights: str | PathLike[str] | None = None,
        technique: str | None = None,
        routine: str | None = None,
        describe: str | None = None,
        pixels: bool = False,
        language: str | None = None,
        wait: bool = True,
        compiler: "Compiler | None" = None,
    ) -> None:
        require_height(height)
        self.language = read_language(language)
        hints = {"technique": technique, "routine": routine, "describe": describe}
        hints = {kind: words for kind, words in hints.items() if words is not None}
        if len(hints) > 1:
            raise InputError("give only one of --technique, --routine and --describe")
        self.height, self.fps, self.pixels = height, fps, pixels
        if routine is not None:
            from taolu.pipeline.routines import read_routine

            compiler = compiler or current_compiler()
            move, style = read_routine(routine, compiler, style)
        self._loading = Loading(style, lineage, Path(weights) if weights else None, compiler)
        self._hint: Hint | None = None
        if wait or weights or hints or pixels:
            self._loading.network()
        if pixels and "video" in self.network.untrained:
            raise InputError("these weights have no trained video encoder, so they cannot use --pixels")
        self.course: Course | None = None
        if routine is not None:
            from taolu.following.course import course_of
            from taolu.pipeline.guidance import routine_hint

            self.course = course_of(self.compiler, move.technique, move.side)
            self._hint = routine_hint(move, self.network)
        elif hints:
            from taolu.pipeline.guidance import read_hint

            [(kind, words)] = hints.items()
            style = self.syllabus.style.id if self.syllabus.style else None
            self._hint = read_hint(kind, words or "", self.network, self.compiler, style)

    @property
    def syllabus(self) -> "Syllabus":
        return self._loading.syllabus()

    @property
    def compiler(self) -> "Compiler":
        return self._loading.compiler()

    @property
    def network(self) -> "Generator":
        return self._loading.network()[0]

    @property
    def weights_hash(self) -> str:
        return self._loading.network()[1]

    def require_graph(self) -> None:
        """Raise what no file is to blame for: a wrong style or lineage, or a graph that cannot be read."""
        self._loading.syllabus()

    def reconstruct(
        self, path: str | PathLike[str], on_progress: OnProgress = quiet, **choices: Unpack[Choices]
    ) -> Result:
        return _one_person(self.reconstruct_all, path, on_progress, choices)

    def reconstruct_all(
        self, path: str | PathLike[str], on_progress: OnProgress = quiet, **choices: Unpack[Choices]
    ) -> dict[int, Result]:
        """A result for each person by number. One who shows too little is left out, with a note."""
        path, options = Path(path), self._options({"person": "all", **choices})

        def on_tracking(share: float) -> None:
            self._loading.carry_on()
            on_progress("Finding the body", 0.9 * share)

        with self._naming(path):
            if self.pixels and not is_video(path):
                raise InputError("--pixels is for videos")
            content = read_input(path, options, on_tracking)
            if isinstance(content, Motion):
                if self._hint and not self.course:
                    raise InputError("it is a finished motion; give --technique or --describe with its source")
                return {1: self._judge(content, input_title(path), used_network=False)}
            on_progress("Reconstructing", 0.9 if is_video(path) else 0.1)
            motions, notes = self._motions(content, path, options.mirrored)
        on_progress("Judging", 0.95)
        results = {}
        for number, motion in motions.items():
            film = Film(path.absolute(), content, number, options.mirrored) if is_video(path) else None
            result = self._judge(motion, _title(path, options, number), used_network=True, notes=notes)
            report = result.report.model_copy(update={"video": film and film.playback})
            results[number] = replace(result, report=report, film=film)
        return results

    def check(
        self, source: Motion | str | PathLike[str], on_progress: OnProgress = quiet, **choices: Unpack[PersonChoices]
    ) -> Result:
        if isinstance(source, Motion):
            return self._judge(source, "motion", used_network=False, judged_only=True)
        return _one_person(self.check_all, source, on_progress, choices)

    def check_all(
        self, path: str | PathLike[str], on_progress: OnProgress = quiet, **choices: Unpack[PersonChoices]
    ) -> dict[int, Result]:
        """As `reconstruct_all`, but 3D motion is judged as it is."""
        path, options = Path(path), self._options({"person": "all", **choices})
        with self._naming(path):
            content = None if is_video(path) else read_input(path, options, lambda share: None)
            if content is None or not (isinstance(content, Motion) or content.first.is_3d):
                raise InputError("it is not a 3D motion; `taolu reconstruct` makes one and judges it")
            if isinstance(content, Motion):
                return {1: self._judge(content, input_title(path), used_network=False, judged_only=True)}
            network = self.network
            from taolu.generator.reconstruction import unrepaired_motion

            motions, notes = _for_each(content, lambda observation: unrepaired_motion(network, observation))
        on_progress("Judging", 0.5)
        return {
            number: self._judge(motion, _title(path, options, number), used_network=True, judged_only=True, notes=notes)
            for number, motion in motions.items()
        }

    def judge(self, motion: Motion, name: str, notes: Sequence[str] = ()) -> Result:
        """The result for a motion that the network had a part in."""
        return self._judge(motion, name, used_network=True, notes=notes)

    def _options(self, choices: Choices) -> VideoOptions:
        fps = choices.get("fps")
        return video_options({**choices, "fps": self.fps if fps is None else fps}, self.height)

    def _motions(self, footage: Footage, path: Path, mirrored: bool) -> tuple[dict[int, Motion], list[str]]:
        network = self.network
        from taolu.generator.reconstruction import reconstruct_motion
        from taolu.pipeline.crops import crops_of

        def motion_of(observation: Observation) -> Motion:
            pictures = crops_of(path, footage, observation, mirrored) if self.pixels else None
            motion = reconstruct_motion(network, observation, context_at=pictures)
            if self._hint:
                from taolu.pipeline.guidance import guided

                motion = guided(network, observation, motion, self._hint, self.compiler)
            return footage.traced(motion)

        return _for_each(footage, motion_of)

    def _judge(
        self, motion: Motion, name: str, *, used_network: bool, judged_only: bool = False, notes: Sequence[str] = ()
    ) -> Result:
        network = self.network
        from taolu.generator.likeness import likeness_of
        from taolu.report.assessment import assess
        from taolu.report.document import Likeness

        motion, on_size = sized(motion, self.height)
        motion = motion if judged_only else _as_stored(motion)
        model = self.weights_hash if used_network else None
        with speaking(self.language):
            report = assess(motion, self.syllabus, name=name, model=model, notes=[*notes, *on_size], course=self.course)
        if scores := likeness_of(network, motion, report.style):
            report = report.model_copy(update={"likeness": Likeness(**scores._asdict())})
        return Result(motion, report, judged_only)

    @contextmanager
    def _naming(self, path: Path) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.require_graph()
            raise InputError(f"{path}: {error}") from None


def require_height(height: float | None) -> None:
    if height is not None and not _HEIGHTS[0] <= height <= _HEIGHTS[1]:
        raise InputError(f"the height is {height:g}; give it in metres, from {_HEIGHTS[0]} to {_HEIGHTS[1]}")


def sized(motion: Motion, height: float | None) -> tuple[Motion, list[str]]:
    """At the given height, or else with a note on why not."""
    from taolu.generator.reconstruction import with_height

    if height and motion.size_source == "measured":
        return motion, [marked("The capture has its own size, so the given height was not used.")]
    return with_height(motion, height) if height else motion, []


def _one_person(
    job: Callable[..., dict[int, Result]], path: str | PathLike[str], on_progress: OnProgress, choices: PersonChoices
) -> Result:
    if choices.setdefault("person", None) == "all":
        raise InputError(f"this gives one person's result; `Studio.{job.__name__}` gives everybody's")
    [result] = job(path, on_progress, **choices).values()
    return result


def _for_each(footage: Footage, make: Callable[[Observation], Motion]) -> tuple[dict[int, Motion], list[str]]:
    """Each person's motion, and a note for each who has none."""
    motions, failures = {}, {}
    for number, observation in footage.people.items():
        try:
            motions[number] = make(observation)
        except InputError as error:
            failures[number] = error
    if not motions:
        raise failures[min(failures)]
    return motions, [_NO_RESULT.format(number=number, cause=error) for number, error in failures.items()]


def _title(path: Path, options: VideoOptions, number: int) -> str:
    return input_title(path) + (f", person {number}" if options.person else "")


def _as_stored(motion: Motion) -> Motion:
    """Round as the motion file does, so that judging the saved file gives the very same report."""
    names = ("positions", "rotations", "offsets", "uncertainty")
    return replace(motion, **{name: getattr(motion, name).astype(np.float32).astype(float) for name in names})
