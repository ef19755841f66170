"""Muon for many small matrices."""

from collections import defaultdict
from collections.abc import Iterable

import torch
from torch import Tensor

from taolu.nn.precision import fast_dtype


class Muon(torch.optim.Optimizer):
    """Momentum whose update is made nearly orthogonal (Jordan et al., 2024), scaled to take AdamW's learning rate.

    Unlike `torch.optim.Muon` it handles matrices of one shape together, and does not force bfloat16
    on processors that would have to emulate it.
    """

    def __init__(self, matrices: Iterable[Tensor], lr: float, weight_decay: float, momentum: float = 0.93) -> None:
        by_shape = defaultdict(list)
        for matrix in matrices:
            by_shape[matrix.shape].append(matrix)
        groups = [{"params": alike} for alike in by_shape.values()]
        super().__init__(groups, {"lr": lr, "weight_decay": weight_decay, "momentum": momentum})

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        for group in self.param_groups:
            matrices, momentum = [each for each in group["params"] if each.grad is not None], group["momentum"]
            if not matrices:
                continue
            updates = torch.empty(
                len(matrices), *matrices[0].shape, dtype=fast_dtype(matrices[0].device), device=matrices[0].device
            )
            for matrix, update in zip(matrices, updates, strict=True):
                state = self.state[matrix]
                if not state:
                    state["velocity"] = torch.zeros_like(matrix)
                update.copy_(matrix.grad.lerp(state["velocity"].lerp_(matrix.grad, 1 - momentum), momentum))
            for matrix, update in zip(matrices, _orthogonal(updates), strict=True):
                matrix.mul_(1 - group["lr"] * group["weight_decay"])
                matrix.add_(update, alpha=-group["lr"] * 0.2 * max(matrix.shape) ** 0.5)


def _orthogonal(updates: Tensor) -> Tensor:
    if updates.shape[1] > updates.shape[2]:
        return _orthogonal(updates.mT.contiguous()).mT
    updates = updates / (updates.norm(dim=(1, 2), keepdim=True) + 1e-12)
    for _ in range(5):
        gram = updates @ updates.mT
        updates = torch.baddbmm(
            updates, torch.baddbmm(gram, gram, gram, beta=-4.775, alpha=2.0315), updates, beta=3.4445
        )
    return updates
