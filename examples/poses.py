"""Model-made key poses of the basic techniques, with the left side leading, for the example and the tests."""

from dataclasses import replace

from taolu.synthetic.poser import Arm, KeyPose, Leg, Trunk

WAIST = Arm(0, -0.58, 0.05, 0.1)
PUNCH = Arm(-0.2, -0.08, 1.0, 0)
ACROSS_THE_CHEST = Arm(-0.45, -0.05, 0.25, 0.3)
LOW_BLOCK = Arm(-0.05, -0.72, 0.68, 0.3)
RISING_BLOCK = Arm(-0.35, 0.62, 0.35, 2.5)
MIDDLE_BLOCK = Arm(0, -0.02, 0.72, -0.1)

STANDING = KeyPose(arms=(WAIST, WAIST))


def horse(hip_height: float = 0.5, width: float = 0.82, knee_out: float = 25, toe_out: float = 12) -> KeyPose:
    legs = (
        Leg(width / 2, 0, heading=toe_out, knee_out=knee_out),
        Leg(-width / 2, 0, heading=-toe_out, knee_out=knee_out),
    )
    return KeyPose(Trunk(0, hip_height, -0.4 * (0.85 - hip_height), lean_forward=8), legs, (WAIST, WAIST), hold=1.2)


def bow(hip_height: float = 0.68, length: float = 0.82, hips_from_rear: float = 0.5, lean: float = 0) -> KeyPose:
    legs = (Leg(0.14, length), Leg(-0.14, 0, heading=-35))
    trunk = Trunk(0, hip_height, hips_from_rear, heading=-10, lean_forward=lean)
    return KeyPose(trunk, legs, (WAIST, WAIST), hold=1.2)


def back(
    hip_height: float = 0.68, length: float = 0.75, hips_from_rear: float = 0.18, front_heel: float = 0
) -> KeyPose:
    legs = (Leg(0.05, length, pitch=front_heel), Leg(-0.05, 0, heading=-65))
    return KeyPose(Trunk(0, hip_height, hips_from_rear, heading=-30), legs, (WAIST, WAIST), hold=1.2)


def crouch(hip_height: float = 0.24, reach: float = 0.98) -> KeyPose:
    legs = (Leg(reach, 0), Leg(0, 0, heading=-35))
    return KeyPose(Trunk(0.06, hip_height, -0.13, lean_forward=25), legs, (WAIST, WAIST), hold=1.2)


def crossed(hip_height: float = 0.3) -> KeyPose:
    legs = (Leg(-0.1, 0.22, heading=45, knee_out=-55), Leg(0.1, -0.08, heading=10, pitch=55))
    return KeyPose(Trunk(0.03, hip_height, -0.06, lean_forward=10), legs, (WAIST, WAIST), hold=1.2)


def toe_beside(hip_height: float = 0.56) -> KeyPose:
    legs = (Leg(0.07, 0, pitch=50), Leg(-0.07, 0))
    return KeyPose(Trunk(-0.03, hip_height, -0.15, lean_forward=15), legs, (WAIST, WAIST), hold=1.2)


def on_one_leg(lifted: Leg, lean_right: float = 0, move: float = 0.3, hold: float = 0) -> KeyPose:
    return KeyPose(Trunk(-0.06, lean_right=lean_right), (lifted, Leg(-0.1, 0)), (WAIST, WAIST), move, hold)


def kick(lifted: Leg, lean_right: float = 0, slowness: float = 1) -> list[KeyPose]:
    chamber = on_one_leg(Leg(0.05, 0.25, 0.45, pitch=40), move=0.3 * slowness)
    return [chamber, on_one_leg(lifted, lean_right, 0.2 * slowness, 0.1), chamber, STANDING]


def with_arms(pose: KeyPose, left: Arm, right: Arm = WAIST, move: float = 0.22, hold: float = 0.6) -> KeyPose:
    return replace(pose, arms=(left, right), move=move, hold=hold)
