"""Turn a window of damaged points into what the network reads. Points are (windows, 3, 25, frames)."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from taolu.motion.skeleton import PARENTS, SIDES, TRUNK_CORNERS, indices
from taolu.synthetic.bodies import BODY, TWIN

# The bones that tell a body's size: their ends, standard length, and how far each can be trusted.
_RULERS = [
    (indices(f"{side}_{a}", f"{side}_{b}"), metres, trust)
    for side in SIDES
    for a, b, metres, trust in [
        ("shoulder", "hip", 0.49, 4.0),
        ("hip", "knee", 0.42, 1.0),
        ("knee", "ankle", 0.41, 1.5),
        ("shoulder", "elbow", 0.28, 0.3),
        ("elbow", "wrist", 0.25, 0.1),
    ]
]
RULER_ENDS = [list(ends) for ends in zip(*(ruler[0] for ruler in _RULERS), strict=True)]
FEATURES = 10 * len(BODY) + 8


def _nearness() -> Tensor:
    """[point, point] falls steeply with the number of bones between them."""
    lines: list[set[int]] = []
    for point in range(len(BODY)):
        lines.append({point} | (lines[PARENTS[point]] if point else set()))
    return torch.tensor([[0.01 ** len(a ^ b) for b in lines] for a in lines]).fill_diagonal_(1e6)


_NEARNESS = _nearness()


class Framed(NamedTuple):
    """A window with its gaps bridged, moved to the origin and brought to the standard size.

    Attributes:
        points: (input - origin) / size.
        centre: (windows, 3, 1, frames) the trunk's smoothed path, in the same units.
        origin: (windows, 3, 1, 1)
        size: (windows, 1, 1, 1)
    """

    points: Tensor
    centre: Tensor
    origin: Tensor
    size: Tensor


def norm(vectors: Tensor) -> Tensor:
    """Lengths along axis 1, with a gradient at 0."""
    return (vectors.square().sum(1) + 1e-8).sqrt()


def shifted(values: Tensor, frames: int) -> Tensor:
    """The values `frames` later, repeating the ends."""
    ends = (*values.shape[:-1], abs(frames))
    if frames > 0:
        return torch.cat([values[..., frames:], values[..., -1:].expand(ends)], -1)
    return torch.cat([values[..., :1].expand(ends), values[..., :frames]], -1)


def bridge_gaps(points: Tensor, seen: Tensor) -> Tensor:
    """Straight lines across gaps, and the nearest seen value at the ends."""
    frames = points.shape[-1]
    steps = torch.arange(frames, device=points.device)
    before, after = torch.where(seen, steps, -1), torch.where(seen, steps, frames)
    for power in range((frames - 1).bit_length()):  # ONNX has no cumulative maximum
        before, after = before.maximum(shifted(before, -(2**power))), after.minimum(shifted(after, 2**power))
    before, after = torch.where(before < 0, after, before), torch.where(after == frames, before, after)
    share = (steps - before) / (after - before).clamp(min=1)
    start, end = (points.gather(-1, at.clamp(0, frames - 1)[:, None].expand_as(points)) for at in (before, after))
    return torch.lerp(start, end, share[:, None])


def frame_window(points: Tensor, scores: Tensor) -> Framed:
    seen = scores > 0
    ever = seen.any(-1)[:, None, :, None]
    weights = ever * 1e-4
    weights[:, :, TRUNK_CORNERS] *= 1e4
    centre = (bridge_gaps(points, seen) * weights).sum(2) / weights.sum(2).clamp(min=1e-9)
    centre = functional.pad(centre, (4, 4), "replicate").unfold(-1, 5, 1).sort(-1).values[..., 2]
    centre = (centre.unfold(-1, 5, 1) @ centre.new_tensor([1, 2, 3, 2, 1]) / 9)[:, :, None]

    a, b = RULER_ENDS
    metres, trust = (points.new_tensor([ruler[column] for ruler in _RULERS])[:, None] for column in (1, 2))
    trust = trust * (seen[:, a] & seen[:, b])
    found = (norm(points[:, :, a] - points[:, :, b]) * trust).sum((1, 2))
    size = ((found + 1e-6) / ((metres * trust).sum((1, 2)) + 1e-6))[:, None, None, None]
    origin = centre.mean(-1, keepdim=True)
    # A lost limb travels with the trunk, and a point that is never seen starts from its nearest seen neighbours.
    stand_ins = functional.normalize(_NEARNESS.to(points.device) * ever.mT, p=1, dim=-1, eps=1e-30)
    points = centre + stand_ins @ bridge_gaps(points - centre, seen)
    return Framed((points - origin) / size, (centre - origin) / size, origin, size)


def describe(points: Tensor, centre: Tensor, scores: Tensor, fps: Tensor, is_3d: Tensor) -> Tensor:
    """(windows, frames, FEATURES) of a framed window."""
    pose = points - centre
    never = (scores.amax(-1, keepdim=True) == 0).float()
    before, after = shifted(pose, -1), shifted(pose, 1)
    pace = fps[:, None, None, None] / 30
    step = (after - before) * pace
    jolt = norm(before + after - 2 * pose)
    crossing = norm(pose - before) - norm(pose - before[:, :, TWIN])
    travel = (shifted(centre, 1) - shifted(centre, -1)) * pace
    conditions = torch.stack([2 * is_3d - 1.0, 3 * (fps / 36).log()], 1)[..., None].expand(-1, -1, pose.shape[-1])
    columns = [
        4 * pose.flatten(1, 2),
        (8 * step / (1 + 2 * step.abs())).flatten(1, 2),
        2 * jolt / (jolt + 0.08),
        1 + torch.tanh(6 * crossing),
        2 * (1 - scores) - 2 * never,
        never.expand_as(scores),
        2 * torch.tanh(centre[:, :, 0]),
        20 * travel[:, :, 0],
        conditions,
    ]
    return torch.cat(columns, 1).mT
