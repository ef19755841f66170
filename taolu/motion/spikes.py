"""Limbs that a 3D capture puts elsewhere for an instant.

One wrong rotation moves every joint beyond it. They agree with each other, so the network would half believe them.
"""

from dataclasses import replace

import numpy as np

from taolu.language import marked
from taolu.motion.observation import Observation
from taolu.motion.skeleton import MIRROR, PARENTS
from taolu.motion.timing import times_in_words
from taolu.motion.vectors import length

_LONGEST = 0.13  # seconds there and back; at 15 frames a second a snapped punch can be a single frame
_LEAST_LEAP, _LEAST_CARRIED = 0.12, 0.04  # metres: of a bone's ends, and of the joints that go with it
_SUDDEN = 3  # times the unrest around it


def without_spikes(observation: Observation) -> Observation:
    """Unseen where both ends of a bone leap from a smooth path and straight back, with whatever they carry along."""
    points, times = observation.points, observation.times
    if not observation.is_3d:
        return observation
    lost = np.zeros(points.shape[:2], bool)
    steps = length(np.diff(points, axis=0))
    starts = 2 + np.flatnonzero((steps[1:] > _LEAST_LEAP).any(1))
    for frames in range(1, len(times)):
        starts = starts[starts + frames + 1 < len(times)]
        starts = starts[times[starts + frames] - times[starts - 1] <= _LONGEST]
        if not len(starts):
            break
        leaping = _leaping(points, starts, frames)
        for frame in range(frames):
            lost[starts + frame] |= leaping
    if not lost.any():
        return observation
    note = marked("Frames in which a limb leapt away and back, and was filled in: {count}. They lie at {times} s.")
    spiked = lost.sum(1) > 0
    note = note.format(count=spiked.sum(), times=times_in_words(times - times[0], spiked))
    return replace(observation, points=np.where(lost[..., None], np.nan, points), notes=(*observation.notes, note))


def _leaping(points: np.ndarray, starts: np.ndarray, frames: int) -> np.ndarray:
    """(starts, points) which are part of a spike that lasts this many frames."""
    earlier, before, first = (points[starts + at] for at in (-2, -1, 0))
    last, after, later = (points[starts + frames + at] for at in (-1, 0, 1))
    # A real strike speeds up and turns back, so the steps on its two sides differ; around a spike the path goes on.
    coming, going, across = before - earlier, later - after, (after - before) / (frames + 1)
    unrest = np.maximum(length(coming - across), length(going - across))
    leaps = np.minimum(length(first - before - across), length(after - last - across))
    swapped = length(first[:, MIRROR] - before - across) < leaps / 2
    swapped &= swapped[:, MIRROR]  # the network puts those back
    carried = (leaps > np.maximum(_LEAST_CARRIED, unrest)) & ~swapped
    sudden = carried & (leaps > np.maximum(_LEAST_LEAP, _SUDDEN * unrest))
    bones = sudden[:, 1:] & sudden[:, PARENTS[1:]]
    return carried & bones.any(1, keepdims=True)
