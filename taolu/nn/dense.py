"""Products with a matrix of weights that are faster where a network only answers."""

import torch
from torch import Tensor, nn
from torch.nn import functional

_LEAST_WORK = 2_000_000  # multiplications, below which setting up costs more than is gained


def linear(features: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    """As `functional.linear`, but for rounding.

    Torch gives products to MKL and convolutions to oneDNN, which on AMD's processors is more than twice as fast.
    """
    if not _only_answers(features) or features.numel() * len(weight) < _LEAST_WORK:
        return functional.linear(features, weight, bias)
    picture = features.reshape(1, 1, -1, weight.shape[1]).permute(0, 3, 1, 2)
    mixed = torch.mkldnn_convolution(picture, weight[..., None, None], bias, [0, 0], [1, 1], [1, 1], 1)
    return mixed[0, :, 0].mT.reshape(*features.shape[:-1], len(weight))


class Dense(nn.Linear):
    def forward(self, features: Tensor) -> Tensor:
        return linear(features, self.weight, self.bias)


def _only_answers(features: Tensor) -> bool:
    return (
        features.is_cpu
        and not (torch.is_grad_enabled() or torch.is_autocast_enabled("cpu") or torch.compiler.is_compiling())
        and torch.backends.mkldnn.is_available()
    )
