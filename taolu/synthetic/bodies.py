"""Give captured motion other bodies. Points are (windows, 3, 25, frames)."""

import torch
from torch import Tensor

from taolu.motion.skeleton import INDEX, MIRROR, PARENTS, POINTS, both, indices
from taolu.synthetic.chance import Chance

BODY = POINTS[:25]  # the hands are left out: they move no joint
TWIN = MIRROR[: len(BODY)]
_ARMS = both("elbow", "wrist")


def below(root: int) -> list[int]:
    return [root, *(point for child in range(len(BODY)) if PARENTS[child] == root for point in below(child))]


def _reach_matrix() -> Tensor:
    """[point, bone] is 1 where the bone lies between the pelvis and the point."""
    reach = torch.zeros(len(BODY), len(BODY))
    for bone in range(len(BODY)):
        reach[below(bone), bone] = 1
    return reach


_REACH = _reach_matrix()


def mean_length(points: Tensor, a: str, b: str) -> Tensor:
    return (points[:, :, INDEX[a]] - points[:, :, INDEX[b]]).square().sum(1).mean(-1).sqrt()


def mirror(points: Tensor) -> Tensor:
    """Reflect in X and exchange left and right; works for any (..., 3, 25, frames)."""
    return points[..., TWIN, :] * points.new_tensor([-1, 1, 1])[:, None, None]


def reshape_body(chance: Chance, points: Tensor) -> Tensor:
    """Vary proportions and where each rig puts its joints. Leg length and the feet's path stay as they were.

    Every change moves points along a line between two others, so that all of them make one matrix.
    """
    identity = torch.eye(len(BODY), device=points.device)
    reach = _REACH.to(points.device)
    body = identity.repeat(chance.windows, 1, 1)

    def shift(moved: list[int], toward: str, away: str, amount: Tensor) -> None:
        body[:, moved] += amount[:, None, None] * (identity[INDEX[toward]] - identity[INDEX[away]])

    def resize(bones: list[int], factor: Tensor) -> None:
        for bone in bones:
            line = identity[bone] - identity[PARENTS[bone]]
            body.add_((factor - 1)[:, None, None] * reach[:, bone, None] * line)

    def set_length(part: str, parent: str, metres: Tensor) -> None:
        resize(both(part), metres / mean_length(points, f"left_{part}", f"left_{parent}"))

    def set_width(part: str, metres: Tensor) -> None:
        left, right = f"left_{part}", f"right_{part}"
        extra = (metres / mean_length(points, left, right) - 1) / 2
        shift(below(INDEX[left]), left, right, extra)
        shift(below(INDEX[right]), right, left, extra)

    thigh, arm = 0.42 + 0.02 * chance.normal(), 1 + 0.055 * chance.normal()
    set_length("knee", "hip", thigh)
    set_length("ankle", "knee", 0.83 - thigh)
    set_length("elbow", "shoulder", arm * (0.275 + 0.014 * chance.normal()))
    set_length("wrist", "elbow", arm * (0.245 + 0.012 * chance.normal()))
    set_width("hip", 0.195 + 0.03 * chance.normal().clamp(-2, 3))
    set_width("shoulder", 0.335 + 0.04 * chance.normal().clamp(-2.5, 2.5))
    trunk = (0.53 + 0.04 * chance.normal()) / (4 * mean_length(points, "spine2", "spine3"))
    resize(indices("spine1", "spine2", "spine3", "neck") + both("collar"), trunk)
    resize(both("foot", "heel"), 1 + 0.12 * chance.normal())
    resize(indices("head"), chance.uniform(0.5, 1.5))
    shift(indices("head"), "nose", "head", chance.uniform(-0.5, 0.3))
    shift(indices("nose"), "head", "neck", 0.15 * chance.normal())
    shift(both("shoulder") + _ARMS, "neck", "spine3", 0.15 * chance.normal())
    body += (identity - body)[:, both("ankle")].mean(1, keepdim=True)
    return body[:, None] @ points
