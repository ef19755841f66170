"""Show the network only such sets of points as it has learned. With part of a trunk it would fold the spine."""

import torch
from torch import Tensor

from taolu.motion.skeleton import INDEX, REST_PLACES, TRUNK_CORNERS, both, indices

_HEAD, _NOSE = indices("head", "nose")
_TRUNK = indices("pelvis", "spine1", "spine2", "spine3", "neck") + both("collar")
_HEAD_HEIGHT = float(REST_PLACES[_HEAD, 1] / REST_PLACES[INDEX["left_shoulder"], 1])  # in trunks, from the hips


def as_learned(points: Tensor, scores: Tensor) -> tuple[Tensor, Tensor]:
    """(windows, 3, 25, frames) points and their scores, with a head, and with all of the trunk or none of it."""
    points, scores = points.clone(), scores.clone()
    headless = ~(scores[:, [_HEAD, _NOSE]] > 0).flatten(1).any(1)
    hips, shoulders = (points[:, :, both(part)].mean(2) for part in ("hip", "shoulder"))
    points[headless, :, _HEAD] = torch.lerp(hips, shoulders, _HEAD_HEIGHT)[headless]
    scores[headless, _HEAD] = scores[:, TRUNK_CORNERS].amin(1)[headless]
    scores[:, _TRUNK] *= (scores[:, _TRUNK] > 0).any(-1, keepdim=True).all(1, keepdim=True)
    return points, scores
