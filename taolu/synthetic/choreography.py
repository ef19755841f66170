"""Set a technique's steps down on the floor, one after another, as key poses with the left side leading."""

from collections.abc import Sequence
from dataclasses import replace
from math import cos, radians, sin

from taolu.ontology.key_poses import Reach, Stand, Step
from taolu.synthetic.poser import LEG, Arm, Delays, KeyPose, Leg, Trunk

REST = Step(stand=Stand(), arms=(Reach(), Reach()), phase="ready", move=0.9, hold=0.4, swing=True)
_FOCUS_HOLD, _FOCUS_CHAIN = 0.4, 0.3
_RAISED = 0.08  # metres


def from_rest(steps: Sequence[Step]) -> list[Step]:
    """A whole performance, which starts and ends standing."""
    return [REST, *steps, REST]


def key_poses(steps: Sequence[Step]) -> list[KeyPose]:
    poses: list[KeyPose] = []
    heading = 0.0
    for number, step in enumerate(steps):
        heading += step.turn
        pose = key_pose(step, heading)
        if poses:
            foot = _staying(steps[number - 1], step, poses[-1], pose)
            before, now = poses[-1].legs[foot], pose.legs[foot]
            pose = _moved(pose, before.x - now.x, before.z - now.z)
        poses.append(pose)
    return poses


def key_pose(step: Step, heading: float = 0) -> KeyPose:
    """The pose with the foot that does not lead at the origin."""
    stand, side = step.stand, -1 if step.opposite else 1
    across, along = sin(radians(heading)), cos(radians(heading))

    def spot(aside: float, ahead: float) -> tuple[float, float]:
        return LEG * (side * aside * along + ahead * across), LEG * (ahead * along - side * aside * across)

    lead = Leg(
        *spot(stand.aside, stand.ahead),
        LEG * stand.lift,
        heading + side * stand.toes,
        stand.heel,
        stand.knee_out,
        stand.roll,
    )
    other = Leg(
        0,
        0,
        LEG * stand.other_lift,
        heading - side * stand.other_toes,
        stand.other_heel,
        stand.other_knee_out,
        stand.other_roll,
    )
    x, z = spot(stand.share * stand.aside + stand.hips_aside, stand.share * stand.ahead + stand.hips_ahead)
    turns = (
        heading + side * stand.hips_turn,
        side * stand.twist,
        stand.lean,
        -side * stand.lean_aside,
        side * stand.look,
    )
    left, right = (Arm(arm.out, arm.up, arm.forward, arm.elbow_out) for arm in step.arms)
    at_focus = step.phase == "execution"
    chain = _FOCUS_CHAIN * at_focus if step.chain is None else step.chain
    return KeyPose(
        Trunk(x, LEG * stand.height, z, *turns),
        (other, lead) if step.opposite else (lead, other),
        (left, right),
        step.move,
        _FOCUS_HOLD * at_focus if step.hold is None else step.hold,
        Delays(chest=0.4 * chain, arms=chain, elbows=1.3 * chain),
        step.overlap,
        step.swing,
    )


def _staying(last: Step, step: Step, before: KeyPose, now: KeyPose) -> int:
    """0 if the left foot keeps its place, and 1 if the right does."""
    if step.stays:
        return int(step.stays == "other")
    down = [max(a.lift, b.lift) < _RAISED for a, b in zip(before.legs, now.legs, strict=True)]
    if down[0] != down[1]:
        return int(down[1])
    return int((last.stand.share <= 0.5) != last.opposite)


def _moved(pose: KeyPose, x: float, z: float) -> KeyPose:
    left, right = (replace(leg, x=leg.x + x, z=leg.z + z) for leg in pose.legs)
    return replace(pose, trunk=replace(pose.trunk, x=pose.trunk.x + x, z=pose.trunk.z + z), legs=(left, right))
