"""The options of a video, applied to points that were read from a file."""

from dataclasses import replace

import numpy as np

from taolu.errors import InputError
from taolu.motion.observation import Observation
from taolu.vision.footage import Footage
from taolu.vision.options import VideoOptions, bounds


def excerpt(whole: Observation, options: VideoOptions, origin: float) -> Footage:
    """The chosen part, at the speed of life and the right way round. Start and end count from the time `origin`."""
    clock = whole.times - origin
    kept = slice(*np.searchsorted(clock, bounds(options.start, options.end)))
    if kept.start == kept.stop:
        raise InputError(f"it has no frames in that span; it runs from {clock[0]:.1f} to {clock[-1]:.1f} s")
    part = replace(
        whole,
        points=whole.points[kept],
        scores=whole.scores[kept],
        times=whole.times[kept] / options.slow_motion,
        notes=(*whole.notes, *options.notes(clock[kept.start], clock[kept.stop - 1])),
    )
    footage = Footage({1: part}, None, clock[kept], np.broadcast_to(np.eye(3), (len(part.times), 3, 3)))
    if not options.mirrored:
        return footage
    across = part.points[..., 0][part.seen]
    return footage.unmirrored(0 if part.is_3d or not across.size else (across.min() + across.max()) / 2)
