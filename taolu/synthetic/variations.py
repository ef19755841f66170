"""Bend captured motion into poses that nobody captured. Points are (windows, 3, 25, frames).

Nine hours of capture are soon learned by heart, and a student's faults are in none of them.
RoMa is imported late: it loads torch's compiler, which takes a second and which only training loads anyway.
"""

import torch
from torch import Tensor
from torch.nn.functional import normalize, pad

from taolu.motion.skeleton import INDEX, SIDES, both, indices
from taolu.motion.vectors import middle_joint
from taolu.synthetic.bodies import below
from taolu.synthetic.chance import Chance

# Each pivot, what turns about it, and by how many degrees about each axis.
_PIVOTS = [
    ("spine1", below(INDEX["spine1"]), 4.5),
    ("neck", below(INDEX["neck"]), 6),
    *((f"{side}_{part}", below(INDEX[f"{side}_{part}"]), 9) for side in SIDES for part in ("shoulder", "elbow")),
]
_WANDER_SECONDS = 1.2


def _wandering(chance: Chance, times: Tensor) -> Tensor:
    """(windows, 3, 1, frames) a steady part and a slowly changing one, each of about unit size."""
    waves = torch.sin(
        times[:, None, None] * chance.normal(3, 3, 1) / _WANDER_SECONDS * 2 + chance.uniform(0, 6.3, 3, 3, 1)
    )
    return chance.normal(3, 1, 1) + 0.6 * waves.sum(2, keepdim=True)


def _turned(vectors: Tensor, rotation: Tensor) -> Tensor:
    """By a (windows, 3, points or 1, frames or 1) rotation vector, taken as twice the tangent of half its angle."""
    import roma

    quaternions = roma.quat_normalize(pad(rotation.movedim(1, -1) / 2, (0, 1), value=1))
    turns = roma.unitquat_to_rotmat(quaternions).permute(0, 3, 4, 1, 2).contiguous()
    return (turns * vectors[:, None]).sum(2)


def _chest(points: Tensor) -> Tensor:
    """(windows, frames, 3, 3) whose columns are the chest's left, up and front."""
    import roma

    lines = points[:, :, indices("left_collar", "neck")] - points[:, :, indices("right_collar", "spine2")]
    return roma.special_gramschmidt(lines.movedim(-1, 1), epsilon=1e-12)


def borrow_arms(points: Tensor, lender: Tensor) -> Tensor:
    """Hang the lender's arms, as they move about its chest, from these shoulders."""
    arms, shoulders = both("elbow", "wrist"), both("shoulder", "shoulder")
    turn = _chest(points) @ _chest(lender).mT
    reaches = torch.einsum("btij,bjpt->bipt", turn, lender[:, :, arms] - lender[:, :, shoulders])
    points = points.clone()
    points[:, :, arms] = points[:, :, shoulders] + reaches
    return points


def sway_upper_body(chance: Chance, points: Tensor, times: Tensor, strength: Tensor) -> Tensor:
    points = points.clone()
    for pivot, moved, degrees in _PIVOTS:
        centre = points[:, :, indices(pivot)]
        rotation = (_wandering(chance, times) * degrees * strength[:, None, None, None]).deg2rad()
        points[:, :, moved] = centre + _turned(points[:, :, moved] - centre, rotation)
    return points


def restance(chance: Chance, points: Tensor, times: Tensor, strength: Tensor) -> Tensor:
    """Set the feet wider and turn them, and lower and shift the hips. Planted feet stay planted."""
    strength = strength[:, None, None, None]
    hips, knees, ankles, toes = (points[:, :, both(part)] for part in ("hip", "knee", "ankle", "foot"))
    level, up = (points.new_tensor(axes)[:, None, None] for axes in ([1, 0, 1], [0, 1, 0]))
    outward = (hips - hips.flip(2)).mean(-1, keepdim=True)
    steps = strength * level * (0.05 * chance.normal(3, 2, 1) + outward * chance.uniform(-0.1, 0.8, 1, 1, 1))
    wander = _wandering(chance, times)
    standing = (hips[:, 1:2].mean(2, keepdim=True) / 0.4 - 1.2).clamp(0, 1)
    sink = strength * (chance.uniform(0, 0.2, 1, 1, 1) + 0.025 * wander[:, 1:2]).clamp(min=0)
    shift = 0.025 * strength * level * wander - up * standing * (sink + 0.4 * _length(steps).amax(2, keepdim=True))

    thigh, shank = _length(knees - hips), _length(ankles - knees)
    bend = knees - (hips + ankles) / 2 + 0.25 * (toes - ankles) * strength + 0.02 * strength * chance.normal(3, 2, 1)
    bend = _square_to(bend, normalize(ankles - hips, dim=1))
    line = ankles + steps - hips - shift
    aim, span = normalize(line, dim=1), torch.minimum(_length(line).clamp(min=0.1), 0.9999 * (thigh + shank))
    aside = normalize(_square_to(bend, aim), dim=1)

    moved = points + shift
    moved[:, :, both("knee")] = middle_joint(hips + shift, aim, aside, span, thigh, shank)
    moved[:, :, both("ankle")] = hips + shift + span * aim
    swivel = up * strength * 0.2 * chance.normal(1, 2, 1)
    for part in ("foot", "heel"):
        moved[:, :, both(part)] = moved[:, :, both("ankle")] + _turned(points[:, :, both(part)] - ankles, swivel)
    return torch.where(strength > 0, moved, points)


def _length(vectors: Tensor) -> Tensor:
    return vectors.square().sum(1, keepdim=True).sqrt()


def _square_to(vectors: Tensor, axis: Tensor) -> Tensor:
    return vectors - (vectors * axis).sum(1, keepdim=True) * axis
