"""A model for some of the graph's techniques, made on the spot from what the graph says of them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial

import numpy as np

from taolu.errors import InputError
from taolu.kg.embedding.facts import Facts
from taolu.kg.embedding.text import Text
from taolu.kg.search import Index
from taolu.motion.skeleton import SIDES
from taolu.ontology.compiler import Compiler
from taolu.recognizer.catalogue import SYSTEMS
from taolu.recognizer.exemplars import Definition, definition_of, performed
from taolu.recognizer.fitting import fit
from taolu.recognizer.lessons import Example, Lessons, side_of, without_side
from taolu.recognizer.model import Meaning, Model
from taolu.recognizer.spotter import Spotter
from taolu.recognizer.systems.skeleton import Solved

MOST_NAMES = 100
_RENDITIONS, _MOST_RENDITIONS = 40, 1200  # of each technique, and of all
_LENDERS, _BORROWED_TRUST = 3, 0.5
_SYSTEM, _VIEWS = "skeleton-frozen", 480  # made-up performances vary already, so fewer views of them do


class Definitions:
    """Finds the key poses that stand for a name."""

    def __init__(self, compiler: Compiler, style: str | None) -> None:
        self.compiler, self.style, self._index = compiler, style, Index(compiler.graph)

    def entries(self, name: str) -> tuple[tuple[str, ...], str | None]:
        """The techniques with this name, and the side that it asks for. A side may be part of a name."""
        if found := self._named(name):
            return found, None
        plain = without_side(name).strip(" _-()") or name
        found = self._named(plain) or (self._index.find(plain, kind="technique", style=self.style),)
        return found, side_of(name)

    def _named(self, name: str) -> tuple[str, ...]:
        """The style's own if it has any, or else the shape that styles share, or else those of every style."""
        hits = self._index.search(name, kind="technique", limit=None) if name.strip() else []
        found = [hit.id for hit in hits if hit.match in ("id", "name") and hit.id in self.compiler.entries]
        own = [each for each in found if self.style in self.compiler.styles_of(each)]
        return tuple(own or [each for each in found if not self.compiler.styles_of(each)] or found)

    def posed(self, entries: Sequence[str]) -> list[Definition]:
        """Their own, or else those of their variants."""
        found: list[Definition] = []
        for entry in entries:
            variants = [link.subject for link in self.compiler.incoming(entry, "variant_of")]
            found += [own] if (own := definition_of(self.compiler, entry))[0] else self.posed(variants)
        return list(dict.fromkeys(found))

    def borrowed(self, entry: str, barred: Sequence[Definition] = ()) -> list[Definition]:
        """Those of the techniques whose descriptions read most like this one's, and that strike with the same part."""
        compiler, (ids, text) = self.compiler, self._text
        likeness = (text.weights @ text.weights[[ids.index(entry)]].T).toarray()[:, 0]

        def nearness(other: str) -> float:
            parts = ({each.id for each in compiler.targets(name, "strikes_with")} for name in (entry, other))
            same_kind = compiler.entries[other].kind == compiler.entries[entry].kind
            return likeness[ids.index(other)] + 0.15 * same_kind + 0.15 * bool(set.intersection(*parts))

        others = [name for name in compiler.entries if name != entry and compiler.outgoing(name, "has_key_pose")]
        lenders = dict.fromkeys(
            definition_of(compiler, name) for name in sorted(others, key=nearness, reverse=True)[:20]
        )
        return [each for each in lenders if each[0] and each not in barred][:_LENDERS]

    @cached_property
    def _text(self) -> tuple[list[str], Text]:
        facts = Facts.from_graph(self.compiler.graph)
        return list(facts.ids), Text(facts)


def model_among(names: Sequence[str], compiler: Compiler, style: str | None = None) -> tuple[Model, list[str]]:
    """With notes for the user. Each technique has a class for each side, whether or not that side was asked for."""
    if not 0 < len(names) <= MOST_NAMES:
        raise InputError(f"give from 1 to {MOST_NAMES} names to choose among, with commas between them")
    source = Definitions(compiler, style)
    asked: dict[tuple[str, ...], dict[str | None, str]] = {}
    for name in dict.fromkeys(names):
        entries, side = source.entries(name)
        if any(compiler.entries[entry].kind == "routine" for entry in entries):
            raise InputError(f"{name!r} is a routine; name the techniques that it is made of")
        if (other := asked.setdefault(entries, {}).setdefault(side, name)) != name:
            raise InputError(f"{other!r} and {name!r} are the same technique; give one of them")

    posed = {entries: source.posed(entries) for entries in asked}
    _require_different(posed, asked)
    taken = [definition for definitions in posed.values() for definition in definitions]
    rng, count = np.random.default_rng(0), min(_RENDITIONS, _MOST_RENDITIONS // len(asked)) // 2
    examples, meanings, notes = [], [], []
    for number, (entries, labels) in enumerate(asked.items()):
        definitions = posed[entries] or source.borrowed(entries[0], taken)
        if not posed[entries]:
            notes.append(f"{next(iter(labels.values()))} has no key poses, so it is guessed at from its description.")
        is_sided = getattr(compiler.techniques.get(entries[0]), "sided", True)
        follows = frozenset().union(*map(compiler.follows, entries))
        for side in SIDES:
            label, trust = labels.get(side, labels.get(None)), 1 if posed[entries] else _BORROWED_TRUST
            meanings.append(Meaning(label, side if is_sided else None, entries[0], follows, trust))
            for turn, definition in enumerate(definitions):
                spans = performed(*definition, len(range(turn, count, len(definitions))), rng, side)
                examples += [Example(span, f"{number:03} {side}") for span in spans]
    lessons, system = Lessons.of(examples), replace(SYSTEMS[_SYSTEM], build=partial(Solved, views=_VIEWS))
    return Model(meanings, _SYSTEM, fit(system, lessons, 0), Spotter.taught(lessons, recorded=False)), notes


def _require_different(
    posed: dict[tuple[str, ...], list[Definition]], asked: dict[tuple[str, ...], dict[str | None, str]]
) -> None:
    seen: dict[tuple, str] = {}
    for entries, definitions in posed.items():
        for side, name in asked[entries].items() if definitions else ():
            if (other := seen.setdefault((frozenset(definitions), side), name)) != name:
                raise InputError(
                    f"{other!r} and {name!r} have the same key poses, so nothing tells them apart; give one"
                )
