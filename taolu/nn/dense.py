"""A linear layer that is faster where a network only answers."""

import torch
from torch import Tensor, nn

_LEAST_WORK = 2_000_000  # multiplications, below which setting up costs more than is gained


class Dense(nn.Linear):
    """The same weights and answers as `nn.Linear`, but for rounding.

    Torch gives products to MKL and convolutions to oneDNN, which on AMD's processors is more than twice as fast.
    """

    def forward(self, features: Tensor) -> Tensor:
        if not self._only_answers(features) or features.numel() * self.out_features < _LEAST_WORK:
            return super().forward(features)
        picture = features.reshape(1, 1, -1, self.in_features).permute(0, 3, 1, 2)
        mixed = torch.mkldnn_convolution(picture, self.weight[..., None, None], self.bias, [0, 0], [1, 1], [1, 1], 1)
        return mixed[0, :, 0].mT.reshape(*features.shape[:-1], self.out_features)

    def _only_answers(self, features: Tensor) -> bool:
        return (
            features.is_cpu
            and not (torch.is_grad_enabled() or torch.is_autocast_enabled("cpu") or torch.compiler.is_compiling())
            and torch.backends.mkldnn.is_available()
        )
