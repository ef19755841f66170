"""Plant a fault in a technique: change its key poses or timing so that one rule is clearly broken."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import Any, NamedTuple

import numpy as np
import torch

from taolu.motion.skeleton import JOINTS, both
from taolu.motion.vectors import length
from taolu.ontology.entries import Rule
from taolu.ontology.key_poses import Angle, Stand, Step
from taolu.ontology.measures import Body, measure
from taolu.ontology.segment import slack
from taolu.ontology.technique import Cue, Technique
from taolu.ontology.vocabulary import UNITS
from taolu.synthetic.choreography import from_rest, key_pose, key_poses
from taolu.synthetic.poser import LEG, Delays, KeyPose, still

_CLEAR = 0.3  # of the distance past a limit at which a value scores 0
_PHASES = {
    "": ["execution"],
    "throughout": ["execution"],
    "before": ["ready", "passing", "preparation"],
    "after": ["recovery"],
}
_SIDES = {"lead": ["left"], "other": ["right"], "both": ["left", "right"]}
_ARM_FIELDS = {"out": 0.1, "up": 0.1, "forward": 0.1, "elbow_out": 0.6}
_ANGLE_LIMITS = Angle.__metadata__[0].metadata  # type: ignore[attr-defined]
# A change of one unit in any of these is about as noticeable as in any other.
_STAND_FIELDS = {
    name: 10 if field.metadata == _ANGLE_LIMITS else 0.06
    for name, field in Stand.model_fields.items()
    if not name.endswith("lift")
}
ARM_FIELDS = len(_ARM_FIELDS)
FIELDS = 2 * ARM_FIELDS + len(_STAND_FIELDS) + 1  # the last is the lift of a raised foot
_FURTHEST_HAND = 0.2  # metres from its place; any more and it is hardly the same technique
# Which field to change, 0 for all, and how large a fault to make.
_ATTEMPTS = [
    (0, 1),
    (0, 0.5),
    (0, 1.6),
    *product((1, 2, 3), (1, 0.55)),
    (0, 0.7),
    (0, 1.3),
    (0, 2.2),
    (4, 0.6),
    (5, 0.6),
]
_AMOUNTS = np.geomspace(0.1, 7, 24)


class _Aim(NamedTuple):
    """The value to carry a rule's quantity to, upward if `sign` is 1, and the cues to keep on the way."""

    rule: Rule
    side: str
    sign: int
    goal: float
    cues: list[Cue]


def faulty_performances(technique: Technique, rule: Rule, size: float = 1) -> Iterator[list[KeyPose]]:
    """Performances from rest, each meant to break the rule in another way; the most natural comes first."""
    if rule.quantity.is_span or rule.quantity.is_rate:
        yield from _mistimed(technique.steps, rule, size)
        return
    cues = [cue for cue in technique.cues if not (cue.at or cue.quantity.is_rate or rule.at in ("before", "after"))]
    for rank, scale in _ATTEMPTS:
        past = size * scale * _CLEAR * UNITS[rule.quantity.unit].far
        for side, (sign, goal) in product(_SIDES[rule.side], [(1, rule.high + past), (-1, rule.low - past)]):
            if np.isfinite(goal):
                aim = _Aim(rule, side, sign, goal, cues)
                steps = [_bent(step, aim, rank) if step.phase in _PHASES[rule.at] else step for step in technique.steps]
                poses = key_poses(from_rest(steps))
                # On a straight way a limb folds by itself, and so meets many a rule of the approach.
                yield [replace(pose, swing=True) for pose in poses] if rule.at in ("before", "after") else poses


def nudged(step: Step, change: np.ndarray) -> Step:
    """The step with each of its FIELDS moved by so many units."""

    def moved(part: Any, fields: dict[str, float], amounts: np.ndarray) -> Any:
        pairs = zip(fields.items(), amounts.tolist(), strict=True)
        return part.model_copy(update={name: getattr(part, name) + unit * by for (name, unit), by in pairs if by})

    *arms, legs = np.split(change, [ARM_FIELDS, 2 * ARM_FIELDS])
    lifts = {"lift": 0.06} if step.stand.lift else {"lift": 0.0}  # a planted foot stays on the floor
    return step.model_copy(
        update={
            "stand": moved(step.stand, _STAND_FIELDS | lifts, legs),
            "arms": tuple(moved(arm, _ARM_FIELDS, by) for arm, by in zip(step.arms, arms, strict=True)),
        }
    )


