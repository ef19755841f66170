"""Choose the part of a plan, or of the performance itself, that best continues what was seen on both sides of a gap."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from math import log
from typing import NamedTuple

import numpy as np

from taolu.generator.plans import Plan
from taolu.generator.rigging import heading_of
from taolu.generator.routes import (
    Route,
    executions,
    in_routines,
    is_handwork,
    part_of,
    planned,
    sidings,
    usual_seconds,
    walks,
)
from taolu.generator.script import Move
from taolu.generator.stretches import mirrored, points_of, pose_distances
from taolu.motion.motion import JointState, Motion
from taolu.motion.skeleton import LIMB_JOINTS
from taolu.ontology.compiler import Compiler
from taolu.ontology.packed_motion import FPS

FASTEST = 3  # times its usual speed at which a plan may be played; and how much slower
_LOOKS = np.array([0, 0.2, 0.45, 0.8])  # seconds from the gap at which poses are compared
# Costs are in the radians of `pose_distances`. A pace is charged by its logarithm.
_PACE_COST, _UNEVEN_COST, _GUESS_COST, _WORST_COST = 0.1, 0.25, 0.05, 0.5
_ASTRAY_COST, _TURN_COST = 0.2, 0.06  # of a metre and a radian by which its steps miss where the performer went
_MOST_WALKS, _MOST_EDGES = 4, 200
_SEARCHED, _TEMPOS, _WORST_REPEAT = 40, (0.8, 0.87, 0.94, 1, 1.07, 1.15, 1.25), 0.45  # seconds on each side


class Landmark(NamedTuple):
    """A technique that was spotted, with its focus so many seconds from the gap."""

    move: Move
    away: float


@dataclass(frozen=True, eq=False)
class Gap:
    """The performed points up to it and from it on, the techniques near each end, and the seconds between the ends."""

    before: np.ndarray
    after: np.ndarray
    fps: float
    earlier: list[Landmark]
    later: list[Landmark]
    seconds: float


class Fit(NamedTuple):
    """A plan for the gap, from edge to edge, cut from a route between two landmarks."""

    cost: float
    plan: Plan
    routine: str | None
    ends: tuple[Landmark | None, Landmark | None]


class Repeat(NamedTuple):
    """A plan for the gap that the performer carried out, from the second `start` on."""

    cost: float
    plan: Plan
    start: float
    is_mirrored: bool


def by_the_graph(compiler: Compiler, gap: Gap) -> Fit | None:
    """None if no route of the graph's is like what was seen, at a pace that a person might keep."""
    fits = [
        fit._replace(cost=fit.cost + doubt)
        for first, last in product(gap.earlier, gap.later)
        for route, doubt in _routes(compiler, first, last, first.away + gap.seconds + last.away)
        if (fit := _fitted(compiler, route, gap, first, last))
    ]
    return min((fit for fit in fits if fit.cost < _WORST_COST), key=lambda fit: fit.cost, default=None)


def by_repetition(motion: Motion, frames: slice, gap: Gap) -> Repeat | None:
    """Where the performer went between the same two movements, to either side, and was seen all the way."""
    step = max(1, round(gap.fps / FPS))
    reach, fps = round(_SEARCHED * gap.fps), gap.fps / step
    near = slice(max(0, frames.start - reach), frames.stop + reach, step)
    own, unseen = points_of(motion, near), (motion.states[near][:, LIMB_JOINTS] == JointState.FILLED).mean(1) > 0.5
    missed = np.cumsum(unseen)
    edges = [
        side[np.rint(_LOOKS * gap.fps).astype(int).clip(max=len(side) - 1)] for side in (gap.before[::-1], gap.after)
    ]
    found = []
    for is_mirrored, points in enumerate((own, mirrored(own))):
        leaving, arriving = (pose_distances(edge, points) for edge in edges)
        for tempo in _TEMPOS:
            span, looks = round(tempo * gap.seconds * fps), np.rint(tempo * _LOOKS * fps).astype(int)[:, None]
            starts = np.arange(looks.max(), len(points) - span - looks.max())
            starts = starts[missed[starts + span + looks.max()] == missed[starts - looks.max()]]
            costs = np.take_along_axis(leaving, starts - looks, 1) + np.take_along_axis(
                arriving, starts + span + looks, 1
            )
            costs = costs.mean(0) / 2 + _travel_costs(gap, points[starts], points[starts + span])
            if len(starts) and costs.min() < _WORST_REPEAT:
                start = int(starts[costs.argmin()])
                plan, cost = Plan(points[start : start + span + 1], fps, []), costs.min() + _PACE_COST * abs(log(tempo))
                found.append(Repeat(float(cost), plan, near.start / gap.fps + start / fps, bool(is_mirrored)))
    return min(found, key=lambda repeat: repeat.cost, default=None)


