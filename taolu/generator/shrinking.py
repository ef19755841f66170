"""Smaller networks cut from a trained one. They must then learn from it to make up for what they lost."""

import re
from typing import Any

import numpy as np
import torch

from taolu.generator.network import Generator


def shrunk(network: Generator, depth: int, pruned: float) -> Generator:
    """With `depth` of its wide blocks, evenly spread, and without the weakest `pruned` share of their hidden units."""
    weights, blocks = network.state_dict(), np.linspace(0, network.shape["depth"] - 1, depth).round().astype(int)
    hidden = round((1 - pruned) * len(weights["wide.0.expand.weight"]))
    shape: dict[str, Any] = network.shape | {"depth": depth, "hidden": hidden}
    with torch.random.fork_rng([]):
        small = Generator(**shape)
    layers = {f"wide.{2 * new + half}": f"wide.{2 * old + half}" for new, old in enumerate(blocks) for half in (0, 1)}
    layers |= {f"knowing.{new}": f"knowing.{old}" for new, old in zip(small.knowing, network.knowing, strict=False)}
    kept = {
        name: weights[re.sub(r"^\w+\.\d+", lambda at: layers.get(at[0], at[0]), name)] for name in small.state_dict()
    }
    for block in (f"wide.{2 * number}" for number in range(depth)):
        into, bias, out = (f"{block}.{part}" for part in ("expand.weight", "expand.bias", "shrink.weight"))
        units = (kept[into].norm(dim=1) * kept[out].norm(dim=0)).topk(hidden).indices
        kept |= {into: kept[into][units], bias: kept[bias][units], out: kept[out][:, units]}
    small.load_state_dict(kept)
    small.untrained, small.calibration = network.untrained, network.calibration
    return small
