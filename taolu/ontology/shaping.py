"""How a technique's edges shape its key poses, so that what an edge says need not be said again in them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from taolu.ontology.catalogue import Catalogue
from taolu.ontology.edges import ChainEdge
from taolu.ontology.entries import Action, BodyPart, Rule
from taolu.ontology.graph import Link
from taolu.ontology.key_poses import Step

Mover = Literal["legs", "hips", "chest", "arms"]
_NEARLY_EVEN, _FULL, _FULLEST = 0.1, 0.32, 0.4  # of the way between the feet, from midway
_TURNS = {"hips": "hips_turn", "chest": "twist"}


class Drive(NamedTuple):
    """A link of a technique's chain of force, and the part of the body that it moves."""

    mover: Mover
    turns: bool
    edge: ChainEdge


def drives(catalogue: Catalogue, links: Sequence[Link]) -> list[Drive]:
    """Of those edges whose part or action has a place on the skeleton."""
    found = []
    for link in links:
        edge, entry = catalogue.edges[link], catalogue.entries[link.object]
        points = entry.points if isinstance(entry, Action) else [entry.point] if isinstance(entry, BodyPart) else []
        measure = entry.measure if isinstance(entry, Action) else None
        if isinstance(edge, ChainEdge) and points and points[-1]:
            tip = points[-1].rpartition("_")[2]
            movers: dict[str, Mover] = {"hip": "hips", "elbow": "arms", "wrist": "arms"}
            mover = movers.get(tip, "legs" if tip in ("knee", "ankle", "foot") else "chest")
            found.append(Drive(mover, measure == "turning_speed" and mover in _TURNS, edge))
    return found


def wound_up(steps: Sequence[Step], chain: Sequence[Drive], usual: float = 0) -> list[Step]:
    """Just before the execution, each turning link is wound back from it: by its `wind`, or at least the `usual`."""
    steps = list(steps)
    at = next((number for number, step in enumerate(steps) if step.phase == "execution"), 0)
    if not at or not chain or chain[-1].mover == "legs":
        return steps
    for drive in (each for each in chain if each.turns):
        before, field = steps[at - 1], _TURNS[drive.mover]
        sign = -1 if before.opposite else 1
        ending = (-1 if steps[at].opposite else 1) * getattr(steps[at].stand, field) + steps[at].turn * (
            field != "twist"
        )
        wound = sign * getattr(before.stand, field) - ending
        # Poses that turn already show which way; otherwise the shoulder of the arm that strikes draws back.
        way = wound / abs(wound) if wound else 1 if chain[-1].edge.side == "lead" else -1
        if (more := (usual if drive.edge.wind is None else drive.edge.wind) - abs(wound)) > 0:
            turn = sign * way * more
            changes = {
                field: getattr(before.stand, field) + turn,
                "look": before.stand.look - turn * (field != "twist"),
            }
            steps[at - 1] = before.model_copy(update={"stand": before.stand.model_copy(update=changes)})
    return steps


def fills_one_leg(catalogue: Catalogue, principle: str) -> bool:
    """Whether any of the principle's rules wants most of the weight on one foot."""
    links = catalogue.incoming(principle, "judges") + catalogue.incoming(principle, "embodies_principle")
    rules = filter(None, (catalogue.get(Rule, link.subject) for link in links))
    return any(rule.quantity.measure == "weight_share" and not rule.low <= 50 <= rule.high for rule in rules)


def weight_shifted(steps: Sequence[Step]) -> list[Step]:
    """If the execution's weight is nearly even, every pose's lean toward one leg grows until that leg is full."""
    leaning = [step.stand.share - 0.5 for step in steps if step.phase == "execution"][-1]
    if abs(leaning) >= _NEARLY_EVEN:
        return list(steps)

    def shifted(step: Step) -> Step:
        own = step.stand.share - 0.5
        if abs(own) >= _NEARLY_EVEN:
            return step
        grown = own * _FULL / abs(leaning) if leaning else _FULL * (step.phase == "execution") or own
        share = round(0.5 + max(-_FULLEST, min(grown, _FULLEST)), 6)
        return step.model_copy(update={"stand": step.stand.model_copy(update={"share": share})})

    return [shifted(step) for step in steps]
