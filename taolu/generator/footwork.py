"""The steps that take the feet from one pose to another, one foot at a time. The floor is at 0."""

from math import ceil, radians
from typing import NamedTuple

import numpy as np

from taolu.generator.rigging import ANKLES, TOES, about_up, heading_of, turn_between, turned_toward
from taolu.motion.vectors import UP, across, dot, length, unit

_STEP, _STEP_TURN = 0.55, radians(75)  # the most by which one step of several moves and turns the body
_IN_PLACE = 0.015  # metres; a foot whose ankle or toe moves less than this pivots
_RAISED, _SWINGING = 0.025, 0.5  # metres over the other foot, and metres a second
_CLEARANCE = 0.14  # metres between a passing ankle and the standing one
_LONGEST_SWING = 0.7  # seconds
_WALKING = np.array([[0.1, 0, 0], [-0.1, 0, 0]])


class Footfall(NamedTuple):
    """Where a foot's ankle lands, and which way the foot then points; None in the last pose's own place."""

    foot: int
    ankle: np.ndarray
    heading: float | None


def ease(share: np.ndarray) -> np.ndarray:
    share = share.clip(0, 1)
    return share**2 * (3 - 2 * share)


def in_the_air(points: np.ndarray, fps: float) -> np.ndarray:
    """(frames, 2) whether each foot is well above the other or swinging, with neither its heel nor its toe at rest."""
    feet = points[:, [ANKLES, TOES]]
    above = (feet[..., 1] - feet[..., 1].min(2, keepdims=True)).min(1)
    speed = length(np.gradient(feet, axis=0)).min(1) * fps if len(points) > 1 else 0
    return (above > _RAISED) | (speed > _SWINGING)


def footfalls(before: np.ndarray, after: np.ndarray, fps: float) -> list[Footfall]:
    """From the last frame of one stretch to the first of another."""
    start, end = before[-1], after[0]
    lands, leaves = in_the_air(before[-2:], fps)[-1], in_the_air(after[:2], fps)[0]
    moves = (length(across(end - start, UP))[[ANKLES, TOES]].min(0) > _IN_PLACE) | lands | leaves
    if not moves.all():
        return [Footfall(int(foot), end[ANKLES[foot]], None) for foot in np.flatnonzero(moves)]
    way = float(length(across(end - start, UP)[ANKLES].mean(0)))
    least = 1 + max(1, ceil(way / _STEP), ceil(abs(turn_between(start, end)) / _STEP_TURN))

    def awkwardness(steps: list[Footfall]) -> float:
        ankles, cost = start[ANKLES], 0.15 * len(steps)
        cost += 10 * (lands[1 - steps[0].foot] > lands[steps[0].foot])
        cost += 10 * (leaves[1 - steps[-1].foot] > leaves[steps[-1].foot])
        widest = 0.0
        for number, step in enumerate(steps[:-1], 1):
            ankles[step.foot] = step.ankle
            left = about_up(heading_of(start) + turn_between(start, end) * number / len(steps))[:, 0]
            apart = ankles[0] - ankles[1]
            widest = max(widest, float(length(apart)) + 3 * max(0, 0.1 - float(apart @ left)))
        return cost + widest

    return min((_walk(start, end, first, count) for first in (0, 1) for count in (least, least + 1)), key=awkwardness)


def _walk(start: np.ndarray, end: np.ndarray, first: int, count: int) -> list[Footfall]:
    ends = np.stack([start[ANKLES], end[ANKLES]])
    centres, ground = across(ends.mean(1), UP), ends[..., 1].min() * UP
    steps = []
    for number in range(count):
        foot, share = (first + number) % 2, (number + 1) / (count - 1)
        if number >= count - 2:
            steps.append(Footfall(foot, ends[1, foot], None))
        else:
            heading = float(heading_of(start)) + share * turn_between(start, end)
            spot = centres[0] + share * (centres[1] - centres[0]) + about_up(heading) @ _WALKING[foot]
            steps.append(Footfall(foot, spot + ground, heading))
    return steps


class Tracks(NamedTuple):
    """(frames, 2, 3) ankles, (frames, 2, 3, 3) turns of the feet, and (frames, 2) how far each is lifted, to 1."""

    ankles: np.ndarray
    soles: np.ndarray
    swing: np.ndarray


def tracks(
    steps: list[Footfall], ankles: np.ndarray, soles: np.ndarray, flying: np.ndarray, times: np.ndarray
) -> Tracks:
    """The feet at `times`, which start at 0. The arrays hold both feet at the first time, and at the last."""
    whole = ease(times / times[-1])[:, None]
    made = Tracks(
        ankles[0] + whole[..., None] * (ankles[1] - ankles[0]),
        turned_toward(soles[0], soles[1], whole),
        np.zeros((len(times), 2)),
    )
    for foot in {step.foot for step in steps}:
        made.ankles[:, foot], made.soles[:, foot] = ankles[0, foot], soles[0, foot]
    now, turned = ankles[0].copy(), soles[0].copy()
    slot = times[-1] / max(len(steps), 1)
    for number, (foot, spot, heading) in enumerate(steps):
        wait = max(0.04 * slot, (slot - _LONGEST_SWING) / 2)
        landing, leaving = number == 0 and flying[0, foot], number == len(steps) - 1 and flying[1, foot]
        off, down = number * slot + wait * (not landing), (number + 1) * slot - wait * (not leaving)
        share = ((times - off) / (down - off)).clip(0, 1)
        arch, way = np.sin(np.pi * share), across(spot - now[foot], UP)
        # The foot is up before it travels, and has arrived before it is down.
        early, late = 0.14 * (not landing), 0.14 * (not leaving)
        travel = ease((share - early) / (1 - early - late))
        lift = min(0.025 + 0.08 * float(length(way)), 0.07) * ease(np.minimum(share, 1 - share) / 0.4)
        made.ankles[:, foot] += travel[:, None] * (spot - now[foot]) + lift[:, None] * UP
        made.ankles[:, foot] += np.sin(np.pi * travel)[:, None] * _detour(now[foot], way, now[1 - foot])
        sole = soles[1, foot] if heading is None else about_up(heading)
        made.soles[share > 0, foot] = turned_toward(turned[foot], sole, travel[share > 0])
        made.swing[:, foot] += arch
        now[foot], turned[foot] = spot, sole
    return made


def _detour(start: np.ndarray, way: np.ndarray, standing: np.ndarray) -> np.ndarray:
    """How far a swinging foot goes round to miss the standing one."""
    to_standing = across(standing - start, UP)
    if not 0 < dot(to_standing, way)[0] < dot(way, way)[0]:
        return np.zeros(3)
    miss = across(to_standing, unit(way))
    return -unit(miss) * max(0, _CLEARANCE - float(length(miss)))
