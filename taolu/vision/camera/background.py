"""How the camera moves, from corners in the background. They are matched to a key picture, so errors do not add up."""

import math
from dataclasses import dataclass
from itertools import pairwise

import cv2
import numpy as np

from taolu.vision.pose.landmarker import Pose
from taolu.vision.tracking.windows import Row

# Lengths are pixels of a square of this side that holds the picture.
_PIXELS = 480
_STILL = 0.3
_FITTING = 1.0
_PARALLAX = 2.5  # more than this, and the camera has changed its place
_SLIGHT = 0.4  # of that
_LEAD_UP = 25  # bearings
_BORDER = 8
_FLESH = 0.13  # region sides by which a body and its clothes may stand off its points
_MOST_CORNERS, _LEAST_CORNERS = 120, 12
_SPACING = 26  # so that a faint floor gets its share of corners beside a busy wall
_LEAST_SHARPNESS = 1.5e-5  # of a corner, by OpenCV's measure; noise has less
_LEAST_SPREAD = 25
_STILL_SHARE = 0.35  # so many corners at rest show a still camera, whatever else goes on
_EDGE_SLOPE, _LEAST_EDGE = 5, 150  # levels of luma a pixel, and pixels
_PATIENCE_SECONDS = 0.8
_STILL_CHECK_SECONDS = 0.25
_SETTLING_SECONDS = 1.0  # after a move, before the camera counts as still again
_FOCAL_LENGTHS = (0.45, 3.0)  # in long sides of the picture
_FLOW = {"winSize": (19, 19), "maxLevel": 3}
_TO_CENTRED = np.array([[1 / _PIXELS, 0, 0.5 / _PIXELS - 0.5], [0, 1 / _PIXELS, 0.5 / _PIXELS - 0.5], [0, 0, 1]])


@dataclass(eq=False)
class Bearing:
    """Where the camera points at a row.

    Attributes:
        view: (3, 3) to this row's picture from an earlier one's, in long sides from the centre.
        steady: whether turning and zooming explain what the background has done since the bearing before.
    """

    row: int
    view: np.ndarray
    steady: bool = True


@dataclass(frozen=True, eq=False)
class _Key:
    grey: np.ndarray
    clear: np.ndarray
    corners: np.ndarray
    view: np.ndarray


class Background:
    def __init__(self) -> None:
        self.bearings: list[Bearing] = []
        self._key: _Key | None = None
        self._warp = np.eye(3)  # from the key picture to the latest
        self._matched_at = self._moved_at = -math.inf
        self._suspects: list[Bearing] = []  # since the camera was last surely in its place
        self._earlier_strain = 0.0  # over those, up to the key picture

    def add(self, row: Row, people: list[Pose], starts_shot: bool) -> None:
        """Take a bearing at this row, unless the camera has been still and was checked a moment ago."""
        key, waited = self._key, math.inf if row.ends_shot else row.time - self._matched_at
        if not starts_shot and waited < _STILL_CHECK_SECONDS and row.time - self._moved_at > _SETTLING_SECONDS:
            return
        grey = cv2.GaussianBlur(row.picture.crop_plane(0, row.picture.whole, _PIXELS), (3, 3), 0)
        clear = _clear_of(people, row)
        if key is None or starts_shot:
            self.bearings.append(Bearing(row.index, np.eye(3)))
            self._moved_at, self._suspects, self._earlier_strain = -math.inf, [], 0
        else:
            strain, share_in_view = self._match(key, grey, clear, row.time)
            if strain is None and waited < _PATIENCE_SECONDS:
                return  # somebody may only be passing the lens
            strain = math.inf if strain is None else strain + self._earlier_strain
            self._record(Bearing(row.index, _centred(self._warp) @ key.view), strain)
            if strain < 1 and share_in_view > 0.5:
                self._matched_at = row.time
                return
            self._earlier_strain = strain if self._suspects else 0
        self._key = _Key(grey, clear, _corners(grey, clear), self.bearings[-1].view)
        self._warp, self._matched_at = np.eye(3), row.time

    def _record(self, bearing: Bearing, strain: float) -> None:
        """Parallax takes a while to show, so the movement that led up to it is unsteady too."""
        self.bearings.append(bearing)
        self._suspects.append(bearing)
        if strain >= 1:
            for before, later in pairwise(self.bearings[-len(self._suspects) - _LEAD_UP :]):
                later.steady &= bool((later.view == before.view).all())
            for suspect in self._suspects:
                suspect.steady = False
        if not _SLIGHT <= strain < 1:
            self._suspects, self._earlier_strain = [], 0

    def _match(self, key: _Key, grey: np.ndarray, clear: np.ndarray, time: float) -> tuple[float | None, float]:
        """Move the warp on. Returns the strain, if it can be told, and the share of the key's corners in view.

        Strain is the parallax since the key picture, as a share of what is allowed.
        """
        columns, rows = _warped(key.corners, self._warp).round().clip(0, _PIXELS - 1).astype(int).T
        corners = key.corners[clear[rows, columns] > 0]
        in_view = (len(corners) + 1) / (len(key.corners) + 1)
        was_still = time - self._moved_at > _SETTLING_SECONDS
        if (self._warp != np.eye(3)).any():
            grey = cv2.warpPerspective(grey, self._warp, grey.shape, flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)
        fit = None
        if _are_enough(corners):
            found, tracked = _flow(key.grey, grey, corners)
            resting = tracked & (np.linalg.norm(found - corners, axis=1) < _STILL)
            if was_still and resting.mean() > _STILL_SHARE:
                return 0, in_view
            returned, tracked_back = _flow(grey, key.grey, found)
            sure = tracked & tracked_back & (np.linalg.norm(returned - corners, axis=1) < _FITTING / 2)
            at_rest = _are_enough(corners[resting]) and resting.sum() > _STILL_SHARE * sure.sum()  # the rest are hidden
            if was_still and at_rest:
                return 0, in_view
            if _are_enough(corners[sure]) and sure.mean() > 0.3:
                fit = _fit(corners[sure], _warped(found[sure], self._warp))
        if (fit is None or fit[1] >= _SLIGHT) and was_still and _edges_rest(key.grey, grey, key.clear & clear):
            return 0, in_view
        if fit is None:
            return None, 0
        self._warp, strain = fit
        self._moved_at = self._moved_at if at_rest else time
        return strain, in_view


