"""Fill the long gaps in a performance, or join two. What needs torch is imported late: see loading.py."""

from collections.abc import Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Unpack

from taolu.errors import InputError
from taolu.motion.motion import Motion
from taolu.pipeline.choices import Choices, FileChoices, PersonChoices
from taolu.pipeline.keywords import FillKeywords, JoinKeywords, studio_and_choices
from taolu.pipeline.progress import OnProgress, quiet
from taolu.pipeline.result import Result
from taolu.pipeline.studio import Studio

Source = Motion | str | PathLike[str]


class Completer:
    """Fills and joins with a studio's graph and network. `through` names the techniques to use: one text a gap."""

    def __init__(self, studio: Studio, through: str | Sequence[str] | None = None) -> None:
        self._studio = studio
        texts = [through] if isinstance(through, str) else list(through or [])
        compiler, style = studio.compiler, studio.syllabus.style
        studio.network  # noqa: B018 - torch must not be imported by two threads at once
        from taolu.generator.planning import plan_of
        from taolu.generator.script import read_script

        self._scripts = [
            read_script(text, compiler, style.id if style else None) if text.strip() else [] for text in texts
        ]
        for moves in filter(None, self._scripts):
            plan_of(compiler, moves, from_rest=False)  # refuses what cannot be performed, before a video is tracked

    def fill(self, source: Source, on_progress: OnProgress = quiet, **choices: Unpack[Choices]) -> Result:
        from taolu.pipeline.bridging import with_gaps_filled

        seen = self._read(source, ("performed",), on_progress, choices)
        on_progress("Filling", 0.95)
        try:
            motion = with_gaps_filled(self._studio, seen, self._scripts)
        except InputError as error:
            raise InputError(f"{_named(source)}: {error}") from None
        return replace(self._studio.judge(motion, seen.report.input), film=seen.film)

    def join(
        self, first: Source, second: Source, on_progress: OnProgress = quiet, **choices: Unpack[PersonChoices]
    ) -> Result:
        from taolu.pipeline.bridging import joined_up

        if len(self._scripts) > 1:
            raise InputError("two recordings have one join; give --through once")
        natures = ("performed", "completed")
        one = self._read(first, natures, lambda stage, share: on_progress(stage, share / 2), {**choices})
        two = self._read(second, natures, lambda stage, share: on_progress(stage, (1 + share) / 2), {**choices})
        motion = joined_up(self._studio, one, two, self._scripts[0] if self._scripts else [])
        return self._studio.judge(motion, f"{one.report.input} + {two.report.input}")

    def _read(self, source: Source, natures: Sequence[str], on_progress: OnProgress, choices: Choices) -> Result:
        if isinstance(source, Motion):
            if unusable := [name for name in choices if name not in FileChoices.__annotations__]:
                raise InputError(f"a finished motion takes no `{unusable[0]}`")
            result = self._studio.check(source)
        else:
            result = self._studio.reconstruct(source, on_progress, **choices)
        if result.motion.nature not in natures:
            # One mark would hide the other.
            raise InputError(f"{_named(source)}: it is {result.motion.nature} motion; give the performance itself")
        return result


def _named(source: Source) -> str:
    return "the motion" if isinstance(source, Motion) else str(Path(source))


def fill(source: Source, *, through: str | Sequence[str] | None = None, **keywords: Unpack[FillKeywords]) -> Result:
    """Make motion for each stretch of over a second in which nobody was seen. Made frames are never judged.

    Args:
        source: a Motion, or any file that `reconstruct` takes.
        through: the techniques to put in the gap, in place of the graph's guess; for several gaps, a text for each.
        keywords: `style`, `lineage`, `height`, `weights`, `language` and how to read the file, as in `reconstruct`.

    Raises:
        InputError: also if there is no such gap.
    """
    studio, choices = studio_and_choices(keywords)
    return Completer(studio, through).fill(source, **choices)


def join(first: Source, second: Source, *, through: str | None = None, **keywords: Unpack[JoinKeywords]) -> Result:
    """One motion of the first performer's body: the first, a made transition, and the second. Options as for `fill`."""
    studio, choices = studio_and_choices(keywords)
    return Completer(studio, through).join(first, second, **choices)
