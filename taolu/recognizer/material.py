"""What the encoder is pretrained on: real motion, and many renditions of the graph's techniques and of made-up ones."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import normalize

from taolu.ontology.compiler import Compiler
from taolu.ontology.readings import Readings
from taolu.recognizer.clips import Clips, Reel
from taolu.recognizer.exemplars import Definition, definition_of, performed
from taolu.recognizer.noise import borrowing
from taolu.recognizer.takes import Span, take_of
from taolu.recognizer.timeline import candidates
from taolu.synthetic.chance import Chance
from taolu.synthetic.exact import exact_motion
from taolu.synthetic.renditions import made_up
from taolu.synthetic.windows import Clip

RENDITIONS = 36
_MORE_OF_SHARED = 8  # the shapes that all styles share are most of what people practise
_MOST_STEPS = 12  # more make a routine


class Material:
    """Each kind of technique has its rows in `posed`, with the left side leading unless the row is `flipped`."""

    def __init__(self, clips: Sequence[Clip], compiler: Compiler, seed: int, renditions: int = RENDITIONS) -> None:
        self.real = Reel([take_of(clip.points, clip.fps).whole for clip in clips])
        self.weights = torch.tensor([clip.weight for clip in clips], dtype=torch.float32)
        rng, found = np.random.default_rng(seed), _found_by_cues(clips, self.real.spans, compiler)
        posed = [name for name in compiler.entries if compiler.outgoing(name, "has_key_pose")]
        kinds = [
            kind
            for kind in dict.fromkeys(definition_of(compiler, name) for name in posed)
            if 0 < len(kind[0]) <= _MOST_STEPS
        ]
        single = [essence in ("arm", "leg") for _, essence in kinds]
        counts = [
            renditions * (_MORE_OF_SHARED if kind in found else 3 if alone else 1)
            for kind, alone in zip(kinds, single, strict=True)
        ]
        poses = [step for steps, _ in kinds for step in steps]
        kinds += [made_up(poses, rng) for _ in range(2 * len(kinds))]
        counts += [1 + renditions // 4] * 2 * len(counts)

        rows = []
        for number, (kind, count) in enumerate(zip(kinds, counts, strict=True)):
            rows += [(span, number, False) for span in performed(*kind, count, rng)]
            rows += [(span, number, side == "right") for span, side in found.get(kind, [])]
        spans, numbers, flipped = zip(*rows, strict=True)
        self.posed, self.kinds, self.flipped = Reel(spans), torch.tensor(numbers), torch.tensor(flipped)
        self._arms_are_free = torch.tensor([essence in ("leg", "legs") for _, essence in kinds])

    def stretches(self, chance: Chance, weights: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Rows of `real`, with a start and an end for each."""
        rows, seconds = chance.pick(weights), chance.uniform(-0.5, 1.4).exp()
        starts = chance.uniform(0, 1) * (self.real.ends[rows] - seconds).clamp(min=0)
        return rows, starts, starts + seconds

    def techniques(self, chance: Chance) -> tuple[Clips, Tensor]:
        """With their classes: twice the kind, and one more if the right side leads."""
        rows, right = (chance.uniform(0, 1) * len(self.posed)).long(), chance.happens(0.5)
        clips = self.posed.cut_loosely(rows, chance).mirrored(right ^ self.flipped[rows])
        # Posed motion is too smooth. Without some of a real body's unrest, the network would tell the two apart.
        real = self.real.cut(*self.stretches(chance, self.weights))
        unrest = (real.bones - real.bones.mean(1, True)) * chance.uniform(0, 0.5, 1, 1, 1)
        clips = clips._replace(bones=normalize(clips.bones + 0.35 * torch.tanh(unrest / 0.35), dim=-1))
        free = self._arms_are_free[self.kinds[rows]] & chance.happens(0.4)
        return borrowing(clips, real, free[:, None] & torch.tensor([True, True, False, False])), 2 * self.kinds[
            rows
        ] + right


def _found_by_cues(
    clips: Sequence[Clip], wholes: Sequence[Span], compiler: Compiler
) -> dict[Definition, list[tuple[Span, str | None]]]:
    """Real performances of the shared strikes and kicks in the martial clips, with their sides."""
    strikes = [each for each in compiler.techniques.values() if each.shared and each.limb in ("arm", "leg")]
    found = defaultdict(list)
    for clip, whole in zip(clips, wholes, strict=True):
        for segment in candidates(strikes, Readings(exact_motion(clip.points, clip.fps))) if clip.martial else []:
            end = segment.held.stop / clip.fps + (0.5 if segment.technique.limb == "leg" else 0.25)
            found[definition_of(compiler, segment.technique.id)].append(
                (Span(whole.take, segment.start / clip.fps - 0.3, end), segment.side)
            )
    return found
