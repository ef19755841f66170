"""Cross-modal attention: each moment weighs whichever of motion, video and text it has."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from taolu.generator.encoders import SHARED

_HEADS = 4


class Fusion(nn.Module):
    def __init__(self, width: int, attends: bool = True) -> None:
        super().__init__()
        self.attends = attends
        self.query = nn.Linear(width, SHARED)
        self.by_knowledge = nn.Linear(SHARED, SHARED)
        self.modalities = nn.ModuleDict({name: nn.Linear(SHARED, 2 * SHARED) for name in ("motion", "video", "text")})
        self.merge = nn.Linear(SHARED, width, bias=False)
        nn.init.zeros_(self.merge.weight)

    def forward(self, tokens: Tensor, given: dict[str, Tensor], meaning: Tensor | None) -> Tensor:
        """What to add to the tokens. Each of `given` is (windows, tokens or 1, SHARED), and 0 where it is absent."""
        shape = (*tokens.shape[:2], -1)
        present = torch.stack([values.any(-1, keepdim=True).expand(shape) for values in given.values()])[..., None]
        read = torch.stack([self.modalities[name](values).expand(shape) for name, values in given.items()])
        keys, values = read.unflatten(-1, (2, _HEADS, -1)).unbind(-3)
        logits = torch.zeros_like(keys[..., :1])
        if self.attends and len(given) > 1:
            query = self.query(functional.layer_norm(tokens, tokens.shape[-1:]))
            query = query if meaning is None else query + self.by_knowledge(meaning)[:, None]
            logits = (keys * query.unflatten(-1, (_HEADS, -1))).sum(-1, keepdim=True) * keys.shape[-1] ** -0.5
        weights = logits.masked_fill(~present, -1e4).softmax(0) * present
        return self.merge((weights * functional.silu(values)).sum(0).flatten(2))
