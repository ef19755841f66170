"""Teach the encoder that two performances of one thing are alike, and that its mirror image is something else."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from taolu.ontology.compiler import Compiler
from taolu.ontology.key_poses import Step
from taolu.recognizer.clips import Clips, Reel
from taolu.recognizer.encoder import POSE_FEATURES, WIDTH, Encoder, pose_features
from taolu.recognizer.exemplars import definition_of, performed
from taolu.recognizer.noise import borrowing, varied
from taolu.recognizer.takes import Span, take_of
from taolu.synthetic.chance import Chance
from taolu.synthetic.renditions import Essence, made_up
from taolu.synthetic.windows import Clip

_TEMPERATURE = 0.12
_RENDITIONS, _MADE_UP_RENDITIONS = 36, 8
_MOST_STEPS = 12  # more make a routine
_CPU = torch.device("cpu")


class Material:
    """Stretches of real motion, and renditions of the graph's techniques and of twice as many made-up ones."""

    def __init__(self, clips: Sequence[Clip], compiler: Compiler, seed: int, renditions: int = _RENDITIONS) -> None:
        self.real = Reel([take_of(clip.points, clip.fps).whole for clip in clips])
        self._weights = torch.tensor([clip.weight for clip in clips], dtype=torch.float32)
        rng = np.random.default_rng(seed)
        defined = [
            definition_of(compiler, name) for name in compiler.entries if compiler.outgoing(name, "has_key_pose")
        ]
        kinds = [(list(steps), essence) for steps, essence in dict.fromkeys(defined) if 0 < len(steps) <= _MOST_STEPS]
        poses: list[Step] = [step for steps, _ in kinds for step in steps]
        counts = [renditions] * len(kinds) + [min(renditions, _MADE_UP_RENDITIONS)] * 2 * len(kinds)
        kinds += [made_up(poses, rng) for _ in range(2 * len(kinds))]
        spans: list[Span] = []
        for (steps, essence), count in zip(kinds, counts, strict=True):
            spans += performed(steps, essence, count, rng)
        self.posed, self._counts = Reel(spans), torch.tensor(counts)
        self._firsts = self._counts.cumsum(0) - self._counts
        essences: list[Essence] = [essence for _, essence in kinds]
        self._arms_are_free = torch.tensor([essence in ("leg", "legs") for essence in essences])
        # Single strikes and kicks are few in the graph, and most of what people practise.
        self._shares = self._counts.sqrt() * torch.tensor([2.5 if each in ("arm", "leg") else 1 for each in essences])

    def stretches(self, chance: Chance) -> tuple[Tensor, Tensor, Tensor]:
        """Rows of `real`, with a start and an end for each."""
        rows, seconds = chance.pick(self._weights), chance.uniform(-0.5, 1.4).exp()
        starts = chance.uniform(0, 1) * (self.real.ends[rows] - seconds).clamp(min=0)
        return rows, starts, starts + seconds

    def batch(self, seed: int, size: int) -> tuple[Clips, Clips, Tensor]:
        """Clips as seen and as they were, and which are alike. Each thing is there twice, and twice mirrored."""
        few, many = Chance(3 * seed, size // 8, _CPU), Chance(3 * seed + 1, size // 2, _CPU)
        rows, starts, ends = (values.repeat(4) for values in self.stretches(few))
        real = self.real.cut_loosely(rows, many, starts, ends)
        kinds = few.pick(self._shares).repeat(4)
        posed = self.posed.cut_loosely(self._firsts[kinds] + (many.uniform(0, 1) * self._counts[kinds]).long(), many)
        arms = (self._arms_are_free[kinds] & many.happens(0.4))[:, None] & torch.tensor([True, True, False, False])
        posed = borrowing(posed, real.at(many.uniform(0, 1).argsort()), arms)

        mirrored = (torch.arange(size) // few.windows) % 2 == 1
        true = Clips(*map(torch.cat, zip(real, posed, strict=True))).mirrored(mirrored)
        names = torch.cat([-1 - torch.arange(few.windows).repeat(4), kinds])
        return varied(true, Chance(3 * seed + 2, size, _CPU)), true, 2 * names + mirrored


class Pupil(nn.Module):
    """The encoder, with a layer that has to read the true poses back from it, so that it forgets no limb."""

    def __init__(self) -> None:
        super().__init__()
        self.encoder = Encoder()
        self.poses = nn.Linear(WIDTH, POSE_FEATURES)

    def losses(self, seen: Clips, true: Clips, names: Tensor) -> dict[str, Tensor]:
        encoded = self.encoder(seen)
        itself = torch.eye(len(names), dtype=torch.bool)
        alike = (names[:, None] == names) & ~itself
        logs = (encoded.embedding @ encoded.embedding.T / _TEMPERATURE).masked_fill(itself, -1e4).log_softmax(1)
        contrast = -((logs * alike).sum(1) / alike.sum(1)).mean()
        poses = functional.l1_loss(self.poses(encoded.tokens), pose_features(true.bones[:, ::2]))
        matched = alike.gather(1, logs.argmax(1, keepdim=True)).float().mean()
        return {"loss": contrast + 2 * poses, "matched": matched}
