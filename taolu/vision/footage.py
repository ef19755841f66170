"""What was found in a video, and the way back to its pictures."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from taolu.motion.observation import Observation
from taolu.motion.skeleton import MIRROR


@dataclass(frozen=True, eq=False)
class Footage:
    """The people of one video. Their observations all have the same rows, one for each frame that was read.

    Attributes:
        people: those who were asked for, by number. Number 1 is the most prominent.
        sheet: a JPEG of everybody found, with their numbers and times; None if there was only one.
        source_times: (rows,) each row's second in the video, as `Picture.time` gives it.
        to_source: (rows, 3, 3) from each row's pixels to those of the video's upright picture.
    """

    people: dict[int, Observation]
    sheet: bytes | None
    source_times: np.ndarray
    to_source: np.ndarray

    @property
    def first(self) -> Observation:
        """The most prominent of those who were asked for."""
        return self.people[min(self.people)]

    @property
    def seconds(self) -> np.ndarray:
        """(rows,) real time from the first row, as a motion counts it."""
        return self.first.times - self.first.times[0]

    def source_time(self, seconds: np.ndarray | float) -> np.ndarray:
        """The video's time for each of the motion's."""
        return np.interp(seconds, self.seconds, self.source_times)

    def source_map(self, seconds: np.ndarray | float) -> np.ndarray:
        """(..., 3, 3) `to_source` of the row nearest to each of the motion's times."""
        rows = np.interp(seconds, self.seconds, np.arange(len(self.source_times)))
        return self.to_source[np.rint(rows).astype(int)]

    def unmirrored(self, middle: float) -> Self:
        """Reflected about the upright line at x = `middle`, with left and right exchanged."""
        people = {}
        for number, person in self.people.items():
            points = person.points[:, MIRROR]
            points[..., 0] = 2 * middle - points[..., 0]
            people[number] = replace(person, points=points, scores=person.scores[:, MIRROR])
        return replace(self, people=people, to_source=self.to_source @ [[-1, 0, 2 * middle], [0, 1, 0], [0, 0, 1]])
