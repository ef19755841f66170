"""What the report says of a video. Times are the video's own."""

from collections.abc import Iterator

import numpy as np

from taolu.vision.options import VideoOptions
from taolu.vision.people import MOST_PEOPLE, Person
from taolu.vision.steadying import Steadying

_MOST_LISTED = 5


def who_was_followed(number: int, people: list[Person], width: int, options: VideoOptions) -> Iterator[str]:
    if len(people) > 1:
        first = people[number - 1].first
        across = first.pose.region.x / width
        place = "on the left" if across < 0.4 else "on the right" if across > 0.6 else "in the middle"
        why = "as asked" if options.person else "as the most prominent over the whole video"
        yield (
            f"The video shows {'at least ' * (len(people) == MOST_PEOPLE)}{len(people)} people. Person {number}, "
            f"first seen {place} at {first.time * options.slow_motion:.1f} s, was followed {why}."
        )


def how_it_was_filmed(times: np.ndarray, cut_rows: list[int], camera: Steadying) -> Iterator[str]:
    if cut_rows:
        cuts = _listed([f"{times[row]:.1f} s" for row in cut_rows])
        yield f"The video cuts to another shot at {cuts}; the motion is broken there."
    if camera.turned.any():
        yield "The camera turned or zoomed; this was measured on the background and undone."
    if camera.unsteady.any():
        moves = _listed([f"{first:.1f} to {last:.1f} s" for first, last in spans(camera.unsteady, times)])
        yield f"The camera moved in a way that could not be undone, from {moves}; stand it on something."


def spans(flags: np.ndarray, times: np.ndarray) -> tuple[tuple[float, float], ...]:
    """The first and last time of each run of set flags."""
    edges = np.flatnonzero(np.diff(flags, prepend=False, append=False)).reshape(-1, 2)
    return tuple((float(times[start]), float(times[stop - 1])) for start, stop in edges)


def _listed(items: list[str]) -> str:
    more = len(items) - _MOST_LISTED
    return ", ".join(items[:_MOST_LISTED]) + (f" and {more} more" if more > 0 else "")
