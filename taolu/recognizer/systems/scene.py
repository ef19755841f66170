"""What a video shows besides the body's pose: what it holds, wears and stands among."""

from functools import partial

import numpy as np
import torch
from torch.nn.functional import normalize

from taolu.nn.downloaded import picture_model
from taolu.nn.precision import mixed_precision
from taolu.recognizer.pictures import around_body, as_input, stills
from taolu.recognizer.systems.base import Sights
from taolu.recognizer.takes import Span

SCENE_FEATURES = 4 * 384
_SIDE = 168
_SHARES = np.array([0.15, 0.5, 0.85])
dinov2 = partial(
    picture_model, "vit_small_patch14_dinov2.lvd142m", "4610ca143709d58a633b6397a74412c2c3842454", img_size=_SIDE
)


@torch.no_grad()
def look_at_scene(span: Span) -> Sights:
    """DINOv2's summary and mean patch, of the whole picture and of the part around the body."""
    if not (shown := stills(span, _SHARES)):
        return {"scene": torch.zeros(SCENE_FEATURES)}
    crops = [
        still.picture.crop(region, _SIDE) for still in shown for region in (still.picture.whole, around_body([still]))
    ]
    pictures = as_input([crop[:, ::-1] for crop in crops] if span.take.view and span.take.view.mirrored else crops)
    with mixed_precision(pictures.device, enabled=True):
        tokens = dinov2().forward_features(pictures).float()  # type: ignore[operator]
    parts = torch.stack([tokens[:, 0], tokens[:, 1:].mean(1)], 1).unflatten(0, (len(shown), 2)).mean(0)
    return {"scene": normalize(parts, dim=-1).flatten() / 2}
