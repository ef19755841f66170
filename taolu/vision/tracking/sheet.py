"""The contact sheet, from which a user picks a person by number."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from taolu.motion.skeleton import both
from taolu.vision.picture import Picture
from taolu.vision.pose.landmarker import Pose

_PIXELS = 224
_CAPTION = 36
_COLUMNS = 5
_TRUNK = [*both("shoulder"), *both("hip")[::-1]]
_MARK = (0, 210, 255)


def portrait(picture: Picture, pose: Pose) -> bytes:
    """A JPEG of a person, with the trunk outlined since others may be in it too."""
    region = replace(pose.region, angle=0)
    image = cv2.cvtColor(cv2.convertScaleAbs(picture.crop(region, _PIXELS), alpha=255), cv2.COLOR_RGB2BGR)
    corners = ((pose.points[_TRUNK] - (region.x, region.y)) / region.side + 0.5) * _PIXELS
    corners = corners[np.isfinite(corners[:, 0])].round().astype(np.int32)
    if len(corners):
        cv2.polylines(image, [corners], True, _MARK, 1, cv2.LINE_AA)
    return _jpeg(image)


def contact_sheet(people: Sequence[tuple[bytes, float, float]]) -> bytes:
    """A JPEG of portraits, numbered from 1, each with the seconds at which that person is first and last seen."""
    columns, height = min(len(people), _COLUMNS), _PIXELS + _CAPTION
    sheet = np.full((-(-len(people) // columns) * height, columns * _PIXELS, 3), 32, np.uint8)
    for index, (jpeg, first, last) in enumerate(people):
        top, left = index // columns * height, index % columns * _PIXELS
        image = np.asarray(cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR))
        sheet[top : top + _PIXELS, left : left + _PIXELS] = image
        for text, indent, size in ((str(index + 1), 6, 0.9), (f"{first:.1f} to {last:.1f} s", 54, 0.5)):
            corner = (left + indent, top + height - 9)
            cv2.putText(sheet, text, corner, cv2.FONT_HERSHEY_SIMPLEX, size, (255, 255, 255), 1, cv2.LINE_AA)
    return _jpeg(sheet)


def _jpeg(image: np.ndarray) -> bytes:
    return cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, 88])[1].tobytes()
