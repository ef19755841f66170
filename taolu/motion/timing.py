"""Steady frame rates, and smoothing over time. Time is the first axis."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

import numpy as np

from taolu.motion.observation import Observation, require_within_limits, usual_steps


def steady_rate(times: np.ndarray) -> tuple[float, int]:
    """The usual frame rate of these times, and how many frames at that rate span them."""
    duration, intervals = times[-1] - times[0], usual_steps(times)
    require_within_limits(frames=intervals)
    return round(intervals / duration, 4), intervals + 1


def resample(observation: Observation, times: np.ndarray) -> Observation:
    """The observation at other times, counted from its first instant. Nothing is made up inside a gap."""
    own = observation.times - observation.times[0]
    after = np.searchsorted(own, times).clip(1, len(own) - 1)
    span = own[after] - own[after - 1]
    share = ((times - own[after - 1]) / span).clip(0, 1)
    nearest = after - (share < 0.5)
    usual, miss = 1 / steady_rate(own)[0], np.abs(own[nearest] - times)
    points, scores = observation.points[nearest], observation.scores[nearest]
    between = (miss > 0.02 * usual) & (span < 2.5 * usual)
    start, end = observation.points[after[between] - 1], observation.points[after[between]]
    blended = start + share[between, None, None] * (end - start)
    points[between] = np.where(np.isnan(blended), points[between], blended)
    points[~between & (miss > 0.51 * usual)] = np.nan
    return replace(observation, points=points, scores=scores, times=times)


def at_steady_rate(observation: Observation) -> tuple[Observation, float]:
    """The observation at its usual frame rate, and that rate."""
    fps, frames = steady_rate(observation.times)
    return resample(observation, np.arange(frames) / fps), fps


def runs(flags: np.ndarray, bridge: int = 0) -> list[slice]:
    """The stretches where a flag is set, joined across breaks of up to `bridge` frames."""
    set_at = np.flatnonzero(flags)
    if not len(set_at):
        return []
    is_break = set_at[1:] - set_at[:-1] > bridge + 1
    starts, lasts = [int(set_at[0]), *set_at[1:][is_break].tolist()], [*set_at[:-1][is_break].tolist(), int(set_at[-1])]
    return [slice(start, last + 1) for start, last in zip(starts, lasts, strict=True)]


def times_in_words(times: np.ndarray, flags: np.ndarray, most: int = 20) -> str:
    """Such as '2.00–2.37, 5.10', for the stretches where a flag is set."""
    spans = ["–".join(dict.fromkeys(f"{time:.2f}" for time in times[run][[0, -1]])) for run in runs(flags)]
    return ", ".join(spans[:most] + ["…"] * (len(spans) > most))


def follow(
    targets: np.ndarray, weights: np.ndarray, step_weights: np.ndarray | float, steps: np.ndarray | float = 0.0
) -> np.ndarray:
    """The track x with the least sum of weights * (x - targets)^2 + step_weights * (diff(x) - steps)^2.

    `targets` is (frames,) or (frames, axes), and the weights are one a frame, or one a step.
    """
    from scipy.linalg import solveh_banded  # slow to import, and `taolu inspect` needs none of SciPy

    step_weights = np.broadcast_to(step_weights, len(targets) - 1)
    bands = np.stack([np.r_[0, -step_weights], weights + np.r_[0, step_weights] + np.r_[step_weights, 0]])
    pulls = step_weights * np.transpose(steps)
    wanted = weights * targets.T
    wanted[..., 1:] += pulls
    wanted[..., :-1] -= pulls
    return solveh_banded(bands, wanted.T, check_finite=False)


def frames_at(times: Iterable[float], fps: float) -> list[int]:
    """The first frame at or after each time."""
    return [int(np.ceil(time * fps - 0.01)) for time in times]


def pieces(frames: int, starts: Iterable[int], shortest: int = 1) -> list[slice]:
    """The frames, divided where a piece starts, unless that would leave one too short."""
    edges = [0]
    for start in sorted(starts):
        if edges[-1] + shortest <= start <= frames - shortest:
            edges.append(start)
    return [slice(*ends) for ends in pairwise([*edges, frames])]


def within(spans: Iterable[tuple[float, float]], times: np.ndarray) -> np.ndarray:
    """Whether each time lies in one of the spans."""
    inside = np.zeros(len(times), bool)
    for start, end in spans:
        inside[np.searchsorted(times, start) : np.searchsorted(times, end, "right")] = True
    return inside
