"""Seeded random tensors for a batch of windows."""

import torch
from torch import Tensor


class Chance:
    """Draws one value, or one array, for each window of a batch."""

    def __init__(self, seed: int, windows: int, device: torch.device) -> None:
        self.generator = torch.Generator(device).manual_seed(seed)
        self.windows = windows
        self.device = device

    def uniform(self, low: float, high: float, *shape: int) -> Tensor:
        return low + (high - low) * torch.rand(self.windows, *shape, generator=self.generator, device=self.device)

    def normal(self, *shape: int) -> Tensor:
        return torch.randn(self.windows, *shape, generator=self.generator, device=self.device)

    def happens(self, probability: float | Tensor, *shape: int) -> Tensor:
        return self.uniform(0, 1, *shape) < probability

    def pick(self, weights: Tensor | list[float], *shape: int) -> Tensor:
        """Indices, each as likely as its weight."""
        bounds = torch.as_tensor(weights, device=self.device).cumsum(0)
        return torch.searchsorted(bounds, self.uniform(0, 1, *shape) * bounds[-1]).clamp(max=len(bounds) - 1)

    def drift(self, frames_to_forget: Tensor, frames: int, *shape: int) -> Tensor:
        """(windows, *shape, frames) unit-variance noise that forgets its past."""
        keep = torch.exp(-1 / frames_to_forget)[:, None, None]
        steps = torch.arange(frames, device=self.device)
        age = steps - steps[:, None]
        fresh = torch.where(steps[:, None] == 0, 1, (1 - keep**2).sqrt())
        memory = torch.exp((age.clamp(min=0) * keep.log()).clamp(min=-20)) * fresh * (age >= 0)
        noise = self.normal(*shape, frames)
        return (noise.view(self.windows, -1, frames) @ memory).view_as(noise)
