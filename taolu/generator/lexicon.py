"""What each name means to somebody who speaks of one style."""

from collections import defaultdict
from functools import lru_cache

from taolu.generator.phrases import key_of
from taolu.kg.search import Index, names_of
from taolu.kg.spelling import spelling
from taolu.ontology.compiler import Compiler
from taolu.ontology.schema import schema

_SUGGESTED, _LEAST_LIKENESS = 4, 60


@lru_cache(maxsize=1)
def _keys_by_entry(compiler: Compiler) -> dict[str, set[str]]:
    entries = compiler.of_kind("style", *schema().classes["technique"])
    keys = {entry.id: set(map(key_of, [entry.id, *names_of(compiler.graph.entities[entry.id])])) for entry in entries}
    return {name: (own | {key.replace(",", "") for key in own}) - {""} for name, own in keys.items()}


@lru_cache(maxsize=1)
def _styles_by_technique(compiler: Compiler) -> dict[str, set[str]]:
    return {entry.id: compiler.styles_of(entry.id) for entry in compiler.of_kind(*schema().classes["technique"])}


class Lexicon:
    """The names of a style's techniques, and of those that belong to no style. With no style, only of those."""

    def __init__(self, compiler: Compiler, style: str | None) -> None:
        self.compiler, self.style, keys = compiler, style, _keys_by_entry(compiler)
        self.own = [name for name, styles in _styles_by_technique(compiler).items() if style in styles]
        self.common = [name for name, styles in _styles_by_technique(compiler).items() if not styles]
        self.names: dict[str, list[str]] = {}
        for group in (self.common, self.own):
            named = defaultdict(list)
            for name in group:
                for key in keys[name]:
                    named[key].append(name)
            self.names |= named
        self.stances = {key for key, found in self.names.items() if compiler.entries[found[0]].kind == "stance"}
        self.style_names = keys[style] - self.names.keys() if style else set()

    def __contains__(self, key: object) -> bool:
        return key in self.names or key in self.style_names

    def meanings(self, key: str) -> list[str]:
        """A common shape means the style's own form of it, and a style's name its routines."""
        compiler = self.compiler
        found = self.names.get(key) or [name for name in self.own if compiler.entries[name].kind == "routine"]
        if found and found[0] in self.common:
            variants = [name for name in self.own if compiler.ancestry(name)[-2:-1] == found[:1]]
            found = [name for name in variants if name in compiler.techniques] or found
        return [name for name in found if compiler.performance(name)] or found


def suggestions(compiler: Compiler, phrase: str, style: str | None) -> list[str]:
    """Techniques that can be performed and whose names, or else descriptions, come nearest."""
    from rapidfuzz import fuzz, process

    lexicon, wanted = Lexicon(compiler, style), phrase[:100]
    among = lexicon.own if style else _styles_by_technique(compiler)
    spelled = {(name, key): key for name in among for key in _keys_by_entry(compiler)[name]}
    alike = process.extract(spelling(wanted), spelled, scorer=fuzz.ratio, score_cutoff=_LEAST_LIKENESS, limit=None)
    ranked = sorted(alike, key=lambda each: (-each[1], each[2]))
    hits = Index(compiler.graph).search(wanted, kind="technique", style=style, limit=None)
    near = [hit.id for hit in hits if hit.match != "description"]
    near += [name for *_, (name, _) in ranked] + [hit.id for hit in hits]
    return [name for name in dict.fromkeys(near) if compiler.performance(name)][:_SUGGESTED]
