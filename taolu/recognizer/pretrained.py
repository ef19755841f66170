"""The shipped file: the encoder, what it makes of everyday movement, and what it makes of the graph's techniques."""

from functools import cache
from pathlib import Path

import torch
from torch import nn

from taolu.nn.model_file import from_bytes, load_model
from taolu.recognizer.encoder import DETAIL, GIST, Encoder

SHIPPED_ENCODER = Path(__file__).with_name("encoder.safetensors")
EVERYDAY_KINDS = 768


class Pretrained(nn.Module):
    """Attributes:
    everyday: (EVERYDAY_KINDS, DETAIL) the middles of clusters of movement that is no technique.
    practice: from a gist to the logit that it shows martial practice.
    """

    everyday: torch.Tensor

    def __init__(self) -> None:
        super().__init__()
        self.encoder = Encoder()
        self.register_buffer("everyday", torch.zeros(EVERYDAY_KINDS, DETAIL))
        self.practice = nn.Sequential(nn.Dropout(0.1), nn.Linear(GIST, 192), nn.SiLU(), nn.Linear(192, 1))


@cache
def pretrained(path: Path = SHIPPED_ENCODER) -> Pretrained:
    with torch.random.fork_rng():
        network = Pretrained()
    network.load_state_dict(from_bytes(load_model(path, "encoder")[0]))
    return network.eval().requires_grad_(False)
