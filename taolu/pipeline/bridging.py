"""Decide what goes into a gap or a join, from the techniques spotted around it, and say so in the notes."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice, product

import numpy as np

from taolu.errors import InputError
from taolu.generator import completing
from taolu.generator.gap_fitting import FASTEST, Fit, Gap, Landmark, as_told, by_repetition, by_the_graph
from taolu.generator.plans import Plan
from taolu.generator.routes import executions, is_handwork, planned, sidings, walks
from taolu.generator.script import Move
from taolu.generator.stretches import points_of, pose_distances
from taolu.language import marked
from taolu.motion.absences import SHORTEST_GAP, absences
from taolu.motion.motion import Motion
from taolu.motion.observation import require_within_limits
from taolu.motion.vectors import length
from taolu.ontology.compiler import Compiler
from taolu.pipeline.result import Result
from taolu.pipeline.studio import Studio
from taolu.report.document import Report

LONGEST_GAP = 30  # seconds
_FARTHEST_LANDMARK, _MOST_LANDMARKS, _MOST_WALKS = 12, 3, 6  # seconds from the gap; on each side; tried for a join
_TOGETHER = 1.0  # seconds
_FASTEST_WALK = 2.5  # metres a second
_UNJUDGED = marked("Those frames were not performed, and are not judged.")
_LEFT = marked("The gap from {span} was left as it was: {cause}.")
_MADE = marked("Made from {span}: {how}.")
_SECOND = marked(
    "{file} starts at {time:.2f} s, with the body of {other_file}; its own report is the one to judge it by."
)
_OWN_CLOCK = marked("In {file}, by its own clock: {note}")
_REPEATED = marked("a guess from the performer's own movement at {time:.1f} s, which starts and ends alike")
_MIRRORED = marked("a guess from the performer's own movement at {time:.1f} s, mirrored, which starts and ends alike")
_SAME = marked("a plain transition, since both sides of it have {name}")
_STRAIGHT = marked("a plain transition, since the graph leads straight {way}")
_PLAIN = marked("a plain transition, since {cause} ({advice})")
_AS_ASKED = marked("{names}, as asked")
_SHORTEST = marked("{names}, the graph's shortest way {way}")
_GUESSED = marked("{names}, a guess from {source}, on the way {way}")


def with_gaps_filled(studio: Studio, seen: Result, scripts: Sequence[Sequence[Move]]) -> Motion:
    motion, notes, gaps = seen.motion, [], []
    for frames in absences(motion):
        if cause := _hindrance(motion, frames):
            notes.append(_LEFT.format(span=_span(frames, motion), cause=cause))
        else:
            gaps.append(frames)
    if not gaps:
        lack = f"somebody is seen at least every {SHORTEST_GAP:g} s; `taolu reconstruct` bridges such gaps"
        raise InputError(f"there is nothing to fill: {' '.join(notes) or lack}")
    if scripts and len(scripts) != len(gaps):
        spans = "; ".join(_span(frames, motion) for frames in gaps)
        raise InputError(f'give --through once for each gap, or "" to leave one to the graph. Its gaps: {spans}')
    for frames, moves in zip(gaps, scripts or [()] * len(gaps), strict=True):
        plan, how = _way_across(studio.compiler, seen, frames, moves)
        own_legs = plan is not None and is_handwork(studio.compiler, plan)
        motion = completing.filled(motion, frames, _natural(studio, plan), own_legs)
        notes.append(_MADE.format(span=_span(frames, motion), how=how))
    return replace(motion, notes=(*motion.notes, *notes, _UNJUDGED))


def joined_up(studio: Studio, first: Result, second: Result, moves: Sequence[Move]) -> Motion:
    compiler, one, two = studio.compiler, first.motion, second.motion
    seconds = one.duration + two.duration
    require_within_limits(seconds * one.fps, seconds)
    landmarks = _nearest(_landmarks(first, one.duration, -1)), _nearest(_landmarks(second, 0, 1))
    if moves:
        plan = planned(compiler, *moves)
        how = _AS_ASKED.format(names=_techniques(compiler, plan)) if plan else marked("as asked")
    else:
        plan, how = _way_between(compiler, one, two, *landmarks)
    how = how or _plain(compiler, first.report, *landmarks)
    motion, made = completing.joined(one, two, _natural(studio, plan))
    start = made.stop / motion.fps
    notes = [
        *(note for note in one.notes if note != _UNJUDGED),
        _MADE.format(span=_span(made, motion), how=how),
        _UNJUDGED,
        _SECOND.format(file=second.report.input, time=start, other_file=first.report.input),
        *(_OWN_CLOCK.format(file=second.report.input, note=note) for note in two.notes if note != _UNJUDGED),
    ]
    return replace(motion, notes=tuple(notes))


def _way_across(compiler: Compiler, seen: Result, frames: slice, moves: Sequence[Move]) -> tuple[Plan | None, str]:
    """What was asked for; else a routine's order; else the performer's own repeat; else the graph's transitions."""
    motion = seen.motion
    edges = (frames.start - 1) / motion.fps, frames.stop / motion.fps
    landmarks = _landmarks(seen, edges[0], -1), _landmarks(seen, edges[1], 1)
    gap = Gap(*completing.around(motion, frames), motion.fps, *landmarks, edges[1] - edges[0])
    fit = as_told(compiler, gap, moves) if moves else by_the_graph(compiler, gap)
    if moves and fit is None:
        too_fast = f"those techniques would not fit at {FASTEST} times their usual speed"
        raise InputError(f"the gap from {_span(frames, motion)} is too short: {too_fast}")
    if not moves and not (fit and fit.routine) and (repeat := by_repetition(motion, frames, gap)):
        return repeat.plan, (_MIRRORED if repeat.is_mirrored else _REPEATED).format(time=repeat.start)
    if fit is None:
        return None, _plain(compiler, seen.report, *landmarks)
    return fit.plan, _guess(compiler, fit, bool(moves))


