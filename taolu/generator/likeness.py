"""The discriminators' scores of a finished motion."""

from typing import NamedTuple

import numpy as np
import torch

from taolu.generator.network import STRIDE, Generator
from taolu.motion.motion import Motion
from taolu.motion.proportions import leg_length
from taolu.synthetic.poser import LEG

_MOST_WINDOWS, _RATE = 32, 30


class Scores(NamedTuple):
    local: float
    whole: float
    style: float | None


@torch.inference_mode()
def likeness_of(network: Generator, motion: Motion, style: str | None) -> Scores | None:
    """None without discriminators, or for a mere instant. A style that they do not know gets no score."""
    step = max(1, round(motion.fps / _RATE))
    positions = motion.positions[::step]
    size = min(network.window, len(positions) // STRIDE * STRIDE)
    if "discriminators" in network.untrained or size < 2 * STRIDE:
        return None
    starts = np.linspace(0, len(positions) - size, min(_MOST_WINDOWS, -(-len(positions) // size))).astype(int)
    windows = positions[starts[:, None] + np.arange(size)]
    windows = (windows - windows[:, :1, :1]) * LEG / max(leg_length(windows[0]), 1e-6)
    points = torch.tensor(windows, dtype=torch.float32).permute(0, 3, 2, 1)
    judged, styles = (
        network.discriminators(points, torch.full([len(starts)], motion.fps / step)),
        network.discriminators.styles,
    )

    def score(logits: torch.Tensor) -> float:
        return round(float(logits.sigmoid().mean()), 3)

    return Scores(
        score(judged.local),
        score(judged.whole),
        score(judged.style[:, styles.index(style)]) if style in styles else None,
    )
