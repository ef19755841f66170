"""The landmark model with its backbone in 8-bit integers, which takes two fifths less time.

The first layers and the heads stay in floating point, since rounding them moves the points. The channels between the
backbone's blocks lie far from 0 and vary little, so they are kept as differences from their means.
"""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
from ai_edge_litert import schema_py_generated as schema

from taolu.vision.pose.network import Model, Network, leading_to, packed

RANGES = Path(__file__).with_name("activation_ranges.json")
_FORMAT_VERSION = 2
_BACKBONE = slice(3, 78)
_Kind = schema.BuiltinOperator
_CHANNEL_AXIS = {_Kind.CONV_2D: 0, _Kind.DEPTHWISE_CONV_2D: 3}


def calibrate(model: Model, images: Iterable[np.ndarray]) -> None:
    """Write RANGES: each layer's mean by channel, and its usual lowest and highest value once it is centred."""
    backbone = _backbone(model)
    tensors = model.subgraphs[0].outputs = [int(backbone[0].inputs[0]), *(int(layer.outputs[0]) for layer in backbone)]
    network, centred = Network(packed(model)), _centred(model, backbone)
    summaries = (np.min, np.max, np.mean)
    by_image = [[[summary(values, (0, 1)) for summary in summaries] for values in network(image)] for image in images]
    layers = {}
    for tensor, seen in zip(tensors, zip(*by_image, strict=True), strict=True):
        lows, highs, means = np.array(seen, float).swapaxes(0, 1)
        mean = means.mean(0).round(2)
        ends = (
            (np.median((lows - mean).min(1)), np.median((highs - mean).max(1)))
            if tensor in centred
            else (0, highs.max())
        )
        layers[tensor] = {"ends": np.round(ends, 2).tolist(), "means": mean.tolist()}
    RANGES.write_text(json.dumps({"version": _FORMAT_VERSION, "layers": layers}, separators=(",", ":")) + "\n", "ascii")


def quantize(model: Model) -> None:
    """Rewrite the model in place. What this leaves unused is for `prune` to remove."""
    graph, backbone = model.subgraphs[0], _backbone(model)
    known = {int(tensor): layer for tensor, layer in json.loads(RANGES.read_bytes())["layers"].items()}
    means, centred = {tensor: np.array(layer["means"]) for tensor, layer in known.items()}, _centred(model, backbone)
    centres = {tensor: mean * (tensor in centred) for tensor, mean in means.items()}
    halves = {
        int(step.outputs[0]): step.inputs[0] for step in graph.operators if _kind(model, step) == _Kind.DEQUANTIZE
    }
    twins: dict[int, int] = {}

    def add_twin(tensor: int, like: int) -> int:
        low, high = known[like]["ends"]
        scale = (high - low) / 255
        twins[tensor] = _add_tensor(model, graph.tensors[tensor].shape, [scale], zero=round(-low / scale) - 128)
        return twins[tensor]

    def constant(tensor: int) -> np.ndarray:
        half = graph.tensors[halves[tensor]]
        return np.frombuffer(bytes(model.buffers[half.buffer].data), "<f2").astype(np.float32).reshape(half.shape)

    def rewritten(layer: Any) -> list[Any]:
        """In integers, and then the way back to floating point for any head that needs it."""
        inputs, output, kind = [int(tensor) for tensor in layer.inputs], int(layer.outputs[0]), _kind(model, layer)
        source = inputs[0]
        entry = [] if twins else [_operator(model, _Kind.QUANTIZE, [source], add_twin(source, source))]
        layer.inputs = [twins.get(tensor, tensor) for tensor in inputs]
        layer.outputs = [add_twin(output, source if kind == _Kind.PAD else output)]
        if kind in _CHANNEL_AXIS:
            weights, axis = constant(inputs[1]), _CHANNEL_AXIS[kind]
            others = tuple(other for other in range(weights.ndim) if other != axis)
            steps = np.abs(weights).max(others, keepdims=True).clip(1e-4) / 127
            rounded = np.rint(weights / steps)
            # The biases make up for the centring, and for what rounding the weights does to the mean input.
            lost = weights * means[source] - rounded * steps * (means[source] - centres[source])
            biases = constant(inputs[2]) + lost.sum(others) - centres[output]
            bias_steps = steps.ravel() * graph.tensors[twins[source]].quantization.scale
            layer.inputs[1:] = [
                _add_tensor(model, weights.shape, steps.ravel(), axis=axis, values=rounded.astype("i1")),
                _add_tensor(model, biases.shape, bias_steps, values=np.rint(biases / bias_steps).astype("<i4")),
            ]
        if output not in centred:
            return [*entry, layer, _operator(model, _Kind.DEQUANTIZE, [twins[output]], output)]
        difference = _add_tensor(model, graph.tensors[output].shape)
        centre = _add_tensor(model, centres[output].shape, values=centres[output].astype("<f4"))
        way_back = [
            _operator(model, _Kind.DEQUANTIZE, [twins[output]], difference),
            _operator(model, _Kind.ADD, [difference, centre], output),
        ]
        return [*entry, layer, *way_back]

    graph.operators = [step for old in graph.operators for step in (rewritten(old) if old in backbone else [old])]


def _kind(model: Model, operator: Any) -> int:
    code = model.operatorCodes[operator.opcodeIndex]
    return int(max(code.builtinCode, code.deprecatedBuiltinCode))


def _backbone(model: Model) -> list[Any]:
    """Without its branches to the heatmaps, and the operators that widen the stored 16-bit weights."""
    layers = [step for step in model.subgraphs[0].operators if _kind(model, step) != _Kind.DEQUANTIZE][_BACKBONE]
    return leading_to(layers[-1].outputs, layers)


def _centred(model: Model, layers: list[Any]) -> set[int]:
    """The outputs that no activation follows. Only sums and 1 x 1 filters read them here, so no padding is upset."""
    unpadded = (layer for layer in layers if _kind(model, layer) != _Kind.PAD)
    return {int(layer.outputs[0]) for layer in unpadded if not layer.builtinOptions.fusedActivationFunction}


def _operator(model: Model, kind: int, inputs: list[int], output: int) -> Any:
    model.operatorCodes.append(schema.OperatorCodeT(deprecatedBuiltinCode=kind, builtinCode=kind, version=2))
    return schema.OperatorT(opcodeIndex=len(model.operatorCodes) - 1, inputs=inputs, outputs=[output])


def _add_tensor(
    model: Model,
    shape: Iterable[int],
    scales: Any = None,
    zero: int = 0,
    axis: int = 0,
    values: np.ndarray | None = None,
) -> int:
    """Of integers if it has scales, and a constant if it has values."""
    tensor = schema.TensorT(shape=list(shape), type=schema.TensorType.FLOAT32, name=b"")
    if scales is not None:
        tensor.type = schema.TensorType.INT8 if values is None or values.itemsize == 1 else schema.TensorType.INT32
        tensor.quantization = schema.QuantizationParametersT(
            scale=np.asarray(scales, np.float32),
            zeroPoint=np.full(len(scales), zero, np.int64),
            quantizedDimension=axis,
        )
    if values is not None:
        tensor.buffer = len(model.buffers)
        model.buffers.append(schema.BufferT(data=values.ravel().view(np.uint8)))
    model.subgraphs[0].tensors.append(tensor)
    return len(model.subgraphs[0].tensors) - 1
