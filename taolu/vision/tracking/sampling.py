"""Looking within a window as often as the motion needs: not at all in a hold, at every frame of a strike."""

from dataclasses import dataclass

import numpy as np

from taolu.motion.skeleton import LIMB_JOINTS
from taolu.vision.pose.clothes import unlikeness
from taolu.vision.pose.landmarker import Pose
from taolu.vision.tracking.second_looks import Look, in_doubt, turned_readings
from taolu.vision.tracking.trail import OTHER_CLOTHES, Sighting, Trail
from taolu.vision.tracking.windows import Window

# The furthest that any joint moves between two looks, in region sides of about 2.2 m.
_SLIGHT = 0.025
STRIKE = 0.07
_SMOOTH = 0.1  # a Region.difference from one frame to the next


@dataclass(frozen=True, eq=False)
class Stride:
    """A trail's way through a window, with its sightings at either end. One may be missing."""

    trail: Trail
    before: Sighting | None
    after: Sighting | None


def look_within(window: Window, stride: Stride, look: Look, may_doubt: bool) -> dict[int, list[Pose]]:
    """The readings of each row that was looked at, but for the first, which belongs to the window before."""
    before, after = stride.before, stride.after
    if before and after:
        poses = _between(window, before, after, look)
    else:
        known = before or after
        assert known
        poses = _until_lost(window if before else window[::-1], known, look)
    doubted = may_doubt and in_doubt([pose for _, pose in sorted(poses.items()) if pose])
    readings: dict[int, list[Pose]] = {}
    for row in window[1:] or window:
        if pose := poses.get(row.index):
            readings[row.index] = turned_readings(row.picture, pose, look) if doubted else [pose]
        elif row.index in poses:
            readings[row.index] = []
    return readings


def _between(window: Window, before: Sighting, after: Sighting, look: Look) -> dict[int, Pose | None]:
    poses: dict[int, Pose | None] = {before.row: before.pose, after.row: after.pose}
    striking = furthest_move(before.pose, after.pose) > STRIKE
    spans = [(before.row, after.row)]
    while spans:
        first, last = spans.pop()
        if last - first > 1 and (striking or furthest_move(poses[first], poses[last]) > _SLIGHT):
            row = window[(first + last) // 2 - before.row]
            region = before.crop.toward(after.crop, (row.time - before.time) / (after.time - before.time))
            pose = look(row.picture, region)
            poses[row.index] = pose if pose and before.admits(pose, region, row.time) else None
            spans += [(first, row.index), (row.index, last)]
    return poses


def _until_lost(rows: Window, known: Sighting, look: Look) -> dict[int, Pose | None]:
    """Follow from the first of the rows, which may run backwards, but not into the last."""
    poses: dict[int, Pose | None] = {known.row: known.pose}
    region = known.pose.region
    for row in rows[1:-1]:
        pose = look(row.picture, region)
        if not pose or pose.region.difference(region) > _SMOOTH:
            break
        if unlikeness(pose.clothes, known.pose.clothes) > OTHER_CLOTHES:
            break
        poses[row.index], region = pose, pose.region
    return poses


def furthest_move(one: Pose | None, other: Pose | None) -> float:
    if one is None or other is None:
        return np.inf
    steps = np.linalg.norm(one.points - other.points, axis=1)[LIMB_JOINTS]
    seen = np.maximum(one.scores, other.scores)[LIMB_JOINTS] > 0.5
    return float(steps.max(where=seen & np.isfinite(steps), initial=0)) / one.region.side
