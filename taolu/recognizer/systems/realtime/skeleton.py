"""The skeleton's branch, from clips to features for each frame."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

from taolu.recognizer.clips import Clips
from taolu.recognizer.systems.realtime.deformable import GraphConvolution
from taolu.recognizer.systems.realtime.grouping import GroupedConvolution
from taolu.recognizer.systems.realtime.nodes import ANATOMY, FEATURES, NODES, nodes_of
from taolu.recognizer.systems.realtime.phases import amplitudes_of, phases_of
from taolu.recognizer.systems.realtime.sampling import sampled
from taolu.recognizer.systems.realtime.temporal import GlobalConvolution, PhaseConvolution


@dataclass(frozen=True)
class Design:
    """The student's by default. The last layer is never grouped, so that each joint has 17 to choose its 8 from."""

    layers: int = 2
    joint_width: int = 24
    frame_width: int = 96
    adaptive: bool = True
    grouped: bool = True
    phased: bool = True
    sampled: bool = True


class SkeletonBranch(nn.Module):
    """Gives (clips, frames, 2 × frame_width)."""

    def __init__(self, design: Design) -> None:
        super().__init__()
        self.design = design
        width, frame_width, last = design.joint_width, design.frame_width, design.layers - 1
        self.read = nn.Linear(FEATURES, width, bias=False)
        self.identity = nn.Parameter(0.3 * torch.randn(len(NODES), width))
        self.layers = nn.ModuleList(
            GroupedConvolution(width, layer / last, design.adaptive)
            if design.grouped and layer < last
            else GraphConvolution(ANATOMY, width, layer / last, design.adaptive)
            for layer in range(design.layers)
        )
        self.gather = nn.Sequential(nn.Linear(len(NODES) * width, frame_width), nn.LayerNorm(frame_width), nn.SiLU())
        self.by_phase = PhaseConvolution(frame_width) if design.phased else None
        self.overall = GlobalConvolution(frame_width, frame_width if design.phased else 2 * frame_width)

    def forward(self, clips: Clips) -> Tensor:
        features, steps = nodes_of(clips)
        kept = sampled(amplitudes_of(steps)) | (not self.design.sampled)
        joints = self.read(features[kept]) + self.identity
        for layer in self.layers:
            joints = joints + layer(joints)
        # A frame that was left out repeats the last one kept, so that a dilation is always the same stretch of time.
        frames = self.gather(joints.flatten(1)).index_select(0, kept.flatten().cumsum(0) - 1).unflatten(0, kept.shape)
        if self.by_phase is None:
            return self.overall(frames)
        return torch.cat([self.by_phase(frames, phases_of(steps)), self.overall(frames)], -1)
