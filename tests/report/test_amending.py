"""A timeline that people have amended is judged as honestly as one that was spotted."""

import pytest

from examples.poses import PUNCH, STANDING, horse, with_arms
from taolu.ontology.compiler import compiled
from taolu.ontology.syllabus import syllabus_of
from taolu.ontology.yaml_files import SHIPPED_FILES, read_knowledge
from taolu.report.assessment import assess
from taolu.report.document import Amendment, Dispute, Place, Playback, Report
from taolu.report.page import render_page
from tests.making import posed

GRAPH = read_knowledge(SHIPPED_FILES)
STRIKE = posed([STANDING, with_arms(STANDING, PUNCH, move=0.4, hold=0.1), STANDING])


def judged(motion, *amendments, style="changquan"):
    return assess(
        motion, syllabus_of(compiled(GRAPH), style), name="posed", model=None, notes=[], amendments=amendments
    )


def amendment(action, status="accepted", key="1", **parts):
    return Amendment(id=key, action=action, by="Ana", status=status, settled_by="Ana", **parts)


def place(technique, start, end, side=None):
    return Place(technique=technique, name=technique, side=side, start=start, end=end)


def first_place(report):
    return Place(**report.techniques[0].model_dump())


def verdicts(report):
    return {(check.rule, check.side): check.verdict for check in report.checks}


def test_careless_times_give_the_spotted_focus_and_values():
    spotted = judged(STRIKE)
    named = judged(STRIKE, amendment("add", now=place("changquan.chongquan", 0, STRIKE.duration)))
    [segment] = named.techniques
    assert (segment.side, segment.focus, segment.amendment) == ("left", spotted.techniques[0].focus, "1")
    assert [check.value for check in named.checks] == [check.value for check in spotted.checks]
    assert named.amendments[0].now.side == "left" and named.summary.passed


def test_a_strike_that_is_cut_before_its_peak_is_not_judged():
    was = first_place(spotted := judged(STRIKE))
    now = was.model_copy(update={"end": spotted.techniques[0].focus - 0.25})
    assert set(verdicts(judged(STRIKE, amendment("retime", was=was, now=now))).values()) == {"cannot-tell"}


def test_a_wrong_name_gives_no_verdict():
    was = first_place(judged(STRIKE))
    report = judged(STRIKE, amendment("rename", was=was, now=place("changquan.mabu", was.start, was.end)))
    assert [each.technique for each in report.techniques] == ["changquan.mabu"]
    assert {(check.verdict, check.value) for check in report.checks} == {("cannot-tell", None)}


@pytest.mark.parametrize("status", ["accepted", "open"])
def test_a_stance_too_poor_to_be_spotted_is_judged_once_it_is_named(status):
    motion = posed([STANDING, horse(0.78), STANDING])
    assert not judged(motion).techniques
    report = judged(motion, amendment("add", status, now=place("changquan.mabu", 0, motion.duration)))
    assert {check.rule for check in report.checks if check.verdict == "fail"} == {"changquan.mabu.thighs_level"}
    assert report.provisional == (status == "open")


def test_what_only_comes_near_its_name_fails_nothing():
    motion = posed([STANDING, horse(0.7, width=0.42), STANDING])
    report = judged(motion, amendment("add", now=place("changquan.mabu", 0, motion.duration)))
    assert report.summary.passed and not report.summary.failed and "only comes near" in report.amendments[0].words


def test_a_later_amendment_replaces_an_earlier_and_a_rejected_one_does_nothing():
    was = first_place(spotted := judged(STRIKE))
    longer = was.model_copy(update={"end": was.end + 0.1})
    retimed = amendment("retime", was=was, now=longer)
    report = judged(STRIKE, retimed, amendment("remove", key="2", was=longer))
    assert not report.techniques and report.amendments[0].replaced_by == "2"
    assert judged(STRIKE, amendment("remove", "rejected", was=was)).checks == spotted.checks
    elsewhere = judged(STRIKE, retimed, style="karate")
    assert elsewhere.checks == judged(STRIKE, style="karate").checks and "not among" in elsewhere.amendments[0].words


def test_a_ruled_failure_is_marked_and_has_no_measured_closeness():
    check = (spotted := judged(STRIKE)).checks[0]
    dispute = Dispute(rule=check.rule, name=check.name, side=check.side, given=check.verdict, wanted="fail")
    report = judged(STRIKE, amendment("dispute", was=first_place(spotted), dispute=dispute))
    ruled = report.checks[0]
    assert (ruled.verdict, ruled.ruling.measured, ruled.closeness, ruled.value) == ("fail", "pass", None, check.value)
    assert "1 verdict ruled by a person, not measured" in render_page(report, STRIKE)


def test_a_report_without_the_newer_keys_opens_and_one_with_them_finds_its_video():
    report = judged(STRIKE)
    newer = {"checks": {"__all__": {"method", "grounds", "ruling", "amendments"}}, "amendments": True, "video": True}
    assert verdicts(Report.model_validate_json(report.model_dump_json(exclude=newer))) == verdicts(report)
    filmed = report.model_copy(update={"video": Playback(start=2.5, slowness=8, mirrored=True)})
    page = render_page(filmed, STRIKE, address="original")
    assert '"address":"original","start":2.5,"slowness":8.0' in page and 'class="mirrored"' in page
