"""The shipped graph is sound and whole, and each of its techniques is spotted and judged as it should be."""

import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

import taolu
from taolu.kg.validated import SOUND_HASH
from taolu.ontology.compiler import Compiler
from taolu.ontology.schema import schema
from taolu.ontology.validation import validate
from taolu.ontology.yaml_files import SHIPPED_FILES, read_knowledge
from taolu.pipeline.rehearsal import Rehearsal

GRAPH = read_knowledge(SHIPPED_FILES)
COMPILER = Compiler(GRAPH)
SIX = ["taijiquan", "baguazhang", "xingyiquan", "shaolin", "choylifut", "wingchun"]
STYLES = [style.id for style in COMPILER.of_kind("style")]
TECHNIQUES = [entry for entry in COMPILER.of_kind(*schema().classes["technique"]) if entry.kind != "routine"]
CHECKED = [
    "initiates_with",
    "generates_force_through",
    "maintains_alignment_between",
    "embodies_principle",
    "is_prerequisite_for",
]


@cache
def rehearsal(style):
    return Rehearsal(GRAPH, style)


def of_style(style):
    return [entry for entry in TECHNIQUES if style in COMPILER.styles_of(entry.id)]


def judgeable(style):
    """Those that are no stance, and have a rule that no stance has."""
    techniques = rehearsal(style).syllabus.techniques
    of_stances = {rule.id for technique in techniques if technique.kind == "stance" for rule in technique.rules}
    return [each for each in techniques if each.kind != "stance" and {rule.id for rule in each.rules} - of_stances]


def test_nothing_is_broken_and_every_relation_has_entries():
    assert validate(GRAPH) == (GRAPH, [])
    assert GRAPH.hash == SOUND_HASH, "put the new hash in taolu/kg/validated.py"
    assert {link.relation for link in GRAPH.edges} == set(schema().relations)
    assert {each["origin"] for each in [*GRAPH.entities.values(), *GRAPH.edges.values()]} == {"model-labelled"}


def test_the_six_styles_are_large_and_much_of_each_can_be_judged():
    sizes, judged = [len(of_style(style)) for style in SIX], [len(judgeable(style)) for style in SIX]
    assert min(sizes) >= 30 and sum(sizes) >= 300
    assert min(judged) >= 10 and sum(judged) >= 120


@pytest.mark.parametrize("style", SIX)
def test_each_technique_is_named_three_ways_described_and_linked(style):
    links = Counter(end for link in GRAPH.edges for end in (link.subject, link.object))
    entries = of_style(style)
    assert [e.id for e in entries if not (e.native and e.romanised and e.description and links[e.id] >= 4)] == []
    assert [name for name, count in Counter(entry.native for entry in entries).items() if count > 1] == []
    assert {rule.edge.relation for each in judgeable(style) for rule in each.rules} == {"judges", *CHECKED}


@pytest.mark.parametrize("style", [None, *STYLES])
def test_each_technique_and_routine_is_spotted_passes_when_good_and_fails_each_rule_with_a_fault(style):
    own = rehearsal(style)
    assert [(entry.id, flaw) for entry in own.entries for flaw in own.flaws(entry.id)] == []


def test_no_technique_is_named_in_the_source():
    names = {entry.romanised.split(",")[0].lower() for entry in TECHNIQUES if entry.romanised}
    source = " ".join(path.read_text("utf-8") for path in Path(taolu.__file__).parent.rglob("*.py")).lower()
    assert [
        name for name in names if len(name) > 4 and name in source and re.search(rf"\b{re.escape(name)}\b", source)
    ] == []
