"""Reduce real motion to what the graph could have said of it. Points are (windows, 3, 25, frames)."""

import torch
from torch import Tensor
from torch.nn import functional

from taolu.generator.features import norm
from taolu.generator.limbs import shape_of, with_limbs_moved
from taolu.motion.skeleton import LIMB_JOINTS
from taolu.synthetic.camera import trunk_centre
from taolu.synthetic.chance import Chance

_REACHES = (4, 7, 11)  # frames on each side within which a key pose is the slowest


def pace_of(vectors: Tensor) -> Tensor:
    """(windows, frames) of (windows, 3, any, frames)."""
    pace = norm(torch.gradient(vectors, dim=-1)[0]).sum(1, keepdim=True)
    return functional.avg_pool1d(pace, 3, 1, 1, count_include_pad=False)[:, 0]


def slowest(pace: Tensor, reach: int) -> Tensor:
    return pace <= -functional.max_pool1d(-pace[:, None], 2 * reach + 1, 1, reach)[:, 0]


def at_frames(values: Tensor, frames: Tensor) -> Tensor:
    """(windows, a, b, moments) of (windows, a, b, frames), for (windows, moments) whole frames."""
    return values.gather(-1, frames[:, None, None].expand(*values.shape[:3], -1))


def as_plan(chance: Chance, points: Tensor) -> tuple[Tensor, Tensor]:
    """As the poser would move between the motion's slowest moments, and (windows, frames) which those are.

    All of the body starts and stops together, and mostly the arms take the shortest way.
    """
    pace = pace_of(points[:, :, LIMB_JOINTS] - 0.5 * trunk_centre(points))
    steps, windows = torch.arange(pace.shape[1], device=pace.device), torch.arange(len(pace), device=pace.device)
    is_key = torch.stack([slowest(pace, reach) for reach in _REACHES])[chance.pick([1.0] * len(_REACHES)), windows]
    is_key[:, [0, -1]] = True
    before = torch.where(is_key, steps, 0).cummax(1).values
    after = torch.where(is_key, steps, steps[-1]).flip(1).cummin(1).values.flip(1)
    share = (steps - before) / (after - before).clamp(min=1)
    eased = share**3 * (10 - 15 * share + 6 * share**2)

    way = functional.pad((pace[:, 1:] + pace[:, :-1] + 1e-3).cumsum(1), (1, 0))
    wanted = torch.lerp(way.gather(1, before), way.gather(1, after), eased)
    late = torch.searchsorted(way, wanted).clamp(1, len(steps) - 1)
    rest = ((way.gather(1, late) - wanted) / (way.gather(1, late) - way.gather(1, late - 1))).clamp(0, 1)
    plan = torch.lerp(at_frames(points, late), at_frames(points, late - 1), rest[:, None, None])

    shape = shape_of(points)
    bones = torch.cat([shape[:, :, :2], shape[:, :, 4:6] - shape[:, :, :2]], 2)
    lengths = norm(bones)[:, None]
    bones = torch.lerp(at_frames(bones, before), at_frames(bones, after), eased[:, None, None])
    upper, lower = (functional.normalize(bones, dim=1) * lengths).chunk(2, 2)
    change = torch.zeros_like(shape[:, :, :8])
    change[:, :, [0, 1, 4, 5]] = torch.cat([upper, upper + lower], 2) - shape_of(plan)[:, :, [0, 1, 4, 5]]
    return with_limbs_moved(plan, change * chance.happens(0.6, 1, 1, 1)), is_key
