"""A report in Chinese has the findings of the English one, and no English of ours."""

import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from examples.poses import PUNCH, STANDING, horse, with_arms
from taolu.cli.summary import show_summary
from taolu.errors import InputError
from taolu.language import read_language, retold, speaking, tr
from taolu.ontology.compiler import compiled
from taolu.ontology.graph import Graph
from taolu.ontology.syllabus import syllabus_of
from taolu.ontology.yaml_files import SHIPPED_FILES, read_knowledge
from taolu.report import overlay_text
from taolu.report.assessment import assess
from taolu.report.document import Amendment, Dispute, Place
from taolu.school.reports import rows_of
from tests.making import posed
from tests.report.test_overlay import no_system_fonts  # noqa: F401

GRAPH = read_knowledge(SHIPPED_FILES)
MOTION = replace(
    posed([STANDING, with_arms(STANDING, PUNCH, move=0.4, hold=0.1), STANDING, horse(0.68)]),
    notes=("Made from 1.00 to 2.00 s: Horse stance; Bow stance (left), as asked.",),
)
WORDS = {"name", "english_name", "measure", "advice", "source", "principles", "lineages"}


def judged(language, graph=GRAPH, amendments=()):
    with speaking(language):
        syllabus = syllabus_of(compiled(graph), "changquan")
        return assess(MOTION, syllabus, name="录像", model=None, notes=[], amendments=amendments)


def english_in(text):
    return set(re.findall("[A-Za-z]{3,}", text)) - {"taolu"}


def fault(report):
    return next(check for check in report.checks if check.verdict == "fail")


@pytest.fixture(scope="module")
def reports():
    """Made at the same time, since a server does that."""
    with ThreadPoolExecutor(2) as threads:
        syllabus_of(compiled(GRAPH), None)
        return list(threads.map(judged, ("en", "zh")))


@pytest.mark.parametrize("name", ["zh", "ZH", "zh-CN", "zh_CN.UTF-8", "zh-Hans", " Chinese ", "中文", "简体中文"])
def test_chinese_has_many_spellings(name):
    assert read_language(name) == "zh"


@pytest.mark.parametrize("name", ["zh-TW", "繁體中文", "fr", "?"])
def test_another_language_is_refused(name):
    with pytest.raises(InputError, match="the languages are en and zh"):
        read_language(name)


def test_a_language_ends_with_its_block_and_stays_in_its_thread():
    with speaking("zh"), ThreadPoolExecutor(1) as other:
        assert (tr("Pass"), other.submit(tr, "Pass").result()) == ("合格", "Pass")
    assert tr("view|Side") == "Side"


def test_only_the_words_differ(reports):
    english, chinese = ([check.model_dump(exclude=WORDS) for check in each.checks] for each in reports)
    assert english == chinese and reports[0].summary == reports[1].summary and reports[0].graph == reports[1].graph
    assert rows_of(reports[0], 1) == rows_of(reports[1], 1)
    assert not re.search("[\u4e00-\u9fff]", " ".join(check.advice + check.name for check in reports[0].checks))
    assert reports[1].notes[0] == "第 1.00～2.00 秒为补全的动作：马步；弓步（左）（按指定）。"


def test_the_page_and_the_terminal_have_no_english(reports, show, capsys):
    page = show(reports[1], MOTION)
    for card in page.locator(".card summary").all():
        card.click()
    # What is left is spelled in Latin letters in any language: pinyin, ids and hashes.
    page.evaluate("document.querySelectorAll('summary > .quiet, code').forEach((each) => each.remove())")
    labels = page.evaluate("[...document.querySelectorAll('[aria-label]')].map((each) => each.ariaLabel)")
    text = re.sub("图谱关系：.*", "", page.locator("main").inner_text())
    assert fault(reports[1]).advice in text and page.locator("#play path:visible").count() == 1
    show_summary(reports[1])
    assert english_in(" ".join([text, *labels, page.title(), capsys.readouterr().out])) == set()


def test_a_reworded_rule_shows_its_english_until_it_has_its_own_chinese(reports):
    check = fault(reports[1])

    def with_rule(**changes):
        graph = Graph(GRAPH.entities | {check.rule: GRAPH.entities[check.rule] | changes}, GRAPH.edges)
        return fault(judged("zh", graph))

    own = ["Lower = better, {lead} side. = {lead}侧再低一些。", f"{check.english_name} = 旧名"]
    reworded = with_rule(name="New name", too_low="Up, {lead}.", too_high="Up, {lead}.", zh=own)
    assert (reworded.name, reworded.advice) == ("New name", "Up, left.")
    translated = with_rule(too_low="Lower = better, {lead} side.", too_high="Lower = better, {lead} side.", zh=own)
    assert (translated.name, translated.advice) == ("旧名", "左侧再低一些。")


def test_an_amendment_is_retold_in_the_language_of_each_judgement(reports):
    check = fault(reports[1])
    dispute = Dispute(rule=check.rule, name=check.name, side=check.side, given="fail", wanted="pass")
    was = Place(**reports[1].techniques[check.segment].model_dump())
    made = Amendment(id="1", action="dispute", by="Li", status="accepted", settled_by="Wu", was=was, dispute=dispute)
    english, chinese = (judged(language, amendments=[made]).amendments[0].words for language in ("en", "zh"))
    assert check.english_name in english and not re.search("[\u4e00-\u9fff]", english)
    assert check.name in chinese and english_in(chinese) == set()


@pytest.mark.parametrize(
    ("note", "chinese"),
    [
        ("Something of the user's own, left and right.", None),
        ("The seed was lost.", None),
        ("The points come from left, beside the video.", "关键点取自视频旁的 left。"),
        ("Points with an axis blank were taken as unseen: 1,200.", "有 1,200 个点缺少某一坐标，已按未看到处理。"),
        (
            "In b.mp4, by its own clock: Made from 0.50 to 2.25 s: "
            "a plain transition, since the graph leads straight from Back to front to Mine.",
            "b.mp4 中（按其自身的时间）：第 0.50～2.25 秒为补全的动作：简单过渡，因为按知识图谱可直接从转身转入Mine。",
        ),
    ],
)
def test_a_stored_note_is_retold_or_left_as_it_is(note, chinese):
    with speaking("zh"):
        assert retold(note, {"Back to front": "转身"}) == (chinese or note)
    assert retold(note) == note


def test_an_overlay_in_chinese_is_refused_without_a_font(no_system_fonts):  # noqa: F811
    overlay_text.require_font("en")
    with pytest.raises(InputError, match="needs a Chinese font"):
        overlay_text.require_font("zh")
