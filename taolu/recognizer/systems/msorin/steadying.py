"""Undo the camera's movement between the moments of a span."""

import cv2
import numpy as np

from taolu.recognizer.systems.inflated import FLOW_PIXELS, MOMENTS, PIXELS

_STEP = 8
_GRID = np.mgrid[_STEP // 2 : FLOW_PIXELS : _STEP, _STEP // 2 : FLOW_PIXELS : _STEP].reshape(2, -1)


def camera_moves(flows: np.ndarray) -> np.ndarray:
    """(moments, 3, 3) from the first still's pixels to each moment's, by what most of the flow agrees on."""
    moves, places, scale = [np.eye(3)], _GRID[::-1].T.astype(np.float32), PIXELS / FLOW_PIXELS
    for flow in flows[: MOMENTS[-1]]:
        ends = places + flow[_GRID[0], _GRID[1]]
        move = cv2.estimateAffinePartial2D(scale * places, scale * ends, ransacReprojThreshold=0.5, maxIters=100)[0]
        moves.append(moves[-1] if move is None else np.r_[move, [[0, 0, 1]]] @ moves[-1])
    return np.array(moves)[MOMENTS]


def seen_from(moment: int, pictures: list[np.ndarray], moves: np.ndarray) -> np.ndarray:
    """Every moment's picture as this moment's camera would have taken it."""
    warps, size = (moves[moment] @ np.linalg.inv(moves))[:, :2], (PIXELS, PIXELS)
    pairs = zip(pictures, warps, strict=True)
    return np.stack([cv2.warpAffine(each, warp, size, borderMode=cv2.BORDER_REPLICATE) for each, warp in pairs])
