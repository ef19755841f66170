"""Single performances of the graph's techniques: posed ones, real ones that cues find, and curators' recordings."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from taolu.generator.stretches import mirrored
from taolu.generator.textbook import posed_techniques, textbook_keys
from taolu.ontology.compiler import Compiler
from taolu.ontology.readings import Readings
from taolu.ontology.recordings import recordings
from taolu.recognizer.demonstrations import Demonstration
from taolu.recognizer.exemplars import definition_of
from taolu.recognizer.timeline import candidates
from taolu.synthetic import renditions
from taolu.synthetic.bodies import BODY
from taolu.synthetic.exact import exact_motion
from taolu.synthetic.windows import Clip

_REAL_SHARE, _RECORDED_SHARE = 0.45, 0.25  # beside 0.55 for the posed ones
_AROUND = 1.0  # seconds kept on each side
_MORE_OF_ONE_LIMB = 3  # those are the techniques that a hidden limb takes with it


class Performance(NamedTuple):
    """The left side leads, and `start` and `end` are frames of the clip."""

    clip: Clip
    technique: str
    start: float
    end: float
    is_real: bool


def performances_of(compiler: Compiler, clips: Sequence[Clip], each: int, seed: int) -> list[Performance]:
    """With `each` posed ones of a technique."""
    return [
        *weighed(posed(compiler, posed_techniques(compiler), each, np.random.default_rng(seed)), 1 - _REAL_SHARE),
        *weighed(_spotted(compiler, clips), _REAL_SHARE),
        *weighed(_recorded(compiler), _RECORDED_SHARE),
    ]


def weighed(performances: Iterable[Performance], share: float) -> list[Performance]:
    """So that together they are drawn that often."""
    listed = list(performances)
    total = sum(one.clip.weight for one in listed)
    return [one._replace(clip=replace(one.clip, weight=share * one.clip.weight / total)) for one in listed]


def marked(demonstration: Demonstration) -> Iterator[Performance]:
    clip = demonstration.clip
    for technique, side, start, end in demonstration.marks:
        points = mirrored(clip.points) if side == "right" else clip.points
        yield _padded(points, clip.fps, technique, start, end, is_real=True)


def _padded(points: np.ndarray, fps: float, technique: str, start: float, end: float, is_real: bool) -> Performance:
    """Of seconds."""
    frames = np.arange(round((start - _AROUND) * fps), round((end + _AROUND) * fps))
    clip = Clip(points[frames.clip(0, len(points) - 1), : len(BODY)].astype(np.float32), fps, 1)
    return Performance(clip, technique, start * fps - frames[0], end * fps - frames[0], is_real)


def posed(compiler: Compiler, names: Iterable[str], each: int, rng: np.random.Generator) -> Iterator[Performance]:
    for name in names:
        steps, essence = definition_of(compiler, name)
        count = each * (_MORE_OF_ONE_LIMB if essence in ("arm", "leg") else 1) * bool(steps)
        for points, start, end in renditions.render_many(steps, essence, count, rng):
            yield _padded(points, renditions.FPS, name, start, end, is_real=False)


def _spotted(compiler: Compiler, clips: Sequence[Clip]) -> Iterator[Performance]:
    strikes = [
        each
        for each in compiler.techniques.values()
        if each.shared and each.limb in ("arm", "leg") and textbook_keys(compiler, each.id)
    ]
    for clip in (clip for clip in clips if clip.martial):
        for segment in candidates(strikes, Readings(exact_motion(clip.points, clip.fps))):
            points = mirrored(clip.points) if segment.side == "right" else clip.points
            is_kick = segment.technique.limb == "leg"
            start, end = segment.start / clip.fps - 0.3, segment.held.stop / clip.fps + (0.5 if is_kick else 0.25)
            found = _padded(points, clip.fps, segment.technique.id, start, end, is_real=True)
            yield found._replace(clip=Clip(found.clip.points, clip.fps, 3 if is_kick else 1))  # kicks are rarer


def _recorded(compiler: Compiler) -> Iterator[Performance]:
    for name, own in recordings(compiler).items():
        for each in own:
            yield _padded(each.points, each.fps, name, 0, len(each.points) / each.fps, is_real=True)
