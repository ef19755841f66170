"""A technique as different people might perform it: from other stances and guards, higher or lower, well or badly."""

from collections.abc import Sequence
from math import atan2, cos, hypot, radians, sin
from typing import Literal, NamedTuple

import numpy as np

from taolu.ontology.key_poses import Reach, Stand, Step
from taolu.synthetic.choreography import key_poses
from taolu.synthetic.faults import ARM_FIELDS, FIELDS, nudged
from taolu.synthetic.poser import KeyPose, arrivals, perform_all

FPS = 30
Essence = Literal["arm", "arms", "leg", "legs", "body"]
_GUARDS = [
    Reach(out=-0.15, up=0.08, forward=0.42, elbow_out=0),
    Reach(out=-0.15, up=-0.15, forward=0.4, elbow_out=0.2),
    Reach(out=-0.1, up=-0.45, forward=0.5, elbow_out=0.2),
    Reach(out=0, up=-0.58, forward=0.05, elbow_out=0.1),
    Reach(out=0.1, up=-0.9, forward=0.2),
]
_KICKING, _HIP_ASIDE = 0.3, 0.16  # in leg lengths: the lift of a kicking foot, and its hip from the other foot


class Rendition(NamedTuple):
    """(frames, 27, 3) points at FPS with the left side leading, and the technique's start and end in seconds."""

    points: np.ndarray
    start: float
    end: float


def essence_of(kind: str, limb: str | None) -> Essence:
    """What makes a technique the one that it is. The rest of the body is the performer's own affair."""
    if kind in ("punch", "strike", "block"):
        return "arm" if limb in (None, "arm") else "arms"
    return {"kick": "leg", "stance": "legs", "step": "legs"}.get(kind, "arms" if limb == "arms" else "body")  # type: ignore[return-value]


def render_steps(steps: Sequence[Step], essence: Essence, rng: np.random.Generator) -> Rendition:
    return render_many(steps, essence, 1, rng)[0]


def render_many(steps: Sequence[Step], essence: Essence, count: int, rng: np.random.Generator) -> list[Rendition]:
    plans = [_varied(steps, essence, rng) for _ in range(count)]
    performances = perform_all([poses for poses, _, _ in plans], FPS) if plans else []
    return [Rendition(points, start, end) for points, (_, start, end) in zip(performances, plans, strict=True)]


def _varied(steps: Sequence[Step], essence: Essence, rng: np.random.Generator) -> tuple[list[KeyPose], float, float]:
    stance, guard = _stance(rng), (_guard(rng), _guard(rng))
    steps = {"arm": _with_one_arm, "arms": _with_the_arms, "leg": _with_a_leg}.get(essence, _as_it_is)(
        list(steps), stance, guard, rng
    )
    if essence == "legs" and rng.random() < 0.7:
        steps = [step.model_copy(update={"arms": guard}) for step in steps]

    habit, sloppiness = rng.normal(size=FIELDS), rng.uniform(0.3, 1.3)
    tempo, pauses, overlap = np.exp(rng.normal(0.15, 0.25)), rng.uniform(-0.7, 1), rng.uniform(-0.1, 0.45)
    varied: list[Step] = []
    for step in steps:
        habit = 0.8 * habit + 0.6 * rng.normal(size=FIELDS)
        usual_hold = 0.4 * (step.phase == "execution") if step.hold is None else step.hold
        timing = {
            "move": step.move * tempo * rng.uniform(0.7, 1.4),
            "hold": usual_hold * (rng.random() if essence == "legs" else max(0, pauses)),
            "chain": rng.uniform(0, 0.3),
            # People flow from pose to pose, but they do reach the one that matters.
            "overlap": max(step.overlap, overlap * bool(varied and varied[-1].phase != "execution")),
            "swing": step.swing or bool(rng.random() < 0.2),
        }
        # A folded arm's elbow swings far for a small move of its wrist.
        reaches = [min(1, 0.1 + hypot(arm.out, arm.up, arm.forward)) for arm in step.arms]
        scales = np.r_[np.repeat(reaches, ARM_FIELDS), np.full(FIELDS - 2 * ARM_FIELDS, 0.8)]
        varied.append(nudged(step, sloppiness * scales * habit).model_copy(update=timing))
    before, after = rng.uniform(0.15, 0.7, 2)
    varied[0] = varied[0].model_copy(update={"hold": before + (len(varied) == 1)})
    varied[-1] = varied[-1].model_copy(update={"hold": (varied[-1].hold or 0) + after})
    poses = key_poses(varied)
    end = arrivals(poses)[-1] + poses[-1].hold - after * rng.uniform(0.3, 1)
    return poses, before * rng.uniform(0.3, 1), float(end)


