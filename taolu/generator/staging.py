"""Put moves one after another: which side leads, where the first starts, and what the legs do in between."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from taolu.errors import InputError
from taolu.generator.script import Move
from taolu.motion.skeleton import SIDES, other_side
from taolu.ontology.compiler import Compiler
from taolu.ontology.key_poses import Part, Stand, Step
from taolu.ontology.recordings import recording_of

_RAISED = 0.1  # leg lengths
_MOST_TWIST = 45  # degrees
_ABOUT_AS_NEAR = 0.05


class Staging(NamedTuple):
    """The moves with their sides, the parts of each, and the posture to start in. A recorded part has no steps."""

    moves: list[Move]
    parts: list[list[Part]]
    start: Part | None


def staged(compiler: Compiler, moves: Sequence[Move], with_start: bool) -> Staging:
    sided, done, start, stance = [], list[list[Part]](), None, None
    for number, move in enumerate(moves):
        before, plain = done[-1][-1] if done else None, _parts(compiler, move.technique)
        if before and before.steps and plain[0].steps and all(map(_is_raised, (before.steps[-1], plain[0].steps[0]))):
            before = done[-1][-1] = _landed(before)
        is_new = move.stance and not (number and moves[number - 1][2:] == move[2:])
        is_reverse = any(step.opposite and step.stand.ahead for step in plain[0].steps if step.phase == "execution")
        if move.stance and is_new:
            foot = move.side and (other_side(move.side) if is_reverse else move.side)
            [stance] = _facing(_parts(compiler, move.stance)[-1:], move.stance_side or foot, before)
        stance = stance if move.stance else None
        hand = SIDES[not stance.opposite] if stance and is_reverse else None
        parts = _facing(plain, move.side or hand, before, stance and stance.opposite)
        sided.append(move._replace(side=SIDES[parts[0].opposite != plain[0].opposite]))
        if with_start and not number and not stance:
            before = start = _start(compiler, parts[0])
        if stance:
            parts = [_with_arms(stance, parts[0])] * bool(is_new) + _in_stance(parts, stance)
        elif _is_one_arm(compiler, move.technique) and before and before.steps and not _is_raised(before.steps[-1]):
            parts = _in_stance(parts, before)
        done.append(_following(parts, before))
    return Staging(sided, done, start)


def starting_posture(compiler: Compiler, name: str) -> str | None:
    """A prerequisite that is one held pose on both feet, unless it is the stance that the technique ends in."""
    ends_in = {link.object for link in compiler.inherited(name, "performed_in_stance")}
    for link in compiler.incoming(name, "is_prerequisite_for") if compiler.entries[name].kind != "stance" else []:
        steps, kind = compiler.performance(link.subject), compiler.entries[link.subject].kind
        if (
            kind in ("stance", "posture")
            and link.subject not in ends_in
            and len(steps) == 1
            and not _is_raised(steps[0])
        ):
            return link.subject
    return None


def _parts(compiler: Compiler, name: str) -> list[Part]:
    is_recorded = partial(recording_of, compiler)
    if not (parts := compiler.parts(name, is_recorded)):
        lacking = [each for each in compiler.targets(name, "has_component") if not compiler.parts(each.id, is_recorded)]
        entry = compiler.entries[name]
        whose = f"its part {lacking[0].name}" if lacking and entry.kind == "routine" else "it"
        raise InputError(
            f"{entry.name} ({name}) cannot be performed: the graph has no key poses or recording of {whose}"
        )
    return [part._replace(steps=[]) if is_recorded(part.technique) else part for part in parts]


def _start(compiler: Compiler, first: Part) -> Part | None:
    name = starting_posture(compiler, first.technique) if first.steps else None
    if name is None:
        return None
    [start] = compiler.parts(name)
    start = min(start, start.mirrored(), key=lambda each: _distance(each.steps[-1], first.steps[0]))
    return _with_arms(start, first) if compiler.entries[name].kind == "stance" else start


def _facing(
    parts: list[Part], side: str | None, before: Part | None, usually_opposite: bool | None = None
) -> list[Part]:
    """Where no side was said, the one that flows best from the pose before; failing that, the left foot is ahead."""
    mirrored = [part.mirrored() for part in parts]
    first = parts[0]
    if side or not first.steps:
        return mirrored if side == "right" else parts
    is_repeat = before is not None and before.technique == first.technique
    if before and is_repeat:
        usually_opposite = before.opposite == first.opposite
    elif usually_opposite is None:
        usually_opposite = next(step for step in first.steps if step.phase == "execution").opposite != first.opposite
    usual, other = (mirrored, parts) if usually_opposite else (parts, mirrored)
    if before is None or not before.steps or (is_repeat and len(first.steps) == 1):
        return usual
    ways = [_distance(before.steps[-1], each[0].steps[0]) for each in (usual, other)]
    return other if ways[1] < ways[0] - _ABOUT_AS_NEAR else usual


def _distance(one: Step, another: Step) -> float:
    """How far the weight and the feet have to go."""

    def footing(step: Step) -> tuple[float, float]:
        sign = -1 if step.opposite else 1
        return sign * (min(max(step.stand.share, 0), 1) - 0.5), 0 if _is_raised(step) else sign * step.stand.ahead

    (weight, ahead), (next_weight, next_ahead) = footing(one), footing(another)
    return abs(weight - next_weight) + 0.3 * abs(ahead - next_ahead)


def _is_one_arm(compiler: Compiler, name: str) -> bool:
    """Whether it is all in one arm, and its key poses merely stand."""
    technique = compiler.techniques.get(name)
    return technique is not None and technique.limb == "arm" and not any(step.stand.ahead for step in technique.steps)


def _is_raised(step: Step) -> bool:
    return max(step.stand.lift, step.stand.other_lift) > _RAISED


def _landed(part: Part) -> Part:
    down = Step(stand=Stand(height=1.03), arms=part.steps[-1].arms, phase="recovery", move=0.45, hold=0.15)
    return part._replace(steps=[*part.steps, down])


def _with_arms(stance: Part, lender: Part) -> Part:
    arms = {"arms": lender.steps[0].arms} if lender.steps else {}
    return stance._replace(steps=[step.model_copy(update=arms) for step in stance.steps])


def _in_stance(parts: list[Part], stance: Part) -> list[Part]:
    """The arms and the chest do as they would, on the legs that the stance ends with."""
    if not stance.steps:
        return parts
    legs = stance.steps[-1]

    def restanced(step: Step) -> Step:
        chest = (-1 if step.opposite != legs.opposite else 1) * (step.stand.hips_turn + step.stand.twist)
        twist = max(-_MOST_TWIST, min(chest - legs.stand.hips_turn, _MOST_TWIST))
        stand = legs.stand.model_copy(update={"twist": twist, "look": -legs.stand.hips_turn})
        return step.model_copy(update={"stand": stand, "opposite": legs.opposite, "turn": 0, "stays": None})

    return [part._replace(steps=[restanced(step) for step in part.steps]) for part in parts]


def _following(parts: list[Part], before: Part | None) -> list[Part]:
    """It takes no time to reach a pose that the body is in already, and a foot in the air cannot keep its place."""
    if not (before and before.steps and parts[0].steps):
        return parts
    last, (first, *rest) = before.steps[-1], parts[0].steps
    if rest and (last.stand, last.arms, last.opposite, 0) == (first.stand, first.arms, first.opposite, first.turn):
        first = first.model_copy(update={"move": 0.05, "hold": 0})
    if last.stand.lift or last.stand.other_lift:
        first = first.model_copy(update={"stays": None})
    return [parts[0]._replace(steps=[first, *rest]), *parts[1:]]