def as_told(compiler: Compiler, gap: Gap, moves: Sequence[Move]) -> Fit | None:
    """All of the moves, led into and out of by the techniques around them if that fits better. None if too long."""
    fits = []
    for first, last in product([*gap.earlier, None], [*gap.later, None]):
        lead_in, lead_out = ([end.move] if end else [] for end in (first, last))
        if plan := planned(compiler, *lead_in, *moves, *lead_out):
            times = [each.time for each in executions(plan)]
            plan = part_of(plan, times[0] if first else 0, times[-1] if last else len(plan.points) / plan.fps)
            fits.append(_fitted(compiler, Route(plan), gap, first, last, told=True))
    return min(filter(None, fits), key=lambda fit: fit.cost, default=None)


def _routes(compiler: Compiler, first: Landmark, last: Landmark, seconds: float) -> Iterator[tuple[Route, float]]:
    """Each with a cost for the choices that it makes. A routine's order makes none."""
    yield from ((route, 0) for route in in_routines(compiler, first.move, last.move))

    def unlikeliness(walk: tuple[str, ...]) -> float:
        usual = sum(usual_seconds(compiler, name) for name in (*walk, last.move.technique))
        return _PACE_COST * abs(log(max(usual, 0.1) / seconds)) + _GUESS_COST * len(walk)

    for walk in sorted(walks(compiler, first.move.technique, last.move.technique), key=unlikeliness)[:_MOST_WALKS]:
        for moves in sidings(compiler, walk):
            if plan := planned(compiler, first.move, *moves, last.move):
                times = [each.time for each in executions(plan)]
                yield Route(part_of(plan, times[0], times[-1])), _GUESS_COST * (1 + len(walk) / 2)


def _fitted(
    compiler: Compiler, route: Route, gap: Gap, first: Landmark | None, last: Landmark | None, told: bool = False
) -> Fit | None:
    """An end with a landmark may lie anywhere short of the moves that were `told`; one without is the plan's own."""
    plan, frames = route.plan, len(route.plan.points)
    away = [end.away if end else 0 for end in (first, last)]
    seconds = gap.seconds + sum(away)
    pace = (frames - 1) / plan.fps / seconds
    if frames < 3 or not told and not 1 / FASTEST < pace < FASTEST:
        return None
    times = [each.time for each in executions(plan)][bool(first) : -1 if last else None]
    room = (int(times[0] * plan.fps) + 1, frames - round(times[-1] * plan.fps)) if told and times else (frames, frames)
    starts, ends = (
        np.arange(0, max(1, most) if end else 1, 1 + most // _MOST_EDGES)
        for most, end in zip(room, (first, last), strict=True)
    )
    costs = _edge_costs(gap.before[::-1], plan.points, starts, away[0], gap.fps, pace * plan.fps)[:, None]
    costs = costs + _edge_costs(gap.after, plan.points[::-1], ends, away[1], gap.fps, pace * plan.fps)
    paces = np.maximum(frames - 1 - starts[:, None] - ends, 1e-3) / plan.fps / gap.seconds
    costs = costs / 2 + _PACE_COST * np.abs(np.log(paces))
    if not is_handwork(compiler, plan):
        costs += _travel_costs(gap, plan.points[starts, None], plan.points[::-1][ends])
    costs[(paces > FASTEST) | (paces < (0.01 if told else 1 / FASTEST))] = np.inf
    if np.isinf(costs.min()):
        return None
    start, end = starts[costs.min(1).argmin()], ends[costs.min(0).argmin()]
    # The landmarks themselves were performed, even if the gap reaches right up to them.
    landmarks = executions(plan)[:1] * bool(first) + executions(plan)[-1:] * bool(last)
    plan = Plan(plan.points, plan.fps, [each for each in plan.waypoints if each not in landmarks])
    kept = part_of(plan, (start - 0.49) / plan.fps * bool(start), (frames - 0.51 - end) / plan.fps)
    return Fit(float(costs.min()), kept, route.routine, (first, last))


def _travel_costs(gap: Gap, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    (way, turn), (own_way, own_turn) = _travel(starts, ends), _travel(gap.before[-1], gap.after[0])
    return _ASTRAY_COST * np.abs(way - own_way) + _TURN_COST * np.abs(np.angle(turn / own_turn))


def _travel(start: np.ndarray, end: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The way over the floor from one pose to another as the first sees it, and the turn; both as complex numbers."""
    way, facing = end[..., 0, :] - start[..., 0, :], np.exp(1j * heading_of(start))
    return (way[..., 2] + 1j * way[..., 0]) / facing, np.exp(1j * heading_of(end)) / facing


def _edge_costs(
    seen: np.ndarray, plan: np.ndarray, edges: np.ndarray, away: float, fps: float, rate: float
) -> np.ndarray:
    """Of putting the gap's edge at each of some frames of a plan, whose first is a landmark `away` from the gap.

    `seen` runs away from the gap, and `rate` is how many of the plan's frames go by in a second.
    """
    looks = _LOOKS[min(away, (len(seen) - 1) / fps) >= _LOOKS]
    distances = pose_distances(seen[np.rint(looks * fps).astype(int)], plan)
    frames = np.rint(edges * (1 - looks[:, None] / max(away, 1e-3))).astype(int)
    uneven = np.abs(np.log((edges / rate + 1) / (away + 1)))
    return np.take_along_axis(distances, frames, 1).mean(0) + _UNEVEN_COST * uneven
