"""What the last few seconds hold, and which of it is over."""

from dataclasses import replace
from importlib import import_module
from typing import NamedTuple

import numpy as np

from taolu.errors import InputError
from taolu.generator.inference import load_network
from taolu.generator.reconstruction import MIN_FRAMES, reconstruct_motion
from taolu.motion.motion import Motion
from taolu.motion.observation import Observation
from taolu.ontology.technique import Technique
from taolu.pipeline.live_feeds import Recent
from taolu.pipeline.live_model import RollingModel
from taolu.pipeline.recognition import Recognizer
from taolu.recognizer.catalogue import SYSTEMS
from taolu.recognizer.found import Found, Phases
from taolu.recognizer.phases import is_still, pace_of
from taolu.recognizer.takes import Span, Take, take_of_motion
from taolu.synthetic.drills import random_drill

_MEMORY = 3.98, 12  # seconds; the least is what the reconstructor reads in one pass at 30 frames a second
_SETTLED = 0.06  # seconds for which a move must have been over
# A model's movement that runs up to the present may be the wind-up of another, so it must be sure, or seconds clear.
_SURE, _CLEAR = 0.85, 0.1
_HOLD_SETTLED, _LONG_HOLD = 0.4, 1.5  # seconds out of a hold that end it, and in it that are enough
_ARRIVED = 0.35  # of its fastest pace


class Glimpse(NamedTuple):
    """A technique as one reading has it, by the source's clock.

    Attributes:
        limb: what it is made with; None for a model's, which takes the whole body.
        over: when it was over, or had been held for long enough; None until then.
        is_still: nothing moved. A model cuts a long hold into such pieces.
    """

    found: Found
    limb: str | None
    over: float | None
    is_still: bool = False


class Reader:
    """`seconds` is how far back it needs to see."""

    def __init__(self, recognizer: Recognizer) -> None:
        self.notes, self._recognizer, self._model = list(recognizer.notes), recognizer, None
        if model := recognizer.model:
            if SYSTEMS[model.system].needs_video:
                raise InputError(f"the model's system, {model.system}, needs a whole video; use `taolu recognize`")
            if model.uses_video:
                self.notes.append("The model also knows pictures, but live it reads the body alone.")
            self._model, self._techniques, needed = RollingModel(model), {}, model.spotter.longest + 1
        else:
            self._techniques = {each.id: each for each in recognizer.syllabus.techniques}
            needed = max(map(_seconds_needed, self._techniques.values()), default=0)
        self.seconds = float(np.clip(needed, *_MEMORY))
        if needed > self.seconds:
            self.notes.append(f"Live looks back {self.seconds:g} s; for longer movements, use `taolu recognize`.")

    def warm_up(self) -> None:
        """A first reading loads and imports what it needs, which takes as long as dozens of others."""
        import_module("scipy.interpolate")  # for when somebody leaves the picture
        points = random_drill(np.random.default_rng(0), 30, stances=6)[:120, :, :2] * [200, -200] + [320, 440]
        times = np.arange(len(points)) / 30
        self.read(Recent(Observation(points, times, np.ones(points.shape[:2]), (640, 480)), -10, times[-1] - 10))

    def read(self, recent: Recent) -> list[Glimpse]:
        if (motion := _motion_of(recent.body)) is None:
            return []
        take = take_of_motion(motion)
        if self._model:
            take = self._model.lengthened(take)
        start, glimpses = recent.end - take.duration, []
        for found in self._model.read(take, start) if self._model else self._recognizer.read(take, motion).found:
            technique = self._techniques.get(found.technique or "")
            over = _when_over(found, technique, take)
            timed = replace(found, phases=Phases(*(start + time for time in found.phases)))
            limb = technique.limb if technique else None
            still = not technique and is_still(Span(take, found.phases.start, found.phases.end))
            glimpses.append(Glimpse(timed, limb, None if over is None else start + over, still))
        return glimpses


def _seconds_needed(technique: Technique) -> float:
    """To see it from its first key pose, done somewhat slowly, until it has been held."""
    first, *_, last = technique.landmarks * 2 if technique.by_pose else (0, 0)
    way = sum(step.move for step in technique.steps[first + 1 : last + 1])
    return max(1.5 * way, technique.lookback) + technique.min_seconds + _LONG_HOLD


def _motion_of(body: Observation | Motion | None) -> Motion | None:
    if body is None or len(body.times) < MIN_FRAMES:
        return None
    try:
        return body if isinstance(body, Motion) else reconstruct_motion(load_network()[0], body, lenient=True)
    except InputError:  # too little of the body is in view
        return None


def _when_over(found: Found, technique: Technique | None, take: Take) -> float | None:
    """A move is over when it comes back, or when its limb has arrived and stays, as a punch may."""
    _, execution, recovery, end = found.phases
    if technique is None:
        is_whole = found.confidence >= _SURE or take.duration - end >= _CLEAR
        return recovery if is_whole and take.duration - recovery >= _SETTLED else None
    if technique.limb == "legs":
        if take.duration - recovery >= _HOLD_SETTLED:
            return recovery
        return take.duration if recovery - execution >= _LONG_HOLD else None
    first = round(execution * take.fps)
    pace = pace_of(take, technique.limb, found.side)[first : round(recovery * take.fps) + 1]
    calm = np.flatnonzero(pace[pace.argmax() :] < _ARRIVED * pace.max())
    over = (first + pace.argmax() + calm[0]) / take.fps if len(calm) else recovery
    return float(over) if take.duration - over >= _SETTLED else None
