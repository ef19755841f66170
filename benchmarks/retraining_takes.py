"""Real cartwheels, which the shipped graph lacks, and other real movement, from the CMU and ACCAD captures."""

from typing import NamedTuple

import numpy as np

from taolu.generator.stretches import mirrored
from taolu.generator.teaching.corpus import is_held_out, recorded_clip
from taolu.motion.skeleton import INDEX, SIDES, both
from taolu.motion.timing import runs
from taolu.synthetic.bodies import BODY
from taolu.synthetic.windows import Clip

_AROUND, _LEAD_IN = 0.8, 1.5  # seconds that belong to it beside being upside down; more that are kept


class Cartwheel(NamedTuple):
    """With the left hand down first. It is upside down in the frames `inverted`."""

    performer: str
    points: np.ndarray
    fps: float
    inverted: slice

    @property
    def span(self) -> tuple[float, float]:
        last = (len(self.points) - 1) / self.fps
        return max(0, self.inverted.start / self.fps - _AROUND), min(last, self.inverted.stop / self.fps + _AROUND)


def cartwheels(clips: list) -> list[Cartwheel]:
    """From clips whose caption or name says that they hold nothing else."""
    found = []
    for clip in clips:
        words = (clip.caption or clip.name).lower()
        if "cartwheel" not in words or any(other in words for other in ("flip", "dance", "stretch")):
            continue
        points, reach = clip.positions[:, : len(BODY)], round(_LEAD_IN * clip.fps)
        turns = runs(points[:, INDEX["head"], 1] < points[:, both("knee"), 1].min(1))
        for number, turn in enumerate(turns):
            first = max(turn.start - reach, (turns[number - 1].stop + turn.start) // 2 if number else 0)
            last = min([turn.stop + reach, *((turn.stop + later.start) // 2 for later in turns[number + 1 :])])
            hands = points[max(first, turn.start - round(0.3 * clip.fps)) : turn.start, both("wrist"), 1].mean(0)
            own = points[first:last] if SIDES[hands.argmin()] == "left" else mirrored(points[first:last])
            found.append(Cartwheel(clip.performer, own, clip.fps, slice(turn.start - first, turn.stop - first)))
    return found


def unseen_performers(clips: list) -> list[Clip]:
    """Those that the shipped weights were not trained on."""
    return [
        recorded_clip(clip.positions[:, : len(BODY)].copy(), clip.fps, clip.martial)
        for clip in clips
        if is_held_out(clip.performer)
    ]