def _fit(corners: np.ndarray, found: np.ndarray) -> tuple[np.ndarray, float] | None:
    warp, _ = cv2.findHomography(corners, found, cv2.RANSAC, _FITTING)
    if warp is None:
        return None
    parallax = float(np.quantile(np.linalg.norm(_warped(corners, warp) - found, axis=1), 0.85))
    return warp, max(parallax, _unlike_a_turn(_centred(warp))) / _PARALLAX


def _edges_rest(before: np.ndarray, now: np.ndarray, clear: np.ndarray) -> bool:
    """For a room with too few corners: whether most of its edges, if it has any, are where they were."""
    slopes = cv2.magnitude(*(cv2.Sobel(before, cv2.CV_32F, *order, scale=1 / 8) for order in ((1, 0), (0, 1))))
    edges = (slopes > _EDGE_SLOPE) & (clear > 0)
    if edges.sum() < _LEAST_EDGE:
        return True
    gain = (now[edges].mean() + 1) / (before[edges].mean() + 1)
    return bool((np.abs(now[edges] / gain - before[edges]) < 0.7 * slopes[edges]).mean() > 0.55)


def _clear_of(people: list[Pose], row: Row) -> np.ndarray:
    """A mask of the picture's inside, without the people."""
    whole, clear = row.picture.whole, np.zeros((_PIXELS, _PIXELS), np.uint8)
    scale = _PIXELS / whole.side
    left, top = (round(_PIXELS / 2 - scale * half) + _BORDER for half in (whole.x, whole.y))
    clear[top:-top, left:-left] = 1
    for pose in people:
        points = (pose.points[np.isfinite(pose.points[:, 0])] - (whole.x, whole.y)) * scale + _PIXELS / 2
        outline = cv2.convexHull(points.astype(np.int32))
        cv2.fillConvexPoly(clear, outline, (0,))
        cv2.polylines(clear, [outline], True, (0,), min(round(2 * _FLESH * pose.region.side * scale) + 1, _PIXELS))
    return clear


def _corners(grey: np.ndarray, clear: np.ndarray) -> np.ndarray:
    sharp = clear * (cv2.cornerMinEigenVal(grey, 9) > _LEAST_SHARPNESS)
    corners = cv2.goodFeaturesToTrack(grey, _MOST_CORNERS, 1e-5, _SPACING, mask=sharp, blockSize=9)
    return np.zeros((0, 2), np.float32) if corners is None else corners.reshape(-1, 2)


def _are_enough(corners: np.ndarray) -> bool:
    return len(corners) >= _LEAST_CORNERS and bool(corners.std(axis=0).min() > _LEAST_SPREAD)


def _flow(start: np.ndarray, end: np.ndarray, corners: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    found, tracked, _ = cv2.calcOpticalFlowPyrLK(start, end, corners, None, **_FLOW)  # type: ignore[call-overload]
    return found.reshape(-1, 2), tracked.ravel() > 0


def _warped(corners: np.ndarray, warp: np.ndarray) -> np.ndarray:
    return cv2.perspectiveTransform(corners[None], warp)[0] if len(corners) else corners


def _centred(warp: np.ndarray) -> np.ndarray:
    return _TO_CENTRED @ warp @ np.linalg.inv(_TO_CENTRED)


def _unlike_a_turn(warp: np.ndarray) -> float:
    """By how many pixels a warp differs from any turn and zoom, as when the camera passes along a flat wall.

    For those, the rows of `warp @ diag(f, f, 1)` are at right angles and the first two are equally long.
    """
    linear, shift, tilt = warp[:2, :2] / warp[2, 2], warp[:2, 2] / warp[2, 2], warp[2, :2] / warp[2, 2]
    back = -np.linalg.lstsq(linear, shift)[0]
    power = np.clip(tilt @ back / (back @ back + 1e-12), _FOCAL_LENGTHS[1] ** -2, _FOCAL_LENGTHS[0] ** -2)
    short, long = np.sqrt(np.linalg.eigvalsh(linear @ linear.T + power * np.outer(shift, shift)).clip(1e-12))
    reach = 0.25  # long sides from the centre, at which the difference is taken
    return _PIXELS * float(np.hypot(reach**2 * np.linalg.norm(tilt - power * back), reach * (1 - short / long) / 2))
