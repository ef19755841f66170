"""Lay a planned stretch between two performed ones, so that it meets both. All are of one body, on a floor at 0."""

from dataclasses import replace
from math import radians

import numpy as np
from scipy.ndimage import gaussian_filter1d

from taolu.generator.footwork import ease, in_the_air
from taolu.generator.rigging import ANKLES, TOES, about_up, rig_of, set_down, standing_on, turned_toward
from taolu.generator.splicing import carried_on, footing, transition, transition_seconds
from taolu.generator.stretches import sampled
from taolu.motion.skeleton import INDEX, JOINTS
from taolu.motion.vectors import UP, across, length, rotate
from taolu.synthetic.bodies import below

_STRETCH, _SWERVE = 0.25, radians(40)  # the most by which one of the plan's steps is moved and turned
_MOVING, _STEP = 0.08, 0.4  # metres a second; metres
_LAG, _FADE = 0.15, 0.35  # seconds in which the hips follow the feet, and the arms take up a plan
_ABOVE_THE_HIPS = [point for point in below(INDEX["spine1"]) if point < len(JOINTS)]


def inlaid(
    before: np.ndarray, plan: np.ndarray, after: np.ndarray, fps: float, frames: int | None, spare: tuple[int, int]
) -> np.ndarray:
    """So many frames between the two or, with None, as many as it takes.

    The transitions at the plan's ends may take the place of its `spare` first and last frames.
    """
    plan = steered(before, plan, after, fps)
    into, out_of = _transition_frames(before, plan, after, fps)
    plan = plan[min(round(into), spare[0]) : len(plan) - min(round(out_of), spare[1])]
    into, out_of = _transition_frames(before, plan, after, fps)
    scale = 1 if frames is None else frames / (into + len(plan) + out_of)
    counts = int(scale * into), int(scale * out_of)
    if frames is not None:
        plan = sampled(plan, np.linspace(0, len(plan) - 1, frames - sum(counts)))
    return np.concatenate([transition(before, plan, counts[0], fps), plan, transition(plan, after, counts[1], fps)])


def _transition_frames(before: np.ndarray, plan: np.ndarray, after: np.ndarray, fps: float) -> tuple[float, float]:
    return transition_seconds(before, plan, fps) * fps, transition_seconds(plan, after, fps) * fps


def overlaid(plain: np.ndarray, plan: np.ndarray, fps: float) -> np.ndarray:
    """A plain transition's legs under the trunk and arms of a plan that is as long."""
    rig, times = rig_of(plain, fps), np.arange(1, len(plain) + 1) / fps
    share = ease(np.minimum(times, times[::-1]) / _FADE)[:, None]
    own, planned = rig.turns[:, _ABOVE_THE_HIPS], rig_of(plan, fps).turns[:, _ABOVE_THE_HIPS]
    rig.turns[:, _ABOVE_THE_HIPS] = turned_toward(own, planned, share)
    return rig.points


def steered(before: np.ndarray, plan: np.ndarray, after: np.ndarray, fps: float) -> np.ndarray:
    """The plan from where `before` ends, its steps lengthened and turned toward where `after` starts.

    A foot takes up the difference only while it is under way. What its steps cannot take up is left at the end, or at
    the start if the end is on one leg.
    """
    flying = np.stack([in_the_air(before[-2:], fps)[-1], in_the_air(after[:2], fps)[0]])
    if flying[1].sum() > flying[0].sum():
        return steered(after[::-1], plan[::-1], before[::-1], fps)[::-1]
    plan = carried_on(before, plan, fps)
    anchor, spot, turn = footing(after[:2][::-1], plan[::-1], fps)
    shift = across(set_down(plan[-1, 0], anchor, spot, turn) - plan[-1, 0], UP)
    strides = length(across(np.diff(plan[:, [ANKLES, TOES]], axis=0), UP)).min(1)
    gone = np.cumsum(np.r_[np.zeros((1, 2)), strides * (strides * fps > _MOVING)], axis=0)
    steps = gone[-1] / _STEP
    able = min(1, steps.min() * _STRETCH / (length(shift) + 1e-9), steps.min() * _SWERVE / (abs(turn) + 1e-9))
    feet = gone / (gone[-1] + 1e-9)
    body = gaussian_filter1d(feet.mean(1), _LAG * fps, mode="nearest")
    body = (body - body[0]) / (body[-1] - body[0] + 1e-9)

    def moved(places: np.ndarray, share: np.ndarray) -> np.ndarray:
        pivot = plan[0, 0] + share[..., None] * (plan[-1, 0] - plan[0, 0])
        return rotate(about_up(able * turn * share), places - pivot) + pivot + able * share[..., None] * shift

    # A foot that steps anyway starts and ends where the performer has it, if that is near.
    ankles = moved(plan[:, ANKLES], feet)
    misses = across(np.stack([before[-1, ANKLES], after[0, ANKLES]]) - ankles[[0, -1]], UP)
    misses *= (length(misses) < _STRETCH * np.minimum(2 * steps, 1))[..., None]
    nudges = misses[0] + feet[..., None] * (misses[1] - misses[0])
    rig = rig_of(plan, fps)
    root = moved(rig.root, body) + gaussian_filter1d(nudges.mean(1), _LAG * fps, axis=0, mode="nearest")
    rig.turns[:, 0], soles = about_up(able * turn * body) @ rig.turns[:, 0], rig.frames[:, ANKLES]
    return standing_on(replace(rig, root=root), ankles + nudges, about_up(able * turn * feet) @ soles, fps)
