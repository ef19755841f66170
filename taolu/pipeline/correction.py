"""Correct a performance: change it as little as will satisfy the rules, and say what moved."""

from dataclasses import replace
from os import PathLike
from typing import Unpack

from taolu.language import speaking
from taolu.pipeline.keywords import Keywords, studio_and_choices
from taolu.pipeline.progress import OnProgress, quiet
from taolu.pipeline.result import Result
from taolu.pipeline.studio import Studio


def correct(path: str | PathLike[str], *, keep_length: bool = False, **keywords: Unpack[Keywords]) -> Result:
    """Reconstruct a performance, and mend the checks that it fails. The options are those of `reconstruct`.

    `report.correction` lists what moved, and `original` is the motion as it was performed. A hold that is too short
    is lengthened, and the motion with it, unless `keep_length` is set.
    """
    studio, choices = studio_and_choices(keywords)
    return corrected_result(studio, studio.reconstruct(path, **choices), keep_length=keep_length)


def corrected_result(
    studio: Studio, performed: Result, on_progress: OnProgress = quiet, *, keep_length: bool = False
) -> Result:
    """If nothing is changed, the motion stays the performed one and is not marked."""
    from taolu.following.account import follow
    from taolu.generator.correcting.pacing import at_frames
    from taolu.generator.correcting.solving import correction
    from taolu.report.changes import listed
    from taolu.report.routine_timeline import timeline_of

    # The routine is followed once, as an excerpt that is being mended could not be placed in it by itself.
    followed = follow(studio.course, performed.motion) if studio.course else None
    with speaking(studio.language):
        done = correction(
            performed.motion,
            studio.syllabus,
            keep_length=keep_length,
            spotting=lambda readings, origins: timeline_of(followed, studio.syllabus, readings, None, origins).segments,
            on_progress=lambda share: on_progress("Correcting", share),
        )
    result, original = performed, at_frames(performed.motion, done.after.origins)
    if done.after is not done.before:
        result = replace(
            studio.judge(done.after.motion, performed.report.input), film=performed.film, original=original
        )
    with speaking(studio.language):
        own = {"correction": listed(done, original, performed.report.summary), "video": performed.report.video}
    kept = performed.report.model_dump(include={"model", "notes"})
    return replace(result, report=result.report.model_copy(update=own | kept))
