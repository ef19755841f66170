import pytest

from taolu.errors import InputError
from taolu.ontology.compiler import compiled
from taolu.ontology.graph import Graph, Link
from taolu.ontology.schema import schema
from taolu.ontology.syllabus import syllabus_of
from taolu.ontology.yaml_files import SHIPPED_FILES, read_knowledge

GRAPH = read_knowledge(SHIPPED_FILES)
RULE = "karate.kiba.weight"


def rules_of(syllabus):
    return {rule.id for technique in syllabus.techniques for rule in technique.rules}


def test_the_schema_has_four_classes_and_27_relations_between_their_kinds():
    kinds = {kind for names in schema().classes.values() for kind in names}
    assert len(schema().classes) == 4
    assert [relation.ours for relation in schema().relations.values()].count(False) == 9
    assert len(schema().relations) == 27
    assert all(relation.domain | relation.range <= kinds for relation in schema().relations.values())
    assert {entity["kind"] for entity in GRAPH.entities.values()} <= kinds


@pytest.mark.parametrize("spelling", ["Tai Chi", "TAIJIQUAN", "tai-chi", "太极拳"])
def test_a_style_is_found_in_any_spelling(spelling):
    assert syllabus_of(compiled(GRAPH), spelling).style.id == "taijiquan"


def test_an_unknown_style_lists_the_known_ones():
    with pytest.raises(InputError, match="no style 'judo'.*karate"):
        syllabus_of(compiled(GRAPH), "judo")


@pytest.mark.parametrize(
    ("entity", "edit", "cause"),
    [
        (RULE, {"min": "forty"}, "valid number"),
        (RULE, {"maximum": 60}, "maximum"),
        (RULE, {"min": 90}, "min is above its max"),
        (RULE, {"max": 590}, "outside what weight_share can be"),
        (RULE, {"too_low": "Lean {left}."}, "has {left}"),
        (RULE, {"origin": "expert"}, "origin"),
        (RULE, {"too_low": None}, "too_low"),
        ("weight_share", {"measure": "__import__('os')"}, "is not one of"),
        ("weight_share", {"unit": "deg"}, "unit"),
    ],
)
def test_a_broken_entry_is_left_out_and_named(entity, edit, cause):
    syllabus = syllabus_of(
        compiled(Graph(GRAPH.entities | {entity: GRAPH.entities[entity] | edit}, GRAPH.edges)), "karate"
    )
    assert RULE not in rules_of(syllabus)
    assert "karate.tsuki.arm_extended" in rules_of(syllabus)
    assert any(problem.startswith(entity) and cause in problem for problem in syllabus.problems)


def test_an_edge_outside_its_domain_is_left_out_and_named():
    syllabus = syllabus_of(
        compiled(Graph(GRAPH.entities, GRAPH.edges | {Link("karate", "judges", RULE): {}})), "karate"
    )
    assert syllabus.problems == [f"karate judges {RULE}: karate is of the wrong kind (style) for that end"]
