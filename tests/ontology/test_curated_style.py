"""A style that is only data is spotted and judged, its edges become checks, and its broken entries are named."""

from dataclasses import replace
from pathlib import Path

import pytest

from taolu.errors import InputError
from taolu.motion.skeleton import MIRROR
from taolu.ontology.compiler import compiled
from taolu.ontology.graph import Graph, Link
from taolu.ontology.syllabus import syllabus_of
from taolu.ontology.validation import validate
from taolu.ontology.yaml_files import SHIPPED_FILES, read_knowledge
from taolu.pipeline.rehearsal import Rehearsal
from taolu.report.assessment import assess
from tests.making import posed

COMMON = [file for file in SHIPPED_FILES if file.parent.name == "common"]
GRAPH = read_knowledge([*COMMON, Path(__file__).with_name("school.yaml")])
REHEARSAL = Rehearsal(GRAPH, "demo")
SWING, GOOD = REHEARSAL.techniques["demo.swing"], REHEARSAL.good("demo.swing")
EDGES = [
    ("demo.swing", "initiates_with", "waist_rotation"),
    ("demo.swing", "generates_force_through", "arm_swing"),
    ("demo.swing", "maintains_alignment_between", "knee"),
    ("demo.swing", "embodies_principle", "full_extension"),
    ("demo.swing", "embodies_principle", "upright_body"),
    ("demo.horse", "is_prerequisite_for", "demo.swing"),
]


def report_on(poses, graph=GRAPH, lineage=None, **options):
    motion = posed(poses, **options)
    return assess(motion, syllabus_of(compiled(graph), "demo", lineage), name="posed", model=None, notes=[])


def swings(report):
    return [each for each in report.techniques if each.technique == "demo.swing"]


def verdicts_by_edge(report):
    return {(tuple(check.edge.model_dump().values()), check.verdict) for check in report.checks}


def changed(entities=None, edges=None, without=None):
    own = {name: GRAPH.entities.get(name, {}) | edit for name, edit in (entities or {}).items()}
    links = {Link(*link): GRAPH.edges.get(Link(*link), {}) | edit for link, edit in (edges or {}).items()}
    return Graph(GRAPH.entities | own, {link: p for link, p in (GRAPH.edges | links).items() if link[:3] != without})


@pytest.mark.parametrize("edge", EDGES, ids=" ".join)
def test_an_edge_is_a_check_that_passes_good_form_and_fails_a_fault_until_it_is_deleted(edge):
    faulty = REHEARSAL.faulty(SWING, next(rule for rule in SWING.rules if rule.edge[:3] == edge))
    assert (edge, "pass") in verdicts_by_edge(report_on(GOOD))
    assert (edge, "fail") in verdicts_by_edge(report_on(faulty))
    assert edge not in dict(verdicts_by_edge(report_on(faulty, changed(without=edge))))


def test_the_score_is_broken_down_by_relation_and_principle():
    leaning = REHEARSAL.faulty(SWING, next(rule for rule in SWING.rules if rule.id == "upright_body.trunk"))
    report = report_on(leaning)
    assert {share.id for share in report.by_relation} == {"judges", *(edge[1] for edge in EDGES)}
    assert sum(share.passed for share in report.by_relation) == report.summary.passed
    assert [(share.id, share.failed) for share in report.by_principle] == [("upright_body", 1), ("full_extension", 0)]
    assert report.by_principle[0].score < report.by_principle[1].score == 1


@pytest.mark.parametrize(
    ("lineage", "expected"),
    [
        (None, {"demo.hand_high": "cannot-tell", "demo.hand_low": "pass"}),
        ("high", {"demo.hand_high": "fail"}),
        ("Low School", {"demo.hand_low": "pass"}),
    ],
)
def test_a_disputed_rule_fails_only_those_who_chose_its_lineage(lineage, expected):
    assert {c.rule: c.verdict for c in report_on(GOOD, lineage=lineage).checks if c.lineages} == expected


def test_an_unknown_lineage_lists_the_known_ones():
    with pytest.raises(InputError, match="no lineage 'mid'; Demo has high, low"):
        syllabus_of(compiled(GRAPH), "demo", "mid")


def test_a_posture_is_found_on_either_side_at_any_size_and_pace():
    slow = [replace(pose, move=2 * pose.move) for pose in GOOD]
    mirrored = report_on(slow, change=lambda points: 0.7 * points[:, MIRROR][..., ::-1], fps=60)
    assert [each.side for each in swings(report_on(GOOD)) + swings(mirrored)] == ["left", "right"]


def test_a_posture_is_not_found_without_its_preparation_or_its_legs_or_from_unseen_arms():
    assert swings(report_on([replace(pose, arms=GOOD[2].arms, trunk=GOOD[2].trunk) for pose in GOOD])) == []
    assert (
        swings(
            report_on(
                [replace(pose, legs=GOOD[0].legs, trunk=replace(pose.trunk, height=1, x=0, z=0)) for pose in GOOD]
            )
        )
        == []
    )
    assert swings(report_on(GOOD, filled=["left_wrist", "right_wrist"])) == []