def _way_between(
    compiler: Compiler, one: Motion, two: Motion, earlier: list[Landmark], later: list[Landmark]
) -> tuple[Plan | None, str]:
    """Of the routes through the fewest techniques, the one that starts and ends nearest to the two recordings."""
    if same := {each.move.technique for each in earlier} & {each.move.technique for each in later}:
        return None, _SAME.format(name=compiler.entries[min(same)].name)
    ways = [
        (walk, first, last)
        for first, last in product(earlier, later)
        for walk in islice(walks(compiler, first.move.technique, last.move.technique), _MOST_WALKS)
    ]
    fewest = min((len(walk) for walk, _, _ in ways), default=0)
    if ways and not fewest:
        first, last = next(ends for walk, *ends in ways if not walk)
        return None, _STRAIGHT.format(way=_between(compiler, first, last))
    edges = np.concatenate([points_of(one, slice(-1, None)), points_of(two, slice(1))])
    plans = [
        (plan, _SHORTEST.format(names=_techniques(compiler, plan), way=_between(compiler, first, last)))
        for walk, first, last in ways
        for moves in (sidings(compiler, walk) if len(walk) == fewest else [])
        if (plan := planned(compiler, *moves))
    ]
    return min(plans, key=lambda each: pose_distances(edges, each[0].points[[0, -1]]).trace(), default=(None, ""))


def _hindrance(motion: Motion, frames: slice) -> str | None:
    seconds = (frames.stop - frames.start) / motion.fps
    if frames.start == 0 or frames.stop == len(motion.positions):
        return marked("the performer is seen on only one side of it")
    if seconds > LONGEST_GAP:
        return marked("it is longer than the limit of {number} s").format(number=LONGEST_GAP)
    if length(motion.positions[frames.stop, 0] - motion.positions[frames.start - 1, 0]) > _FASTEST_WALK * seconds:
        return marked("the performer reappears too far away to have stepped there")
    return None


def _landmarks(result: Result, edge: float, direction: int) -> list[Landmark]:
    """The techniques nearest to a second, on one side of it and short of any other long gap."""
    times = result.motion.times
    others = [direction * (times[gap].mean() - edge) for gap in absences(result.motion)]
    reach = min([_FARTHEST_LANDMARK, *(away for away in others if away > 0)])
    found = [
        Landmark(Move(each.technique, each.side), direction * (each.focus - edge)) for each in result.report.techniques
    ]
    kinds = [each.kind == "stance" for each in result.report.techniques]
    near = sorted(
        (each.away, is_stance, each) for each, is_stance in zip(found, kinds, strict=True) if -0.01 < each.away <= reach
    )
    # A stance is spotted under most techniques, and says less than they do.
    chosen = [each for _, is_stance, each in near if not is_stance][:_MOST_LANDMARKS]
    chosen += [each for _, is_stance, each in near[:1] if is_stance]
    return [each._replace(away=max(each.away, 0)) for each in chosen]


def _nearest(landmarks: list[Landmark]) -> list[Landmark]:
    """The nearest, and what is done together with it."""
    least = min((each.away for each in landmarks), default=0)
    return [each for each in landmarks if each.away < least + _TOGETHER]


def _natural(studio: Studio, plan: Plan | None) -> Plan | None:
    return plan and completing.natural_plan(studio.network, studio.compiler, plan)


def _span(frames: slice, motion: Motion) -> str:
    first, last = frames.start / motion.fps, (frames.stop - 1) / motion.fps
    return marked("{first:.2f} to {last:.2f} s").format(first=first, last=last)


def _between(compiler: Compiler, first: Landmark, last: Landmark) -> str:
    one, other = (compiler.entries[each.move.technique].name for each in (first, last))
    return marked("from {one} to {other_one}").format(one=one, other_one=other)


def _techniques(compiler: Compiler, plan: Plan) -> str:
    return "; ".join(
        compiler.entries[each.technique].name
        + f" ({each.side})" * getattr(compiler.techniques.get(each.technique), "sided", True)
        for each in executions(plan)
    )


def _guess(compiler: Compiler, fit: Fit, told: bool) -> str:
    first, last = fit.ends
    names = _techniques(compiler, fit.plan)
    if told or not (first and last):
        return _AS_ASKED.format(names=names)
    source = (
        marked("the order of {name}").format(name=compiler.entries[fit.routine].name)
        if fit.routine
        else marked("the graph's transitions")
    )
    return _GUESSED.format(names=names or marked("key poses"), source=source, way=_between(compiler, first, last))


def _plain(compiler: Compiler, report: Report, earlier: list[Landmark], later: list[Landmark]) -> str:
    if earlier and later:
        cause = marked("the graph has no way {way} that fits").format(way=_between(compiler, earlier[0], later[0]))
    else:
        cause = (
            marked("no technique was spotted just after it")
            if earlier
            else marked("no technique was spotted just before it")
        )
    advice = marked("--through names what to put there") if report.style else marked("see --style and --through")
    return _PLAIN.format(cause=cause, advice=advice)
