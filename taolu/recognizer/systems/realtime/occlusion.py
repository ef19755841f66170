"""Tell which clips are occluded, and make such clips to learn from."""

import numpy as np
import torch
from torch import Tensor

from taolu.recognizer.clips import FRAMES, Clips
from taolu.recognizer.noise import LIMBS, borrowing
from taolu.recognizer.takes import Span

_WELL_SEEN = 0.7  # of a clip's frames


def occluded(seen: Tensor) -> Tensor:
    """Whether some bone of a limb is often hidden, from (..., frames, 13)."""
    return (seen.mean(-2)[..., LIMBS.any(0)] < _WELL_SEEN).any(-1)


def span_is_occluded(span: Span) -> bool:
    """As its clip would be, without reading the rest of a long take."""
    seen, last = span.take.seen, len(span.take.seen) - 1
    start, end = np.clip(np.array([span.start, span.end]) * span.take.fps, 0, last)
    at = np.linspace(start, end, FRAMES)
    before, after, share = seen[at.astype(int)], seen[np.ceil(at).astype(int)], at[:, None] % 1
    return bool(occluded(torch.from_numpy(before * (1 - share) + after * share)))


def hiding(clips: Clips, limbs: Tensor) -> Clips:
    """With the (clips, 4) chosen limbs unseen, and wrongly guessed: they move as those of the clip before."""
    guessed = borrowing(clips, clips.at(torch.arange(len(limbs)).roll(1)), limbs)
    return guessed._replace(seen=clips.seen * (limbs.float() @ LIMBS.float() == 0)[:, None])
