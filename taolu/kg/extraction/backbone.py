"""The pretrained language model. It is frozen, and gives each word a vector from each of a few layers."""

from collections.abc import Iterator

import torch
from torch import Tensor

from taolu.kg.extraction.words import Word
from taolu.nn.downloaded import language_model
from taolu.nn.precision import best_device, fast_dtype

_BATCH = 32
_MOST_TOKENS = 512


class Backbone:
    """`name` is a model on the Hugging Face hub, or a folder. Layers above the last of `layers` are not loaded."""

    def __init__(self, name: str, layers: list[int], revision: str) -> None:
        self.layers, self.device = layers, best_device()
        options = {"num_hidden_layers": max(layers), "add_pooling_layer": False, "dtype": fast_dtype(self.device)}
        self.tokenizer, model = language_model(name, revision, ", or --backbone with a folder that holds it", **options)
        self.model = model.to(self.device)

    def vectors(self, sentences: list[list[Word]]) -> list[Tensor]:
        """For each sentence (1 + words, layers, width) in bfloat16. The first row stands for the whole sentence."""
        found: dict[int, Tensor] = {}
        order = sorted(range(len(sentences)), key=lambda number: len(sentences[number]))
        for start in range(0, len(order), _BATCH):
            batch = order[start : start + _BATCH]
            found.update(zip(batch, self._batch([sentences[number] for number in batch]), strict=True))
        return [found[number] for number in range(len(sentences))]

    @torch.no_grad()
    def _batch(self, sentences: list[list[Word]]) -> Iterator[Tensor]:
        texts, spans = zip(*map(_plain_text, sentences), strict=True)
        tokens = self.tokenizer(
            list(texts),
            padding=True,
            truncation=True,
            max_length=_MOST_TOKENS,
            split_special_tokens=True,
            return_offsets_mapping=True,
            return_tensors="pt",
        )
        offsets = tokens.pop("offset_mapping")
        states = self.model(**tokens.to(self.device), output_hidden_states=True).hidden_states
        chosen = torch.stack([states[layer] for layer in self.layers], 2).cpu()
        for own, pieces, words in zip(chosen, offsets, spans, strict=True):
            inside = (pieces[:, 0] < words[:, 1:]) & (pieces[:, 1] > words[:, :1])
            shares = torch.cat([pieces[None, :, 1] > 0, inside]).to(own.dtype)
            pooled = shares / shares.sum(1, keepdim=True).clamp(min=1) @ own.flatten(1)
            yield torch.layer_norm(pooled.unflatten(1, own.shape[1:]), own.shape[-1:]).bfloat16()


def _plain_text(words: list[Word]) -> tuple[str, Tensor]:
    text, spans, end = "", [], 0
    for word in words:
        text += " " * (word.start > end) + word.plain
        spans.append((len(text) - len(word.plain), len(text)))
        end = word.end
    return text, torch.tensor(spans).reshape(-1, 2)
