"""Whatever `live` is pointed at, as frames that come one by one and the body's last few seconds."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from taolu.errors import InputError
from taolu.motion.motion import Motion
from taolu.motion.observation import Observation
from taolu.pipeline.inputs import is_video, read_input
from taolu.vision.decoding import open_video
from taolu.vision.following import Follower
from taolu.vision.options import VideoOptions
from taolu.vision.pose.finder import Finder
from taolu.vision.webcam import open_camera


class Recent(NamedTuple):
    """The body from `start` until `end`, by the source's clock; None if there is nobody."""

    body: Observation | Motion | None
    start: float
    end: float


class Instant(NamedTuple):
    time: float
    row: int


class Recorded:
    """Points or motion from a file. Each reading takes all of them, so none is dropped."""

    def __init__(self, body: Observation | Motion, seconds: float) -> None:
        self.notes, self.followed = list(body.notes), 0
        self._body, self._times, self._seconds = body, body.times, seconds
        self.frames: Iterator[Any] = (Instant(float(time), row) for row, time in enumerate(self._times))

    def warm_up(self) -> None:
        pass

    def advance(self, window: Sequence[Any], behind: float) -> Recent:
        body, (end, last) = self._body, window[-1]
        self.followed = last + 1
        rows = slice(int(np.searchsorted(self._times, end - self._seconds)), last + 1)
        start = float(self._times[rows.start])
        if isinstance(body, Observation):
            part = replace(body, points=body.points[rows], scores=body.scores[rows], times=body.times[rows])
            return Recent(part, start, end)
        framed = ("positions", "rotations", "states", "uncertainty", "contacts")
        arrays = {name: getattr(body, name)[rows] for name in framed}
        cuts = tuple(cut - start for cut in body.cuts if start < cut <= end)
        unsteady = tuple((first - start, last - start) for first, last in body.unsteady)
        return Recent(replace(body, **arrays, cuts=cuts, unsteady=unsteady, projections=None), start, end)


class Filmed:
    """Pictures from a camera or a video."""

    def __init__(self, pictures: Iterator[Any], seconds: float, options: VideoOptions) -> None:
        self.frames, self.notes = pictures, list(options.notes(0, 0, ends_early=False))
        self._follower = Follower(Finder(), seconds, options.mirrored)

    @property
    def followed(self) -> int:
        return self._follower.followed

    def warm_up(self) -> None:
        self._follower.warm_up()

    def advance(self, window: Sequence[Any], behind: float) -> Recent:
        self._follower.add(window, behind)
        body, end = self._follower.recent(), window[-1].time
        return Recent(body, float(body.times[0]) if body else end, end)


Feed = Recorded | Filmed


@contextmanager
def open_feed(source: int | Path, seconds: float, options: VideoOptions) -> Iterator[Feed]:
    """It remembers so many `seconds`. A CSV beside a video stands in for it, as it does in every job."""
    is_filmed = isinstance(source, int) or (is_video(source) and not source.with_suffix(".csv").is_file())
    if is_filmed and options.person is not None:
        raise InputError("in pictures the most prominent person is followed; --person is for files of points")
    if isinstance(source, int):
        with open_camera(source) as pictures:
            yield Filmed(pictures, seconds, options)
    elif is_filmed and source.is_file():
        with open_video(source) as video:
            yield Filmed(video.pictures, seconds, options)
    else:
        content = read_input(source, options, lambda share: None)
        yield Recorded(content if isinstance(content, Motion) else content.first, seconds)
