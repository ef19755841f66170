"""Batches of damaged windows with their truth, and the loss on them."""

from itertools import pairwise
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from taolu.generator.features import frame_window, norm
from taolu.generator.network import Estimate, Generator
from taolu.motion.skeleton import LIMB_JOINTS, both
from taolu.synthetic import camera, damage
from taolu.synthetic.bodies import BODY
from taolu.synthetic.chance import Chance
from taolu.synthetic.windows import Corpus

_FILMED_SHARE = 0.7  # lifting is the harder task
_LIMBS = both("shoulder", "hip"), both("elbow", "knee"), both("wrist", "ankle")
_TIPS, _TOES = both("wrist", "ankle"), both("foot")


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
    lifted = camera.trunk_centre(picture) + shot.pose * shot.zoom[:, None, None]
    detected = damage.as_detected(chance, picture, fps[:filmed])
    third = slice(0, filmed, 3)
    chance = Chance(4 * seed + 3, len(fps[third]), device)
    learned = damage.as_blazepose(chance, camera.Shot(*(values[third] for values in vars(shot).values())), fps[third])
    detected.points[third] = learned.points + (picture - shot.picture)[third]
    detected.scores[third], detected.swapped[third] = learned.scores, learned.swapped

    chance = Chance(4 * seed + 2, captured, device)
    moved = windows.points[filmed:]
    askew = camera.about_axis(1, chance.normal() * torch.where(chance.happens(0.05), 120, 8))
    forward = camera.facing_forward(moved, torch.ones_like(moved[:, 0], dtype=torch.bool))
    moved = camera.turned(camera.about_axis(0, 2 * chance.normal()) @ askew @ forward, moved)
    spoilt = damage.as_captured(chance, moved, fps[filmed:])

    scores = torch.cat([detected.scores, spoilt.scores])
    framed = frame_window(torch.cat([detected.points, spoilt.points]), scores)
    return Lesson(
        framed.points,
        framed.centre,
        scores,
        fps,
        is_3d=torch.arange(len(fps), device=device) >= filmed,
        true_points=(torch.cat([lifted, moved]) - framed.origin) / framed.size,
        swapped=torch.cat([detected.swapped, spoilt.swapped]).float(),
        planted=windows.planted.float(),
        log_zoom=(shot.zoom / framed.size[:filmed, 0, 0]).log(),
        up=shot.up,
        velocity=shot.velocity * fps[:filmed, None, None],
    )


def lesson_loss(network: Generator, lesson: Lesson) -> dict[str, Tensor]:
    """The loss, and errors to watch: millimetres on the limb joints, and degrees of tilt."""
    estimate, filmed = network(*lesson[:5]), len(lesson.up)
    error = estimate.points - lesson.true_points
    tilt = norm(estimate.up[:filmed] - lesson.up)
    loss = (
        _motion_loss(estimate, lesson)
        + _limb_loss(estimate, lesson)
        + _belief_loss(estimate, lesson)
        + 0.1 * tilt.mean()
    )
    loss = loss + 0.1 * (estimate.log_zoom[:filmed] - lesson.log_zoom).abs().mean()
    loss = loss + 0.02 * norm(estimate.velocity[:filmed] - lesson.velocity).mean()
    millimetres = 1000 * norm(error.detach()[:, :, LIMB_JOINTS])
    watched = {"lift_mm": millimetres[:filmed], "repair_mm": millimetres[filmed:], "tilt_deg": tilt.rad2deg()}
    return {"loss": loss} | {name: values.detach().mean() for name, values in watched.items()}


def _motion_loss(estimate: Estimate, lesson: Lesson) -> Tensor:
    error = estimate.points - lesson.true_points
    importance = error.new_full((len(BODY), 1), 0.25)
    importance[LIMB_JOINTS] = 1
    importance[_TOES] = 0.5
    ever = lesson.scores.amax(-1, keepdim=True) > 0
    importance = importance * torch.where(ever, 1, 0.5)
    # Gaps are a small share of a capture's points, and most of its error.
    in_gap = ever & (lesson.scores == 0) & lesson.is_3d[:, None, None]
    pace = lesson.fps[:, None, None] / 30
    step_error = error.diff()
    distance = (norm(error) * (1 + 3 * in_gap))[..., 2:] + pace * (
        2 * norm(step_error)[..., 1:] + 0.7 * norm(step_error.diff())
    )
    # Hedging slows a strike, so losing speed in fast moments costs extra.
    true_speed, speed = (norm(points[:, :, _TIPS].diff()) * pace for points in (lesson.true_points, estimate.points))
    slowing = (true_speed - speed).abs() * (true_speed / 0.08).square().clamp(max=2)
    return (distance * importance).sum(1).mean() / len(LIMB_JOINTS) + 0.6 * slowing.mean()


def _limb_loss(estimate: Estimate, lesson: Lesson) -> Tensor:
    """The mean of a limb's likely places is a shorter, more bent limb than any of them, and rules judge its bend."""

    def lengths_and_bends(points: Tensor) -> tuple[Tensor, Tensor]:
        upper, lower = (points[:, :, ends] - points[:, :, starts] for starts, ends in pairwise(_LIMBS))
        bends = torch.atan2(norm(torch.linalg.cross(upper, lower, dim=1)), (upper * lower).sum(1))
        return norm(torch.cat([upper, lower], 2)), bends

    (lengths, bends), (true_lengths, true_bends) = map(lengths_and_bends, (estimate.points, lesson.true_points))
    return 0.4 * (lengths - true_lengths).abs().mean() + 0.1 * (bends - true_bends).abs().mean()


def _belief_loss(estimate: Estimate, lesson: Lesson) -> Tensor:
    """How well the network knows its own error, the swaps and the planted feet."""
    error = (estimate.points.detach() - lesson.true_points).abs()
    spread = torch.stack([error[:, :2].mean(1), error[:, 2]], 1)
    surprise = (spread + 1e-3) * (-estimate.log_spread).exp() + estimate.log_spread
    swaps = functional.binary_cross_entropy_with_logits(estimate.swapped, lesson.swapped, (lesson.scores > 0).float())
    feet = functional.binary_cross_entropy_with_logits(estimate.planted, lesson.planted)
    return 0.015 * surprise.clamp(max=30).mean() + 0.3 * swaps + 0.03 * feet
