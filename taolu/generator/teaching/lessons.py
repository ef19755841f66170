"""Batches of damaged windows with their truth."""

from typing import NamedTuple

import torch
from torch import Tensor

from taolu.generator.features import frame_window
from taolu.synthetic import camera, damage
from taolu.synthetic.chance import Chance
from taolu.synthetic.windows import Corpus

_FILMED_SHARE = 0.7  # lifting is the harder task


class Lesson(NamedTuple):
    """The network's five inputs, and the truth in the units of its estimate. Filmed windows come first."""

    points: Tensor
    centre: Tensor
    scores: Tensor
    fps: Tensor
    is_3d: Tensor
    true_points: Tensor
    swapped: Tensor
    planted: Tensor
    log_zoom: Tensor
    up: Tensor
    velocity: Tensor


def make_lessons(corpus: Corpus, seed: int, count: int, batch: int, frames: int) -> list[Lesson]:
    """Several batches made at once, since a GPU makes many windows in the time of a few."""
    filmed = round(_FILMED_SHARE * batch)
    whole = _make_lesson(corpus, seed, count * filmed, count * (batch - filmed), frames)

    def part(values: Tensor, number: int) -> Tensor:
        return torch.cat([each.chunk(count)[number] for each in values.tensor_split([count * filmed]) if len(each)])

    return [Lesson(*(part(values, number) for values in whole)) for number in range(count)]


def _make_lesson(corpus: Corpus, seed: int, filmed: int, captured: int, frames: int) -> Lesson:
    device = corpus.frames.device
    windows = corpus.draw(Chance(4 * seed, filmed + captured, device), frames)
    fps = windows.fps

    chance = Chance(4 * seed + 1, filmed, device)
    shot = camera.film(chance, windows.points[:filmed])
    picture = camera.hand_held(chance, shot.picture, fps[:filmed])
    lifted = lifted_truth(shot, picture)
    detected = damage.as_detected(chance, picture, fps[:filmed])
    third = slice(0, filmed, 3)
    chance = Chance(4 * seed + 3, len(fps[third]), device)
    learned = damage.as_blazepose(chance, camera.Shot(*(values[third] for values in vars(shot).values())), fps[third])
    detected.points[third] = learned.points + (picture - shot.picture)[third]
    detected.scores[third], detected.swapped[third] = learned.scores, learned.swapped

    chance = Chance(4 * seed + 2, captured, device)
    askew = camera.about_axis(1, chance.normal() * torch.where(chance.happens(0.05), 120, 8))
    moved = facing_forward(windows.points[filmed:], camera.about_axis(0, 2 * chance.normal()) @ askew)
    spoilt = damage.as_captured(chance, moved, fps[filmed:])

    both = damage.Damaged(*map(torch.cat, zip(vars(detected).values(), vars(spoilt).values(), strict=True)))
    return lesson_of(torch.cat([lifted, moved]), both, fps, windows.planted, shot)


def facing_forward(points: Tensor, askew: Tensor | None = None) -> Tensor:
    """Whole bodies turned to face +Z, and then by the (windows, 3, 3) `askew`."""
    forward = camera.facing_forward(points, torch.ones_like(points[:, 0], dtype=torch.bool))
    return camera.turned(forward if askew is None else askew @ forward, points)


def lesson_of(
    truth: Tensor, given: damage.Damaged, fps: Tensor, planted: Tensor, shot: camera.Shot | None = None
) -> Lesson:
    """The `shot` is that of the first windows, and the rest are 3D."""
    framed, filmed = frame_window(given.points, given.scores), len(shot.zoom) if shot else 0
    nothing = truth.new_zeros(0, 3, truth.shape[-1])
    return Lesson(
        framed.points,
        framed.centre,
        given.scores,
        fps,
        is_3d=torch.arange(len(fps), device=fps.device) >= filmed,
        true_points=(truth - framed.origin) / framed.size,
        swapped=given.swapped.float(),
        planted=planted.float(),
        log_zoom=(shot.zoom / framed.size[:filmed, 0, 0]).log() if shot else nothing[:, 0],
        up=shot.up if shot else nothing,
        velocity=shot.velocity * fps[:filmed, None, None] if shot else nothing,
    )


def lifted_truth(shot: camera.Shot, picture: Tensor) -> Tensor:
    return camera.trunk_centre(picture) + shot.pose * shot.zoom[:, None, None]


def without_points(lesson: Lesson, chosen: Tensor) -> Lesson:
    """The chosen windows show nothing, so that their pose must come from the video or the text."""
    kept = ~chosen[:, None, None, None]
    return lesson._replace(
        points=lesson.points * kept,
        centre=lesson.centre * kept,
        scores=lesson.scores * kept[:, 0],
        true_points=lesson.true_points - lesson.centre * ~kept,
    )
