"""How key poses are performed: in what order the parts move, how long a join takes, and one performer's habits."""

from collections.abc import Sequence
from dataclasses import replace
from math import hypot, sqrt

import numpy as np

from taolu.motion.skeleton import both
from taolu.motion.vectors import length
from taolu.ontology.compiler import Compiler
from taolu.ontology.key_poses import Part, Reach, Step
from taolu.ontology.shaping import drives, wound_up
from taolu.synthetic.poser import ANKLE_HEIGHT, LEG, Arm, Delays, KeyPose, still

_USUAL_WIND = 12  # degrees
_AIRBORNE, _STRIDE = 0.25, 0.4  # metres
_CHAIN, _HEAD_START, _FOOT_WAIT, _FLOWING = 0.5, 0.15, 0.25, 0.5  # shares of a move
_STRAIGHT, _LOCKED = 0.995, 1.04  # leg lengths
_HANDS = 0.8  # metres a second, on average; any faster, and a join would pass for a strike
_QUICKEST = 0.2  # seconds that a driven arm takes
_PEAK = 5.77  # a minimum-jerk move's greatest acceleration, over its length and its time squared
_HIPS, _FEET, _TURNING = 5, 14, 1400  # the accelerations of an unhurried join, in metres or degrees


def wound(compiler: Compiler, part: Part) -> Part:
    """With a wind-up wherever force goes through a turn of the trunk."""
    chain = drives(compiler, compiler.inherited(part.technique, "generates_force_through"))
    steps = wound_up((part.mirrored() if part.opposite else part).steps, chain, _USUAL_WIND)
    return part._replace(steps=[step.mirrored() if part.opposite else step for step in steps])


def delays(compiler: Compiler, technique: str, step: Step) -> Delays:
    """In an execution the parts of the chain of force move in its order, and the last has least time, so is fastest."""
    chain = drives(compiler, compiler.inherited(technique, "generates_force_through"))
    order = list(dict.fromkeys(drive.mover for drive in chain if drive.mover != "legs"))
    led = _HEAD_START * bool(compiler.inherited(technique, "initiates_with"))
    driven = max(led, min(_CHAIN, 1 - _QUICKEST / step.move))
    lag = (driven if len(order) > 1 else led) if step.chain is None else step.chain
    waits = {"chest": 0.4 * lag, "arms": lag}
    if len(order) > 1:
        waits |= dict(zip(order, np.linspace(-0.6 * lag, lag, len(order)).tolist(), strict=True))
    return Delays(**waits, elbows=waits["arms"] + 0.1 * lag)


def within_reach(poses: Sequence[KeyPose]) -> list[KeyPose]:
    """A limb that is sent past its reach would lock at full speed. Sent just as far as it goes, it slows down first.

    A leg that is sent there without being folded first is swung straight, in one arc.
    """

    def shortened(arm: Arm) -> Arm:
        reach = max(1, hypot(arm.out, arm.up, arm.forward))
        return Arm(arm.out / reach, arm.up / reach, arm.forward / reach, arm.elbow_out)

    points, kept = still(poses), []
    hips, lines = points[:, both("hip")], points[:, both("ankle")] - points[:, both("hip")]
    is_raised = np.array([[leg.lift > _AIRBORNE for leg in pose.legs] for pose in poses])
    is_out = is_raised & (length(lines) > _STRAIGHT * LEG)
    is_swung = is_out & ~np.roll(is_raised & ~is_out, 1, axis=0)
    ankles = hips + lines * np.where(is_swung, _LOCKED, 1)[..., None] - [0, ANKLE_HEIGHT, 0]
    for number, pose in enumerate(poses):
        left, right = (
            replace(leg, x=x, z=z, lift=lift) if out else leg
            for leg, (x, lift, z), out in zip(pose.legs, ankles[number].tolist(), is_out[number], strict=True)
        )
        swings, goes_on = is_swung[number].any(), number and is_swung[number - 1].any() and not poses[number - 1].hold
        arms = shortened(pose.arms[0]), shortened(pose.arms[1])
        overlap = max(pose.overlap, _FLOWING * bool(goes_on))
        kept.append(replace(pose, legs=(left, right), arms=arms, swing=pose.swing or bool(swings), overlap=overlap))
    return kept


def unhurried(before: KeyPose, pose: KeyPose) -> KeyPose:
    """A technique's first move is timed for its usual approach. From further off it takes longer.

    A foot that steps out lands before the weight follows it, and one that is drawn in waits until the weight has left.
    A raised one comes down first.
    """
    start, end = before.trunk, pose.trunk
    needs = [
        hypot(end.x - start.x, end.height - start.height, end.z - start.z) / _HIPS,
        abs(end.heading + end.twist - start.heading - start.twist) / _TURNING,
        *(hypot(b.x - a.x, b.lift - a.lift, b.z - a.z) / _FEET for a, b in zip(before.legs, pose.legs, strict=True)),
    ]
    is_kicking = max(leg.lift for leg in pose.legs) > _AIRBORNE
    hands = length(np.diff(still([before, pose])[:, both("wrist")], axis=0)).max() / _HANDS * (not is_kicking)
    was, will_be = (hypot(left.x - right.x, left.z - right.z) for left, right in (before.legs, pose.legs))
    wait = _FOOT_WAIT * float(np.clip((was - will_be) / _STRIDE, -1, 1))
    if max(leg.lift for leg in before.legs) > _AIRBORNE and not is_kicking:
        wait = -_FOOT_WAIT * (2 if will_be < _STRIDE else 1)
    return replace(
        pose, move=max(pose.move, sqrt(_PEAK * max(needs)), float(hands)), delays=pose.delays._replace(legs=wait)
    )


def varied(steps: Sequence[Step], rng: np.random.Generator) -> list[Step]:
    """Another tempo and other habits. Feet and reaches stay, since a little off bends a straight limb a lot."""
    tempo, habit, changed = rng.uniform(0.88, 1.12), rng.uniform(-1, 1, 11), []
    for step in steps:
        habit = 0.7 * habit + 0.5 * rng.uniform(-1, 1, len(habit))
        own = habit.clip(-1, 1) * (0.35 if step.phase == "execution" else 1)
        stand = step.stand
        trunk = np.array([stand.twist, stand.lean, stand.look]) + own[8:] * [5, 3, 8]
        changes = {
            "stand": stand.model_copy(update=dict(zip(("twist", "lean", "look"), trunk.tolist(), strict=True))),
            "arms": (_aimed(step.arms[0], own[:4]), _aimed(step.arms[1], own[4:8])),
            "move": step.move * tempo * rng.uniform(0.95, 1.05),
            "hold": step.hold and step.hold * rng.uniform(1, 1.15),
        }
        changed.append(step.model_copy(update=changes))
    return changed


def _aimed(arm: Reach, change: np.ndarray) -> Reach:
    wrist = np.array([arm.out, arm.up, arm.forward])
    moved = wrist + 0.1 * np.linalg.norm(wrist) * change[:3]
    out, up, forward = (moved * np.linalg.norm(wrist) / (np.linalg.norm(moved) + 1e-9)).tolist()
    return arm.model_copy(
        update={"out": out, "up": up, "forward": forward, "elbow_out": arm.elbow_out + 0.1 * change[3]}
    )
