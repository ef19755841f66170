"""One person's looks as a row for each frame, with straight lines between looks."""

from itertools import pairwise

import numpy as np

from taolu.motion.skeleton import POINTS
from taolu.vision.pose.landmarker import Pose
from taolu.vision.tracking.people import Person
from taolu.vision.tracking.sampling import STRIKE, furthest_move
from taolu.vision.tracking.second_looks import settle
from taolu.vision.tracking.standing_leg import with_standing_leg_kept
from taolu.vision.tracking.windows import WINDOW_SECONDS


def points_of(person: Person, times: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """(rows, 27, 2) pixels and (rows, 27) scores. Nothing is drawn across a failed look or a jump."""
    readings: dict[int, list[Pose]] = {}
    for trail in sorted(person.trails, key=lambda trail: trail.presence):
        readings |= {row: rivals for row, rivals in trail.readings.items() if rivals or row not in readings}
    looked = np.array(sorted(readings), int)
    found = [row for row in looked.tolist() if readings[row]]
    values = np.full((len(times), len(POINTS), 3), np.nan)
    settled, doubted = settle([readings[row] for row in found]), np.array([len(readings[row]) > 1 for row in found])
    poses = dict(zip(found, with_standing_leg_kept(settled, doubted, times[found]), strict=True))
    for row, pose in poses.items():
        values[row, :, :2], values[row, :, 2] = pose.points, pose.scores

    unbroken = np.zeros(len(times), bool)
    for trail in person.trails:
        unbroken[trail.sightings[0].row : trail.last.row] = True
    for first, last in pairwise(found):  # a second look may have flipped or moved a limb; a line would hide the jump
        if last - first > 1 and furthest_move(poses[first], poses[last]) > STRIKE:
            unbroken[first:last] = False
    rows = np.setdiff1d(np.flatnonzero(unbroken), looked)
    rows = rows[(rows > looked.min(initial=len(times))) & (rows < looked.max(initial=0))]
    before, after = looked[np.searchsorted(looked, rows) - [[1], [0]]]
    span = times[after] - times[before]
    share = np.where(span <= WINDOW_SECONDS, (times[rows] - times[before]) / span, np.nan)[:, None, None]
    values[rows] = (1 - share) * values[before] + share * values[after]
    return values[..., :2], np.where(np.isnan(values[..., 0]), 0, values[..., 2])