def _guard(rng: np.random.Generator) -> Reach:
    return _GUARDS[rng.choice(len(_GUARDS), p=[0.3, 0.25, 0.12, 0.23, 0.1])]


def _stance(rng: np.random.Generator) -> Step:
    """Any plain stance, with either foot ahead."""
    ahead = rng.choice([0, 0.15, 0.35, 0.55, 0.9]) + 0.05 * rng.normal()
    aside = rng.uniform(0.2, 0.4) if ahead > 0.2 else rng.uniform(0.2, 0.7)
    stand = Stand(
        ahead=ahead,
        aside=aside,
        other_toes=35 * ahead,
        share=rng.uniform(0.4, 0.62),
        height=rng.uniform(1.05, 1.3) - 0.3 * hypot(ahead, aside),
        hips_turn=-rng.uniform(0, 40) * (ahead > 0.2),
    )
    return Step(stand=stand, arms=(Reach(), Reach()), opposite=bool(rng.random() < 0.5), move=0.4, phase="ready")


def _as_it_is(steps: list[Step], stance: Step, guard: tuple[Reach, Reach], rng: np.random.Generator) -> list[Step]:
    from_elsewhere = rng.random() < (0.6 if len(steps) == 1 else 0.3)
    return [stance.model_copy(update={"arms": guard})] * from_elsewhere + steps


def _with_the_arms(steps: list[Step], stance: Step, guard: tuple[Reach, Reach], rng: np.random.Generator) -> list[Step]:
    if rng.random() < 0.5:
        steps = [_in_stance(step, stance) for step in steps]
    ready = steps[0].model_copy(update={"arms": guard, "move": 0.35, "phase": "recovery", "turn": 0, "hold": None})
    return [ready] * (rng.random() < 0.4) + steps + [ready] * (rng.random() < 0.3)


def _with_one_arm(steps: list[Step], stance: Step, guard: tuple[Reach, Reach], rng: np.random.Generator) -> list[Step]:
    steps = [_in_stance(step, stance) for step in steps]
    ready = steps[0].model_copy(update={"arms": guard, "move": 0.3, "phase": "recovery", "hold": None})
    if steps[0].arms[0].up < -0.5 and steps[0].arms[0].forward < 0.2 and len(steps) > 1 and rng.random() < 0.6:
        steps = [ready, *steps[1:]]  # a hand that waits at the waist may as well wait in a guard
    elif len(steps) == 1 or rng.random() < 0.7:
        steps = [ready, steps[0].model_copy(update={"move": 0.3}), *steps[1:]]
    last = max((number for number, step in enumerate(steps) if step.phase == "execution"), default=len(steps) - 1)
    if rng.random() < 0.4:
        # The other arm pulls back from where it last struck, and often moves the more.
        out = [steps[last].arms[0], Reach(out=-0.2, up=rng.uniform(-0.7, 0), forward=0.85)][rng.integers(2)]
        others = [out] * last + [_GUARDS[3]] * (len(steps) - last)
    else:
        others = [guard[1]] * len(steps)
    steps = [step.model_copy(update={"arms": (step.arms[0], other)}) for step, other in zip(steps, others, strict=True)]
    aim, twist = steps[last].arms[0], -rng.uniform(0, 35)
    higher = aim.model_copy(
        update={"up": aim.up + rng.normal(0.12, 0.2) * aim.forward, "out": aim.out - twist / 90 * aim.forward}
    )
    sign = -1 if stance.opposite else 1
    turned = steps[last].stand.model_copy(update={"twist": sign * twist})
    steps[last] = steps[last].model_copy(update={"arms": (higher, others[last]), "stand": turned})
    # An arm that is let down from above passes through a punch's pose.
    lowered = ready.model_copy(update={"arms": (Reach(), Reach()), "move": 0.6})
    return steps + [[ready], [lowered], []][rng.choice(3, p=[0.42, 0.2, 0.38])]


def _in_stance(step: Step, stance: Step) -> Step:
    sign = -1 if step.opposite != stance.opposite else 1
    stand = stance.stand.model_copy(update={"twist": sign * step.stand.twist, "lean": step.stand.lean})
    return step.model_copy(update={"stand": stand, "opposite": stance.opposite, "turn": 0})


