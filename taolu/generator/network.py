"""KG-CMGAN's generator, which lifts 2D points, repairs 3D ones, and makes a plan of key poses natural."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from taolu.generator.context import NOTHING, Context
from taolu.generator.discriminators import Discriminators
from taolu.generator.encoders.graph import GraphEncoder
from taolu.generator.encoders.motion import MotionEncoder
from taolu.generator.encoders.text import TextEncoder
from taolu.generator.encoders.video import VideoEncoder
from taolu.generator.features import FEATURES, describe, shifted
from taolu.generator.fusion import Fusion
from taolu.generator.guidance import KeyReader, KnowledgeAttention, Pointer
from taolu.generator.sampling import Sampler
from taolu.nn.blocks import AttentionBlock, LocalBlock
from taolu.nn.dense import Dense
from taolu.nn.precision import mixed_precision
from taolu.synthetic.bodies import BODY, TWIN

STRIDE = 3  # frames that share one token in the wide layers
SHAPE = {"frame_width": 192, "width": 256, "depth": 6, "heads": 4, "window": 120}
_PER_POINT, _PER_FRAME = 10, 11


class Estimate(NamedTuple):
    """The network's answer for a framed window, in its units. Zoom, up and velocity are for 2D input only.

    Attributes:
        points: (windows, 3, 25, frames). For 2D input, Z is the depth toward the camera from the trunk's centre.
        log_spread: (windows, 2, 25, frames) the log of the expected error along X and Y, and along Z.
        swapped: (windows, 25, frames) logits that an input point stands in its twin's place.
        planted: (windows, 4, frames) logits that each ankle, then each toe, rests on the floor.
        log_zoom: (windows, frames) the log of the size of a metre, for a body of the standard leg length.
        up: (windows, 3, frames) the direction against gravity.
        velocity: (windows, 3, frames) the trunk's, in metres a second.
        divergence: (windows,) as the sampler gives it.
    """

    points: Tensor
    log_spread: Tensor
    swapped: Tensor
    planted: Tensor
    log_zoom: Tensor
    up: Tensor
    velocity: Tensor
    divergence: Tensor


class Generator(nn.Module):
    """Thin layers see every frame, and wide layers, which hold most of the weights, see groups of STRIDE.

    Args:
        hidden: the width inside each wide block; three times `width` unless it was pruned.
        styles: those that the style discriminator knows.
        without: for ablations, any of "motion encoder", "cross-modal attention" and "guided sampling".

    Attributes:
        untrained: the parts that the weights' file lacks or never trained.
    """

    def __init__(
        self,
        frame_width: int,
        width: int,
        depth: int,
        heads: int = 4,
        window: int = 120,
        hidden: int | None = None,
        styles: Sequence[str] = (),
        without: Sequence[str] = (),
    ) -> None:
        super().__init__()
        self.shape: dict[str, Any] = {"frame_width": frame_width, "width": width, "depth": depth, "heads": heads}
        self.shape |= {"window": window, "hidden": hidden, "styles": list(styles), "without": list(without)}
        self.window, self.without, self.untrained = window, without, set[str]()
        # See `calibrate`. The network learns a mean absolute error, which is 0.8 of a normal standard deviation.
        self.calibration = torch.full((2, 3, len(BODY)), 1 / 0.8)
        self.read = Dense(FEATURES, frame_width)
        self.early = LocalBlock(frame_width, frame_width * 4 // 3, taps=5)
        self.group = Dense(STRIDE * frame_width, width)
        hidden = hidden or 3 * width
        self.wide = nn.Sequential(
            *(block for _ in range(depth) for block in (LocalBlock(width, hidden, 5), AttentionBlock(width, heads)))
        )
        self.wide_norm = nn.LayerNorm(width)
        self.ungroup = Dense(width, STRIDE * frame_width)
        self.late = LocalBlock(frame_width, frame_width * 4 // 3, taps=5)
        self.norm = nn.LayerNorm(frame_width)

        self.motion, self.video, self.text = MotionEncoder(STRIDE), VideoEncoder(), TextEncoder()
        self.graph, self.fusion = GraphEncoder(), Fusion(width, "cross-modal attention" not in without)
        self.keys, self.pointer = KeyReader(), Pointer(frame_width)
        # After the first wide block, and after the middle one.
        self.knowing = nn.ModuleDict({str(2 * block + 1): KnowledgeAttention(width) for block in (0, depth // 2)})
        self.plan_mark = nn.Parameter(torch.zeros(frame_width))
        self.sampler = Sampler(width, "guided sampling" not in without)
        self.discriminators = Discriminators(styles)

        self.answer = Dense(frame_width, _PER_POINT * len(BODY) + _PER_FRAME)
        nn.init.zeros_(self.answer.weight)
        nn.init.zeros_(self.answer.bias)

    def forward(
        self, points: Tensor, centre: Tensor, scores: Tensor, fps: Tensor, is_3d: Tensor, context: Context = NOTHING
    ) -> Estimate:
        """Estimate a framed window whose length is a multiple of STRIDE."""
        features = describe(points, centre, scores, fps, is_3d)
        expected, divergence = context.keys and self.keys(context.keys, points, scores, fps), torch.zeros_like(fps)
        with mixed_precision(points.device, enabled=self.training):
            frames = self.read(features).float()
            if context.is_plan is not None:
                frames = frames + 3 * self.plan_mark * context.is_plan[:, None, None]
            frames = self.early(frames)
            tokens = self.group(frames.unflatten(1, (-1, STRIDE)).flatten(2)).float()
            tokens = self._fused(tokens, points - centre, scores, context)
            for number, block in enumerate(self.wide):
                tokens = block(tokens)
                if expected and str(number) in self.knowing:
                    tokens = self.knowing[str(number)](tokens, expected)
                if expected and number == 1 and context.is_plan is not None:
                    tokens, divergence = self.sampler(tokens, points, context, expected)
            frames = self.norm(self.late(frames + self.ungroup(self.wide_norm(tokens)).view_as(frames)))
            answer = self.answer(frames).float().mT.contiguous()
        per_point = answer[:, _PER_FRAME:].unflatten(1, (_PER_POINT, len(BODY)))
        swapped = 3 * per_point[:, 0] - 4
        points = _filter(points, scores, swapped, *per_point[:, 1:5, None].unbind(1)) + 0.25 * per_point[:, 5:8]
        return Estimate(
            points=self.pointer(points, frames, scores, expected) if expected else points,
            log_spread=per_point[:, 8:] - 3.5,
            swapped=swapped,
            planted=2 * answer[:, :4],
            log_zoom=0.1 * answer[:, 4],
            up=0.1 * answer[:, 5:8] + answer.new_tensor([0, 1, 0])[:, None],
            velocity=0.5 * answer[:, 8:11],
            divergence=divergence,
        )

    def _fused(self, tokens: Tensor, pose: Tensor, scores: Tensor, context: Context) -> Tensor:
        given = {}
        if "motion encoder" not in self.without:
            given["motion"] = self.motion(pose, scores) * (scores.amax((1, 2)) > 0)[:, None, None]
        if context.crops is not None:
            given["video"] = self.video(context.crops)
        if context.text is not None:
            given["text"] = context.text[:, None]
        meaning = None if context.keys is None else context.keys.meanings[:, 0]
        return tokens + self.fusion(tokens, given, meaning) if given else tokens


def _filter(
    points: Tensor, scores: Tensor, swapped: Tensor, trust: Tensor, focus: Tensor, near: Tensor, far: Tensor
) -> Tensor:
    """Undo swaps, average each point's trusted neighbours in time, and give back the peaks that averaging took.

    The network steers this filter for each point and frame, so it never has to copy a position through its layers.
    """
    points = torch.lerp(points, points[:, :, TWIN], (swapped.sigmoid() * (scores[:, TWIN] > 0))[:, None])
    trust = (2 * trust + 2).sigmoid() + 1e-4
    focus = (focus - 1).clamp(max=2.5).exp()
    weighted = points * trust
    total, mass = weighted, trust
    for lag in (1, 2, 4):
        fade = torch.exp(-(lag**2 * focus).clamp(max=20))
        total = total + fade * (shifted(weighted, lag) + shifted(weighted, -lag))
        mass = mass + fade * (shifted(trust, lag) + shifted(trust, -lag))
    smooth = total / mass
    bends = [2 * smooth - shifted(smooth, lag) - shifted(smooth, -lag) for lag in (1, 3)]
    return smooth + 0.3 * near * bends[0] + 0.1 * far * bends[1]
