"""A pretrained multilingual transformer, adapted to the field by layers of our own on top of it."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from taolu.generator.encoders import SHARED
from taolu.nn.downloaded import language_model

_NAME = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
_WIDTH, _MOST_TOKENS, _BATCH, _HEADS = 384, 64, 64, 4


@cache
def _language_model() -> tuple[Any, Any]:
    return language_model(_NAME, _REVISION)


@torch.no_grad()
def read_words(texts: Sequence[str]) -> Tensor:
    """(texts, tokens, 384) from the frozen transformer, in float16, and 0 past each text's end."""
    tokenizer, model = _language_model()
    words = torch.zeros(len(texts), _MOST_TOKENS, _WIDTH, dtype=torch.float16)
    for rows in torch.tensor([len(text) for text in texts]).argsort().split(_BATCH):
        options = {"padding": True, "truncation": True, "max_length": _MOST_TOKENS, "split_special_tokens": True}
        tokens = tokenizer([texts[row] for row in rows], return_tensors="pt", **options)
        states = model(**tokens).last_hidden_state * tokens["attention_mask"][..., None]
        words[rows, : states.shape[1]] = states.half()
    return words


class TextEncoder(nn.Module):
    """Attention picks out the field's terms, and they are added to what the whole sentence says."""

    def __init__(self) -> None:
        super().__init__()
        self.terms = nn.Linear(_WIDTH, SHARED + _HEADS)
        self.whole = nn.Linear(_WIDTH, SHARED)

    def forward(self, words: Tensor) -> Tensor:
        """(texts, SHARED) from what `read_words` gives."""
        words, is_word = words.float(), words.any(-1, keepdim=True)
        values, logits = self.terms(words).split([SHARED, _HEADS], -1)
        weights = logits.masked_fill(~is_word, -1e4).softmax(1)
        terms = (weights[..., None] * functional.silu(values).unflatten(-1, (_HEADS, -1))).sum(1).flatten(1)
        return functional.layer_norm(terms + self.whole(words.sum(1) / is_word.sum(1).clamp(min=1)), [SHARED])
