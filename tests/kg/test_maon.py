import pytest

from taolu.kg.importing import read_files
from taolu.kg.maon import SOURCE_ID
from taolu.ontology.compiler import Compiler
from taolu.ontology.graph import Graph, Link
from taolu.ontology.validation import validate
from taolu.pipeline.knowledge import Knowledge


@pytest.fixture
def folder(shared):
    return shared / "data" / "maon"


def test_it_stands_alone_with_its_credit_and_its_routine_in_order(folder):
    graph = read_files([folder / "maon_full.ttl"], Graph({}, {})).graph
    assert validate(graph).problems == []
    assert len(graph.entities) == 345 - 5 + 1  # but for a place, a person and three ways to breathe; with the source
    assert {each["origin"] for each in (*graph.entities.values(), *graph.edges.values())} == {"import"}
    assert "Yumeng Hou" in graph.entities[SOURCE_ID]["notes"]
    assert Link("maon.gung_gee_fook_fu_kuen", "has_component", "maon.taming_tiger_10", "10") in graph.edges
    stance = graph.entities["maon.bow_stance"]
    assert (stance["kind"], stance["native"], stance["romanised"]) == ("stance", "子午馬", "Zi Wu Ma")
    assert {"Zi Ng Maa", "弓步"} < set(stance["aliases"])


def test_importing_it_reuses_our_entries_and_changes_nothing_that_is_judged(folder, tmp_path):
    knowledge = Knowledge(tmp_path / "graph.sqlite")
    judged = Compiler(knowledge.version()).techniques
    outcome = knowledge.import_files(folder)
    assert {change.action for change in outcome.difference.entries + outcome.difference.edges} == {"added"}
    assert Compiler(knowledge.version()).techniques == judged
    assert "maon.tiger" not in knowledge.graph.entities
    assert "tiger" in [edge.subject.id for edge in knowledge.show("hung kuen").incoming]
    assert any("similar_to (15)" in line for line in outcome.unmapped)
    assert knowledge.import_files(folder / "maon_full.ttl").difference.new_hash == outcome.difference.new_hash
