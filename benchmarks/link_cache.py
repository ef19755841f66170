"""Finished runs, kept on disk so that none is made twice. Delete the folder after changing a model."""

import hashlib
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch

from benchmarks.link_data import Split

FOLDER = Path(os.environ.get("TAOLU_BENCHMARK_CACHE", "out/link_prediction"))


def cached(run: Callable[..., Any], name: str, data: Split, seed: int, **settings: Any) -> Any:
    facts = data.facts
    content = (data.everything.tolist(), facts.names, facts.descriptions, facts.kinds, sorted(settings.items()))
    file = FOLDER / f"{name}-{seed}-{hashlib.sha256(repr(content).encode()).hexdigest()[:16]}.pt"
    if not file.exists():
        FOLDER.mkdir(parents=True, exist_ok=True)
        torch.save(run(name, data, seed, **settings), file)
    return torch.load(file)
