"""Takes as tensors, in the layout of the detector model, with their mishaps labelled."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from taolu.motion.skeleton import TRUNK_CORNERS
from taolu.motion.vectors import UP, length, shortest_turn, unit
from taolu.synthetic.bodies import BODY, TWIN, mirror
from taolu.synthetic.camera import Shot
from taolu.synthetic.detector_model import DETECTED, DOUBTED_SCORE, MISHAPS, MISREADS, SWAPS
from taolu.synthetic.rendering.takes import Take

FPS, FRAMES = 30, 60
_MISREAD = 0.15  # metres of mean error over a limb


class Pairs(NamedTuple):
    """A shot of each take at 30 fps, its detected points and scores, and the (takes, frames) that are no padding."""

    shot: Shot
    points: Tensor
    scores: Tensor
    real: Tensor


class Errors(NamedTuple):
    """With swaps undone: (takes, 3, 25, frames) x and y in metres and the score's logit; which are seen; mishaps."""

    values: Tensor
    seen: Tensor
    mishaps: Tensor


def as_pairs(takes: Sequence[Take], mirrored: bool = False) -> Pairs:
    """The first two seconds of each take, and then their mirror images if asked."""
    columns = zip(*(_row(take) for take in takes), strict=True)
    picture, pose, zoom, up, velocity, points, scores, real = (
        torch.tensor(np.array([values.T for values in column]), dtype=torch.float32) for column in columns
    )
    if mirrored:
        picture, pose, points = (torch.cat([values, mirror(values)]) for values in (picture, pose, points))
        up, velocity = (torch.cat([values, values * torch.tensor([[-1], [1], [1]])]) for values in (up, velocity))
        zoom, real, scores = zoom.repeat(2, 1), real.repeat(2, 1), torch.cat([scores, scores[:, TWIN]])
    return Pairs(Shot(picture, pose, zoom, up, velocity), points, scores, real > 0)


def _row(take: Take) -> list[np.ndarray]:
    camera, seen = take.camera, take.camera.in_view(take.truth)
    centre = seen[:, TRUNK_CORNERS].mean(1)
    distance, to_camera = length(centre).mean(), -unit(centre)
    to_view = shortest_turn(to_camera, np.array([0, 0, 1.0]))

    def on_plane(pixels: np.ndarray) -> np.ndarray:
        metres = (np.nan_to_num(pixels) - np.divide(camera.size, 2)) * (1, -1) * distance / camera.focal
        return np.pad(metres, ((0, 0), (0, 0), (0, 1)))

    found = take.observation
    row = [
        on_plane(camera.project(take.truth)),
        (seen - centre[:, None]) @ to_view.mT,
        distance / -centre[:, 2],
        (to_view @ camera.turns.mT) @ UP,
        (to_view @ np.gradient(centre, axis=0)[..., None])[..., 0] * take.fps / FPS,
        on_plane(found.points[:, : len(BODY)]),
        (found.scores * found.seen)[:, : len(BODY)],
    ]
    wanted = np.round(np.arange(FRAMES) * take.fps / FPS).astype(int)
    return [*(values[wanted.clip(max=len(seen) - 1)] for values in row), wanted < len(seen)]


def errors_of(shot: Shot, points: Tensor, scores: Tensor) -> Errors:
    """Label any detections, real or made up, by the same rules."""

    def misses(points: Tensor, group: list[int], most: float) -> Tensor:
        return ((points - shot.picture)[:, :2, group].norm(dim=1) / shot.zoom[:, None]).clamp(max=most).mean(1)

    nobody, mishaps, groups = scores.amax(1) == 0, [], list(MISHAPS.values())
    for group, judged_by in zip(groups[SWAPS], (DETECTED[:8], groups[1]), strict=True):
        as_is, exchanged = misses(points, judged_by, 0.3), misses(points[:, :, TWIN], judged_by, 0.3)
        mishaps.append((exchanged < 0.7 * as_is - 0.015) & ~nobody)
        struck = mishaps[-1][:, None] & torch.isin(torch.arange(len(BODY)), torch.tensor(group))[:, None]
        points, scores = (
            torch.where(struck[:, None], points[:, :, TWIN], points),
            torch.where(struck, scores[:, TWIN], scores),
        )
    lost = [scores[:, group].amin(1) == 0 for group in groups[MISREADS]]
    mishaps += [
        (misses(points, group, 1) > _MISREAD) & ~gone for group, gone in zip(groups[MISREADS], lost, strict=True)
    ]
    doubted = (scores.amax(1) <= DOUBTED_SCORE) & ~nobody
    mishaps += [lost[0] & ~nobody, lost[1] & ~nobody, nobody, doubted]
    logits = (scores / torch.where(doubted, DOUBTED_SCORE, 1)[:, None]).logit(1e-4)
    values = torch.cat([(points - shot.picture)[:, :2] / shot.zoom[:, None, None], logits[:, None]], 1)
    return Errors(values, scores > 0, torch.stack(mishaps, 1))
