"""What to look for and judge in one style."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from taolu.errors import InputError
from taolu.ontology.compiler import Compiler
from taolu.ontology.entries import Named
from taolu.ontology.technique import Technique


@dataclass(frozen=True)
class Syllabus:
    """With no style, the techniques and rules that all styles share. With no lineage, those of every lineage."""

    style: Named | None
    lineage: Named | None
    techniques: list[Technique]
    problems: list[str]
    graph_hash: str
    entries: Mapping[str, Named] = field(default_factory=dict, repr=False, compare=False)  # the whole graph's


def _spelling(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def find_entry(entries: list[Named], wanted: str, kind: str, owner: str = "the graph") -> Named:
    for entry in entries:
        names = (entry.id, _short_id(entry), entry.name, entry.romanised, entry.native, *entry.aliases)
        if _spelling(wanted) in {_spelling(name) for name in names if name}:
            return entry
    raise InputError(f"there is no {kind} {wanted!r}; {owner} has {', '.join(map(_short_id, entries)) or 'none'}")


def _short_id(entry: Named) -> str:
    return entry.id.rpartition(".")[2]


def syllabus_of(compiler: Compiler, style: str | None, lineage: str | None = None) -> Syllabus:
    if lineage is not None and style is None:
        raise InputError("a lineage belongs to a style; give the style too")
    chosen = None if style is None else find_entry(compiler.of_kind("style"), style, "style")
    techniques = [
        technique
        for technique in compiler.techniques.values()
        if (chosen.id in compiler.styles_of(technique.id) if chosen else technique.shared)
    ]
    school = None
    if chosen and lineage is not None:
        schools = [each for each in compiler.of_kind("lineage") if chosen.id in compiler.styles_of(each.id)]
        school = find_entry(schools, lineage, "lineage", chosen.name)
        techniques = [
            technique.model_copy(update={"rules": [r for r in technique.rules if school in (r.lineages or [school])]})
            for technique in techniques
            if school in (compiler.targets(technique.id, "taught_by_lineage") or [school])
        ]
    others = tuple(f"{each.id}." for each in compiler.of_kind("style") if each is not chosen)
    own_first = sorted(dict.fromkeys(compiler.problems), key=lambda problem: problem.startswith(others))
    return Syllabus(chosen, school, techniques, own_first, compiler.graph.hash, compiler.entries)