def _shortfalls(step: Step, changes: np.ndarray, aim: _Aim, good: KeyPose) -> np.ndarray:
    """How far each change leaves the step from the goal, and from still being the technique."""
    # Standing frames show the heel's measure what a flat foot is.
    points = still([key_pose(nudged(step, change)) for change in changes] + [KeyPose()] * len(changes) + [good])
    body = Body(torch.from_numpy(points[:, : len(JOINTS)]).unbind(1), 30, LEG)
    values = measure(aim.rule.quantity, replace(body, side=aim.side)).numpy()
    short = (aim.sign * (aim.goal - values)).clip(0) / UNITS[aim.rule.quantity.unit].far
    reaches = points[:, both("wrist")] - points[:, both("shoulder")]
    short += 3 * (length(reaches - reaches[-1]) - _FURTHEST_HAND).clip(0).sum(1)
    for cue in aim.cues:
        unit = UNITS[cue.quantity.unit]
        short += 1.5 * (1.5 * unit.precision - slack(cue, measure(cue.quantity, body).numpy())).clip(0) / unit.far
    return short[: len(changes)]


def _bent(step: Step, aim: _Aim, rank: int) -> Step:
    """Climb to the goal on every field at once or, given a `rank`, only on the first, second... most telling."""
    units = np.eye(FIELDS)
    allowed, probe, good = np.ones(len(units)), 0.5, key_pose(step)
    for _ in range(10):
        short = _shortfalls(step, probe * np.vstack([0 * units[:1], units, -units]), aim, good)
        if short[0] < 1e-3:
            break
        up, down = (short[0] - short[1:]).reshape(2, -1)
        gains = np.where(up >= down, up.clip(0), -down.clip(0))
        if abs(allowed * gains).max() < 2e-3:
            probe *= 3  # a limb that is stretched toward something out of reach does not answer to a small change
            continue
        if rank and allowed.all():
            allowed = units[np.argsort(-abs(gains))[rank - 1]]
        direction = allowed * gains * abs(gains)
        changes = _AMOUNTS[:, None] * direction / (np.linalg.norm(direction) + 1e-12)
        step, probe = nudged(step, changes[_shortfalls(step, changes, aim, good).argmin()]), 0.5
    return step


def _mistimed(steps: Sequence[Step], rule: Rule, size: float) -> Iterator[list[KeyPose]]:
    whole = from_rest(steps)
    poses, name = key_poses(whole), rule.quantity.measure

    def executed(change: Any) -> list[KeyPose]:
        return [replace(p, **change(p)) if s.phase == "execution" else p for s, p in zip(whole, poses, strict=True)]

    def turned(scales: Sequence[float]) -> list[KeyPose]:
        return key_poses([s.model_copy(update={"turn": s.turn * scales[n % len(scales)]}) for n, s in enumerate(whole)])

    for amount in size * np.array([1, 1.6, 2.5]):
        if rule.quantity.between:
            for early in (("arms", "elbows"), ("elbows",), ("chest",), ("legs",), ("hips",), ("arms",)):
                waits = Delays(*(-0.4 if part in early else 0.5 for part in Delays._fields))
                yield executed(lambda pose, waits=waits, amount=amount: {"delays": waits, "move": pose.move * amount})
        elif name == "still_for":
            hold = rule.low / (1 + 2 * amount) - 0.3 if rule.min else (rule.high + 0.5) * (1 + amount / 2)
            yield executed(lambda _, hold=hold: {"hold": max(hold, 0)})
        elif name in ("rise_and_fall", "swerve"):
            metres = (
                amount * 0.08
                + min(rule.high, 100) * LEG ** UNITS[rule.quantity.unit].legs / UNITS[rule.quantity.unit].per_base
            )
            yield executed(lambda _, metres=metres: {"dip" if name == "rise_and_fall" else "detour": metres})
        elif name.startswith(("circle", "path")):
            yield from map(
                turned, ([1 / (1 + amount / 2)], [1 + amount / 2], [1 + amount / 2] * 2 + [1 - amount / 2] * 2)
            )
        else:
            for slowness in (1 + amount, 1 / (1 + amount)):
                yield executed(lambda pose, slowness=slowness: {"move": pose.move * slowness})
