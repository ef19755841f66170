"""What MobileNetV3 sees of the performer."""

from functools import partial

import numpy as np
import torch

from taolu.nn.downloaded import picture_model
from taolu.recognizer import pictures
from taolu.recognizer.systems.base import Sights
from taolu.recognizer.systems.realtime.occlusion import span_is_occluded
from taolu.recognizer.takes import Span

SIGHT = "mobilenet"
STILLS, APPEARANCE = 6, 1024
_PIXELS = 160
mobilenet = partial(picture_model, "mobilenetv3_small_100.lamb_in1k", "76b303ec28c466e9df37f4745dfb7aef20ab87ae")


def look(span: Span) -> Sights:
    if (view := span.take.view) is None:
        return _nothing()
    shown = pictures.stills(span, (np.arange(STILLS) + 0.5) / STILLS)
    region = pictures.around_body(shown)
    crops = pictures.as_input([still.picture.crop(region, _PIXELS) for still in shown])
    return {SIGHT: mobilenet()(crops.flip(-1) if view.mirrored else crops)}


def look_if_occluded(span: Span) -> Sights:
    """The video of a span that is well seen is not even opened."""
    return look(span) if span_is_occluded(span) else _nothing()


def _nothing() -> Sights:
    return {SIGHT: torch.zeros(STILLS, APPEARANCE)}
