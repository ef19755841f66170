"""BlazePose's landmark model, which finds one person's points within a region."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from taolu.motion.skeleton import POINTS, both, indices
from taolu.vision.picture import Picture
from taolu.vision.pose.clothes import read_clothes
from taolu.vision.pose.models import LANDMARKER, read_model
from taolu.vision.pose.network import Model, Network, packed, prune, sigmoid, unpacked
from taolu.vision.pose.quantizing import quantize
from taolu.vision.region import Region

# Landmarks, presence and heatmaps. The segmentation mask would take 40% of the time.
_OUTPUTS = ("Identity", "Identity_1", "Identity_3")
_PIXELS = 256
_MIN_PRESENCE = 0.5
_MIN_HEAT = 0.5
_GHOST_HEAT = 0.16  # on the whole; the model may go on drawing a body where one has been
_HEAT_WINDOW = np.arange(-3, 4)
# BlazePose draws a limb that leaves the picture as if it ended there. These are region sides from the edge, within
# which no point is believed, and none that the heatmaps do not back.
_AT_EDGE, _NEAR_EDGE = 0.02, 0.12
_LEG_POINTS = np.reshape(both("knee", "ankle", "heel", "foot"), (4, 2))
_HIPS, _ABOVE_HEAD = 33, 34
# Each point is the mean of two of BlazePose's landmarks; the right side's follow the left's.
_LEFT = {
    "shoulder": (11, 11),
    "elbow": (13, 13),
    "wrist": (15, 15),
    "hand": (17, 19),
    "hip": (23, 23),
    "knee": (25, 25),
    "ankle": (27, 27),
    "heel": (29, 29),
    "foot": (31, 31),
}
_LANDMARKS = {
    "nose": (0, 0),
    **{f"left_{part}": pair for part, pair in _LEFT.items()},
    **{f"right_{part}": (first + 1, second + 1) for part, (first, second) in _LEFT.items()},
}
_TARGETS = indices(*_LANDMARKS)
_SOURCES = np.array(list(_LANDMARKS.values()))


@dataclass(frozen=True, eq=False)
class Pose:
    """One person in one picture.

    Attributes:
        points: (27, 2) pixels in the order of POINTS; NaN from the picture's edge on, and where BlazePose has none.
        scores: (27,) how likely each point is to be in view; 0 where it is NaN.
        heat: (27,) how strongly the heatmaps back each point, from 0 to 1; low on a limb that is only guessed.
        region: the square that holds the body, upright.
        clothes: as `read_clothes` gives them.
    """

    points: np.ndarray
    scores: np.ndarray
    heat: np.ndarray
    region: Region
    clothes: np.ndarray


def landmark_model() -> Model:
    model = unpacked(read_model(LANDMARKER))
    prune(model, _OUTPUTS)
    return model


@cache
def _quantized_model() -> bytes:
    model = landmark_model()
    quantize(model)
    prune(model, _OUTPUTS)
    return packed(model)


class Landmarker:
    def __init__(self) -> None:
        self._network = Network(_quantized_model())

    def find(self, picture: Picture, region: Region) -> Pose | None:
        crop = picture.crop(region, _PIXELS)
        values, presence, heatmaps = self._network(crop)
        if presence[0] < _MIN_PRESENCE:
            return None
        values = values.reshape(-1, 5)  # x, y, depth, visibility, presence
        refined, peaks = _refined(values[:, :2] / _PIXELS, heatmaps)
        body = Region.around_body(*region.to_picture(refined[[_HIPS, _ABOVE_HEAD]]))

        in_crop, (scores, heat) = np.full((len(POINTS), 2), np.nan), np.zeros((2, len(POINTS)), np.float32)
        in_crop[_TARGETS] = refined[_SOURCES].mean(axis=1)
        scores[_TARGETS] = sigmoid(values[_SOURCES, 3]).mean(axis=1)
        heat[_TARGETS] = peaks[_SOURCES].mean(axis=1)
        points = region.to_picture(in_crop).astype(np.float32)
        inside = np.minimum(points, picture.orientation.size - points).min(axis=1) / body.side
        outside = inside < np.where(heat < _MIN_HEAT, _NEAR_EDGE, _AT_EDGE)
        outside[_LEG_POINTS[1:]] |= outside[_LEG_POINTS[0]]
        outside[_LEG_POINTS[2:]] |= inside[_LEG_POINTS[1]] < _AT_EDGE
        points[outside], in_crop[outside], scores[outside] = np.nan, np.nan, 0
        if not scores.any() or heat[scores > 0].mean() < _GHOST_HEAT:
            return None
        return Pose(points, scores, heat, body, read_clothes(crop, in_crop))


def _refined(landmarks: np.ndarray, heatmaps: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each landmark of the unit square moved to the centre of the heat around it, if any, and that heat's peak."""
    side = len(heatmaps)
    cells = np.floor(landmarks * side).astype(int)
    columns, rows = cells[:, 0, None, None] + _HEAT_WINDOW, cells[:, 1, None, None] + _HEAT_WINDOW[:, None]
    own = np.arange(len(landmarks))[:, None, None]
    heat = sigmoid(heatmaps[rows.clip(0, side - 1), columns.clip(0, side - 1), own])
    heat *= (rows >= 0) & (rows < side) & (columns >= 0) & (columns < side)
    peaks = heat.max(axis=(1, 2))
    hot = peaks >= _MIN_HEAT
    moments = np.column_stack([(heat * columns).sum(axis=(1, 2)), (heat * rows).sum(axis=(1, 2))])
    refined = landmarks.copy()
    refined[hot] = moments[hot] / heat[hot].sum(axis=(1, 2))[:, None] / side
    return refined, peaks
