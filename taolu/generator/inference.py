"""Run the network over a recording of any length and frame rate."""

import math
from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import lru_cache
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from taolu.errors import NobodyError
from taolu.generator.context import NOTHING, Context
from taolu.generator.features import RULER_ENDS, frame_window
from taolu.generator.network import STRIDE, Generator
from taolu.generator.point_sets import as_learned
from taolu.motion.observation import Observation
from taolu.motion.timing import frames_at, pieces, resample, runs
from taolu.motion.vectors import length
from taolu.nn.model_file import file_hash, from_bytes, load_model
from taolu.synthetic.bodies import BODY, TWIN, mirror
from taolu.synthetic.camera import facing_forward, turned

SHIPPED_WEIGHTS = Path(__file__).with_name("reconstructor.safetensors")
LOWEST_SCORE = 0.1  # under this a detector's point is no better than none
_RATES = (14, 65)  # the frame rates that the network has learned
_LONGEST_BRIDGE = 1.0  # seconds without a body that the network may fill
_BATCH = 16
_LOST_SPREAD = 0.3  # metres, where nobody was seen

ContextAt = Callable[[np.ndarray], Context]
"""The context of windows, from the (windows, frames) seconds of their frames."""


@dataclass(frozen=True, eq=False)
class Belief:
    """What the network makes of each frame, with Y up, in the input's units: metres or pixels.

    Attributes:
        points: (frames, 25, 3). For 2D input, Z is toward the camera from the trunk's centre.
        spread: (frames, 25, 3) the standard deviation of `points`.
        swapped: (frames, 25) the chance that the input has this point and its twin exchanged.
        planted: (frames, 4) the chance that each ankle, then each toe, rests on the floor.
        zoom: (frames,) the size of a metre of the standard body.
        up, velocity: as in Estimate; they mean something for 2D input only.
    """

    points: np.ndarray
    spread: np.ndarray
    swapped: np.ndarray
    planted: np.ndarray
    zoom: np.ndarray
    up: np.ndarray
    velocity: np.ndarray

    def part(self, frames: slice) -> "Belief":
        return Belief(*(getattr(self, field.name)[frames] for field in fields(self)))


@lru_cache(maxsize=2)
def _load_network(path: Path, _modified: int) -> tuple[Generator, str]:
    tensors, description = load_model(path, "reconstructor")
    with torch.random.fork_rng([]):
        torch.manual_seed(0)
        network = Generator(**description["shape"])
    lacking = network.load_state_dict(from_bytes(tensors), strict=False).missing_keys
    network.untrained = {name.partition(".")[0] for name in lacking} | set(description.get("untrained", []))
    if "calibration" in description:
        network.calibration = torch.tensor(description["calibration"])
    return network.eval(), file_hash(path)


def load_network(path: Path = SHIPPED_WEIGHTS) -> tuple[Generator, str]:
    """The network and the hash of its weights."""
    return _load_network(path, path.stat().st_mtime_ns if path.exists() else 0)


def usable_points(observation: Observation) -> tuple[np.ndarray, np.ndarray]:
    """(frames, 25, 3) points with Y up, and their scores; both are 0 where a point is of no use."""
    usable = (observation.seen & (observation.scores >= LOWEST_SCORE))[:, : len(BODY)]
    points = np.where(usable[..., None], observation.points[:, : len(BODY)], 0)
    if not observation.is_3d:
        points = points @ np.array([[1.0, 0, 0], [0, -1, 0]])
    return points, observation.scores[:, : len(BODY)] * usable


def has_body(points: np.ndarray, scores: np.ndarray) -> np.ndarray:
    """(frames,) whether both ends of some large bone are there, and apart."""
    a, b = RULER_ENDS
    return (scores[:, a] * scores[:, b] * length(points[:, a] - points[:, b])).max(1) > 0


def believe(network: Generator, observation: Observation, fps: float, context_at: ContextAt | None = None) -> Belief:
    """The belief at each frame of an observation that is at a steady `fps`."""
    rate = fps / math.ceil(fps / _RATES[1]) * math.ceil(_RATES[0] / fps)
    times = np.arange(math.ceil(observation.times[-1] * rate - 1e-3) + 1) / rate
    points, scores = usable_points(observation if rate == fps else resample(observation, times))
    present = has_body(points, scores)
    stretches = [
        slice(shot.start + run.start, shot.start + run.stop)
        for shot in pieces(len(times), frames_at(observation.cuts, rate))
        for run in runs(present[shot], bridge=round(_LONGEST_BRIDGE * rate))
    ]
    if not stretches:
        raise NobodyError("the body is seen too briefly to show a movement")
    parts = [
        _believe_stretch(network, points[at], scores[at], times[at], rate, observation.is_3d, context_at)
        for at in stretches
    ]
    known = np.concatenate([times[at] for at in stretches])
    joined = {field.name: np.concatenate([part[field.name] for part in parts]) for field in fields(Belief)}
    if rate == fps and len(known) == len(times):
        return Belief(**joined)

    from scipy.interpolate import make_interp_spline  # slow to import, and seldom needed

    degree = 3 if len(known) == len(times) > 3 else min(1, len(known) - 1)
    wanted = observation.times.clip(known[0], known[-1])
    joined = {
        name: make_interp_spline(known, values, degree if name == "points" else min(degree, 1))(wanted)
        for name, values in joined.items()
    }
    lost = np.interp(observation.times, times, np.isin(times, known)) < 0.5
    joined["spread"][lost] = _LOST_SPREAD * joined["zoom"][lost, None, None]
    joined["planted"][lost] = joined["velocity"][lost] = 0
    return Belief(**joined)


