"""Draw varied windows of true motion from a set of clips."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from taolu.motion.skeleton import both
from taolu.synthetic.bodies import BODY, mirror, reshape_body
from taolu.synthetic.chance import Chance
from taolu.synthetic.variations import borrow_arms, restance, sway_upper_body

_SWAYED, _RESTANCED, _REVERSED = 0.6, 0.4, 0.12  # shares of the windows


@dataclass(frozen=True, eq=False)
class Clip:
    """(frames, 25, 3) points of a body of the standard leg length on a floor at 0, and how often to draw it."""

    points: np.ndarray
    fps: float
    weight: float
    martial: bool = False
    caption: str = ""


@dataclass(frozen=True, eq=False)
class Windows:
    """True motion.

    Attributes:
        points: (windows, 3, 25, frames) metres.
        fps: (windows,)
        planted: (windows, 4, frames) whether each ankle, then each toe, rests on the floor.
        clips, at: (windows,) the clip of each, and (windows, frames) the moments of it that were played, in frames.
        mirrored: (windows,)
    """

    points: Tensor
    fps: Tensor
    planted: Tensor
    clips: Tensor
    at: Tensor
    mirrored: Tensor


class Corpus:
    """If `intact`, a technique stays what it is: clips are played once and forward, and keep their own arms."""

    def __init__(self, clips: Sequence[Clip], device: torch.device, intact: bool = False) -> None:
        def tensor(values: list) -> Tensor:
            return torch.tensor(values, device=device)

        self.intact = intact
        self.frames = torch.from_numpy(np.concatenate([clip.points for clip in clips], dtype=np.float32)).to(device)
        self.lengths = tensor([len(clip.points) for clip in clips])
        self.starts = self.lengths.cumsum(0) - self.lengths
        self.fps = tensor([float(clip.fps) for clip in clips])
        self.weights = tensor([float(clip.weight) for clip in clips])

    def draw(self, chance: Chance, frames: int, weights: Tensor | None = None) -> Windows:
        usual_fps = self.fps.new_tensor([30, 24, 25, 50, 60])[chance.pick([48.0, 4, 8, 18, 22])]
        fps = torch.where(chance.happens(0.07), chance.uniform(14, 65), usual_fps)
        clips = chance.pick(self.weights if weights is None else weights)
        points, at = self._play(chance, clips, fps, frames)
        feet = points[:, :, both("ankle", "foot")]
        speed = torch.gradient(feet, dim=-1)[0].square().sum(1).sqrt() * fps[:, None, None]
        planted = (speed < 0.22) & (feet[:, 1] < feet.new_tensor([0.13, 0.13, 0.07, 0.07])[:, None])
        borrowers = chance.windows // 5
        if borrowers and not self.intact:
            points[::5][:borrowers] = borrow_arms(points[::5][:borrowers], points[1::5][:borrowers])
        times = torch.arange(frames, device=fps.device) / fps[:, None]
        points = sway_upper_body(chance, points, times, chance.happens(_SWAYED) * chance.uniform(0.3, 1.3))
        points = restance(chance, points, times, chance.happens(_RESTANCED) * chance.uniform(0.2, 1.3))
        mirrored = torch.arange(chance.windows, device=fps.device) % 2 == 0
        return Windows(reshape_body(chance, points), fps, planted, clips, at, mirrored)

    def _play(self, chance: Chance, clip: Tensor, fps: Tensor, frames: int) -> tuple[Tensor, Tensor]:
        """Play a stretch of a clip at another, uneven tempo, mirrored half of the time. At its end it turns back."""
        unevenness = chance.uniform(0, 0.6, 1) * chance.happens(0.5, 1)
        beats = chance.uniform(0.2, 1.3, 3, 1) * torch.arange(frames, device=fps.device) / fps[:, None, None]
        wobble = torch.sin(2 * torch.pi * (beats + chance.uniform(0, 1, 3, 1))).sum(1)
        tempo = torch.where(chance.happens(0.08, 1), chance.uniform(-1.4, -0.4, 1), chance.uniform(-0.35, 0.5, 1))
        at = (torch.exp(tempo + unevenness * wobble / 1.5) * (self.fps[clip] / fps)[:, None]).cumsum(1)
        room = (self.lengths[clip] - 3.01)[:, None]
        at = at + chance.uniform(0, 1, 1) * (room - at[:, -1:])
        if self.intact:
            at = torch.minimum(at.clamp(min=0), room)
        else:
            at = room - ((at + room * chance.happens(_REVERSED, 1)) % (2 * room) - room).abs()
        t = at.frac()[..., None]
        catmull_rom = torch.cat(
            [-t * (1 - t) ** 2, 2 + t * t * (3 * t - 5), t * (1 + t * (4 - 3 * t)), t * t * (t - 1)], -1
        )
        rows = (self.starts[clip, None] + at.long())[..., None] + torch.arange(4, device=fps.device)
        points = torch.nn.functional.embedding_bag(
            rows.view(-1, 4), self.frames.flatten(1), per_sample_weights=catmull_rom.view(-1, 4) / 2, mode="sum"
        )
        points = points.view(-1, frames, len(BODY), 3).permute(0, 3, 2, 1).contiguous()
        points[::2] = mirror(points[::2])
        return points, at + 1
