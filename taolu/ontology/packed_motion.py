"""A short motion as one piece of text, which every store and export can hold as a property.

Format 1 is base64 of zlib of (frames, 25, 3) millimetres at 30 frames a second. Each frame is its difference from the
one before, as little-endian int16, with all the low bytes first.
"""

import base64
import zlib

import numpy as np

from taolu.motion.skeleton import REST_OFFSETS, both
from taolu.motion.vectors import length

FORMAT = 1
FPS = 30
LEAST_SECONDS, MOST_SECONDS = 0.3, 30
_SHAPE = (25, 3)
_FRAME_BYTES = 2 * _SHAPE[0] * _SHAPE[1]
_MOST_BYTES = (MOST_SECONDS * FPS + 1) * _FRAME_BYTES
_LEG_BONES = length(REST_OFFSETS[both("knee", "ankle")])


def packed(points: np.ndarray) -> str:
    changes = np.diff(np.rint(1000 * points), axis=0, prepend=0).astype("<i2")
    planes = np.ascontiguousarray(changes.T).view(np.uint8).reshape(-1, 2).T
    return base64.b64encode(zlib.compress(planes.tobytes(), 9)).decode()


def unpacked(text: str) -> np.ndarray:
    """Metres. Raises ValueError with the cause."""
    stream = zlib.decompressobj()
    try:
        content = stream.decompress(base64.b64decode("".join(text.split()), validate=True), _MOST_BYTES + 1)
    except (ValueError, zlib.error):
        content = b""
    if len(content) > _MOST_BYTES:
        raise ValueError(f"its motion is longer than the limit of {MOST_SECONDS} s")
    if not stream.eof or stream.unused_data or len(content) % _FRAME_BYTES:
        raise ValueError("its motion was cut short or altered; restore it, or attach the recording again")
    if len(content) // _FRAME_BYTES - 1 < LEAST_SECONDS * FPS:
        raise ValueError(f"its motion is shorter than {LEAST_SECONDS} s")
    changes = np.frombuffer(content, np.uint8).reshape(2, -1).T.copy().view("<i2").reshape(*_SHAPE[::-1], -1).T
    points = np.ascontiguousarray(changes.cumsum(0) / 1000)
    bones = length(points[:, both("knee", "ankle")] - points[:, both("hip", "knee")])
    if np.abs(bones / _LEG_BONES - 1).max() > 0.2:
        raise ValueError("its motion is not that of a body with legs of the standard length")
    return points
