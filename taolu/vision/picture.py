"""One decoded frame, from which upright RGB crops are cut without converting or turning the whole."""

from dataclasses import dataclass
from functools import cache
from typing import Self

import cv2
import numpy as np
from av import VideoFrame
from av.video.plane import VideoPlane
from av.video.reformatter import ColorRange

from taolu.vision.region import Region

PLANAR_FORMATS = ("yuv420p", "yuvj420p", "yuv422p", "yuvj422p", "yuv444p", "yuvj444p")

_CORNERS = np.array([[0, 1, 0, 1], [0, 0, 1, 1], [1, 1, 1, 1]])
# Red's and blue's shares of luma, by FFmpeg's number for the colour space.
_BT601 = (0.299, 0.114)
_LUMA_SHARES = {1: (0.2126, 0.0722), 9: (0.2627, 0.0593)}


@dataclass(frozen=True, eq=False)
class Orientation:
    """How the stored frame is shown.

    Attributes:
        size: width and height of the upright picture, in square pixels.
        to_stored: (3, 3) from those pixels to the stored frame, taken as a unit square.
    """

    size: tuple[int, int]
    to_stored: np.ndarray

    @classmethod
    def of(cls, frame: VideoFrame, pixel_aspect: float) -> Self:
        turn = np.eye(2)
        # The whole matrix, since `frame.rotation` reads a mirror as a half turn.
        if (display := frame.side_data.get("DISPLAYMATRIX")) is not None:
            tagged = np.frombuffer(bytes(display), np.int32).reshape(3, 3)[:2, :2].T.astype(float)
            if np.linalg.det(tagged):
                turn = tagged / np.linalg.norm(tagged, axis=0)
        to_upright = np.eye(3)
        to_upright[:2, :2] = turn * (frame.width * pixel_aspect, frame.height)
        corners = (to_upright @ _CORNERS)[:2]
        to_upright[:2, 2] = -corners.min(axis=1)
        width, height = np.ptp(corners, axis=1)
        return cls((round(width), round(height)), np.linalg.inv(to_upright))


@dataclass(frozen=True, eq=False)
class Picture:
    """A frame in one of PLANAR_FORMATS, and the second at which it is shown."""

    frame: VideoFrame
    orientation: Orientation
    time: float

    def crop(self, region: Region, pixels: int) -> np.ndarray:
        """(pixels, pixels, 3) float32 RGB from 0 to 1; black outside the picture."""
        full_range = self.frame.color_range == ColorRange.JPEG or self.frame.format.name.startswith("yuvj")
        black = (0 if full_range else 16, 128, 128)
        to_stored = self.orientation.to_stored @ region.matrix
        planes = [_sample(plane, to_stored, pixels, fill) for plane, fill in zip(self.frame.planes, black, strict=True)]
        rgb = cv2.transform(cv2.merge(planes), _yuv_to_rgb(self.frame.colorspace, full_range))
        return np.multiply(rgb, 1 / 255, dtype=np.float32)


def _sample(plane: VideoPlane, to_stored: np.ndarray, pixels: int, fill: int) -> np.ndarray:
    size = (plane.width, plane.height)
    to_plane = to_stored[:2] * np.array(size)[:, None]
    corners = to_plane @ _CORNERS
    step = np.linalg.norm(to_plane[:, :2], axis=1).min() / pixels
    left, top = np.clip(corners.min(axis=1) - 2 * step - 2, 0, size).astype(int)
    right, bottom = np.clip(corners.max(axis=1) + 2 * step + 2, 0, size).astype(int)
    if left == right or top == bottom:
        return np.full((pixels, pixels), fill, np.uint8)
    rows = np.frombuffer(memoryview(plane), np.uint8).reshape(plane.height, -1)
    source: np.ndarray = rows[top:bottom, left:right]

    # OpenCV counts from the centre of the first pixel, and we from its corner.
    warp = to_plane / (pixels, pixels, 1)
    warp[:, 2] += warp[:, :2].sum(axis=1) / 2 - 0.5 - (left, top)
    while step >= 2:  # bilinear sampling would skip pixels, and so alias
        source, warp, step = cv2.pyrDown(source), warp / 2, step / 2
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(source, warp, (pixels, pixels), flags=flags, borderValue=(fill,))


@cache
def _yuv_to_rgb(colorspace: int, full_range: bool) -> np.ndarray:
    red, blue = _LUMA_SHARES.get(colorspace, _BT601)
    green = 1 - red - blue
    from_v, from_u = 2 * (1 - red), 2 * (1 - blue)
    matrix = np.array([[1, 0, from_v], [1, -from_u * blue / green, -from_v * red / green], [1, from_u, 0]])
    if not full_range:
        matrix *= (255 / 219, 255 / 224, 255 / 224)
    return np.column_stack([matrix, -matrix @ (0 if full_range else 16, 128, 128)])
