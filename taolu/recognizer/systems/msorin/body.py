"""The performer in the picture: size, hands, outline and boxes. Points are (..., 25, 2)."""

import cv2
import numpy as np

from taolu.motion.skeleton import PARENTS, TRUNK_CORNERS, both, indices
from taolu.motion.vectors import length
from taolu.recognizer.systems.msorin.tracks import as_boxes

PARTS = 5  # the whole body, the hands and the feet
_TRUNK = 0.29  # of the height


def height_of(points: np.ndarray) -> float:
    """How tall they would stand, by the trunk at its least foreshortened; NaN if nobody was found."""
    trunks = length(points[:, both("shoulder")].mean(1) - points[:, both("hip")].mean(1))
    return float(np.fmax.reduce(trunks)) / _TRUNK


def hands_of(points: np.ndarray) -> np.ndarray:
    return 1.28 * points[..., both("wrist"), :] - 0.28 * points[..., both("elbow"), :]


def body_boxes(points: np.ndarray) -> np.ndarray:
    """(moments, PARTS, 2, 2)"""
    height, ends = height_of(points), np.concatenate([hands_of(points), points[:, both("ankle")]], 1)
    return np.concatenate([as_boxes(points[:, None], 0.06 * height), as_boxes(ends[:, :, None], 0.1 * height)], 1)


def silhouette(points: np.ndarray, height: float, pixels: int) -> np.ndarray:
    """(pixels, pixels) 1 where a dressed body with these points in pixels may be."""
    mask, whole = np.zeros((pixels, pixels), np.uint8), np.rint(points.clip(-9 * pixels, 9 * pixels)).astype(np.int32)
    slim = [*whole[np.c_[1 : len(points), PARENTS[1 : len(points)]]]]
    slim += [*np.stack([whole[both("wrist")], hands_of(whole).astype(np.int32)], 1)]
    stout = [whole[indices("left_ankle", "left_knee", "left_hip", "right_hip", "right_knee", "right_ankle")]]
    stout += [cv2.convexHull(whole[TRUNK_CORNERS]), whole[indices("pelvis", "neck", "head", "nose")]]
    for lines, width in ((slim, 0.11), (stout, 0.17)):
        cv2.polylines(mask, lines, False, 1, int(np.clip(width * height, 1, pixels)))
    return mask
