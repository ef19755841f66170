"""Convolution over time, for each phase and for the whole clip (equations 15 to 18)."""

import torch
from torch import Tensor, nn

from taolu.recognizer.systems.realtime.phases import Phases, mean_weights

_PHASE_TAPS = (2, 3, 2)
_GLOBAL_REACH = torch.tensor([-5, 0, 5])


def _taps(features: Tensor, shifts: Tensor, rows: Tensor | slice = slice(None)) -> Tensor:
    """(rows, taps × width): what lies these (..., taps) shifts from each frame. A clip's ends are held."""
    clips, frames, _ = features.shape
    at = (torch.arange(frames)[:, None] + shifts).clamp(0, frames - 1) + frames * torch.arange(clips)[:, None, None]
    at = at.flatten(0, 1)[rows]
    return features.flatten(0, 1).index_select(0, at.flatten()).view(len(at), -1)


class GlobalConvolution(nn.Module):
    def __init__(self, width: int, out: int) -> None:
        super().__init__()
        self.weigh = nn.Linear(len(_GLOBAL_REACH) * width, out)

    def forward(self, features: Tensor) -> Tensor:
        return self.weigh(_taps(features, _GLOBAL_REACH)).relu().unflatten(0, features.shape[:2])


class PhaseConvolution(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.kernels = nn.ModuleList(nn.Linear(taps * width, width) for taps in _PHASE_TAPS)
        self.attend = nn.Sequential(nn.Linear(width, 16), nn.Tanh(), nn.Linear(16, 1, bias=False))

    def convolved(self, features: Tensor, phases: Phases) -> Tensor:
        rows = [(phases.numbers.flatten() == phase).nonzero()[:, 0] for phase in range(len(self.kernels))]
        parts = [
            kernel(_taps(features, -phases.dilations[..., None] * torch.arange(taps), own))
            for kernel, taps, own in zip(self.kernels, _PHASE_TAPS, rows, strict=True)
        ]
        return torch.cat(parts).relu().index_select(0, torch.cat(rows).argsort()).view(features.shape)

    def forward(self, features: Tensor, phases: Phases) -> Tensor:
        """Frames, so weighted that their mean is the attention's sum of the phases' means."""
        features, means = self.convolved(features, phases), mean_weights(phases.numbers)
        attention = self.attend(means @ features).softmax(1)
        return features * (features.shape[1] * means.mT @ attention)
