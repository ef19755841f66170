"""The training loop. It keeps a checkpoint, and carries on from it after a kill."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn

from taolu.errors import InputError
from taolu.nn.model_file import load_model, save_model
from taolu.nn.muon import Muon

_WARM_UP_STEPS = 150
_DECAY_SHARE = 0.7
_CHECKPOINT_SECONDS = 60
_GENTLY = 0.22


@dataclass(frozen=True)
class Plan:
    """How long to train, and where to keep a checkpoint, if any.

    Attributes:
        data_id: keeps it from resuming on other data.
        gentle: the network's parts that are trained already, and so learn more slowly.
    """

    steps: int
    checkpoint: Path | None = None
    data_id: str = ""
    learning_rate: float = 3e-3
    gentle: frozenset[str] = frozenset()


def train(
    network: nn.Module,
    loss_at: Callable[[int], dict[str, Tensor]],
    plan: Plan,
    on_step: Callable[[int, dict[str, float]], None],
) -> None:
    """Minimise `loss_at(step)["loss"]`. If that depends on the step alone, a resumed run equals an unbroken one."""
    optimisers = [each for gentle in (False, True) for each in _optimisers(network, plan, gentle)]
    saved_at, warm_up = time.monotonic(), min(_WARM_UP_STEPS, plan.steps / 10)
    for step in range(_resume(network, optimisers, plan), plan.steps):
        losses = loss_at(step)
        network.zero_grad()
        losses["loss"].backward()
        if nn.utils.clip_grad_norm_(network.parameters(), 0.5).isfinite():
            rate = min((step + 1) / warm_up, 1, (1 - step / plan.steps) / _DECAY_SHARE)
            for optimiser in optimisers:
                for group in optimiser.param_groups:
                    group["lr"] = optimiser.defaults["lr"] * rate
                optimiser.step()
        if plan.checkpoint and (time.monotonic() - saved_at > _CHECKPOINT_SECONDS or step + 1 == plan.steps):
            _save(network, optimisers, plan.checkpoint, {"step": step + 1, "data_id": plan.data_id})
            saved_at = time.monotonic()
        on_step(step + 1, {name: value.item() for name, value in losses.items()})


def _optimisers(network: nn.Module, plan: Plan, gentle: bool) -> list[torch.optim.Optimizer]:
    """Muon for the inner matrices; AdamW for the last layer and everything small."""
    matrices = [layer.weight for layer in network.modules() if isinstance(layer, nn.Linear)][:-1]
    own = [each for name, each in network.named_parameters() if (name.partition(".")[0] in plan.gentle) == gentle]
    inner, rate = set(matrices), plan.learning_rate * (_GENTLY if gentle else 1)
    matrices, rest = [each for each in own if each in inner], [each for each in own if each not in inner]
    muon = [Muon(matrices, rate, weight_decay=0.05)] if matrices else []
    return muon + ([torch.optim.AdamW(rest, rate, (0.9, 0.98), weight_decay=0, fused=True)] if rest else [])


def _save(network: nn.Module, optimisers: list[torch.optim.Optimizer], checkpoint: Path, place: dict) -> None:
    tensors = dict(network.state_dict())
    for number, optimiser in enumerate(optimisers):
        for index, state in optimiser.state_dict()["state"].items():
            tensors |= {f"{number}/{index}/{name}": value for name, value in state.items()}
    save_model(checkpoint, tensors, {"kind": "checkpoint"} | place)


def _resume(network: nn.Module, optimisers: list[torch.optim.Optimizer], plan: Plan) -> int:
    """Load the checkpoint, if there is one, and return the number of steps done."""
    if not plan.checkpoint or not plan.checkpoint.exists():
        return 0
    tensors, description = load_model(plan.checkpoint, "checkpoint")
    if description["data_id"] != plan.data_id:
        raise InputError(f"{plan.checkpoint}: it was made from other data; delete it, or train to another file")
    if description["step"] > plan.steps:
        raise InputError(f"{plan.checkpoint}: it is already at step {description['step']}; ask for more steps")
    network.load_state_dict({name: value for name, value in tensors.items() if "/" not in name})
    states = [optimiser.state_dict() for optimiser in optimisers]
    for key, value in tensors.items():
        if "/" in key:
            number, index, name = key.split("/")
            states[int(number)]["state"].setdefault(int(index), {})[name] = value
    for optimiser, state in zip(optimisers, states, strict=True):
        optimiser.load_state_dict(state)
    return description["step"]
