"""Least squares in closed form, which learns from a handful of examples at once."""

import torch
from torch import Tensor, nn

from taolu.nn.dense import linear


class Ridge(nn.Module):
    """A linear layer that is solved for, and that gradient steps leave alone."""

    weight: Tensor
    centre: Tensor
    bias: Tensor

    def __init__(self, features: int, outputs: int) -> None:
        super().__init__()
        for name, shape in {"weight": (features, outputs), "centre": (features,), "bias": (outputs,)}.items():
            self.register_buffer(name, torch.zeros(shape))

    def forward(self, features: Tensor) -> Tensor:
        return (features - self.centre) @ self.weight + self.bias

    def solve(self, features: Tensor, targets: Tensor, weights: Tensor, stiffness: float) -> None:
        self.centre, self.bias = (weights @ values / weights.sum() for values in (features, targets))
        roots = weights.sqrt()[:, None]
        self.weight = solved(roots * (features - self.centre), roots * (targets - self.bias), stiffness)


@torch.no_grad()
def solved(features: Tensor, targets: Tensor, stiffness: float) -> Tensor:
    """Through whichever of the two Gram matrices is smaller."""
    few = len(features) < features.shape[1]
    rows = features if few else features.T.contiguous()
    gram = linear(rows, rows).double()
    gram.diagonal().add_(stiffness)
    answer = torch.linalg.solve(gram, (targets if few else features.T @ targets).double()).float()
    return features.T @ answer if few else answer
