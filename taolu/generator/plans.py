"""Motion as the graph's key poses give it, before the network makes it natural."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from taolu.ontology.key_poses import Phase


class Waypoint(NamedTuple):
    """The second at which a key pose of a technique is reached."""

    technique: str
    side: str
    phase: Phase
    time: float


@dataclass(frozen=True, eq=False)
class Plan:
    """(frames, 25, 3) points of the standard body on a floor at 0, and their waypoints in order of time."""

    points: np.ndarray
    fps: float
    waypoints: list[Waypoint]
