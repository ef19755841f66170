"""Reconstruct one performance, or judge one as it is."""

from os import PathLike
from typing import Unpack

from taolu.motion.motion import Motion
from taolu.pipeline.choices import Choices, PersonChoices
from taolu.pipeline.result import Result
from taolu.pipeline.studio import Studio


def reconstruct(
    path: str | PathLike[str],
    *,
    style: str | None = None,
    lineage: str | None = None,
    height: float | None = None,
    weights: str | PathLike[str] | None = None,
    technique: str | None = None,
    routine: str | None = None,
    describe: str | None = None,
    pixels: bool = False,
    language: str | None = None,
    **choices: Unpack[Choices],
) -> Result:
    """Make clean 3D motion and a form report from a video, or from a file of points or motion.

    Args:
        style: whose rules to judge by. Without it, only the rules that all styles share.
        lineage: the school, where those of a style disagree. Without it, a rule that they dispute fails nobody.
        height: the performer's, in metres, for input that has no size of its own.
        weights: a file from `train`, in place of the shipped one.
        routine: the one to follow, posture by posture. It gives the style, and helps to fill in hidden limbs.
        technique, describe: what is performed, by name or in free words. It helps to fill in hidden limbs.
        pixels: whether the network also looks at the video's pictures.
        language: that of the report, "en" or "zh".
        choices: how to read it, as on the command line: `person`, `start`, `end`, `slow_motion`, `mirrored`, `turn`,
            `fps`, `image_size`, `unit`, `up`, `flipped`, `floor`, `layout`, `mapping`, `skeleton`, `animation` and
            `smpl_models`.

    Raises:
        InputError: with the file's name and the cause.
    """
    studio = Studio(
        style=style,
        lineage=lineage,
        height=height,
        weights=weights,
        technique=technique,
        routine=routine,
        describe=describe,
        pixels=pixels,
        language=language,
        wait=False,
    )
    return studio.reconstruct(path, **choices)


def check(
    source: Motion | str | PathLike[str],
    *,
    style: str | None = None,
    lineage: str | None = None,
    height: float | None = None,
    routine: str | None = None,
    language: str | None = None,
    **choices: Unpack[PersonChoices],
) -> Result:
    """Judge a motion, or a file of 3D motion, without changing it. The options are those of `reconstruct`."""
    studio = Studio(style=style, lineage=lineage, height=height, routine=routine, language=language, wait=False)
    return studio.check(source, **choices)
