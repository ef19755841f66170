"""Find what the hands hold by shape and movement alone: straight things like weapons, and compact ones like pads.

A thing that keeps its place in the room all through a span is taken for furniture.
"""

from typing import NamedTuple

import cv2
import numpy as np

from taolu.motion.vectors import length
from taolu.recognizer.systems.inflated import MOMENTS, PIXELS, Watched
from taolu.recognizer.systems.msorin.body import hands_of, height_of, silhouette
from taolu.recognizer.systems.msorin.steadying import camera_moves, seen_from
from taolu.recognizer.systems.msorin.tracks import as_boxes, linked

# In body heights.
_SHORTEST_PIECE, _SHORTEST_WEAPON = 0.05, 0.22
_GRIP, _FIRST_PIECE_WITHIN = 0.045, 0.45
_THINNEST_PAD, _LARGEST_PAD = 0.07, 0.45

_IN_LINE = 3.0  # pixels
_FADED = 0.65  # of an edge's contrast
_CHANGED = 20  # of 255
_ALONG, _ASIDE = np.linspace(0.05, 0.95, 12), np.arange(-4, 5)


class Glance(NamedTuple):
    """One moment, in pixels.

    Attributes:
        greys: (moments, rows, columns) all the moments, as this one's camera would have taken them.
        body: (rows, columns) 1 on the performer.
    """

    grey: np.ndarray
    greys: np.ndarray
    body: np.ndarray
    hands: np.ndarray
    height: float


def held_things(watched: Watched) -> list[np.ndarray]:
    """(moments, 2, 2) tracks, in shares of the square."""
    points, greys = watched.points[MOMENTS] * PIXELS - 0.5, [watched.greys[still] for still in MOMENTS]
    height, moves = height_of(points), camera_moves(watched.flows)
    straight: list[list[np.ndarray]] = [[] for _ in MOMENTS]
    compact = straight.copy()
    for moment in np.flatnonzero(np.isfinite(points).all((1, 2)) & (height > 0)).tolist():
        body, hands = silhouette(points[moment], height, PIXELS), hands_of(points[moment])
        glance = Glance(greys[moment], seen_from(moment, greys, moves), body, hands, height)
        straight[moment], compact[moment] = straight_things(glance), compact_things(glance)
    return [(track + 0.5) / PIXELS for track in linked(straight, 2) + linked(compact, 4)]


def straight_things(glance: Glance) -> list[np.ndarray]:
    """For each hand, the box of the longest run of moving edges on a line through it. Both hands may share one."""
    pieces, boxes = _moving_edges(glance), []
    for hand in glance.hands:
        spans = pieces[:, 1] - pieces[:, 0]
        normals = spans[:, ::-1] * (1, -1) / length(spans)[:, None]
        reaches = length(pieces - hand)
        # A short piece far away points less surely at the hand.
        aimed = np.abs(((hand - pieces[:, 0]) * normals).sum(1)) < _GRIP * glance.height + reaches.min(1) / length(
            spans
        )
        aimed &= reaches.min(1) < _FIRST_PIECE_WITHIN * glance.height
        off_line = np.abs(np.einsum("ijek,ik->ije", pieces - pieces[:, None, :1], normals)).max(2)
        in_line = aimed[:, None] & (off_line < _IN_LINE)
        if (lengths := in_line @ length(spans)).max(initial=0) > _SHORTEST_WEAPON * glance.height:
            own = in_line[lengths.argmax()]
            boxes.append(as_boxes(np.r_[pieces[own].reshape(-1, 2), [hand]], _IN_LINE / 2))
            pieces = pieces[~own]
    return boxes


def _moving_edges(glance: Glance) -> np.ndarray:
    """(pieces, 2, 2) straight edges off the body that are gone at two or more other moments."""
    found = cv2.createLineSegmentDetector(cv2.LSD_REFINE_NONE, scale=1).detect(glance.grey)[0]
    pieces = np.zeros((0, 2, 2)) if found is None else found.reshape(-1, 2, 2)
    pieces = pieces[length(pieces[:, 1] - pieces[:, 0]) > _SHORTEST_PIECE * glance.height]
    spans = pieces[:, 1:] - pieces[:, :1]
    normals = spans[..., ::-1] * (1, -1) / length(spans)[..., None]
    places = (pieces[:, :1] + _ALONG[:, None] * spans)[:, None] + _ASIDE[:, None, None] * normals[:, None]
    columns, rows = np.moveaxis(np.rint(places).astype(int).clip(0, len(glance.grey) - 1), -1, 0)

    def contrasts(greys: np.ndarray) -> np.ndarray:
        profiles = greys[..., rows, columns].mean(-1)
        return np.abs(profiles[..., 2:] - profiles[..., :-2])

    gone = contrasts(glance.greys).max(-1) < _FADED * contrasts(glance.grey)[:, 2:-2].max(-1)
    return pieces[(gone.sum(0) >= 2) & (glance.body[rows, columns][:, len(_ASIDE) // 2].mean(1) < 0.4)]


def compact_things(glance: Glance) -> list[np.ndarray]:
    """The boxes of thick patches beside a hand that are neither the body nor the room."""
    unlike = sum(cv2.absdiff(glance.grey, other) > _CHANGED for other in glance.greys)
    changed = ((unlike >= len(glance.greys) // 2) & (glance.body == 0)).astype(np.uint8)
    thickness = int(np.clip(_THINNEST_PAD * glance.height, 3, len(changed)))
    thick = cv2.morphologyEx(changed, cv2.MORPH_OPEN, np.ones((thickness, thickness), np.uint8))
    patches = cv2.connectedComponentsWithStats(thick)[2][1:, :4].reshape(-1, 2, 2)
    sizes, boxes = patches[:, 1], patches.cumsum(1) - 0.5
    gaps = length(glance.hands - glance.hands.clip(boxes[:, :1], boxes[:, 1:])).min(1)
    return list(boxes[(gaps < 2 * _GRIP * glance.height) & (sizes.max(1) < _LARGEST_PAD * glance.height)])