def test_nothing_fails_while_two_techniques_fit_alike():
    copies = {("demo.twin", *link[1:]): p for link, p in GRAPH.edges.items() if link.subject == "demo.swing"}
    copies["demo.twin", "has_key_pose", "legs.horse_high", "2"] = GRAPH.edges[
        "demo.swing", "has_key_pose", "legs.horse_high", "2"
    ] | {"twist": -42}
    graph = changed({"demo.twin": GRAPH.entities["demo.swing"]}, copies)
    report = report_on(GOOD, graph, "high")
    assert {check.verdict for check in report.checks} == {"cannot-tell"}
    assert "too like another" in " ".join(Rehearsal(graph, "demo").flaws("demo.swing"))


def test_a_rule_that_cannot_fail_is_a_flaw():
    assert list(REHEARSAL.flaws("demo.swing")) == []
    flaws = Rehearsal(changed({"demo.wide_feet": {"min": 0.1}}), "demo").flaws("demo.swing")
    assert list(flaws) == ["no planted fault fails demo.wide_feet and leaves the technique recognisable"]


def test_a_rehearsal_names_a_technique_that_is_too_broken_to_perform():
    assert REHEARSAL.problems == []
    broken = changed(edges={("demo.swing", "has_key_pose", "legs.horse_high", "2"): {"lead_arm": "arm.pnuch"}})
    assert "arm.pnuch" in " ".join(Rehearsal(broken, "demo").problems)


def test_a_rule_that_a_posture_shares_with_its_stance_is_checked_once():
    held = [replace(pose, hold=1) for pose in GOOD]
    report = report_on(held, changed(edges={("demo.horse", "variant_of", "horse_stance"): {}}))
    assert [check.technique for check in report.checks if check.rule == "demo.wide_feet"] == ["demo.horse"]


FIRST_POSE = ("demo.swing", "has_key_pose", "legs.horse_high", "1")


@pytest.mark.parametrize(
    ("graph", "cause"),
    [
        (changed(edges={FIRST_POSE: {"lead_arm": "nothing"}}), "no sound arm pose nothing"),
        (changed(edges={FIRST_POSE: {"move": "slow"}}), "move: Input should be a valid number"),
        (changed(edges={FIRST_POSE: {"phase": "ready"}}), "needs a key pose of preparation"),
        (changed({"legs.horse_high": {"height": "low"}}), "legs.horse_high: height"),
        (changed({"demo.swing": {"limbs": "arm"}}), "limbs: there is no such property"),
        (changed(edges={("demo.swing", "spotted_by", "hip_bob"): {"max": 1}}), "cannot be a cue"),
        (changed(edges={("demo.swing", "spotted_by", "stride"): {}}), "neither a min nor a max"),
    ],
)
def test_a_technique_with_a_broken_definition_is_not_looked_for(graph, cause):
    report = report_on(GOOD, graph)
    assert swings(report) == []
    assert cause in " ".join(report.notes)
    assert cause in " ".join(validate(graph).problems)


@pytest.mark.parametrize(
    ("link", "properties", "cause"),
    [
        (("demo.swing", "is_prerequisite_for", "demo.horse"), {}, "closes a cycle"),
        (("demo.swing", "variant_of", "demo.swing"), {}, "closes a cycle"),
        (("demo.swing", "counters", "demo"), {}, "wrong kind (style)"),
        (("demo.swing", "beats", "demo.horse"), {}, "the relation is unknown"),
        (("demo.swing", "counters", "gone"), {}, "there is no gone"),
        (("demo.swing", "generates_force_through", "hand", "last"), {}, "must be a number"),
        (("demo.swing", "maintains_alignment_between", "elbow"), {"partner": "ribs"}, "body parts with a `point`"),
        (("demo.swing", "initiates_with", "foot"), {"before": "demo"}, "no body part or action"),
    ],
)
def test_a_broken_edge_is_left_out_and_named(link, properties, cause):
    sound, problems = validate(changed(edges={link: properties}))
    assert Link(*link) not in sound.edges
    assert any(problem.startswith(" ".join(link[:3])) and cause in problem for problem in problems)


def test_a_school_s_rule_does_not_become_everyone_s_when_its_lineage_breaks():
    report = report_on(GOOD, changed({"demo.high": {"name": 7}}))
    assert "demo.hand_high" not in {check.rule for check in report.checks}
    assert "demo.hand_high: its lineage is broken" in " ".join(report.notes)


def test_a_rule_that_could_never_fail_anybody_is_named():
    assert "never checked, because demo.swing is not" in " ".join(
        validate(changed({"demo.swing": {"limb": None}})).problems
    )
    elsewhere = changed(without=("demo.high", "belongs_to", "demo"))
    assert validate(elsewhere).problems == ["demo.hand_high: demo.high is no lineage of the style that it judges"]


def test_a_technique_whose_style_was_forgotten_is_named():
    problems = validate(changed(without=("demo.swing", "belongs_to", "demo"))).problems
    assert problems == ["demo.swing: no job looks for it, because it belongs to no style"]


def test_the_judged_style_s_problems_come_first():
    graph = changed(
        {"alpha": {"kind": "style", "name": "A"}, "alpha.x": {"kind": "stance"}, "demo.hand_low": {"min": "x"}}
    )
    assert [line.split(":")[0] for line in syllabus_of(compiled(graph), "demo").problems] == [
        "demo.hand_low",
        "alpha.x",
    ]
