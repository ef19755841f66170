"""Teach the encoder to name techniques, to know a real movement again however it is seen, and to forget no limb."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from taolu.recognizer.clips import Clips
from taolu.recognizer.encoder import EMBEDDING, POSE_FEATURES, WIDTH, Encoder, pose_features
from taolu.recognizer.material import Material
from taolu.recognizer.noise import retimed, varied
from taolu.synthetic.chance import Chance

_TEMPERATURE = 0.12
_POSED, _REAL = 160, 24  # in a batch; each real stretch is there twice, and twice mirrored


class Pupil(nn.Module):
    """The encoder, with the layers that only pretraining needs."""

    def __init__(self, material: Material) -> None:
        super().__init__()
        self.material, self.encoder = material, Encoder()
        self.classes = nn.Parameter(0.05 * torch.randn(2 * int(material.kinds.max()) + 2, EMBEDDING))
        self.identity = nn.Linear(2 * WIDTH, EMBEDDING)
        self.poses = nn.Linear(WIDTH, POSE_FEATURES)

    def losses(self, seed: int) -> dict[str, Tensor]:
        posed, few, many, everyone = (
            Chance(4 * seed + number, size, torch.device("cpu"))
            for number, size in enumerate((_POSED, _REAL, 4 * _REAL, _POSED + 4 * _REAL))
        )
        techniques, classes = self.material.techniques(posed)
        rows, starts, ends = (values.repeat(4) for values in self.material.stretches(few, self.material.weights))
        names = torch.arange(4 * _REAL) % (2 * _REAL)
        real = self.material.real.cut_loosely(rows, many, starts, ends).mirrored(names >= _REAL)
        true = retimed(Clips(*map(torch.cat, zip(techniques, real, strict=True))), everyone)
        encoded = self.encoder(varied(true, everyone, 1.2))

        logits = encoded.embedding[:_POSED] @ functional.normalize(self.classes).T / _TEMPERATURE
        identities = functional.normalize(self.identity(encoded.pooled[_POSED:]))
        likeness = (identities @ identities.T / _TEMPERATURE).fill_diagonal_(-1e4)
        # Adding how common each class is keeps that out of the embedding, where it would draw in doubtful clips.
        naming = functional.cross_entropy(logits + self.material.kinds.bincount().log().repeat_interleave(2), classes)
        knowing = functional.cross_entropy(likeness, torch.arange(4 * _REAL).roll(2 * _REAL))
        poses = functional.l1_loss(self.poses(encoded.tokens), pose_features(true.bones[:, ::2]))
        return {"loss": naming + 0.5 * knowing + 2 * poses, "named": (logits.argmax(1) == classes).float().mean()}
