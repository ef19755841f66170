"""Frames in which a capture system lost the performer, in a format that cannot say so.

BVH has no gaps, so its writers repeat the last pose, or write the rest pose, until they find the body again.
Many also start with one frame of the rest pose.
"""

from dataclasses import replace

import numpy as np

from taolu.language import marked
from taolu.motion.observation import Observation
from taolu.motion.timing import runs, times_in_words
from taolu.motion.vectors import length

_LEAST_JUMP = 0.04  # of the body's extent
_SUDDEN = 4  # times the step beside it
_EASED = 0.4  # a last step under this share of the one before comes to rest, and is not cut off


def without_dropouts(observation: Observation) -> Observation:
    """Unseen where the whole body stands exactly still, or is elsewhere for one frame, and then jumps.

    A pose that is really held is left smoothly. 2D points stay: there, such frames are a video's repeats or flips.
    """
    points, lost = observation.points, np.zeros(len(observation.times), bool)
    extents = length(np.fmax.reduce(points, 1) - np.fmin.reduce(points, 1))
    if not observation.is_3d or len(points) < 3 or np.isnan(extents).all():
        return observation
    moves, least = length(np.diff(points, axis=0)), _LEAST_JUMP * np.nanmedian(extents)
    steps = np.fmax.reduce(moves, 1)  # NaN where no point is seen in both frames
    holds = runs(steps == 0)
    most_leap = np.r_[True, (moves > least).sum(1) > (moves <= least).sum(1), True]
    holds += [slice(frame, frame) for frame in np.flatnonzero(most_leap[:-1] & most_leap[1:])]
    steps = np.pad(steps, 2, constant_values=np.nan)
    for hold in holds:
        (earlier, into), (out, later) = steps[hold.start :][:2], steps[hold.stop + 2 :][:2]
        jumps_in, jumps_out = _is_jump(into, earlier, least), _is_jump(out, later, least)
        if (jumps_in and (jumps_out or np.isnan(out))) or (jumps_out and np.isnan(into)):
            lost[hold.start : hold.stop + 1] = True
        elif jumps_out and into > _EASED * earlier > 0 and hold.stop - hold.start > 1:
            lost[hold.start + 1 : hold.stop + 1] = True  # the first of them was seen
    if not lost.any():
        return observation
    note = marked("Frames in which the capture froze or leapt, taken as unseen: {count}. They lie at {times} s.")
    note = note.format(count=lost.sum(), times=times_in_words(observation.times - observation.times[0], lost))
    return replace(observation, points=np.where(lost[:, None, None], np.nan, points), notes=(*observation.notes, note))


def _is_jump(step: float, beside: float, least: float) -> bool:
    """Beside it the body must move, or this is only a series of still poses."""
    return beside > 0 and step > max(least, _SUDDEN * beside)
