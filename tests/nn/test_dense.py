import pytest
import torch
from torch.nn import functional

from taolu.nn.dense import Dense


@pytest.mark.parametrize("shape", [(500, 96), (7, 41, 96), (3, 5, 40, 96), (2, 96)])
@pytest.mark.parametrize("bias", [True, False])
def test_it_answers_as_a_linear_layer(shape, bias):
    torch.manual_seed(0)
    layer = Dense(96, 130, bias=bias)
    features = torch.randn(shape[::-1]).permute(*reversed(range(len(shape))))  # not contiguous
    with torch.inference_mode():
        torch.testing.assert_close(layer(features), functional.linear(features, layer.weight, layer.bias))
