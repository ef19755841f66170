"""A timeline, however its techniques were found."""

from dataclasses import dataclass
from typing import NamedTuple


class Phases(NamedTuple):
    """Seconds. The preparation runs from `start`, and the recovery until `end`; either may take no time."""

    start: float
    execution: float
    recovery: float
    end: float


@dataclass(frozen=True)
class Found:
    """`technique` is the graph's id for it, if it has one. `confidence` is the chance that it is rightly named."""

    label: str
    side: str | None
    phases: Phases
    confidence: float
    technique: str | None = None


@dataclass(frozen=True)
class Reading:
    """A whole take: the likeliest label, the chance that it is right, and the timeline."""

    label: str | None
    confidence: float
    found: list[Found]


def most_shown(found: list[Found]) -> tuple[str | None, float]:
    """The label that takes up most of a timeline, and its surest finding's confidence."""
    if not found:
        return None, 0.0
    shown: dict[str, float] = {}
    for each in found:
        shown[each.label] = shown.get(each.label, 0) + each.confidence * (each.phases.end - each.phases.start)
    label = max(shown, key=shown.__getitem__)
    return label, max(each.confidence for each in found if each.label == label)
