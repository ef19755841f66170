"""Model files: safetensors, with a versioned description in the header."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path
from typing import Any

import safetensors
import safetensors.torch
from torch import Tensor

from taolu.errors import InputError, TaoluError

FORMAT_VERSION = 1
_LARGE, _SCALE = 90_000, ".scale"


def save_model(path: Path, tensors: dict[str, Tensor], description: dict[str, Any]) -> None:
    """Write the file whole or not at all."""
    header = {"taolu": json.dumps({"format_version": FORMAT_VERSION} | description)}
    partial = path.with_name(path.name + ".partial")
    try:
        partial.write_bytes(safetensors.torch.save({name: t.contiguous() for name, t in tensors.items()}, header))
        partial.replace(path)
    except OSError as error:
        with suppress(OSError):
            partial.unlink()
        raise TaoluError(f"{path}: it cannot be written: {error.strerror}") from None


def load_model(path: Path, kind: str) -> tuple[dict[str, Tensor], dict[str, Any]]:
    if not path.is_file():
        raise InputError(f"{path}: there is no such file")
    try:
        with safetensors.safe_open(path, "pt") as file:
            description = json.loads((file.metadata() or {}).get("taolu", "{}"))
            # Copies, as Windows lets nobody replace or delete a file while a tensor still maps it.
            tensors = {name: file.get_tensor(name).clone() for name in file.keys()}  # noqa: SIM118
    except (OSError, ValueError, safetensors.SafetensorError) as error:
        raise InputError(f"{path}: it cannot be read as a model ({error})") from None
    if description.get("kind") != kind:
        raise InputError(f"{path}: it is not a taolu {kind}")
    if description["format_version"] > FORMAT_VERSION:
        raise InputError(f"{path}: a newer taolu wrote it; upgrade taolu")
    return tensors, description


def file_hash(path: Path) -> str:
    """By which results name a model."""
    return hashlib.sha256(path.read_bytes()).hexdigest()[:16]


def as_bytes(tensors: dict[str, Tensor], large: int | None = _LARGE) -> dict[str, Tensor]:
    """Large matrices as INT8 with a scale for each row, and the rest as float16."""
    small = {}
    for name, tensor in tensors.items():
        if large and tensor.dim() == 2 and tensor.numel() > large:
            scale = (tensor.abs().amax(1, keepdim=True) / 127).half().clamp(min=1e-6)
            small[name], small[name + _SCALE] = (tensor / scale).round().clamp(-127, 127).char().cpu(), scale.cpu()
        else:
            small[name] = tensor.half().cpu()
    return small


def from_bytes(small: dict[str, Tensor]) -> dict[str, Tensor]:
    return {name: t.float() * small.get(name + _SCALE, 1) for name, t in small.items() if not name.endswith(_SCALE)}
