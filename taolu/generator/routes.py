"""The ways from one technique to another that the graph knows: a routine's order, or its transitions."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from taolu.errors import InputError
from taolu.generator.planning import plan_of
from taolu.generator.plans import Plan, Waypoint
from taolu.generator.script import Move
from taolu.motion.skeleton import SIDES
from taolu.ontology.compiler import Compiler

_MOST_IN_A_ROUTINE, _MOST_HOPS, _MOST_WALKS = 12, 4, 2000


class Route(NamedTuple):
    """A plan from one technique's focus to another's, and the routine whose order it follows, if any."""

    plan: Plan
    routine: str | None = None


def executions(plan: Plan) -> list[Waypoint]:
    return [each for each in plan.waypoints if each.phase == "execution"]


def part_of(plan: Plan, start: float, end: float) -> Plan:
    """From one second to another."""
    first, last = (min(round(time * plan.fps), len(plan.points) - 1) for time in (start, end))
    inside = [each._replace(time=each.time - first / plan.fps) for each in plan.waypoints if start <= each.time <= end]
    return Plan(plan.points[first : last + 1], plan.fps, inside)


@lru_cache(maxsize=128)
def planned(compiler: Compiler, *moves: Move) -> Plan | None:
    """None if the graph cannot perform them."""
    try:
        return plan_of(compiler, moves, from_rest=False)
    except InputError:
        return None


@lru_cache(maxsize=2048)
def usual_seconds(compiler: Compiler, name: str) -> float:
    """How long a technique takes; 0 if it cannot be performed."""
    plan = planned(compiler, Move(name, SIDES[0]))
    return len(plan.points) / plan.fps + 0.5 if plan else 0


def in_routines(compiler: Compiler, first: Move, last: Move) -> Iterator[Route]:
    """Cut from whole routines, done to either side, so that they keep their turns."""
    holding = [_wholes(compiler, end.technique) for end in (first, last)]
    for whole, side in product(sorted(holding[0] & holding[1]), SIDES):
        if plan := planned(compiler, Move(whole, side)):
            order = executions(plan)
            for place, start in enumerate(order):
                for end in order[place + 1 : place + _MOST_IN_A_ROUTINE + 2] if _is(start, first) else []:
                    if _is(end, last):
                        yield Route(part_of(plan, start.time, end.time), whole)


def _wholes(compiler: Compiler, name: str) -> set[str]:
    own = {link.subject for link in compiler.incoming(name, "has_component")}
    return own.union(*(_wholes(compiler, whole) for whole in own))


def is_handwork(compiler: Compiler, plan: Plan) -> bool:
    """Whether all its techniques are made with one arm, so that the legs are the performer's own affair."""
    return {getattr(compiler.techniques.get(each.technique), "limb", None) for each in plan.waypoints} == {"arm"}


def _is(waypoint: Waypoint, spotted: Move) -> bool:
    return waypoint.technique == spotted.technique and spotted.side in (None, waypoint.side)


def walks(compiler: Compiler, first: str, last: str) -> Iterator[tuple[str, ...]]:
    """What may come between two techniques, each flowing into the next and able to be performed; the fewest first."""
    ways: list[tuple[str, ...]] = [()]
    for _ in range(_MOST_HOPS):
        steps = [(name, way) for way in ways for name in sorted(compiler.follows((*way, last)[0]))]
        yield from (way for name, way in steps if name == first)
        ways = [(name, *way) for name, way in steps if usual_seconds(compiler, name)][:_MOST_WALKS]


def sidings(compiler: Compiler, walk: tuple[str, ...]) -> Iterator[tuple[Move, ...]]:
    """An edge says nothing of sides. The first and the last are offered both ways; others follow the one before."""
    choices = [
        SIDES if place in (0, len(walk) - 1) and getattr(compiler.techniques.get(name), "sided", True) else [None]
        for place, name in enumerate(walk)
    ]
    return (tuple(map(Move, walk, sides)) for sides in product(*choices))
