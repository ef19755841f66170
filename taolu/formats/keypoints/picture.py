"""Telling pixels, fractions of the picture and points in space apart."""

import numpy as np

from taolu.errors import InputError
from taolu.formats.options import ReadOptions
from taolu.formats.world import body_directions, sample_frames
from taolu.language import marked
from taolu.motion.skeleton import both

_FEWEST_PIXELS = 5
_STEEP = 0.7  # the sine of a body's slope; one that lies toward the camera also has its head below its feet
_Y_UP = marked(
    "The person was upside down throughout, so the file's y was taken to point up. If it points down, give --up -y."
)


def in_pixels_or_space(
    points: np.ndarray, options: ReadOptions, size: tuple[int, int] | None, is_mediapipe: bool
) -> tuple[np.ndarray, tuple[str, ...]]:
    """Points in space as they are, and points of a picture as (rows, 27, 2) pixels."""
    sample = sample_frames(points)
    heads = body_directions(sample)[:, 1]
    upright = (heads < 0).mean() if len(heads) else np.nan
    flat = sample[np.isfinite(sample[..., 0])][:, :2]
    low, middle, high = np.percentile(flat, (5, 50, 95))
    notes: tuple[str, ...] = ()
    if points.shape[-1] == 3:
        # Detectors that add a depth to their picture's points keep y down, which a capture in metres does not.
        are_fractions = low > 0 and high < 1.2 and upright > 0.9
        has_other_scale = high - low > 20 * max(np.nanmax(np.abs(sample[..., 2])), 1) and upright > 0.9
        from_hips = is_mediapipe and not upright < 0.1 and _only_depth_is_from_hips(sample)
        if options.unit or options.up or not (are_fractions or has_other_scale or from_hips):
            return points, ()
        points = np.ascontiguousarray(points[..., :2])
        notes += (marked("The file's z is a detector's guess at depth beside points of a picture, and was not used."),)
    if high - low < _FEWEST_PIXELS:
        spread = f"its x and y run from {low:.2f} to {high:.2f}, so they are not pixels"
        if not 0 < middle < 1.2 or low < -0.25 or is_hip_centred(sample):
            raise InputError(f"{spread}, nor fractions of the picture; give pixels, or give z too")
        if size is None:
            raise InputError(f"{spread} but fractions of the picture; give its shape with --image-size, as 1920x1080")
        points = points * size
    if upright < 0.05 and np.median(heads) > _STEEP and options.up != "-Y":
        bottom = size[1] if size else np.nanmax(points[..., 1]) + np.nanmin(points[..., 1])
        points, notes = points * (1, -1) + (0, bottom), (*notes, _Y_UP)
    return points, notes


def is_hip_centred(sample: np.ndarray) -> bool:
    """Whether the hips keep to the origin on two axes. The third may be a height above the lowest point."""
    return bool((_hips_from_origin(sample) < 0.02).sum() >= 2)


def _only_depth_is_from_hips(sample: np.ndarray) -> bool:
    return (_hips_from_origin(sample) < 0.02).tolist() == [False, False, True]


def _hips_from_origin(sample: np.ndarray) -> np.ndarray:
    """On each axis, how far the middle of the hips usually is from 0, in the body's extents along that axis."""
    hips = np.abs(sample[:, both("hip")].mean(1))
    shares = hips / np.maximum(np.fmax.reduce(sample, 1) - np.fmin.reduce(sample, 1), 1e-9)
    shares = shares[np.isfinite(shares[:, 0])]
    return np.median(shares, 0) if len(shares) else np.ones(sample.shape[-1])
