"""BlazePose's detector, which finds faces and guesses the body that goes with each."""

import numpy as np

from taolu.vision.picture import Picture
from taolu.vision.pose.models import DETECTOR, read_model
from taolu.vision.pose.network import Network, sigmoid
from taolu.vision.region import Region

_PIXELS = 224
_MIN_SCORE = 0.5
_SAME_FACE_OVERLAP = 0.3
_GRIDS = ((28, 2), (14, 2), (7, 6))  # cells a side, anchors a cell
_ANCHORS = np.array(
    [((x + 0.5) / cells, (y + 0.5) / cells) for cells, each in _GRIDS for y, x, _ in np.ndindex(cells, cells, each)]
)


class Detector:
    def __init__(self) -> None:
        self._network = Network(read_model(DETECTOR))

    def find(self, picture: Picture, view: Region) -> list[tuple[np.ndarray, Region]]:
        """The face's centre and a rough region, for each person whose head is within the view."""
        offsets, logits = self._network(2 * picture.crop(view, _PIXELS) - 1)
        scores = sigmoid(logits[:, 0])
        likely = np.flatnonzero(scores >= _MIN_SCORE)
        scores = scores[likely]
        # Each row holds the face's centre, its size, the two alignment points and two that we do not use.
        rows = offsets[likely].reshape(-1, 6, 2) / _PIXELS
        centres, sizes = rows[:, 0] + _ANCHORS[likely], rows[:, 1]
        alignments = view.to_picture(rows[:, 2:4] + _ANCHORS[likely, None])

        found = []
        left = np.ones(len(likely), bool)
        for best in np.argsort(-scores):
            if left[best]:
                same = left & (_overlaps(centres, sizes, best) > _SAME_FACE_OVERLAP)
                same[best] = True
                body = Region.around_body(*np.average(alignments[same], axis=0, weights=scores[same]))
                found.append((view.to_picture(centres[best]), body))
                left &= ~same
        return found


def _overlaps(centres: np.ndarray, sizes: np.ndarray, one: int) -> np.ndarray:
    """Intersection over union of every box with one of them."""
    low, high = centres - sizes / 2, centres + sizes / 2
    shared = (np.minimum(high, high[one]) - np.maximum(low, low[one])).clip(0).prod(axis=1)
    return shared / (sizes.prod(axis=1) + sizes[one].prod() - shared)
