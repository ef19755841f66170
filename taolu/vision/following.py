"""The most prominent person of the last few seconds, followed as the pictures come. Older seconds are forgotten."""

from collections import deque
from collections.abc import Sequence
from copy import copy
from dataclasses import replace

import numpy as np
from av import VideoFrame

from taolu.motion.observation import Observation
from taolu.vision.footage import Footage
from taolu.vision.picture import Orientation, Picture
from taolu.vision.pose.finder import Finder
from taolu.vision.tracking.people import Person, find_people
from taolu.vision.tracking.points import points_of
from taolu.vision.tracking.sampling import look_within
from taolu.vision.tracking.tracker import Tracker
from taolu.vision.tracking.trail import Trail
from taolu.vision.tracking.windows import Row, Window

_TIME_TO_DOUBT, _TIME_TO_LOOK = 0.04, 0.1  # seconds behind, within which there is time for it


class Follower:
    """`followed` counts the pictures that were not passed over for want of time."""

    def __init__(self, finder: Finder, seconds: float, mirrored: bool = False) -> None:
        self.followed = 0
        self._finder, self._tracker = finder, Tracker(finder)
        self._seconds, self._mirrored = seconds, mirrored
        self._times: deque[float] = deque()
        self._last: Window = []

    def warm_up(self) -> None:
        """On the thread that will follow, as each has networks of its own."""
        frame = VideoFrame.from_ndarray(np.zeros((96, 64), np.uint8), "yuv420p")
        blank = Picture(frame, Orientation.of(frame, 1), 0)
        self._finder.others(blank, [blank.whole], [])
        self._finder.near(blank, blank.whole)

    def add(self, pictures: Sequence[Picture], behind: float = 0) -> None:
        """The next window's pictures, the last of which came `behind` seconds ago."""
        first = self._last[0].index + 1 if self._last else 0
        rows = [Row(index, picture.time, picture, ends_shot=False) for index, picture in enumerate(pictures, first)]
        if not self._last:
            self._follow(rows[:1], behind)
        if window := [row for row in rows if row.index > self._last[0].index]:
            self._follow(self._last + window, behind)
        self._times.extend(row.time for row in rows)
        self._forget()

    def _follow(self, window: Window, behind: float) -> None:
        self._last, is_hurried = window[-1:], behind > _TIME_TO_LOOK
        self.followed += 1 if is_hurried else len(window[1:] or window)
        for stride in self._tracker.follow(window):
            stride.trail.watched = {window[-1].index}
            if not is_hurried:
                look = self._finder.landmarker.find
                stride.trail.readings |= look_within(window, stride, look, behind < _TIME_TO_DOUBT)
            elif stride.after:
                stride.trail.readings[stride.after.row] = [stride.after.pose]

    @property
    def _first_row(self) -> int:
        return self._last[0].index + 1 - len(self._times)

    def _forget(self) -> None:
        while self._times[-1] - self._times[0] > self._seconds:
            self._times.popleft()
        first, tracker = self._first_row, self._tracker
        tracker.trails = [trail for trail in tracker.trails if trail.last.row >= first or trail in tracker.live]
        for trail in tracker.trails:
            # The tracker looks two sightings back.
            trail.sightings[:-2] = [each for each in trail.sightings[:-2] if each.row >= first]
            trail.readings = {row: poses for row, poses in trail.readings.items() if row >= first}

    def recent(self) -> Observation | None:
        """None if nobody has been in view."""
        trails = [_counted_from(trail, self._first_row) for trail in self._tracker.trails if trail.readings]
        if not trails:
            return None
        times, size = np.array(self._times), self._last[0].picture.orientation.size
        person = find_people(trails, [], self._seconds)[0] if len(trails) > 1 else Person(trails, trails[0].clothes)
        points, scores = points_of(person, times)
        footage = Footage({1: Observation(points, times, scores, size)}, None, times, np.eye(3)[None])
        return (footage.unmirrored(size[0] / 2) if self._mirrored else footage).first


def _counted_from(trail: Trail, first: int) -> Trail:
    """As if the video began at that row, so that an hour spent in the background counts for nothing."""
    recent = copy(trail)
    recent.sightings = [replace(each, row=max(0, each.row - first)) for each in trail.sightings]
    recent.readings = {row - first: poses for row, poses in trail.readings.items()}
    recent.presence = trail.prominence * (0.01 + trail.seconds)
    return recent
