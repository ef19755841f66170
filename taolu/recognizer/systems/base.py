"""What every system has in common: its input, its answer and its loss."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from taolu.recognizer.clips import Clips
from taolu.recognizer.takes import Span

if TYPE_CHECKING:
    from taolu.recognizer.lessons import Lessons

Sights = dict[str, Tensor]
Look = Callable[[Span], Sights]
"""What frozen backbones see in a span's video. Each tensor has one shape for all spans, and is zero without a video."""


class Batch(NamedTuple):
    """`sights` holds what the system's looks gave, with a leading axis of clips."""

    clips: Clips
    sights: Sights


class Network(nn.Module):
    """`forward` gives (branches, clips, classes) logits. The branches' chances are averaged."""

    def prepare(self, lessons: "Lessons") -> None:
        """Learn what can be learned without steps."""

    def loss(self, batch: Batch, labels: Tensor) -> Tensor:
        return cross_entropy(self(batch), labels)

    def loss_with(self, teacher: "Network", batch: Batch, labels: Tensor) -> Tensor:
        """For a system that has a teacher, which is trained by then."""
        raise NotImplementedError

    def chances(self, batch: Batch) -> Tensor:
        return self(batch).float().softmax(-1).mean(0)


def cross_entropy(logits: Tensor, labels: Tensor) -> Tensor:
    """Each branch learns by itself."""
    return functional.cross_entropy(logits.flatten(0, 1).float(), labels.repeat(len(logits)), label_smoothing=0.1)


@dataclass(frozen=True)
class System:
    """A network and how to teach it.

    Attributes:
        build: makes it for a number of classes.
        looks: what it needs of the video.
        teacher: a larger system, which is trained first and then thrown away.
        needs_video: without one it has nothing to go on.
        steps: how many to take, for so many examples and classes.
        naming_looks: cheaper looks that give a trained network the same answers, if there are any.
        sees_no_side: its looks are the same in a mirror, so that the body may be mirrored without them.
        solves: it learns without steps too, and takes them only where that is not enough.
        backbone: loads the downloaded network that its looks use, so that a job can fail early for want of it.
    """

    build: Callable[[int], Network]
    looks: tuple[Look, ...] = ()
    teacher: "System | None" = None
    needs_video: bool = False
    learning_rate: float = 3e-3
    steps: Callable[[int, int], int] = lambda examples, classes: min(300 + 2 * examples, 3000)
    sees_no_side: bool = False
    naming_looks: tuple[Look, ...] = ()
    solves: bool = False
    backbone: Callable[[], object] = lambda: None


def look_at(spans: list[Span], looks: tuple[Look, ...]) -> Sights:
    seen = [{name: values for look in looks for name, values in look(span).items()} for span in spans]
    return {name: torch.stack([each[name] for each in seen]) for name in seen[0]}
