"""Model files: safetensors, with a versioned description in the header."""

import json
from pathlib import Path
from typing import Any

import safetensors
import safetensors.torch
from torch import Tensor

from taolu.errors import InputError, TaoluError

FORMAT_VERSION = 1


def save_model(path: Path, tensors: dict[str, Tensor], description: dict[str, Any]) -> None:
    """Write the file whole or not at all."""
    header = {"taolu": json.dumps({"format_version": FORMAT_VERSION} | description)}
    partial = path.with_name(path.name + ".partial")
    try:
        partial.write_bytes(safetensors.torch.save({name: t.contiguous() for name, t in tensors.items()}, header))
        partial.replace(path)
    except OSError as error:
        raise TaoluError(f"{path}: it cannot be written: {error.strerror}") from None


def load_model(path: Path, kind: str) -> tuple[dict[str, Tensor], dict[str, Any]]:
    if not path.is_file():
        raise InputError(f"{path}: there is no such file")
    try:
        with safetensors.safe_open(path, "pt") as file:
            description = json.loads((file.metadata() or {}).get("taolu", "{}"))
            tensors = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
    except (OSError, safetensors.SafetensorError) as error:
        raise InputError(f"{path}: it cannot be read as a model ({error})") from None
    if description.get("kind") != kind:
        raise InputError(f"{path}: it is not a taolu {kind}")
    if description["format_version"] > FORMAT_VERSION:
        raise InputError(f"{path}: a newer taolu wrote it; upgrade taolu")
    return tensors, description
