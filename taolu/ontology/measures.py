"""The measures of the vocabulary, in torch so that they have gradients. NaN in a joint that is used gives NaN."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import torch
from torch import Tensor

from taolu.motion.skeleton import indices, other_side
from taolu.ontology.entries import Quantity
from taolu.ontology.vocabulary import DIRECTIONS, UNITS, joints_of

SPEED_SECONDS = 0.07  # speeds are taken over this long before and after each frame
_FLAT_FOOT_RISE = 0.11  # leg lengths: the most that an ankle stands above its toe when the foot is flat
_HEEL_LEVER = 1.35  # how much more a heel rises than its ankle, about the toes

# Share of body mass, ends, and where along them it lies: de Leva (1996), mean of men and women.
# Hands are counted at the wrists and feet at the ankles.
_SEGMENTS = [
    (6.81, "head", "head", 0.0),
    (43.02, "mid_shoulder", "mid_hip", 0.405),
    *(
        (mass, f"{role}_{start}", f"{role}_{end}", along)
        for role in ("lead", "other")
        for mass, start, end, along in [
            (2.63, "shoulder", "elbow", 0.576),
            (1.50, "elbow", "wrist", 0.457),
            (0.59, "wrist", "wrist", 0.0),
            (14.47, "hip", "knee", 0.385),
            (4.57, "knee", "ankle", 0.437),
            (1.33, "ankle", "ankle", 0.0),
        ]
    ),
]
_LIGHT = ("head", "elbow", "wrist")


@dataclass(frozen=True)
class Body:
    """The 22 joints, each (frames, 3) in metres above a floor at 0, seen with `side` leading."""

    joints: Sequence[Tensor]
    fps: float
    leg_length: float
    side: str = "left"

    def point(self, name: str) -> Tensor:
        first, *rest = (self.joints[joint] for joint in indices(*joints_of(name, self.side)))
        return (first + rest[0]) / 2 if rest else first

    def direction(self, name: str) -> Tensor:
        level = DIRECTIONS[name]
        if level is None:
            return self.joints[0].new_tensor([0, 1, 0])
        start, end, quarter_turns = level
        line = _level(self.point(end) - self.point(start))
        return (quarter_turns * self.outward_of(line) if quarter_turns else line) / _length(line)[:, None]

    def outward_of(self, line: Tensor) -> Tensor:
        """A level line, turned a quarter toward the lead side."""
        return (1 if self.side == "left" else -1) * torch.stack([line[:, 2], line[:, 1], -line[:, 0]], 1)


def measure(quantity: Quantity, body: Body) -> Tensor:
    """The quantity in each frame, in its unit."""
    arguments = [body.point(name) for name in quantity.points]
    if quantity.along:
        arguments.append(body.direction(quantity.along))
    unit = UNITS[quantity.unit]
    values = _MEASURES[quantity.measure](body, *arguments) * unit.per_base / (body.leg_length if unit.in_legs else 1)
    if quantity.minus_other:
        return values - measure(
            quantity.model_copy(update={"minus_other": False}), replace(body, side=other_side(body.side))
        )
    return values


def _dot(a: Tensor, b: Tensor) -> Tensor:
    return (a * b).sum(-1)


def _length(vectors: Tensor) -> Tensor:
    return (_dot(vectors, vectors) + 1e-12).sqrt()


def _level(vectors: Tensor) -> Tensor:
    return vectors * vectors.new_tensor([1, 0, 1])


def _flexion(_: Body, a: Tensor, b: Tensor, c: Tensor) -> Tensor:
    return torch.atan2(_length(torch.linalg.cross(b - a, c - b)), _dot(b - a, c - b))


def _drop(_: Body, a: Tensor, b: Tensor) -> Tensor:
    return torch.atan2((a - b)[:, 1], _length(_level(a - b)))


def _bearing(body: Body, a: Tensor, b: Tensor, direction: Tensor) -> Tensor:
    return torch.atan2(_dot(b - a, body.outward_of(direction)), _dot(b - a, direction))


def _heel_lift(body: Body, ankle: Tensor, toe: Tensor) -> Tensor:
    """Rigs and detectors put the toe at different heights, so a flat foot is this foot at its flattest on the floor."""
    rise = (ankle - toe)[:, 1]
    on_floor = rise[toe[:, 1] < 0.1 * body.leg_length].detach()
    flat = on_floor.nanquantile(0.3).nan_to_num(0) if len(on_floor) else rise.new_zeros(())
    return _HEEL_LEVER * (rise - flat.clamp(0.04 * body.leg_length, _FLAT_FOOT_RISE * body.leg_length))


def _weight_share(body: Body, first: Tensor, second: Tensor) -> Tensor:
    def place(name: str) -> Tensor:
        """An unseen head or arm is counted at the shoulders, which moves the share by a point or two."""
        point = body.point(name)
        return torch.where(point.isnan(), body.point("mid_shoulder"), point) if name.endswith(_LIGHT) else point

    moments = [mass * torch.lerp(place(start), place(end), along) for mass, start, end, along in _SEGMENTS]
    centre = torch.stack(moments).sum(0) / sum(segment[0] for segment in _SEGMENTS)
    base = _level(first - second)
    return _dot(centre - second, base) / _length(base) ** 2


def _speed(body: Body, point: Tensor) -> Tensor:
    frames, reach = torch.arange(len(point)), max(1, round(SPEED_SECONDS * body.fps))
    before, after = (frames - reach).clamp(min=0), (frames + reach).clamp(max=len(point) - 1)
    return _length(point[after] - point[before]) * body.fps / (after - before).clamp(min=1)


_MEASURES: dict = {
    "flexion": _flexion,
    "drop": _drop,
    "bearing": _bearing,
    "level_angle": lambda *arguments: _bearing(*arguments).abs(),
    "distance": lambda _, a, b: _length(b - a),
    "level_distance": lambda _, a, b: _length(_level(b - a)),
    "offset": lambda _, a, b, direction: _dot(b - a, direction),
    "height": lambda _, point: point[:, 1],
    "heel_lift": _heel_lift,
    "weight_share": _weight_share,
    "speed": _speed,
    "relative_speed": lambda body, a, b: _speed(body, b - a),
}
