"""From the showings to what would be added to the graph: each technique with all that is its own, and the routine."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from taolu.generator.rigging import heading_of
from taolu.kg.removal import without_entries
from taolu.kg.takes import with_take
from taolu.kg.taught import Curriculum, Taught, with_taught
from taolu.motion.skeleton import SIDES
from taolu.ontology.compiler import Compiler
from taolu.ontology.graph import Graph, Link
from taolu.ontology.packed_motion import FPS
from taolu.pipeline.attaching import held_motion
from taolu.pipeline.showing.posing import defined
from taolu.pipeline.showing.ruling import ruled
from taolu.pipeline.showing.showings import Showing, agreed, unseen
from taolu.pipeline.showing.spans import overlaps
from taolu.pipeline.showing.trying import Trial
from taolu.recognizer.likeness import misfit

_MOST_TAKES, _LEAST_TURN = 3, 10  # recordings of a technique; degrees
_ODD = 2  # of misfit; one performer's left and right often differ by 1


class Draft(NamedTuple):
    """`techniques` has those that are taught, by id, each with its showings."""

    techniques: dict[str, tuple[Graph, list[Showing]]]
    routine: Graph
    notes: list[str]


def drafted(graph: Graph, names: Curriculum, takes: list[list[Showing]]) -> Draft:
    """`takes` has each recording's showings in order of time."""
    notes = [note for take in takes for note in overlaps([each.span for each in take])]
    named: dict[str, list[Showing]] = defaultdict(list)
    for showing in (each for take in takes for each in take):
        named[names.technique(showing.span.name)].append(showing)
    shown = {name: agreed(_usable(own, notes)) for name, own in named.items() if not names.is_settled(name)}
    notes += [note for own in shown.values() for note in _oddities(own)]
    parts = {name: _with_takes(defined(name, named[name][0].span.name, own), own) for name, own in shown.items()}
    settled = {each.span: each for own in shown.values() for each in own}
    order = [settled.get(each.span, each) for each in _order(takes, names, notes)]
    routine = _routine(names, order, {name: own[0] for name, own in shown.items()})

    def tried() -> Trial:
        whole = graph
        for name, part in (parts | {names.routine: routine}).items():
            whole = with_taught(whole, name, Taught(names.completed(name, part)))
        return Trial(Compiler(whole), names.style, names.routine, [take[0].readings for take in takes])

    trial = tried()
    for name in shown.keys() - trial.compiler.techniques.keys():
        cause = next(each for each in trial.compiler.problems if each.startswith(name))
        raise shown[name][0].span.lesson.refuse(f"it cannot be taught ({cause})")
    if not trial.looks_martial(shown):
        for name, part in parts.items():
            part.entities[name]["martial"] = False
        trial = tried()
    for name, own in shown.items():
        rules = ruled(trial.compiler, [trial.ways(name, each) for each in own])
        parts[name] = Graph(parts[name].entities | rules.entities, parts[name].edges | rules.edges)

    # A technique may also be spotted where the teacher only passes through something like it.
    for check in (trial := tried()).faults():
        rule, name = check.rule, check.segment.technique.id
        if name in parts and rule.id in parts[name].entities:
            parts[name] = without_entries(parts[name], [rule.id], cascade=False)
        else:
            notes.append(f"The teacher fails a rule that the graph already has: {rule.name} ({rule.id}).")
    for name, own in named.items():
        notes += _remarks(trial, name, own, parts.get(name))
    if slips := trial.slips(order[0].readings) if order[0].readings is order[-1].readings else []:
        notes.append(f"The teacher's own take is not followed cleanly at {', '.join(slips)}; check those spans.")
    return Draft({name: (names.completed(name, parts[name]), shown[name]) for name in parts}, routine, notes)


def _usable(showings: list[Showing], notes: list[str]) -> list[Showing]:
    causes = {each: cause for each in showings if (cause := unseen(each))}
    if len(causes) == len(showings):
        raise showings[0].span.lesson.refuse(f"{causes[showings[0]]}; add another recording of it")
    notes += [f"Nothing was learned from {each.title}: {cause}." for each, cause in causes.items()]
    return [each for each in showings if each not in causes]


def _oddities(showings: list[Showing]) -> Iterator[str]:
    typical, limb = showings[0], "leg" if showings[0].is_kick else "body"
    for each in showings[1:]:
        if misfit(each.shapes, typical.shapes.at(typical.focus), limb)[each.focus].max() > _ODD:
            yield f"{each.span.name} differs between {each.title} and {typical.title}; check its name and side."


def _with_takes(part: Graph, showings: list[Showing]) -> Graph:
    """The typical one comes last, since the newest is performed. Both sides are kept, if both were shown."""
    name = next(iter(part.entities))
    other_side = [each for each in showings if each.side != showings[0].side]
    for each in list(dict.fromkeys([showings[0], *other_side[:1], *showings]))[:_MOST_TAKES][::-1]:
        part = with_take(
            part, name, held_motion(each.points, each.readings.motion, each.side, each.focus / FPS, each.title)
        )
    return part


def _remarks(trial: Trial, name: str, showings: list[Showing], part: Graph | None) -> Iterator[str]:
    title = showings[0].span.name
    if part is None:
        yield f"{title} is in the graph as {name}, which is used as it is; another name would teach your own."
    elif all(entity["kind"] != "rule" for entity in part.entities.values()):
        yield f"{title} has no rule, as nothing in it was both seen and steady."
    if name in trial.compiler.techniques and not any(trial.spotted_in(name, each) for each in showings):
        yield f"{title} was not spotted by itself in the recordings, so it may be judged only in its routine."


def _order(takes: list[list[Showing]], names: Curriculum, notes: list[str]) -> list[Showing]:
    """That of the fullest recording that has every technique, or else of the recordings one after another."""

    def ids(take: list[Showing]) -> list[str]:
        return [names.technique(each.span.name) for each in take]

    wanted = {name for take in takes for name in ids(take)}
    if whole := [take for take in takes if set(ids(take)) == wanted]:
        chosen = max(whole, key=len)
        if any(ids(take) != ids(chosen) for take in whole):
            notes.append(f"The recordings differ in their order; that of {chosen[0].title.rpartition(',')[0]} is used.")
        return chosen
    order: list[Showing] = []
    for take in takes:
        order += [] if set(ids(take)) <= set(ids(order)) else take
    notes.append("No recording has every technique, so the routine is the recordings one after another.")
    return order


def _routine(names: Curriculum, order: list[Showing], typical: dict[str, Showing]) -> Graph:
    """Each part is turned so that, at its focus, it faces as the teacher did."""
    routine = Graph({names.routine: {"kind": "routine", "name": names.routine_name}}, {})
    facing, last = 0.0, None
    for number, showing in enumerate(order, 1):
        name = names.technique(showing.span.name)
        model, is_right = typical.get(name, showing), showing.side == SIDES[1]
        turns = (-1 if is_right else 1) * (model.headings - model.headings[0])
        pose = showing.readings.motion.positions[showing.in_motion(showing.focus)]
        start = float(np.degrees(heading_of(pose)) - turns[model.focus])
        turn = round((start - facing + 180) % 360 - 180) if showing.readings is last else 0
        is_turned = abs(turn) >= _LEAST_TURN
        facing = (start if is_turned or showing.readings is not last else facing) + turns[-1]
        edge = ({"opposite": True} if is_right else {}) | ({"turn": turn} if is_turned else {})
        routine.edges[Link(names.routine, "has_component", name, str(number))], last = edge, showing.readings
    return names.completed(names.routine, routine)
