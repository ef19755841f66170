"""Accuracy, size and speed of the network when it is distilled, pruned or computes in bytes.

python -m benchmarks.compression FOLDER [WEIGHTS...]

FOLDER is the one given to `taolu train`, and WEIGHTS are files from `taolu compress`. Errors are the network's alone,
on held-out performers under all of training's damage. Speeds are for one thread and one window at a time.
"""

import time
from collections.abc import Callable
from pathlib import Path

import onnxruntime
import torch
from torch import Tensor

from benchmarks.common import parser_of
from taolu.generator.exporting import INPUTS, Window, as_onnx
from taolu.generator.features import norm
from taolu.generator.inference import SHIPPED_WEIGHTS, load_network
from taolu.generator.teaching.corpus import read_recordings
from taolu.generator.teaching.lessons import Lesson, make_lessons
from taolu.motion.skeleton import LIMB_JOINTS
from taolu.synthetic.windows import Corpus


@torch.no_grad()
def row(name: str, size: int, answer: Callable[..., Tensor], lesson: Lesson) -> None:
    given = lesson.points * (lesson.scores[:, None] > 0), lesson.scores, lesson.fps, lesson.is_3d.float()
    start = time.process_time()
    points = torch.cat([answer(*window) for window in zip(*(values.split(1) for values in given), strict=True)])
    speed = lesson.scores[:, 0].numel() / (time.process_time() - start)
    errors = 1000 * norm(points - lesson.true_points)[:, LIMB_JOINTS]
    lifted, repaired = errors[~lesson.is_3d].mean(), errors[lesson.is_3d].mean()
    print(f"| {name} | {lifted:.1f} | {repaired:.1f} | {size / 1e6:.1f} | {round(speed, -2):,.0f} |")


def in_onnx(model: bytes) -> Callable[..., Tensor]:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(model, options)
    return lambda *given: torch.from_numpy(
        session.run(None, {name: values.numpy() for name, values in zip(INPUTS, given, strict=True)})[0]
    )


def main() -> None:
    parser = parser_of(__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("weights", type=Path, nargs="*")
    options = parser.parse_args()
    torch.set_num_threads(1)
    [lesson] = make_lessons(Corpus(read_recordings(options.folder).held_out, torch.device("cpu")), 1, 1, 400, 120)
    print("| | Lifted mm | Repaired mm | MB | Frames a second |\n|-|-|-|-|-|")
    for file in (SHIPPED_WEIGHTS, *options.weights):
        window = Window(load_network(file)[0])
        row(file.stem, file.stat().st_size, lambda *given, window=window: window(*given)[0], lesson)
    for name, int8 in {"ONNX": False, "ONNX, INT8": True}.items():
        model = as_onnx(load_network()[0], int8)
        row(name, len(model), in_onnx(model), lesson)


if __name__ == "__main__":
    main()
