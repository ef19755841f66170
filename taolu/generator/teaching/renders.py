"""Windows of motion rendered on a body mesh, for the video encoder."""

from collections.abc import Sequence
from typing import NamedTuple

import av
import numpy as np
import torch
from torch import Tensor

from taolu.generator.encoders.video import SIDE, mirrored_crops, regions_of
from taolu.generator.network import STRIDE
from taolu.generator.teaching.lessons import Lesson, lesson_of, lifted_truth, without_points
from taolu.motion.proportions import leg_length
from taolu.synthetic import camera, damage
from taolu.synthetic.bodies import mirror
from taolu.synthetic.chance import Chance
from taolu.synthetic.poser import LEG
from taolu.synthetic.windows import Clip, Corpus
from taolu.vision.picture import Orientation, Picture

_SIZE = (176, 144)  # enough for the crops, and quick to draw


class Renders(NamedTuple):
    """Attributes:
    crops: (windows, tokens, SIDE, SIDE, 3) bytes.
    seen: (windows, 3, 25, frames) the true points as they lie from the lens, at the standard leg length.
    up: (windows, 3) the way up, from the lens.
    clips: (windows,) what each was cut from.
    """

    crops: Tensor
    seen: Tensor
    up: Tensor
    fps: Tensor
    planted: Tensor
    clips: Tensor


def render_windows(clips: Sequence[Clip], count: int, frames: int, seed: int) -> Renders:
    """Raises TaoluError without the `render` extra."""
    from taolu.synthetic.rendering import footage
    from taolu.synthetic.rendering.scene import stage

    device, crops, seen, up = torch.device("cpu"), [], [], []
    windows, shown = (
        Corpus(clips, device, intact=True).draw(Chance(seed, count, device), frames),
        slice(1, None, STRIDE),
    )
    for number, (points, fps) in enumerate(zip(windows.points, windows.fps.tolist(), strict=True)):
        scene = stage(points.permute(2, 1, 0).numpy(), fps, seed * 10**6 + number, size=_SIZE)
        regions = regions_of(scene.camera.project(scene.truth)[shown], fps / STRIDE)
        for image, region in zip(footage.frames(scene, shown), regions, strict=True):
            frame = av.VideoFrame.from_ndarray(image, "rgb24").reformat(format="yuv444p")
            crops.append((255 * Picture(frame, Orientation.of(frame, 1), 0).crop(region, SIDE)).astype(np.uint8))
        seen.append(scene.camera.in_view(scene.truth).T * LEG / leg_length(scene.truth))
        up.append(scene.camera.turns[0, 1])
    stacked = torch.from_numpy(np.stack(crops)).unflatten(0, (count, -1))
    points, ups = (torch.tensor(np.stack(each), dtype=torch.float32) for each in (seen, up))
    return Renders(stacked, points, ups, windows.fps, windows.planted, windows.clips)


def filmed_lessons(renders: Renders, chance: Chance, absent: float) -> tuple[Lesson, Tensor]:
    """With their crops, in other colours and mirrored half of the time. A share of them lacks its points."""
    rows, mirrored = (chance.uniform(0, 1) * len(renders.fps)).long(), chance.happens(0.5)
    crops, seen, up, fps, planted, _ = (values[rows] for values in renders)
    colours = chance.uniform(0, 1, 3, 3) ** 4 * torch.where(chance.happens(0.25, 1, 1), -1, 1)
    crops = (crops.flatten(1, 3) / 255 @ colours).view(crops.shape)
    crops[mirrored], seen[mirrored] = mirrored_crops(crops[mirrored]), mirror(seen[mirrored])
    up[mirrored, 0], planted[mirrored] = -up[mirrored, 0], planted[mirrored][:, [1, 0, 3, 2]]
    shot = camera.shot_of(seen, -seen[:, 2].mean((1, 2)), up)
    lesson = lesson_of(
        lifted_truth(shot, shot.picture), damage.as_detected(chance, shot.picture, fps), fps, planted, shot
    )
    return without_points(lesson, chance.happens(absent)), crops
