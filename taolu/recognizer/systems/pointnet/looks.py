"""What the fusions take from the video."""

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import adaptive_avg_pool3d

from taolu.motion.skeleton import indices
from taolu.recognizer.joints import JOINTS
from taolu.recognizer.systems.base import Sights
from taolu.recognizer.systems.inflated import CHANNELS, PIXELS, STILLS, watch
from taolu.recognizer.takes import Span

GRID = (3, 2, 2)  # moments, rows and columns


def joint_colours(span: Span) -> Sights:
    """`colours` is (STILLS * 17, 3), in the order of the cloud's points; black for a joint out of sight."""
    colours = np.zeros((STILLS, len(JOINTS), 3), np.float32)
    if watched := watch(span):
        pixels = np.nan_to_num(watched.points[:, None, indices(*JOINTS)] * PIXELS - 0.5, nan=-2).astype(np.float32)
        for still, crop in enumerate(watched.crops):
            colours[still] = cv2.remap(crop, pixels[still, ..., 0], pixels[still, ..., 1], cv2.INTER_LINEAR)[0]
    return {"colours": torch.from_numpy(colours).flatten(0, 1).half()}


def scene_features(span: Span) -> Sights:
    """`scene` has each map's mean, end to end, and `scene_grid` (cells, channels) the last map pooled to GRID.

    Square roots keep a few strong features from drowning the rest.
    """
    watched = watch(span)
    maps = (
        [_middle(each) for each in watched.rgb_maps]
        if watched
        else [torch.zeros(1, channels, 1, 1) for channels in CHANNELS]
    )
    grid = adaptive_avg_pool3d(maps[-1].transpose(0, 1), GRID).flatten(1).T
    return {
        "scene_means": torch.cat([each.mean((0, 2, 3)) for each in maps]).sqrt().half(),
        "scene_grid": grid.sqrt().half(),
    }


def _middle(cells: Tensor) -> Tensor:
    """The part of a map that the body fills."""
    rim = cells.shape[-1] // 6
    return cells[..., rim:-rim, rim:-rim]
