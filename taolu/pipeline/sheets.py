"""A result's score sheet, and its numbers for research. Each is saved with the result, in its folder."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack

from taolu.errors import InputError
from taolu.language import speaking
from taolu.pipeline.choices import Choices
from taolu.pipeline.loading import load_syllabus
from taolu.pipeline.result import Result
from taolu.pipeline.studio import Studio

if TYPE_CHECKING:
    from taolu.report.numbers.tables import Measures
    from taolu.report.sheet.camera import Camera
    from taolu.report.sheet.findings import Findings

Source = Result | str | PathLike[str]


class Options(Choices, total=False):
    """Those of `reconstruct`."""

    style: str | None
    lineage: str | None
    height: float | None
    weights: str | PathLike[str] | None
    technique: str | None
    routine: str | None
    describe: str | None
    pixels: bool
    language: str | None


@dataclass(frozen=True, eq=False, repr=False)
class _Saved:
    """The `extras` of its `result` are its files."""

    result: Result

    def save(self, folder: str | PathLike[str], *, overwrite: bool = False) -> Path:
        """As `Result.save`, with these files too."""
        return self.result.save(folder, overwrite=overwrite)


@dataclass(frozen=True, eq=False, repr=False)
class ScoreSheet(_Saved):
    findings: "Findings"

    def __str__(self) -> str:
        from taolu.report.sheet.writing import sheet_in_words

        return "\n".join(sheet_in_words(self.findings))


@dataclass(frozen=True, eq=False, repr=False)
class Numbers(_Saved):
    measures: "Measures"


def sheet(source: Source, **options: Unpack[Options]) -> ScoreSheet:
    """The competition deductions that can be seen in a performance, and those that cannot. It is a practice aid.

    Args:
        source: a result, or a file to `reconstruct` with the `options`.

    Raises:
        InputError: if the graph has no deductions for the style.
    """
    return sheet_of(_result_of(source, {**options}, needs_deductions=True))


def numbers(
    source: Source, *, rate: float | None = None, unrepaired: bool = False, **options: Unpack[Options]
) -> Numbers:
    """Joint angles, centre of mass, weight split, peak speeds and kinetic-chain timing.

    Args:
        source: a result, or a file to `reconstruct` with the `options`.
        rate: about how many rows a second the tables have for each measure. By default, one for each frame.
        unrepaired: measure a 3D capture as it is, as `check` judges it.
    """
    require_rate(rate)
    if unrepaired:
        require_whole(options)
    result = _result_of(source, {**options}, unrepaired=unrepaired)
    from taolu.report.numbers.plots import render_plots
    from taolu.report.numbers.tables import measures_of

    measures = measures_of(result.motion, result.report, rate)
    with speaking(result.report.language):
        return Numbers(_with(result, measures.tables() | {"numbers.html": render_plots(measures)}), measures)


def sheet_of(result: Result, camera: "Camera | None" = None) -> ScoreSheet:
    """A result that was stored has lost its video, so it may be given a `camera`."""
    from taolu.report.sheet.camera import Camera
    from taolu.report.sheet.findings import findings_of
    from taolu.report.sheet.writing import sheet_files

    syllabus, compiler = load_syllabus(result.report.style, result.report.lineage)
    findings = findings_of(result.report, compiler, syllabus)
    files = sheet_files(findings, result.motion, camera or Camera.of(result.motion, result.film))
    return ScoreSheet(_with(result, files), findings)


def require_deductions(studio: Studio) -> None:
    """Say before a long job that its style has no score sheet."""
    from taolu.report.sheet.findings import deductions_of

    style = studio.syllabus.style
    deductions_of(studio.compiler, style.id if style else None)


def require_rate(rate: float | None) -> None:
    if rate is not None and not 0 < rate < math.inf:
        raise InputError(f"the rate is {rate:g}; give rows a second, above 0")


def require_whole(options: Iterable[str]) -> None:
    if {"start", "end", "slow_motion", "mirrored"}.intersection(options):
        raise InputError(
            "--unrepaired takes the whole capture as it is, with no --start, --end, --slow-motion or --mirrored"
        )


def _with(result: Result, files: dict[str, bytes]) -> Result:
    return replace(result, extras={**result.extras, **files})


def _result_of(
    source: Source, options: dict[str, Any], needs_deductions: bool = False, unrepaired: bool = False
) -> Result:
    if isinstance(source, Result):
        if refused := [*options, *["unrepaired"] * unrepaired]:
            raise InputError(f"a result is already judged, so it takes no {', '.join(refused)}")
        return source
    choices = {name: options.pop(name) for name in Choices.__annotations__ if name in options}
    studio = Studio(**options, wait=False)
    if needs_deductions:
        require_deductions(studio)
    return (studio.check if unrepaired else studio.reconstruct)(source, **choices)
