"""A taught recogniser: a spotter that finds movements, and a network that names them."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from taolu.errors import InputError
from taolu.nn.model_file import as_bytes, from_bytes, load_model, save_model
from taolu.recognizer.catalogue import SYSTEMS, system_named
from taolu.recognizer.clips import Reel
from taolu.recognizer.found import Found, Reading, most_shown
from taolu.recognizer.phases import is_still, pace_of, phases_within
from taolu.recognizer.spotter import Spotter
from taolu.recognizer.systems.base import Batch, Network, look_at
from taolu.recognizer.takes import Span, Take
from taolu.recognizer.transitions import FOLLOWS_WITHIN, LIKELIER

_ONE_MOVEMENT = 1.5  # times the longest lesson; a longer file holds more


@dataclass(frozen=True)
class Meaning:
    """What one of a network's classes stands for.

    Attributes:
        label: None for one that is only there to be told from the rest.
        follows: the techniques after which the graph expects it.
        trust: below 1 where it was made from a description alone.
    """

    label: str | None
    side: str | None = None
    technique: str | None = None
    follows: frozenset[str] = frozenset()
    trust: float = 1


@dataclass(frozen=True, eq=False)
class Model:
    """Attributes:
    sharpness: the power to which the network's chances are raised, to be as sure as it is right.
    uses_video: whether it learned from pictures. If not, it is shown none.
    """

    meanings: list[Meaning]
    system: str
    network: Network
    spotter: Spotter
    sharpness: float = 1
    uses_video: bool = False
    description: dict[str, Any] = field(default_factory=dict)

    def ready_for_pictures(self) -> bool:
        """Whether it looks at any. It raises now, and not after a video is tracked, if it lacks what that takes."""
        if self.uses_video:
            SYSTEMS[self.system].backbone()
        return self.uses_video

    @torch.no_grad()
    def chances(self, spans: list[Span]) -> Tensor:
        """(spans, classes)"""
        system, clips = SYSTEMS[self.system], Reel(spans).cut(torch.arange(len(spans)))
        shown = spans if self.uses_video else [span._replace(take=replace(span.take, view=None)) for span in spans]
        batch = Batch(clips, look_at(shown, system.naming_looks or system.looks))
        return sharpened(self.network.chances(batch), self.sharpness)

    def read(self, take: Take) -> Reading:
        if SYSTEMS[self.system].needs_video and take.view is None:
            raise InputError(f"the model's system, {self.system}, needs a video")
        finds = self.spotter.find(take)
        is_single = len(finds) <= 1 and take.duration <= _ONE_MOVEMENT * self.spotter.longest
        spans = [find.span for find in finds]
        chances = self.chances([take.whole] if is_single or not finds else spans)
        found = self._timeline(take, spans, chances, [find.sureness for find in finds])
        if found and not is_single and take.duration > _ONE_MOVEMENT * self.spotter.longest:
            return Reading(*most_shown(found), found)
        whole = chances[0] if is_single or not finds else self.chances([take.whole])[0]
        meaning, chance = self._best(whole * torch.tensor([each.label is not None for each in self.meanings]))
        sureness = max((find.sureness for find in finds), default=self.spotter.UNSURE)
        return Reading(meaning.label, chance * sureness, found)

    def _timeline(self, take: Take, spans: list[Span], chances: Tensor, sureness: list[float]) -> list[Found]:
        found, pace = list[Found](), pace_of(take)
        for span, own, sure in zip(spans, chances, sureness, strict=False):
            if found and span.start - found[-1].phases.end < FOLLOWS_WITHIN:
                expected = torch.tensor([found[-1].technique in each.follows for each in self.meanings])
                own = nn.functional.normalize(own * LIKELIER**expected, p=1, dim=0)
            meaning, chance = self._best(own)
            if meaning.label is None:
                continue
            new = Found(meaning.label, meaning.side, phases_within(span, pace), chance * sure, meaning.technique)
            found.append(_prolonged(found.pop(), new) if found and _is_held_on(found[-1], new, take) else new)
        return found

    def _best(self, chances: Tensor) -> tuple[Meaning, float]:
        """With the chance of its label, which other classes may share."""
        best = self.meanings[int(chances.argmax())]
        alike = torch.tensor([each.label == best.label for each in self.meanings])
        return best, float(chances[alike].sum()) * best.trust

    def save(self, path: Path) -> None:
        tensors = nn.ModuleDict({"network": self.network, "spotter": self.spotter}).state_dict()
        # What was solved for is a small difference of large numbers, which rounding would lose.
        exact = {name: tensors.pop(name).contiguous() for name in ("spotter.weights",)}
        classes = [{"label": each.label, "side": each.side, "technique": each.technique} for each in self.meanings]
        own: dict[str, Any] = {"kind": "recognizer", "system": self.system, "classes": classes}
        own |= {"sharpness": self.sharpness, "uses_video": self.uses_video}
        save_model(path, as_bytes(tensors, large=None) | exact, self.description | own)

    @classmethod
    def load(cls, path: Path) -> "Model":
        tensors, description = load_model(path, "recognizer")
        try:
            meanings = [
                Meaning(each["label"] and str(each["label"]), each["side"], each.get("technique"))
                for each in description["classes"]
            ]
            with torch.random.fork_rng():
                network = system_named(description["system"]).build(len(meanings))
            spotter = Spotter(len(meanings), len(tensors["spotter.centres"]))
            nn.ModuleDict({"network": network, "spotter": spotter}).eval().load_state_dict(from_bytes(tensors))
            sharpness, uses_video = float(description["sharpness"]), description["uses_video"]
            return cls(meanings, description["system"], network, spotter, sharpness, uses_video, description)
        except (KeyError, TypeError, ValueError, RuntimeError):
            raise InputError(f"{path}: it is damaged; make it again with `taolu learn`") from None


def _is_held_on(last: Found, new: Found, take: Take) -> bool:
    """A long hold is found in pieces. From the middle of one to that of the next, nothing moves."""
    first, second = ((each.phases.start + each.phases.end) / 2 for each in (last, new))
    return (last.label, last.side) == (new.label, new.side) and is_still(
        Span(take, max(first, last.phases.end - 0.5), second)
    )


def _prolonged(last: Found, new: Found) -> Found:
    phases = last.phases._replace(recovery=new.phases.end, end=new.phases.end)
    return replace(last, phases=phases, confidence=max(last.confidence, new.confidence))


def sharpened(chances: Tensor, sharpness: float) -> Tensor:
    return (sharpness * chances.clamp(min=1e-12).log()).softmax(-1)
