"""The pass over a video that finds everybody, the cuts and the camera's bearings."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from taolu.errors import NobodyError
from taolu.vision.camera.background import Background, Bearing
from taolu.vision.decoding import open_video
from taolu.vision.options import VideoOptions
from taolu.vision.pose.finder import Finder
from taolu.vision.tracking.people import Person, find_people
from taolu.vision.tracking.tracker import Tracker
from taolu.vision.tracking.watching import watching
from taolu.vision.tracking.windows import windows

Progress = Callable[[float], None]


@dataclass(frozen=True, eq=False)
class Survey:
    """What the first pass finds. It does not depend on who was asked for, so neither do people's numbers.

    Attributes:
        times: (rows,) the video's own seconds.
        frames: (rows,) and its frames' numbers.
        window_ends: the last row of each window.
        damaged: the second at which each run of damaged frames starts.
        ends_early: whether the video goes on after the end that was asked for.
    """

    people: list[Person]
    size: tuple[int, int]
    times: np.ndarray
    frames: np.ndarray
    cut_rows: list[int]
    window_ends: np.ndarray
    bearings: list[Bearing]
    damaged: list[float]
    ends_early: bool


def survey(path: Path, options: VideoOptions, progress: Progress) -> Survey:
    times: list[float] = []
    frames: list[int] = []
    cut_rows: list[int] = []
    ends: list[int] = []
    size, background = (0, 0), Background()
    with open_video(path, options.start, options.end, options.turn) as video:
        finder = Finder()
        tracker = Tracker(finder)
        with watching(finder.landmarker.find) as watch:
            for window in windows(video.pictures, options.slow_motion):
                size, starts_shot = window[0].picture.orientation.size, len(window) == 1
                if starts_shot and times:
                    cut_rows.append(len(times))
                times.extend(row.picture.time for row in window[1:] or window)
                frames.extend(row.picture.number for row in window[1:] or window)
                ends.append(window[-1].index)
                watch(window, tracker.follow(window))
                background.add(window[-1], [trail.last.pose for trail in tracker.live], starts_shot)
                progress(min((times[-1] - times[0]) / video.seconds, 1.0) if video.seconds > 0 else 0.0)
    if not tracker.trails:
        raise NobodyError("nobody was found in it")
    people = find_people(tracker.trails, cut_rows, (times[-1] - times[0]) / options.slow_motion)
    return Survey(
        people,
        size,
        np.array(times),
        np.array(frames),
        cut_rows,
        np.array(ends),
        background.bearings,
        video.damaged,
        video.ends_early,
    )
