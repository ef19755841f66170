"""The container of glTF 2.0, as JSON or as GLB, and the arrays in its buffers."""

import base64
import json
import struct
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import numpy as np

from taolu.errors import InputError
from taolu.formats.files import quote, read_bytes, require_within_byte_limit
from taolu.motion.observation import MAX_FRAMES

_COMPONENTS = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
_WIDTHS = {"SCALAR": 1, "VEC3": 3, "VEC4": 4}
_MOST_VALUES = 3 * MAX_FRAMES  # a cubic spline has three for each key


class GltfFile:
    """A part that is missing or of the wrong kind raises the usual errors of Python, for the reader to word."""

    def __init__(self, path: Path, companions: bool) -> None:
        self._folder = path.parent if companions else None
        self._buffers: dict[int, memoryview] = {}
        self._arrays: dict[int, np.ndarray] = {}
        self._decoded = 0
        data = memoryview(read_bytes(path))
        text, self._binary = _chunks(data) if data[:4] == b"glTF" else (data, None)
        try:
            self.document: dict[str, Any] = json.loads(bytes(text))
        except ValueError:
            raise InputError("it is neither GLB nor the JSON of a glTF file; is it cut short?") from None
        if not (version := str(self.document["asset"]["version"])).startswith("2."):
            raise InputError(f"it is glTF {quote(version)}; export it as glTF 2.0")

    def array(self, index: int) -> np.ndarray:
        """An accessor as (count, width) floats."""
        if index not in self._arrays:
            self._arrays[index] = self._decode(self.document["accessors"][index])
        return self._arrays[index]

    def _decode(self, accessor: dict[str, Any]) -> np.ndarray:
        count, width, kind = accessor["count"], _WIDTHS[accessor["type"]], accessor["componentType"]
        if not 0 < count <= _MOST_VALUES:
            raise InputError(f"an animation claims {count:,} keys and the limit is {MAX_FRAMES:,}")
        self._decoded += count * width * 4
        require_within_byte_limit(self._decoded)
        values = np.zeros((count, width), np.float32)
        if "bufferView" in accessor:
            values[:] = self._view(accessor, kind, count, width)
        if sparse := accessor.get("sparse"):
            rows = self._view(sparse["indices"], sparse["indices"]["componentType"], sparse["count"], 1)
            values[rows[:, 0]] = self._view(sparse["values"], kind, sparse["count"], width)
        if accessor.get("normalized"):
            values = np.maximum(values / np.iinfo(_COMPONENTS[kind]).max, -1)
        if not np.isfinite(values).all():
            raise InputError("an animation holds values that are not numbers")
        return values

    def _view(self, part: dict[str, Any], kind: int, count: int, width: int) -> np.ndarray:
        view, component = self.document["bufferViews"][part["bufferView"]], np.dtype(_COMPONENTS[kind])
        if any("meshopt" in name for name in view.get("extensions", ())):
            raise InputError("its animation is compressed with meshopt; export it without compression")
        start = view.get("byteOffset", 0)
        data = self._buffer(view["buffer"])[start : start + view["byteLength"]][part.get("byteOffset", 0) :]
        row = width * component.itemsize
        stride = view.get("byteStride") or row
        if stride < row or not 0 < count <= _MOST_VALUES or (count - 1) * stride + row > len(data):
            raise InputError("an animation runs past the end of its data; is the file cut short?")
        return np.ndarray((count, width), component, data, strides=(stride, component.itemsize))

    def _buffer(self, index: int) -> memoryview:
        if index not in self._buffers:
            self._buffers[index] = self._load(self.document["buffers"][index].get("uri"))
            self._decoded += len(self._buffers[index]) * (self._buffers[index] is not self._binary)
        return self._buffers[index]

    def _load(self, uri: str | None) -> memoryview:
        if uri is None:
            return self._binary or memoryview(b"")
        if uri.startswith("data:"):
            return memoryview(base64.b64decode(uri.partition(",")[2]))
        name = unquote(uri).removeprefix("./")
        if self._folder is None or any(mark in name for mark in "/\\:") or (self._folder / name).is_symlink():
            raise InputError(f"its data lie in {quote(uri)}, which taolu does not open; export it as one .glb file")
        try:
            return memoryview(read_bytes(self._folder / name))
        except InputError as error:
            raise InputError(f"its data should lie beside it in {quote(name)}: {error}") from None


def _chunks(data: memoryview) -> tuple[memoryview, memoryview | None]:
    if len(data) < 20 or struct.unpack_from("<I", data, 8)[0] > len(data):
        raise InputError("it is shorter than its header says; is the file cut short?")
    if data[4] != 2:
        raise InputError(f"it is GLB version {data[4]}; export it as glTF 2.0")
    end = 20 + struct.unpack_from("<I", data, 12)[0]
    return data[20:end], data[end + 8 :] if data[end + 4 : end + 8] == b"BIN\0" else None
