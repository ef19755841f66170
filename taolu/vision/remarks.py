"""What the report says of a video. Times are the video's own."""

from collections.abc import Iterator

import numpy as np

from taolu.language import marked
from taolu.motion.crowd import MOST_PEOPLE
from taolu.vision.camera.steadying import Steadying
from taolu.vision.options import VideoOptions
from taolu.vision.tracking.people import Person

_MOST_LISTED = 5
_FOLLOWED = marked("The video shows {crowd}. Person {number}, first seen {place} at {time:.1f} s, was followed {why}.")
_UNSTEADY = marked("The camera moved in a way that could not be undone, from {times}; stand it on something.")


def who_was_followed(number: int, people: list[Person], width: int, options: VideoOptions) -> Iterator[str]:
    if len(people) > 1:
        first = people[number - 1].first
        across = first.pose.region.x / width
        place = (
            marked("on the left")
            if across < 0.4
            else marked("on the right")
            if across > 0.6
            else marked("in the middle")
        )
        why = marked("as asked") if options.person else marked("as the most prominent over the whole video")
        crowd = marked("at least {count} people") if len(people) == MOST_PEOPLE else marked("{count} people")
        yield _FOLLOWED.format(
            crowd=crowd.format(count=len(people)),
            number=number,
            place=place,
            time=first.time * options.slow_motion,
            why=why,
        )


def how_it_was_filmed(times: np.ndarray, cut_rows: list[int], damaged: list[float], camera: Steadying) -> Iterator[str]:
    if damaged:
        yield marked("The video is damaged at {times}; those pictures were left out.").format(times=_moments(damaged))
    if cut_rows:
        cuts = _moments(times[cut_rows].tolist())
        yield marked("The video cuts to another shot at {times}; the motion is broken there.").format(times=cuts)
    if camera.turned.any():
        yield marked("The camera turned or zoomed; this was measured on the background and undone.")
    if camera.unsteady.any():
        span = marked("{first:.1f} to {last:.1f} s")
        moves = _listed([span.format(first=first, last=last) for first, last in spans(camera.unsteady, times)])
        yield _UNSTEADY.format(times=moves)


def spans(flags: np.ndarray, times: np.ndarray) -> tuple[tuple[float, float], ...]:
    """The first and last time of each run of set flags."""
    edges = np.flatnonzero(np.diff(flags, prepend=False, append=False)).reshape(-1, 2)
    return tuple((float(times[start]), float(times[stop - 1])) for start, stop in edges)


def _moments(times: list[float]) -> str:
    return _listed([marked("{time:.1f} s").format(time=time) for time in times])


def _listed(items: list[str]) -> str:
    shown, more = ", ".join(items[:_MOST_LISTED]), len(items[_MOST_LISTED:])
    return marked("{items} and {count} more").format(items=shown, count=more) if more else shown
