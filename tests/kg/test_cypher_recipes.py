"""Each recipe in docs/stores.md, as it is printed there, and what it does to the next job."""

import re
from pathlib import Path

import pytest

import taolu
from taolu.kg.store import open_store
from taolu.ontology.validation import validate
from tests.kg.school import targets

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "stores.md").read_text(encoding="utf-8")
RECIPES = dict(re.findall(r"^### ([^\n]+)\n[^`]*```(?:cypher|sql)\n(.*?)```", PAGE, re.MULTILINE | re.DOTALL))
UPRIGHT, HORSE = "karate.stance.upright", "karate.kiba_dachi"


@pytest.fixture(scope="module")
def drill():
    return taolu.reconstruct(ROOT / "examples" / "karate_drill.csv", style="karate")


@pytest.fixture(scope="module")
def shipped_on_neo4j(empty_neo4j):
    url = empty_neo4j()
    return url, open_store(url).load()


@pytest.fixture(scope="module")
def shipped_problems(shipped_on_neo4j):
    return validate(shipped_on_neo4j[1]).problems


@pytest.fixture
def jobs_store(shipped_on_neo4j, monkeypatch):
    url, shipped = shipped_on_neo4j
    monkeypatch.setenv("TAOLU_NEO4J_URL", url)
    yield open_store()
    assert open_store().restore(shipped.hash).hash == shipped.hash


@pytest.fixture
def follow(request, jobs_store, shipped_problems, by_hand):
    """Run the recipe that the test is named after, or another. It must break nothing."""
    [own] = [title for title in RECIPES if name_of_test(title) == request.node.name]

    def run(title=own):
        rows = by_hand(jobs_store, cypher=RECIPES[title])
        assert validate(jobs_store.load()).problems == shipped_problems
        return rows

    return run


@pytest.fixture
def job(drill):
    return lambda **options: taolu.check(drill.motion, style="karate", **options).report


def name_of_test(title):
    return "test_" + title.lower().replace("'", "").replace(" ", "_")


def checks(report, rule, *fields):
    return {tuple(getattr(check, field) for field in fields) for check in report.checks if check.rule == rule}


def test_every_recipe_has_a_test():
    assert len(RECIPES) == PAGE.count("```cypher") + PAGE.count("```sql")
    assert {name_of_test(title) for title in RECIPES} <= globals().keys()


def test_list_a_techniques_rules(follow):
    rows = follow()
    assert ["karate.zenkutsu.weight", 50, 72, "%", "source-number"] in rows
    assert "bow.rear_heel_down" in [row[0] for row in rows]


def test_change_a_limit(follow, job):
    before = job()
    follow()
    after = job()
    assert ("fail", "model-labelled") in checks(before, UPRIGHT, "verdict", "origin")
    assert checks(after, UPRIGHT, "verdict", "origin", "basis") == {("pass", "curator", "ours")}
    assert [open_store().snapshot(each.graph).entities[UPRIGHT]["min"] for each in (before, after)] == [74, 50]


def test_add_a_rule(follow, job):
    follow()
    found = checks(job(), "dojo.thighs_level", "technique", "verdict", "advice", "origin")
    assert found == {(HORSE, "fail", "Sink until the thighs are level.", "curator")}


def test_measure_something_new(follow, job):
    follow()
    [(verdict, unit, value)] = checks(job(), "dojo.elbows_in", "verdict", "unit", "value")
    assert (verdict, unit) == ("pass", "cm") and 20 < value < 90


def test_reword_the_advice(follow, job):
    follow()
    assert ("fail", "Stand tall: ears over hips.") in checks(job(), UPRIGHT, "verdict", "advice")


def test_make_a_rule_count_for_more(follow, job, drill):
    follow()
    report = job()
    assert checks(report, UPRIGHT, "weight") == {(5,)}
    assert report.summary.score < drill.report.summary.score


def test_take_a_rule_off_one_technique(follow, job, drill):
    follow()
    before, after = (checks(report, "karate.stance.length", "technique") for report in (drill.report, job()))
    assert before - after == {(HORSE,)} and after


def test_delete_a_rule(follow, job, drill):
    follow()
    assert checks(drill.report, "karate.tsuki.upright") and not checks(job(), "karate.tsuki.upright")


def test_cite_your_own_source(follow, job):
    follow()
    [(source, basis, origin)] = checks(job(), "karate.kiba.knees_bent", "source", "basis", "origin")
    assert "Our grading syllabus" in source and (basis, origin) == ("source-number", "curator")


def test_keep_a_rule_for_one_lineage(follow, job):
    follow()
    assert ("fail",) in checks(job(lineage="dojo"), UPRIGHT, "verdict")
    assert ("fail",) not in checks(job(), UPRIGHT, "verdict")


def test_change_when_a_technique_is_spotted(follow, job, drill):
    follow()
    before, after = ({each.technique for each in report.techniques} for report in (drill.report, job()))
    assert before - after == {HORSE}


def test_add_a_routine(follow):
    follow()
    graph = validate(open_store().load()).graph
    assert targets(graph, "dojo.kick_punch", "has_component") == ["karate.mae_geri", "karate.tsuki"]
    assert graph.entities["dojo.kick_punch"] == {"kind": "routine", "name": "Kick, then punch", "origin": "curator"}


def test_add_an_alias(follow):
    before = open_store().load().entities[HORSE].get("aliases", [])
    follow()
    assert open_store().load().entities[HORSE]["aliases"] == [*before, "straddle stance"]


def test_list_what_curators_have_changed(follow):
    follow("Change a limit")
    assert follow() == [[UPRIGHT, "Trunk upright"]]


def test_a_broken_edit_is_named_by_the_job_and_its_graph_can_be_recovered(jobs_store, by_hand, job):
    by_hand(jobs_store, cypher=RECIPES["Change a limit"].replace("50", "date()"))
    report = job()
    assert report.checks and not checks(report, UPRIGHT)
    assert any(UPRIGHT in note and "'min' is" in note for note in report.notes)
    assert jobs_store.snapshot(report.graph) == jobs_store.load()


def test_change_a_limit_in_sql(job, by_hand, tmp_path, monkeypatch):
    monkeypatch.setenv("TAOLU_HOME", str(tmp_path))
    monkeypatch.delenv("TAOLU_NEO4J_URL", raising=False)
    assert ("fail",) in checks(job(), UPRIGHT, "verdict")
    by_hand(open_store(), sql=RECIPES["Change a limit in SQL"])
    assert checks(job(), UPRIGHT, "verdict", "origin") == {("pass", "curator")}
