"""A second pass, for the windows in which somebody who was asked for was only glanced at."""

from bisect import bisect_left
from pathlib import Path

import numpy as np

from taolu.vision.decoding import open_video
from taolu.vision.options import VideoOptions
from taolu.vision.pose.finder import Finder
from taolu.vision.survey import Progress, Survey
from taolu.vision.tracking.sampling import Stride
from taolu.vision.tracking.trail import Sighting, Trail
from taolu.vision.tracking.watching import watching
from taolu.vision.tracking.windows import Row, Window, windows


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
        with watching(finder.landmarker.find) as watch:
            for window in windows(video.pictures, options.slow_motion):
                if window[-1].index > last_row:
                    break
                watch(window, retracer.follow(window))
                progress(window[-1].index / last_row)


class Retracer:
    def __init__(self, finder: Finder, trails: list[Trail]) -> None:
        self._finder, self._trails = finder, trails
        self._latest: dict[Trail, Sighting | None] = {}

    def follow(self, window: Window) -> list[Stride]:
        first, last, strides = window[0], window[-1], []
        latest = {}
        for trail in self._trails:
            if trail.sightings[0].row <= last.index <= trail.last.row and last.index not in trail.watched:
                before = self._latest[trail] if trail in self._latest else self._sighting(trail, first)
                latest[trail] = after = self._sighting(trail, last)
                if before or after:
                    strides.append(Stride(trail, before, after))
        self._latest = latest
        return strides

    def _sighting(self, trail: Trail, row: Row) -> Sighting | None:
        if row.index < trail.sightings[0].row:
            return None
        at = bisect_left(trail.sightings, row.index, key=lambda sighting: sighting.row)
        before, after = trail.sightings[at - 1], trail.sightings[at]
        if after.row == row.index:
            return after
        region = before.crop.toward(after.crop, (row.time - before.time) / (after.time - before.time))
        pose = self._finder.near(row.picture, region)
        if pose and before.admits(pose, region, row.time):
            return Sighting(row.index, row.time, pose, region.eased_toward(pose.region))
        return None
