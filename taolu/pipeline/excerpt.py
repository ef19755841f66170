"""The options of a video, applied to points that were read from a file."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from taolu.errors import InputError
from taolu.motion.observation import Observation
from taolu.vision.footage import Footage
from taolu.vision.options import VideoOptions, bounds


def on_same_rows(everybody: Sequence[Observation], numbers: Iterable[int]) -> dict[int, Observation]:
    """As in a video, each person has a row for every frame, so that times mean the same for all."""
    times, people = np.unique(np.concatenate([each.times for each in everybody])), {}
    for number in numbers:
        person = people[number] = everybody[number - 1]
        if len(person.times) < len(times):
            points = np.full((len(times), *person.points.shape[1:]), np.nan)
            scores, rows = np.zeros(points.shape[:2]), np.searchsorted(times, person.times)
            points[rows], scores[rows] = person.points, person.scores
            people[number] = replace(person, points=points, scores=scores, times=times)
    return people


def excerpt(people: dict[int, Observation], options: VideoOptions, origin: float | None = None) -> Footage:
    """The chosen part, at the speed of life and the right way round. Start and end count from the time `origin`."""
    if options.turn:
        raise InputError("--turn is for videos in which taolu finds the poses itself")
    times = people[min(people)].times
    clock = times - (times[0] if origin is None else origin)
    kept = slice(*np.searchsorted(clock, bounds(options.start, options.end)))
    if kept.start == kept.stop:
        raise InputError(f"it has no frames in that span; it runs from {clock[0]:.1f} to {clock[-1]:.1f} s")
    parts = {
        number: replace(
            whole,
            points=whole.points[kept],
            scores=whole.scores[kept],
            times=times[kept] / options.slow_motion,
            notes=(*whole.notes, *options.notes(clock[kept.start], clock[kept.stop - 1], kept.stop < len(clock))),
        )
        for number, whole in people.items()
    }
    unmoved = np.broadcast_to(np.eye(3), (len(clock[kept]), 3, 3))
    footage = Footage(parts, None, clock[kept], unmoved, np.arange(kept.start, kept.stop))
    if not options.mirrored:
        return footage
    across = footage.first.points[..., 0][footage.first.seen]
    return footage.unmirrored(0 if footage.first.is_3d or not across.size else (across.min() + across.max()) / 2)
