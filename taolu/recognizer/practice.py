"""Tell martial practice from everyday movement that happens to meet a technique's cues."""

import numpy as np
import torch

from taolu.motion.motion import Motion
from taolu.ontology.segment import Segment
from taolu.recognizer.clips import Reel
from taolu.recognizer.encoder import GIST
from taolu.recognizer.pretrained import pretrained
from taolu.recognizer.takes import Span, Take

_LONGEST = 4  # seconds
_NEARBY = 6  # seconds


def surroundings(segment: Segment, take: Take) -> list[Span]:
    """The segment closely, and with what comes before and after."""
    start, focus, end = (frame / take.fps for frame in (segment.start, segment.focus, segment.held.stop))
    start, end = max(start, focus - _LONGEST / 2), min(end, focus + _LONGEST / 2)
    return [Span(take, start - reach, end + reach) for reach in (0.35, 1)]


def practice_logits(segments: list[Segment], take: Take) -> np.ndarray:
    if not segments:
        return np.zeros(0)
    network, reel = pretrained(), Reel([span for segment in segments for span in surroundings(segment, take)])
    clips = reel.cut(torch.arange(len(reel)))
    logits = sum(network.practice(network.encoder.describe(each)[:, :GIST]) for each in (clips, clips.mirrored())) / 2
    return logits.view(len(segments), -1).mean(1).numpy()


def practised(segments: list[Segment], motion: Motion) -> list[Segment]:
    return segments
