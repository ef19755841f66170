"""The landmark model with most of its backbone in 8-bit integers, which takes a third less time.

The first layers and the heads stay in floating point, since rounding them moves the points.
"""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
from ai_edge_litert import schema_py_generated as schema

from taolu.vision.pose.network import Model, Network, packed

RANGES = Path(__file__).with_name("activation_ranges.json")
_FORMAT_VERSION = 1
_LAYERS = slice(18, 67)
_Kind = schema.BuiltinOperator
_CHANNEL_AXIS = {_Kind.CONV_2D: 0, _Kind.DEPTHWISE_CONV_2D: 3}


def calibrate(model: Model, images: Iterable[np.ndarray]) -> None:
    """Write RANGES: each layer's lowest and highest value, averaged over the images."""
    layers = _layers(model)[_LAYERS]
    tensors = model.subgraphs[0].outputs = [int(layers[0].inputs[0]), *(int(layer.outputs[0]) for layer in layers)]
    network = Network(packed(model))
    ranges = np.mean([[(values.min(), values.max()) for values in network(image)] for image in images], 0, float)
    by_tensor = dict(zip(tensors, ranges.round(2).tolist(), strict=True))
    RANGES.write_text(json.dumps({"version": _FORMAT_VERSION, "ranges": by_tensor}) + "\n")


def quantize(model: Model) -> None:
    """Rewrite the model in place. What this leaves unused is for `prune` to remove."""
    graph, layers = model.subgraphs[0], _layers(model)
    ranges = {int(tensor): ends for tensor, ends in json.loads(RANGES.read_text())["ranges"].items()}
    halves = {int(step.outputs[0]): graph.tensors[step.inputs[0]] for step in graph.operators if step not in layers}
    twins: dict[int, int] = {}

    def add_twin(tensor: int, like: int) -> int:
        low, high = min(ranges[like][0], 0), ranges[like][1]
        scale = (high - low) / 255
        twins[tensor] = _add_tensor(model, graph.tensors[tensor].shape, [scale], zero=round(-low / scale) - 128)
        return twins[tensor]

    def constant(tensor: int) -> np.ndarray:
        return np.frombuffer(bytes(model.buffers[halves[tensor].buffer].data), "<f2").astype(np.float32)

    first = int(layers[_LAYERS][0].inputs[0])
    steps = [_conversion(model, _Kind.QUANTIZE, first, add_twin(first, first))]
    for layer in layers[_LAYERS]:
        inputs, output, kind = [int(tensor) for tensor in layer.inputs], int(layer.outputs[0]), _kind(model, layer)
        layer.inputs = [twins.get(tensor, tensor) for tensor in inputs]
        layer.outputs = [add_twin(output, inputs[0] if kind == _Kind.PAD else output)]
        if kind in _CHANNEL_AXIS:
            weights = constant(inputs[1]).reshape(graph.tensors[inputs[1]].shape)
            (scale,) = graph.tensors[layer.inputs[0]].quantization.scale
            layer.inputs[1:] = _add_filters(model, weights, constant(inputs[2]), _CHANNEL_AXIS[kind], scale)
        steps += [layer, _conversion(model, _Kind.DEQUANTIZE, twins[output], output)]
    constants = [step for step in graph.operators if step not in layers]
    graph.operators = constants + layers[: _LAYERS.start] + steps + layers[_LAYERS.stop :]


def _kind(model: Model, operator: Any) -> int:
    code = model.operatorCodes[operator.opcodeIndex]
    return int(max(code.builtinCode, code.deprecatedBuiltinCode))


def _layers(model: Model) -> list[Any]:
    """Every operator but those that widen the stored 16-bit weights."""
    return [operator for operator in model.subgraphs[0].operators if _kind(model, operator) != _Kind.DEQUANTIZE]


def _conversion(model: Model, kind: int, source: int, target: int) -> Any:
    model.operatorCodes.append(schema.OperatorCodeT(deprecatedBuiltinCode=kind, builtinCode=kind, version=2))
    return schema.OperatorT(opcodeIndex=len(model.operatorCodes) - 1, inputs=[source], outputs=[target])


def _add_filters(model: Model, weights: np.ndarray, biases: np.ndarray, axis: int, input_scale: float) -> list[int]:
    others = tuple(other for other in range(weights.ndim) if other != axis)
    scales = np.abs(weights).max(others, keepdims=True).clip(1e-4) / 127
    bias_scales = scales.ravel() * np.float32(input_scale)
    return [
        _add_tensor(model, weights.shape, scales.ravel(), axis=axis, values=np.rint(weights / scales).astype("i1")),
        _add_tensor(model, biases.shape, bias_scales, values=np.rint(biases / bias_scales).astype("<i4")),
    ]


def _add_tensor(
    model: Model, shape: Iterable[int], scales: Any, zero: int = 0, axis: int = 0, values: np.ndarray | None = None
) -> int:
    steps = schema.QuantizationParametersT(
        scale=np.asarray(scales, np.float32), zeroPoint=np.full(len(scales), zero, np.int64), quantizedDimension=axis
    )
    tensor = schema.TensorT(shape=list(shape), type=schema.TensorType.INT8, name=b"", quantization=steps)
    if values is not None:
        tensor.buffer = len(model.buffers)
        tensor.type = schema.TensorType.INT8 if values.itemsize == 1 else schema.TensorType.INT32
        model.buffers.append(schema.BufferT(data=values.ravel().view(np.uint8)))
    model.subgraphs[0].tensors.append(tensor)
    return len(model.subgraphs[0].tensors) - 1
