"""Judge a short 3D motion while its sender waits."""

from pathlib import Path

import numpy as np

from taolu.errors import InputError
from taolu.following.course import Course, course_of
from taolu.generator.inference import SHIPPED_WEIGHTS, load_network
from taolu.generator.reconstruction import MIN_FRAMES, unrepaired_motion
from taolu.motion.motion import Motion
from taolu.motion.observation import Observation
from taolu.motion.skeleton import both
from taolu.motion.timing import steady_rate
from taolu.motion.vectors import length
from taolu.ontology.compiler import Compiler
from taolu.ontology.syllabus import Syllabus
from taolu.pipeline.defaults import CHECK_FRAMES, CHECK_SECONDS
from taolu.pipeline.routines import read_routine
from taolu.pipeline.short_reading import LONGER
from taolu.pipeline.studio import require_height, sized
from taolu.recognizer.pretrained import pretrained
from taolu.report.assessment import assess
from taolu.report.document import Report

_RATES = (1, 2000)
_FARTHEST = 1e7  # metres


def load_networks() -> None:
    """Ahead of the first check, which would otherwise wait for them."""
    load_network(SHIPPED_WEIGHTS)
    pretrained()


def course_named(words: str, compiler: Compiler, style: str | None) -> tuple[Course, str | None]:
    """With the style that was given, or else the routine's own."""
    move, style = read_routine(words, compiler, style)
    return course_of(compiler, move.technique, move.side), style


def check_at_once(
    content: Motion | Observation,
    syllabus: Syllabus,
    *,
    name: str,
    height: float | None = None,
    weights: Path | None = None,
    course: Course | None = None,
) -> Report:
    """The report of `taolu check`, without its `likeness`."""
    require_height(height)
    model = None
    if isinstance(content, Observation):
        if not content.is_3d:
            raise InputError("it is not a 3D motion; a reconstruct job makes one and judges it")
        _require_short(content.times[-1] - content.times[0], len(content.times))
        _require_short(0, steady_rate(content.times)[1])
        network, model = load_network(weights or SHIPPED_WEIGHTS)
        content = unrepaired_motion(network, content)
    else:
        _require_short(content.duration, len(content.positions))
        _require_body(content)
    motion, notes = sized(content, height)
    return assess(motion, syllabus, name=name, model=model, notes=notes, course=course)


def _require_short(seconds: float, frames: int) -> None:
    if frames < MIN_FRAMES:
        raise InputError(f"it is too short to show a movement: at least {MIN_FRAMES} frames are needed")
    if seconds > CHECK_SECONDS + 0.001:
        raise InputError(f"it lasts {seconds:,.1f} s and the limit is {CHECK_SECONDS} s; {LONGER}")
    if frames > CHECK_FRAMES:
        raise InputError(f"it has {frames:,} frames and the limit is {CHECK_FRAMES:,}; {LONGER}")


def _require_body(motion: Motion) -> None:
    if not _RATES[0] <= motion.fps <= _RATES[1]:
        raise InputError(f"its `fps` is {motion.fps:g}, and must be from {_RATES[0]} to {_RATES[1]:,}")
    lengths = (motion.positions, motion.offsets, motion.uncertainty, motion.floor, motion.height)
    if max(np.abs(each).max() for each in lengths) > _FARTHEST:
        raise InputError("its lengths are too large to be metres")
    if length(motion.offsets[both("knee", "ankle")]).min() < 0.01:
        raise InputError("its `offsets` give the legs no length")
