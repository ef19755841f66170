"""Split a clip into preparation, execution and recovery, with no labels (equations 12 to 14)."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

PHASES = 3
SHORTEST, WIDEST = 3, 6  # frames of a phase, and between a convolution's taps


class Phases(NamedTuple):
    """(clips, frames): each frame's phase, and that phase's dilation."""

    numbers: Tensor
    dilations: Tensor


def amplitudes_of(steps: Tensor) -> Tensor:
    return steps.flatten(2).norm(dim=-1)


def coordination_of(steps: Tensor) -> Tensor:
    return (steps - steps.mean(2, keepdim=True)).norm(dim=-1).mean(2)


def boundaries_of(descriptors: Tensor) -> Tensor:
    """(clips, 2) the cuts that leave (clips, frames, any) descriptors nearest their phases' means. All are tried."""
    frames = descriptors.shape[1]
    sums = functional.pad(descriptors.cumsum(1), (0, 0, 1, 0)).mT.contiguous()
    lengths = torch.arange(frames + 1) - torch.arange(frames + 1)[:, None]
    # The residual is least where the means explain most.
    explained = (sums[:, :, None] - sums[..., None]).square().sum(1) / lengths
    explained = explained.masked_fill(lengths < SHORTEST, -torch.inf)
    best = (explained[:, 0, :, None] + explained + explained[:, None, :, -1]).flatten(1).argmax(1)
    return torch.stack([best // (frames + 1), best % (frames + 1)], 1)


def phases_of(steps: Tensor) -> Phases:
    """From (clips, frames, joints, 3) metres moved in each frame."""
    amplitudes = amplitudes_of(steps)
    descriptors = torch.stack([amplitudes, coordination_of(steps)], 1)
    cuts = boundaries_of(functional.layer_norm(descriptors, descriptors.shape[-1:], eps=1e-9).mT)
    numbers = (torch.arange(steps.shape[1])[:, None] >= cuts[:, None]).sum(-1)
    means = (mean_weights(numbers) @ amplitudes[..., None])[..., 0]
    dilations = (amplitudes.amax(1, keepdim=True) / means.clamp(min=1e-6)).long().clamp(1, WIDEST)
    return Phases(numbers, dilations.gather(1, numbers))


def mean_weights(numbers: Tensor) -> Tensor:
    """(clips, PHASES, frames), which average the frames of each phase."""
    return functional.normalize(functional.one_hot(numbers, PHASES).mT.float(), p=1, dim=-1)
