"""The passes over a video: one that finds everybody, and one more for those it did not watch closely."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from taolu.errors import NobodyError
from taolu.vision.background import Background, Bearing
from taolu.vision.decoding import open_video
from taolu.vision.finder import Finder
from taolu.vision.options import VideoOptions
from taolu.vision.people import Person, find_people
from taolu.vision.retracer import Retracer
from taolu.vision.sampling import Stride
from taolu.vision.tracker import Tracker
from taolu.vision.trail import Trail
from taolu.vision.watching import watch
from taolu.vision.windows import Window, windows

Progress = Callable[[float], None]


@dataclass(frozen=True, eq=False)
class Survey:
    """What the first pass finds. It does not depend on who was asked for, so neither do people's numbers.

    Attributes:
        times: (rows,) the video's own seconds.
        frames: (rows,) and its frames' numbers.
        window_ends: the last row of each window.
        damaged: the second at which each run of damaged frames starts.
    """

    people: list[Person]
    size: tuple[int, int]
    times: np.ndarray
    frames: np.ndarray
    cut_rows: list[int]
    window_ends: np.ndarray
    bearings: list[Bearing]
    damaged: list[float]


def survey(path: Path, options: VideoOptions, progress: Progress) -> Survey:
    times: list[float] = []
    frames: list[int] = []
    cut_rows: list[int] = []
    ends: list[int] = []
    size, background = (0, 0), Background()
    with open_video(path, options.start, options.end, options.turn) as video:
        finder = Finder()
        tracker = Tracker(finder)

        def strides() -> Iterator[tuple[Window, list[Stride]]]:
            nonlocal size
            for window in windows(video.pictures, options.slow_motion):
                size = window[0].picture.orientation.size
                if len(window) == 1 and times:
                    cut_rows.append(len(times))
                times.extend(row.picture.time for row in window[1:] or window)
                frames.extend(row.picture.number for row in window[1:] or window)
                ends.append(window[-1].index)
                yield window, tracker.follow(window)
                background.add(window[-1], [trail.last.pose for trail in tracker.live], starts_shot=len(window) == 1)
                progress(min((times[-1] - times[0]) / video.seconds, 1.0) if video.seconds > 0 else 0.0)

        watch(strides(), finder.landmarker.find)
    if not tracker.trails:
        raise NobodyError("nobody was found in it")
    people = find_people(tracker.trails, cut_rows, (times[-1] - times[0]) / options.slow_motion)
    return Survey(
        people, size, np.array(times), np.array(frames), cut_rows, np.array(ends), background.bearings, video.damaged
    )


def retrace(path: Path, options: VideoOptions, found: Survey, trails: list[Trail], progress: Progress) -> None:
    """Look closely at these trails wherever the survey did not."""
    ends = found.window_ends
    last_row, wanting = -1, []
    for trail in trails:
        own = ends[np.searchsorted(ends, trail.sightings[0].row) : np.searchsorted(ends, trail.last.row, "right")]
        unwatched = set(own.tolist()) - trail.watched
        if len(unwatched) > 1:  # one window is a short gap, not worth decoding the video again
            last_row = max(last_row, *unwatched)
            wanting.append(trail)
    if not wanting:
        return
    with open_video(path, options.start, options.end, options.turn) as video:
        finder = Finder()
        retracer = Retracer(finder, wanting)

        def strides() -> Iterator[tuple[Window, list[Stride]]]:
            for window in windows(video.pictures, options.slow_motion):
                if window[-1].index > last_row:
                    return
                yield window, retracer.follow(window)
                progress(window[-1].index / last_row)

        watch(strides(), finder.landmarker.find)
