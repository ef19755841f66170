"""The network for one window of points, in ONNX."""

import os
import tempfile
import warnings
from pathlib import Path

import torch
from torch import Tensor, nn

from taolu.extras import needs_extra
from taolu.generator.features import frame_window
from taolu.generator.network import Generator
from taolu.synthetic.bodies import BODY

INPUTS, OUTPUTS = ("points", "scores", "fps", "is_3d"), ("estimate", "spread", "planted", "up")


class Window(nn.Module):
    """From points as they came to points in the same units."""

    def __init__(self, network: Generator) -> None:
        super().__init__()
        self.network = network

    def forward(self, points: Tensor, scores: Tensor, fps: Tensor, is_3d: Tensor) -> tuple[Tensor, ...]:
        framed = frame_window(points, scores)
        estimate = self.network(framed.points, framed.centre, scores, fps, is_3d)
        spread = estimate.log_spread.exp()[:, [0, 0, 1]] * self.network.calibration[is_3d.long(), ..., None]
        return (
            estimate.points * framed.size + framed.origin,
            spread * framed.size,
            estimate.planted.sigmoid(),
            estimate.up,
        )


def as_onnx(network: Generator, int8: bool) -> bytes:
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    with needs_extra("onnx", "exporting"):
        import onnx
        import onnxscript  # noqa: F401
        from onnxruntime.quantization import quantize_dynamic
    shape = (1, len(BODY), network.window)
    example = torch.rand(1, 3, *shape[1:]), torch.ones(shape), torch.tensor([30.0]), torch.ones(1)
    with warnings.catch_warnings(action="ignore"), tempfile.TemporaryDirectory() as folder:
        whole, small = Path(folder, "whole.onnx"), Path(folder, "small.onnx")
        torch.onnx.export(
            Window(network).eval(),
            example,
            whole,
            input_names=INPUTS,
            output_names=OUTPUTS,
            external_data=False,
            verbose=False,
        )
        if int8:
            graph = onnx.load(whole).graph
            # Only the layers' weights: a byte would round a position to centimetres.
            layers = {each.name for each in graph.initializer if len(each.dims) == 2 and min(each.dims) >= 64}
            chosen = [node.name for node in graph.node if node.op_type == "MatMul" and node.input[1] in layers]
            quantize_dynamic(whole, small, nodes_to_quantize=chosen, per_channel=True, reduce_range=True)
        return (small if int8 else whole).read_bytes()
