"""The pictures of a span, as the frozen networks take them."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from taolu.errors import InputError
from taolu.recognizer.takes import Span
from taolu.vision.decoding import open_video
from taolu.vision.picture import Picture
from taolu.vision.region import Region

_MEAN, _DEVIATION = torch.tensor([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]])[..., None, None]
_SLACK = 0.02  # seconds


class Still(NamedTuple):
    """A picture, and the (25, 2) pixels of the body's points in it; NaN where nobody was found."""

    picture: Picture
    pixels: np.ndarray


def stills(span: Span, shares: np.ndarray) -> list[Still]:
    """The pictures at these rising shares of the span; none if it has no video."""
    if (view := span.take.view) is None:
        return []
    frames = np.rint((span.start + shares * (span.end - span.start)) * span.take.fps).astype(int)
    frames, found = frames.clip(0, len(view.times) - 1), list[Picture]()
    times = view.times[frames]
    try:
        with open_video(view.path, max(0, times[0] - _SLACK), turn=view.turn) as video:
            for picture in video.pictures:
                found += [picture] * int((times[len(found) :] <= picture.time + _SLACK).sum())
                if len(found) == len(frames):
                    break
    except InputError as error:
        raise InputError(f"the pictures of {view.path.name} cannot be read: {error}") from None
    found += [picture] * (len(frames) - len(found))  # points beside a video may outlast it
    return [Still(each, view.pixels[frame]) for each, frame in zip(found, frames, strict=True)]


def around_body(shown: list[Still], margin: float = 1.4) -> Region:
    """One square that holds the body in all these pictures; the whole picture if nobody was found."""
    pixels = np.concatenate([still.pixels for still in shown])
    pixels, whole = pixels[np.isfinite(pixels).all(1)], shown[0].picture.whole
    if len(pixels) < 2:
        return whole
    low, high = (each.clip(0, shown[0].picture.orientation.size) for each in (pixels.min(0), pixels.max(0)))
    x, y = (low + high) / 2
    return Region(x, y, float(np.clip(margin * (high - low).max(), whole.side / 8, whole.side)))


def as_input(crops: list[np.ndarray]) -> Tensor:
    """(pictures, 3, height, width) as ImageNet's networks take them, from RGB that runs from 0 to 1."""
    return (torch.from_numpy(np.stack(crops)).permute(0, 3, 1, 2) - _MEAN) / _DEVIATION
