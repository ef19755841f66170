"""A file of each format that taolu reads, at 120 frames a second. Captures are the referee's real ones, repeated."""

import io
import json
import re
import struct
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import openpyxl
import pandas as pd

import taolu
from benchmarks.common import SHARED
from taolu.motion.skeleton import POINTS
from tests.formats import keypoint_files as writing
from tests.formats.bodies import filmed, standing
from tests.formats.made_up_smpl import write_model

FPS, FORMATS = 120, SHARED / "data/formats"
_HEADER = writing.table([["frame", *(f"{name}_{field}" for name in POINTS for field in ("x", "y", "score"))]])

Writer = Callable[[Any, Path], object]


def long_bvh(data: bytes, frames: int) -> list[bytes]:
    head, rest = data.split(b"Frames:")
    _, step, *rows = rest.strip().splitlines(keepends=True)
    return [head, b"Frames: %d\n" % frames, step, *(rows[frame % (len(rows) - 1)] for frame in range(frames))]


def long_trc(data: bytes, frames: int) -> list[bytes]:
    lines = data.strip().splitlines(keepends=True)
    rows = [line.split(b"\t", 2)[2] for line in lines[6:-1]]
    lines[2] = b"%d\t%d\t%d\t41\tmm\t%d\t1\t%d\n" % (FPS, FPS, frames, FPS, frames)
    return lines[:6] + [b"%d\t%.5f\t%s" % (at + 1, at / FPS, rows[at % len(rows)]) for at in range(frames)]


def long_amc(data: bytes, frames: int) -> list[bytes]:
    head, *blocks = re.split(rb"(?m)^\d+\r?\n", data)
    return [head, *(b"%d\n%s" % (at + 1, blocks[at % (len(blocks) - 1)]) for at in range(frames))]


def long_c3d(data: bytes, frames: int) -> list[bytes]:
    """The rate and the counts are patched in place, the rate in DEC's floats."""
    _, points, analog, first, last, _, _, _, block = struct.unpack_from("<9H", data)
    head, size = bytearray(data[: (block - 1) * 512]), (4 * points + analog) * 2
    struct.pack_into("<2H", head, 6, 1, min(frames, 65535))
    struct.pack_into("<H", head, head.index(b"FRAMES") + 10, min(frames, 65535))
    if frames > 65535:
        old, new = (struct.pack("<f", 4 * rate) for rate in (100, FPS))
        head = head.replace(old[2:] + old[:2], new[2:] + new[:2])
    rows = [data[len(head) + at * size :][:size] for at in range(last - first + 1)]
    return [bytes(head), *(rows[at % len(rows)] for at in range(frames))]


def _numbered_rows(header: str, bodies: np.ndarray) -> str:
    rows = writing.table(bodies.reshape(len(bodies), -1)).splitlines()
    return header + "".join(f"{frame},{row}\n" for frame, row in enumerate(rows))


def _long_rows(bodies: np.ndarray) -> str:
    return "frame,joint,x,y,score\n" + "".join(
        f"{frame},{name},{x},{y},{score}\n"
        for frame, body in enumerate(bodies.tolist())
        for name, (x, y, score) in zip(POINTS, body, strict=True)
    )


def _workbook(text: str, path: Path) -> Path:
    book, table = openpyxl.Workbook(write_only=True), pd.read_csv(io.StringIO(text))
    sheet = book.create_sheet()
    for row in [list(table.columns), *table.to_numpy().tolist()]:
        sheet.append(row)
    book.save(path)
    return path


def _capture(source: str, lengthen: Callable[[bytes, int], list[bytes]]) -> tuple[str, Writer]:
    def write(inputs: Any, path: Path) -> None:
        path.write_bytes(b"".join(lengthen((FORMATS / source).read_bytes(), inputs.size * FPS)))

    return Path(source).suffix, write


def _points(suffix: str, layout: str | None, content: Callable[[np.ndarray], object]) -> tuple[str, Writer]:
    """`content` is given (frames, points, values), in the order of the `layout` or else in ours."""

    def write(inputs: Any, path: Path) -> None:
        body = standing(300)
        if layout in ("kinect2", "mediapipe"):
            points = writing.in_order((body - body[:, :1]).round(5), layout, 2 if layout == "kinect2" else 0.9)
        elif layout:
            points = writing.in_order(filmed(body), layout, 0.9)
        else:
            points = np.dstack([filmed(body), np.full(body.shape[:2], 0.9)])
        made = content(np.resize(points, (inputs.size * FPS, *points.shape[1:])))
        _workbook(made, path) if suffix == ".xlsx" else writing.save(made, path.parent, path.name)

    return suffix, write


def _smplx(inputs: Any, path: Path) -> None:
    poses = inputs.rng.standard_normal((inputs.size * FPS, 165), np.float32) / 10
    np.savez(path, poses=poses, trans=poses[:, :3], mocap_frame_rate=FPS)


def _smplx_models(inputs: Any, path: Path) -> None:
    """Made up, at the real one's size."""
    path.mkdir()
    write_model(path / "SMPLX_NEUTRAL.npz")


WRITERS: dict[str, tuple[str, Writer]] = {
    "bvh": _capture("bvh/cmu_motionbuilder.bvh", long_bvh),
    "c3d": _capture("c3d/gait_with_gaps.c3d", long_c3d),
    "trc": _capture("trc/opensim_walk.trc", long_trc),
    "amc": _capture("asf_amc/11_01.amc", long_amc),
    "asf": _capture("asf_amc/11.asf", lambda data, _: [data]),
    "glb": (".glb", lambda inputs, path: taolu.convert(inputs.motion(), path)),
    "smplx": (".npz", _smplx),
    "smplx_models": ("", _smplx_models),
    "table": _points(".csv", None, lambda points: _numbered_rows(_HEADER, points)),
    "long_table": _points(".csv", None, _long_rows),
    "xlsx": _points(".xlsx", None, lambda points: _numbered_rows(_HEADER, points)),
    "deeplabcut": _points(".csv", None, lambda points: writing.deeplabcut(points[None], POINTS)),
    "kinect": _points(".csv", "kinect2", lambda points: _numbered_rows("", points)),
    "ntu": _points(".skeleton", "kinect2", lambda points: writing.ntu([[(1, body)] for body in points])),
    "openpose": _points("", "body25", lambda points: writing.openpose(points[:, None])),
    "alphapose": _points(".json", "coco17", lambda points: writing.alphapose([[(0, body)] for body in points])),
    "mmpose": _points(".json", "coco17", lambda points: writing.mmpose(points[..., :2], "coco")),
    "mediapipe": _points(
        ".json", "mediapipe", lambda points: json.dumps([{"landmarks": writing.landmarks(body)} for body in points])
    ),
}
