"""A span's boxes, and the RGB and flow within each."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from taolu.errors import InputError
from taolu.formats.boxes_csv import Track, boxes_beside, read_boxes
from taolu.motion.vectors import length
from taolu.recognizer.systems.base import Sights
from taolu.recognizer.systems.inflated import CHANNELS, MOMENTS, Watched, watch
from taolu.recognizer.systems.msorin.body import PARTS, body_boxes
from taolu.recognizer.systems.msorin.held import held_things
from taolu.recognizer.systems.msorin.partners import partners
from taolu.recognizer.systems.msorin.tracks import as_boxes, is_present
from taolu.recognizer.takes import Span
from taolu.vision.decoding import open_video

OBJECTS = 3
SLOTS = PARTS + OBJECTS
WIDTHS = {"rgb": sum(CHANNELS[1:]), "flow": sum(CHANNELS[:2])}
_CELLS = 5


def boxes(span: Span) -> Sights:
    """`boxes` is (moments, SLOTS, 4): left, top, right and bottom in shares of the square, and zero if absent."""
    return {"boxes": _boxes(span)}


def box_rgb(span: Span) -> Sights:
    watched = watch(span)
    return {"box_rgb": pooled(watched.rgb_maps[1:], _boxes(span)) if watched else _blank("rgb")}


def box_flow(span: Span) -> Sights:
    watched = watch(span)
    return {"box_flow": pooled(watched.flow_maps, _boxes(span)) if watched else _blank("flow")}


def pooled(maps: Sequence[Tensor], corners: Tensor) -> Tensor:
    """(moments, slots, channels) the square root of the mean of 5 by 5 cells within each box, for each map in turn."""
    from torchvision.ops import roi_align

    inside = corners.clamp(0, 1)
    cells = [roi_align(each, list(inside), _CELLS, each.shape[-1], sampling_ratio=1, aligned=True) for each in maps]
    means = torch.cat(cells, 1).mean((2, 3)).unflatten(0, corners.shape[:2])
    return (means.sqrt() * (inside[..., 2:] > inside[..., :2]).all(-1, keepdim=True)).half()


def _blank(stream: str) -> Tensor:
    return torch.zeros(len(MOMENTS), SLOTS, WIDTHS[stream], dtype=torch.float16)


@lru_cache(maxsize=1)
def _boxes(span: Span) -> Tensor:
    """The performer's parts, and then the objects nearest to the middle of the square."""
    slots = np.full((len(MOMENTS), SLOTS, 2, 2), np.nan)
    if (view := span.take.view) and (watched := watch(span)):
        slots[:, :PARTS] = body_boxes(watched.points[MOMENTS])
        slots[~is_present(slots[:, 0]), 0] = [[0, 0], [1, 1]]  # with nobody found, the picture is still worth a look
        is_given = boxes_beside(view.path).exists()
        tracks = _given(view.path, watched) if is_given else held_things(watched) + partners(watched)
        tracks = [track for track in tracks if is_present(track).any()]
        tracks.sort(key=lambda track: np.nanmean(length(track.mean(1) - 0.5)))
        for slot, track in enumerate(tracks[:OBJECTS], PARTS):
            slots[:, slot] = track
    return torch.tensor(np.nan_to_num(slots), dtype=torch.float32).flatten(2)


def _given(video: Path, watched: Watched) -> list[np.ndarray]:
    times = np.array([watched.shown[still].picture.time for still in MOMENTS])
    tracks = _read(video, boxes_beside(video).stat().st_mtime_ns)
    return [as_boxes(watched.in_square(track.at(times))) for track in tracks]


@lru_cache(maxsize=1)
def _read(video: Path, _changed: int) -> list[Track]:
    """A long video has many spans."""
    with open_video(video) as opened:
        path, seconds = boxes_beside(video), opened.seconds
    try:
        return list(read_boxes(path, seconds).values())
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
