"""When, and where in the picture, to run the detector for people who are not yet known."""

import math

import numpy as np

from taolu.vision.picture import Picture
from taolu.vision.pose.landmarker import Pose
from taolu.vision.region import Region
from taolu.vision.tracking.windows import Row

# Seconds between searches: of every view while nobody is in sight, and otherwise of one, in turn.
_WHEN_EMPTY, _WHEN_STIRRING, _WHEN_CALM = 0.25, 0.4, 1.5
_MAX_TILES = 5
_PIXELS = 48
_CHANGED, _LEAST_CHANGED = 20, 3  # levels of luma, and pixels
_FLESH = 0.15  # region sides by which a body may stand off its points


class Census:
    def __init__(self) -> None:
        self._searches, self._searched_at = 0, -math.inf
        self._luma = np.zeros((_PIXELS, _PIXELS))
        self._occupied = np.zeros((_PIXELS, _PIXELS), bool)  # by known people, at any time since the last search

    def views(self, row: Row, known: list[Pose], starts_shot: bool) -> list[Region]:
        """The views to search now; mostly none. A newcomer stirs the picture away from the known people."""
        picture, since = row.picture, row.time - self._searched_at
        occupied = _occupied_by(known, picture)
        self._occupied |= occupied
        if not starts_shot and since < (_WHEN_STIRRING if known else _WHEN_EMPTY):
            return []
        luma, views = picture.glimpse(_PIXELS).astype(float), all_views(picture)
        if known:
            stirred = (np.abs(luma - self._luma) > _CHANGED) & ~self._occupied
            if since < _WHEN_CALM and stirred.sum() < _LEAST_CHANGED:
                return []
            self._searches += 1
            whole, *tiles = views
            views = [tiles[self._searches // 2 % len(tiles)] if tiles and self._searches % 2 else whole]
        self._searched_at, self._luma, self._occupied = row.time, luma, occupied
        return views


def all_views(picture: Picture) -> list[Region]:
    """The whole picture, then overlapping squares along it, in which distant faces are large enough to find."""
    width, height = picture.orientation.size
    short, long = sorted((width, height))
    views = [picture.whole]
    if long > 1.2 * short:
        for along in np.linspace(short / 2, long - short / 2, min(math.ceil(1.3 * long / short), _MAX_TILES)):
            views.append(Region(along, height / 2, short) if width > height else Region(width / 2, along, short))
    return views


def _occupied_by(people: list[Pose], picture: Picture) -> np.ndarray:
    """The pixels of a glimpse that lie in a box around any of these."""
    occupied = np.zeros((_PIXELS, _PIXELS), bool)
    for pose in people:
        margin = _FLESH * pose.region.side
        box = np.array([[*np.nanmin(pose.points, 0) - margin, 1], [*np.nanmax(pose.points, 0) + margin, 1]])
        corners = (box @ picture.orientation.to_stored[:2].T * _PIXELS).round().clip(0).astype(int)
        (left, top), (right, bottom) = np.sort(corners, axis=0)
        occupied[top:bottom, left:right] = True
    return occupied
