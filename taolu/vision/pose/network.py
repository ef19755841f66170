"""Running a LiteRT model on one picture at a time."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from threading import Event, Lock, local
from typing import Any

import numpy as np
from ai_edge_litert.interpreter import Interpreter
from ai_edge_litert.tools import flatbuffer_utils

Model = Any  # LiteRT's untyped, editable form of a model file
_STDERR = 2
_allocating, _announced = Lock(), Event()


class Network:
    """A model that any thread may run. Each gets a copy of its own, which keeps to one core."""

    def __init__(self, model: bytes) -> None:
        self._model = model
        self._own = local()

    def __call__(self, image: np.ndarray) -> list[np.ndarray]:
        own = self._own
        if not hasattr(own, "interpreter"):
            own.interpreter = _interpreter(self._model)
            own.input = own.interpreter.get_input_details()[0]["index"]
            own.outputs = [output["index"] for output in own.interpreter.get_output_details()]
        own.interpreter.set_tensor(own.input, image[None])
        own.interpreter.invoke()
        return [own.interpreter.get_tensor(index)[0] for index in own.outputs]


def sigmoid(logits: np.ndarray) -> np.ndarray:
    return 0.5 + 0.5 * np.tanh(0.5 * logits)  # cannot overflow


def unpacked(content: bytes) -> Model:
    return flatbuffer_utils.read_model_from_bytearray(content)


def packed(model: Model) -> bytes:
    return bytes(flatbuffer_utils.convert_object_to_bytearray(model))


def prune(model: Model, outputs: Sequence[str]) -> None:
    """Keep only the named outputs, in that order. LiteRT runs every operator, wanted or not."""
    graph = model.subgraphs[0]
    by_name = {graph.tensors[index].name.decode(): index for index in graph.outputs}
    graph.outputs = [by_name[name] for name in outputs]
    needed, kept = set(graph.outputs), []
    for operator in reversed(graph.operators):
        if needed.intersection(operator.outputs):
            needed.update(operator.inputs)
            kept.append(operator)
    graph.operators = kept[::-1]


def _interpreter(model: bytes) -> Interpreter:
    """LiteRT announces its delegate from C++, once in a process, and has no setting that stops it.

    Hiding that hides what other threads write meanwhile, so it is done no oftener. In a program that was started
    with no standard error, its number may be some open file's.
    """
    interpreter = Interpreter(model_content=model, num_threads=1)
    with _allocating:
        with _native_stderr_discarded() if sys.__stderr__ and not _announced.is_set() else nullcontext():
            interpreter.allocate_tensors()
        _announced.set()
    return interpreter


@contextmanager
def _native_stderr_discarded() -> Iterator[None]:
    with Path(os.devnull).open("wb") as nowhere:
        original = os.dup(_STDERR)
        os.dup2(nowhere.fileno(), _STDERR)
        try:
            yield
        finally:
            os.dup2(original, _STDERR)
            os.close(original)
