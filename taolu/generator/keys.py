"""Key poses in time, and those of them that each window is given."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import pad

from taolu.generator.context import MOST_KEYS, PHASES, Keys
from taolu.generator.encoders.graph import subgraphs_of
from taolu.generator.limbs import shape_of
from taolu.generator.network import Generator
from taolu.generator.plans import Plan
from taolu.ontology.compiler import Compiler
from taolu.ontology.key_poses import Phase
from taolu.synthetic.bodies import BODY


class KeyPose(NamedTuple):
    """(25, 3) points of the standard body, expected at a second of the recording, give or take `leeway`."""

    technique: str
    phase: Phase
    points: np.ndarray
    time: float
    leeway: float


def key_poses_of(plan: Plan, leeway: float) -> list[KeyPose]:
    frames = [min(max(round(each.time * plan.fps), 0), len(plan.points) - 1) for each in plan.waypoints]
    return [
        KeyPose(each.technique, each.phase, plan.points[frame, : len(BODY)], each.time, leeway)
        for each, frame in zip(plan.waypoints, frames, strict=True)
    ]


def shapes_of(poses: Sequence[KeyPose]) -> Tensor:
    """(3, 9, poses)"""
    points = torch.tensor(np.stack([pose.points for pose in poses]), dtype=torch.float32)
    return shape_of(points.permute(2, 1, 0)[None])[0]


class KeyTable:
    @torch.no_grad()
    def __init__(self, network: Generator, compiler: Compiler, poses: Sequence[KeyPose]) -> None:
        names = sorted({pose.technique for pose in poses})
        meanings = network.graph(subgraphs_of(compiler, names))
        self._meanings = meanings[[names.index(pose.technique) for pose in poses]]
        self._shapes, self._phases = shapes_of(poses), torch.tensor([PHASES.index(pose.phase) for pose in poses])
        self._times, self._leeways = torch.tensor([(pose.time, pose.leeway) for pose in poses], dtype=torch.float64).T

    def at(self, seconds: np.ndarray) -> Keys:
        """For windows whose frames are at these (windows, frames) seconds: the keys nearest to each."""
        starts, middles = torch.from_numpy(seconds[:, :1]), torch.from_numpy(seconds.mean(1, keepdims=True))
        distances = ((self._times - middles).abs() - self._leeways).clamp(min=0)
        rows = distances.argsort(dim=1, stable=True)[:, :MOST_KEYS]
        lacking = MOST_KEYS - rows.shape[1]
        phases, rows = pad(self._phases[rows], (0, lacking)), pad(rows, (0, lacking))
        times, leeways = (self._times[rows] - starts).float(), self._leeways[rows].float()
        return Keys(self._shapes[:, :, rows].permute(2, 0, 1, 3), times, leeways, phases, self._meanings[rows])
