"""Judge a stored motion again, under today's graph and with what people have amended."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from taolu.errors import InputError
from taolu.language import read_language, speaking, tr
from taolu.motion.motion import Motion
from taolu.ontology.schema import schema
from taolu.ontology.syllabus import find_entry
from taolu.pipeline.loading import load_syllabus
from taolu.pipeline.result import Result
from taolu.report.document import Amendment, Report

if TYPE_CHECKING:
    from taolu.following.course import Course


class Rejudging:
    """With no `style`, that of the `earlier` report, and its lineage too unless one is given. Likewise its language."""

    def __init__(
        self, earlier: Report, style: str | None = None, lineage: str | None = None, language: str | None = None
    ) -> None:
        self._language = read_language(language or earlier.language)
        self._earlier, lineage = earlier, lineage if style else lineage or earlier.lineage
        self._syllabus, self._compiler = load_syllabus(style or earlier.style, lineage)

    def technique(self, name: str) -> tuple[str, str]:
        """Its id and its name. One that cannot be checked may still be named, for models to learn."""
        style, known = self._syllabus.style, self._compiler.of_kind(*schema().classes["technique"])
        own = [each for each in known if not style or style.id in self._compiler.styles_of(each.id)]
        try:
            found = find_entry([*self._syllabus.techniques, *own], name, "technique")
        except InputError:
            raise InputError(f"{style.name if style else 'the graph'} has no technique {name!r}") from None
        return found.id, found.name

    def judge(self, motion_file: Path, amendments: Sequence[Amendment] = ()) -> Result:
        """No network runs, so the model and the likeness are those of the earlier report."""
        from taolu.formats.motion_file import load_motion_file
        from taolu.report.assessment import assess

        earlier, motion = self._earlier, load_motion_file(motion_file)
        assert isinstance(motion, Motion)
        with speaking(self._language):
            course, notes = self._course()
            report = assess(
                motion,
                self._syllabus,
                name=earlier.input,
                model=earlier.model,
                notes=notes,
                amendments=amendments,
                course=course,
            )
        likeness = earlier.likeness
        if likeness and report.style != earlier.style:
            likeness = likeness.model_copy(update={"style": None})
        kept = {"likeness": likeness, "video": earlier.video if earlier.is_in_step else None}
        return Result(motion, report.model_copy(update=kept), judged_only=True)

    def _course(self) -> "tuple[Course | None, list[str]]":
        """The routine that was followed, or else a note on why it no longer can be."""
        from taolu.following.course import course_of

        routine, style = self._earlier.routine, self._syllabus.style
        if routine is None:
            return None, []
        styles = self._compiler.styles_of(routine.routine)
        if routine.routine in self._compiler.entries and (not styles or (style and style.id in styles)):
            with suppress(InputError):
                return course_of(self._compiler, routine.routine, routine.side), []
        why = tr(
            "The routine {name} was not followed again, as the graph cannot perform it in this style.",
            name=routine.name,
        )
        return None, [why]