@torch.inference_mode()
def _believe_stretch(
    network: Generator,
    points: np.ndarray,
    scores: np.ndarray,
    times: np.ndarray,
    fps: float,
    is_3d: bool,
    context_at: ContextAt | None,
) -> dict[str, np.ndarray]:
    """Average overlapping windows, and their mirror images, under a Hann weight."""
    frames = len(points)
    origin = points.sum((0, 1)) / (scores > 0).sum()  # float32 is too coarse for coordinates far from 0
    padded = np.arange(max(2 * STRIDE, frames + -frames % STRIDE)).clip(max=frames - 1)
    all_points = torch.tensor(points[padded] - origin, dtype=torch.float32).permute(2, 1, 0)
    all_scores = torch.tensor(scores[padded].T, dtype=torch.float32)
    size = min(network.window, len(padded))
    starts = np.linspace(0, len(padded) - size, math.ceil((len(padded) - size) / (size / 2)) + 1).round().astype(int)
    weight = torch.hann_window(size + 2, periodic=False)[1:-1].double() + 0.01

    totals: dict[str, Tensor] = {}
    mass = torch.zeros(len(padded), dtype=torch.float64)
    for batch in np.split(starts, range(_BATCH, len(starts), _BATCH)):
        windows = (torch.stack([values[..., at : at + size] for at in batch]) for values in (all_points, all_scores))
        context = context_at(times[padded[batch[:, None] + np.arange(size)]]) if context_at else NOTHING
        for name, answers in _answer(network, *windows, context=context, fps=fps, is_3d=is_3d).items():
            total = totals.setdefault(name, mass.new_zeros(*answers.shape[1:-1], len(padded)))
            for at, answer in zip(batch, answers, strict=True):
                total[..., at : at + size] += weight * answer
        for at in batch:
            mass[at : at + size] += weight
    means = {name: (total / mass).numpy().T[:frames].copy() for name, total in totals.items()}
    means["points"] += origin
    return means


def _answer(
    network: Generator, points: Tensor, scores: Tensor, *, context: Context, fps: float, is_3d: bool
) -> dict[str, Tensor]:
    points, scores = as_learned(points, scores)
    # The network has learned 3D motion facing one way, which spares it learning every heading.
    turn = facing_forward(points, (scores > 0) & is_3d)
    points = turned(turn, points)
    points, scores = torch.cat([points, mirror(points)]), torch.cat([scores, scores[:, TWIN]])
    framed = frame_window(points, scores)
    each = torch.ones(len(points))
    estimate = network(framed.points, framed.centre, scores, each * fps, each * is_3d, context.with_mirror_images())

    def averaged(values: Tensor, twins: list[int] | slice = slice(None), flip: Tensor | int = 1) -> Tensor:
        plain, mirrored = values.chunk(2)
        return (plain + mirrored[:, twins] * flip) / 2

    flip_x = torch.tensor([-1.0, 1, 1])[:, None]
    plain, mirrored = (estimate.points * framed.size + framed.origin).chunk(2)
    mirrored = mirror(mirrored)
    spread = (estimate.log_spread.exp() * framed.size).transpose(1, 2)
    spread = averaged(spread, TWIN).transpose(1, 2)[:, [0, 0, 1]] * network.calibration[int(is_3d), ..., None]
    return {
        "points": turned(turn.mT, (plain + mirrored) / 2),
        "spread": turned(turn.mT**2, spread**2 + (plain - mirrored) ** 2 / 4).sqrt(),
        "swapped": averaged(estimate.swapped.sigmoid(), TWIN),
        "planted": averaged(estimate.planted.sigmoid(), [1, 0, 3, 2]),
        "zoom": averaged((estimate.log_zoom * (not is_3d)).exp() * framed.size[:, 0, 0]),
        "up": averaged(estimate.up, flip=flip_x),
        "velocity": averaged(estimate.velocity, flip=flip_x),
    }