def _with_a_leg(steps: list[Step], stance: Step, guard: tuple[Reach, Reach], rng: np.random.Generator) -> list[Step]:
    """Beginners kick low and short, and lean back. With the leg laid over, a kick may go to the side or the front."""
    lowered, extension, lean = radians(rng.uniform(-15, 50)), rng.uniform(0.88, 1.1), rng.uniform(-5, 30)
    roll = max((step.stand.roll for step in steps), key=abs)
    forward, pivot = rng.uniform([0.4, -20], [2.0, 50]) * roll / 90
    rolled, early, unfolded, raised = rng.uniform([0.2, 0.4, 0.9, -0.3], [1.0, 1.2, 1.8, 0.8])
    own_arms, kicked = rng.random() < 0.4, []
    for step in steps:
        stand = step.stand
        if stand.lift > _KICKING:
            aside, drop = stand.aside - _HIP_ASIDE, stand.lift + 0.06 - stand.height
            tipped = 0 if stand.roll else radians(rolled * early * roll)  # the folded leg is laid over already
            aside, drop = aside * cos(tipped) - drop * sin(tipped), drop * cos(tipped) + aside * sin(tipped)
            bearing, level = atan2(aside, stand.ahead) - forward * bool(stand.roll), hypot(aside, stand.ahead)
            rise, reach = atan2(drop, level), min(1, hypot(drop, level))
            if reach > 0.9:
                rise, reach = rise - lowered, reach * extension
            else:
                rise, reach = (
                    rise + raised * (1 if step.phase == "execution" else 0.3),
                    min(reach * unfolded, max(reach, 0.75)),
                )
            changes = {
                "lift": max(0.15, stand.height - 0.06 + reach * sin(rise)),
                "ahead": reach * cos(rise) * cos(bearing),
                "aside": reach * cos(rise) * sin(bearing) + _HIP_ASIDE,
                "roll": rolled * (stand.roll or early * roll),
                "lean": stand.lean - lean * cos(bearing) * min(reach, 1),
                "lean_aside": stand.lean_aside * rolled,
            }
            step = step.model_copy(update={"stand": stand.model_copy(update=changes)})
        kicked.append(step if own_arms else step.model_copy(update={"arms": (_guard(rng), _guard(rng))}))
    ready = stance.model_copy(update={"arms": guard, "stays": "other"})
    if steps[0].stand.lift > _KICKING:
        kicked = [ready, kicked[0].model_copy(update={"turn": -pivot, "stays": "other"}), *kicked[1:]]
    if steps[-1].phase == "recovery" and rng.random() < 0.45:
        kicked.pop()
    return kicked + [ready.model_copy(update={"turn": pivot * rng.random()})] * bool(kicked[-1].stand.lift > 0.1)


def made_up(poses: Sequence[Step], rng: np.random.Generator) -> tuple[tuple[Step, ...], Essence]:
    """A technique that no style has, from pieces of those that they do."""
    essence: Essence = ("arm", "arms", "leg", "body")[rng.choice(4, p=[0.4, 0.15, 0.2, 0.25])]
    pieces = [poses[number] for number in rng.integers(len(poses), size=rng.choice([2, 3]))]
    if essence == "leg":
        bearing, reach = rng.uniform(-0.6, 3.1), rng.choice([0.3, 1.2], p=[0.2, 0.8])
        roll = rng.choice([0, 45, 85]) if reach > 1 else rng.uniform(0, 60)
        spots: list[tuple[float, ...]] = [
            (0.3, 0.5, 0.54, 0) if rng.random() < 0.7 else (1.1, rng.uniform(-0.8, 1.6), 0.7, 0)
        ]
        spots += [(reach, bearing, rng.uniform(0.5, 1.5), roll)] + spots * int(rng.integers(2))
        stands = [
            Stand(
                ahead=far * cos(way), aside=far * sin(way), lift=lift, roll=roll, share=0, lean=max(0, 25 * (way - 1.5))
            )
            for far, way, lift, roll in spots
        ]
        return tuple(
            Step(stand=stand, arms=pieces[0].arms, move=0.28, swing=spots[0][0] > 1) for stand in stands
        ), essence
    move = rng.uniform(0.5, 1) if essence == "body" else rng.uniform(0.22, 0.4)
    timing = {"move": move, "hold": None, "turn": 0, "overlap": 0, "swing": bool(rng.random() < 0.4)}
    phases = ["preparation"] * (len(pieces) - 1) + ["execution"]
    steps = [piece.model_copy(update=timing | {"phase": phase}) for piece, phase in zip(pieces, phases, strict=True)]
    return tuple(steps), essence
