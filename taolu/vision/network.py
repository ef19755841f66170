"""Running a LiteRT model on one picture at a time."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Lock

import numpy as np
from ai_edge_litert.interpreter import Interpreter
from ai_edge_litert.tools import flatbuffer_utils

# Half the cores are left to the decoder; these small networks gain little beyond four.
_THREADS = min(4, max(1, (os.cpu_count() or 1) // 2))
_STDERR = 2
_stderr_lock = Lock()


class Network:
    """A loaded model. Not for use from two threads at once."""

    def __init__(self, model: bytes) -> None:
        with _native_stderr_discarded():
            self._interpreter = Interpreter(model_content=model, num_threads=_THREADS)
            self._interpreter.allocate_tensors()
        self._input = self._interpreter.get_input_details()[0]["index"]
        self._outputs = [output["index"] for output in self._interpreter.get_output_details()]

    def __call__(self, image: np.ndarray) -> list[np.ndarray]:
        self._interpreter.set_tensor(self._input, image[None])
        self._interpreter.invoke()
        return [self._interpreter.get_tensor(index)[0] for index in self._outputs]


def sigmoid(logits: np.ndarray) -> np.ndarray:
    return 0.5 + 0.5 * np.tanh(0.5 * logits)  # cannot overflow


def pruned(content: bytes, outputs: Sequence[str]) -> bytes:
    """The model with only the named outputs, in that order. LiteRT runs every operator, wanted or not."""
    model = flatbuffer_utils.read_model_from_bytearray(content)
    graph = model.subgraphs[0]
    by_name = {graph.tensors[index].name.decode(): index for index in graph.outputs}
    graph.outputs = [by_name[name] for name in outputs]
    needed, kept = set(graph.outputs), []
    for operator in reversed(graph.operators):
        if needed.intersection(operator.outputs):
            needed.update(operator.inputs)
            kept.append(operator)
    graph.operators = kept[::-1]
    return bytes(flatbuffer_utils.convert_object_to_bytearray(model))


@contextmanager
def _native_stderr_discarded() -> Iterator[None]:
    """LiteRT announces its delegate from C++, and has no setting that stops it."""
    with _stderr_lock, Path(os.devnull).open("wb") as nowhere:
        original = os.dup(_STDERR)
        os.dup2(nowhere.fileno(), _STDERR)
        try:
            yield
        finally:
            os.dup2(original, _STDERR)
            os.close(original)
