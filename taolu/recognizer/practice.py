"""Tell martial practice from everyday movement that happens to meet a technique's definition."""

import numpy as np
import torch

from taolu.ontology.segment import Segment
from taolu.recognizer.clips import Reel
from taolu.recognizer.encoder import GIST
from taolu.recognizer.pretrained import pretrained
from taolu.recognizer.takes import Span, Take

_LONGEST, _NEARBY = 4, 8  # seconds
# Logits. A wave or a seated person meets the cues of a block or a stance; little meets a kick's, or a posture's poses.
_LEAST, _LEAST_IF_DISTINCT = -0.5, -2.5
_AT_ONCE = 1024


def surroundings(segment: Segment, take: Take) -> list[Span]:
    """The segment closely, and with what comes before and after."""
    start, focus, end = (frame / take.fps for frame in (segment.start, segment.focus, segment.held.stop))
    start, end = max(start, focus - _LONGEST / 2), min(end, focus + _LONGEST / 2)
    return [Span(take, start - reach, end + reach) for reach in (0.35, 1)]


def practice_logits(spans: list[Span]) -> np.ndarray:
    network, reel, logits = pretrained(), Reel(spans), []
    for rows in torch.arange(len(spans)).split(_AT_ONCE):
        # Every other one is mirrored, which steadies their mean at no cost.
        logits.append(network.practice(network.encoder.describe(reel.cut(rows).mirrored(rows % 2 == 1))[:, :GIST]))
    return torch.cat(logits)[:, 0].numpy()


def practised(segments: list[Segment], take: Take) -> list[Segment]:
    """Those that look like practice. Techniques come in company, so each is judged half by its neighbours."""
    if not segments:
        return []
    own = practice_logits([span for segment in segments for span in surroundings(segment, take)])
    own, times = own.reshape(len(segments), -1).mean(1), np.array([segment.focus / take.fps for segment in segments])
    return [
        segment
        for segment, logit, time in zip(segments, own, times, strict=True)
        if (logit + own[abs(times - time) < _NEARBY].mean()) / 2 > _least(segment)
    ]


def _least(segment: Segment) -> float:
    if not segment.technique.martial:
        return -np.inf
    return _LEAST_IF_DISTINCT if segment.technique.by_pose or segment.technique.limb == "leg" else _LEAST
