import numpy as np
import pytest

from taolu.motion.motion import JointState
from taolu.motion.skeleton import JOINTS, indices
from taolu.ontology.grounds import SURE_TO_FAIL
from taolu.report.document import Measured
from taolu.report.page import render_page
from tests.report.samples import FPS, MIXED, checked, report_of, spotted, standing

MARKUP = "</script><!--<script><img src=x onerror=console.error(1)>\"'&amp;{{ 7 }}" + "w" * 80
FAIL_RGB = [196, 40, 60]


def seconds(page):
    return int(page.input_value("#scrub")) / FPS


def picture(page):
    return page.evaluate("document.getElementById('scene').toDataURL()")


def pixels_of(page, rgb):
    """The x of each pixel of a colour, from the middle of the scene."""
    script = """(rgb) => {
        const canvas = document.getElementById('scene'), found = [];
        const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
        copy.drawImage(canvas, 0, 0);
        const { data, width } = copy.getImageData(0, 0, canvas.width, canvas.height);
        for (let at = 0; at < data.length; at += 4)
            if (data[at + 3] > 250 && rgb.every((level, channel) => Math.abs(data[at + channel] - level) < 6))
                found.push((at / 4) % width - width / 2);
        return found;
    }"""
    return page.evaluate(script, rgb)


def overflows(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


def test_the_same_inputs_give_the_same_page():
    assert render_page(MIXED, standing()) == render_page(MIXED, standing())


def test_passes_that_could_not_have_failed_are_counted_beside_the_score():
    sure = report_of([checked(0, "pass")] * 20)
    doubted = sure.model_copy(update={"techniques": [spotted(1, confidence=0.8)]})
    assert "never faulted" not in render_page(sure, standing())
    assert "never faulted: 20." in render_page(doubted, standing())


def test_a_score_from_few_checks_says_so():
    many = [checked(0, "pass")] * 20
    assert "From only 2 decided checks of 3" in render_page(MIXED, standing())
    assert "From only" in render_page(report_of(many + [checked(0, "cannot-tell")] * 30), standing())
    assert "From only" not in render_page(report_of(many), standing())


def test_a_perfect_score_is_no_clean_bill_and_the_page_says_how_to_settle_the_rest():
    reasons = ["Film from the side.", "Show the wrist.", "Show the wrist."]
    checks = [checked(0, "pass")] * 20 + [checked(0, "cannot-tell", advice=each) for each in reasons]
    page = render_page(report_of(checks, score=1), standing())
    assert "From only 20 decided checks of 23. A fault that is not listed may still be there." in page
    assert page.index("2 checks: Show the wrist.") < page.index("1 check: Film from the side.")


def test_a_name_is_marked_as_in_doubt_exactly_when_it_can_fail_nobody(show):
    techniques = [spotted(1, confidence=SURE_TO_FAIL), spotted(4, confidence=SURE_TO_FAIL - 0.001)]
    cards = show(report_of([], techniques=techniques)).locator(".card summary").all_inner_texts()
    assert ["name in doubt" in card for card in cards] == [False, True]


def test_a_failed_check_never_rounds_to_a_perfect_score():
    assert "<strong>0.99</strong>" in render_page(report_of([checked(0, "fail")], score=0.999), standing())


def test_faults_are_grouped_by_rule_and_side_weightiest_first(show):
    checks = [
        checked(0, "fail", side="right", advice="Light."),
        checked(0, "fail", advice="Often."),
        checked(1, "fail", advice="Often.", closeness=0.1),
        checked(2, "fail", rule="other", weight=3, advice="Heavy."),
    ]
    page = show(report_of(checks))
    assert page.locator("#faults strong").all_inner_texts() == ["Heavy.", "Often.", "Light."]
    page.click("#faults li:nth-child(2) button")
    assert seconds(page) == 5


def test_clicking_the_timeline_seeks_and_opens_the_technique(show):
    page = show()
    box = page.locator("#timeline").bounding_box()
    page.click("#timeline", position={"x": 0.8 * box["width"], "y": box["height"] / 2})
    assert seconds(page) == 8
    assert "Cannot tell" in page.inner_text(".card[open]")
    page.keyboard.press("ArrowLeft")
    assert seconds(page) == 5


def test_a_check_shows_its_numbers_its_source_and_a_line_broken_where_unseen(show):
    page = show()
    assert page.locator(".plot").count() == 0
    page.click(".card.fail summary")
    for words in ("40.0 ± 2.0°", "at most 20°", "Sink lower.", "A rule book", "source gives words", "Model-labelled"):
        assert words in page.inner_text(".check")
    assert page.locator(".plot .line").count() == 2


def test_a_holds_spread_is_shown(show):
    page = show(report_of([checked(0, "fail").model_copy(update={"spread": 1.24})]))
    page.click(".card.fail summary")
    assert "the median of the hold, which wavered by ± 1.2°" in page.inner_text(".check")


def test_dragging_and_arrow_keys_orbit(show):
    page = show()
    page.hover("#scene")
    first = picture(page)
    page.mouse.down()
    page.mouse.move(450, 300)
    page.mouse.up()
    dragged = picture(page)
    page.keyboard.press("ArrowLeft")
    assert len({first, dragged, picture(page)}) == 3


def test_it_steps_and_plays_to_the_end(show):
    page = show()
    page.fill("#scrub", "295")
    page.click("#forward")
    assert page.input_value("#scrub") == "296"
    page.click("#play")
    page.locator("#time", has_text="0:10.00").wait_for()
    page.locator("#play[aria-label=Play]").wait_for()


def test_failing_joints_are_highlighted_only_while_they_fail(show):
    page = show()
    assert "Thighs level" in page.inner_text("#now")
    # The performer faces the camera, so the left leg is on the picture's right.
    assert np.mean(pixels_of(page, FAIL_RGB)) > 10
    page.click(".card.pass summary")
    assert not pixels_of(page, FAIL_RGB)


def test_filled_joints_are_ghosted(show):
    left_rgb = [79, 143, 214]
    assert pixels_of(show(), left_rgb)
    states = standing().states.copy()
    states[:, indices(*(joint for joint in JOINTS if joint.startswith("left")))] = JointState.FILLED
    assert not pixels_of(show(motion=standing(states=states)), left_rgb)


def test_a_performer_far_from_the_origin_is_drawn_the_same(show):
    near = pixels_of(show(), FAIL_RGB)
    positions = standing().positions + [5e6, 300, -4e6]
    positions[1:, :, 0] += 2000
    far = pixels_of(show(motion=standing(positions=positions, floor=300)), FAIL_RGB)
    assert np.mean(far) == pytest.approx(np.mean(near), abs=1)


def test_on_a_phone_the_player_stays_in_sight_above_the_chosen_check(show):
    page = show(width=375)
    page.click("#faults button")
    player, check = (page.locator(part).bounding_box() for part in ("#player", ".check.fail"))
    assert player["y"] == 0
    assert player["height"] < check["y"] < 700 - check["height"] + 1
    assert not overflows(page)


def test_text_stays_text(show):
    check = checked(0, "fail", **dict.fromkeys(["name", "advice", "source", "measure", "unit", "origin"], MARKUP))
    technique = spotted(1, name=MARKUP, native=MARKUP, kind=MARKUP)
    report = report_of([check], techniques=[technique], input=MARKUP, style_name=MARKUP, notes=[MARKUP])
    page = show(report, width=375)
    page.click("#faults button")
    for part in ("h1", "#faults strong", "#now p", "summary h3", ".advice", ".prose li"):
        assert page.locator(part).first.text_content() == MARKUP
    assert page.locator("img").count() == 0
    assert not overflows(page)


def test_measurements_are_shown_without_a_style(show):
    width = Measured(measure="Stance width", side=None, value=1.02, margin=0.03, unit="leg lengths")
    page = show(report_of([], None, style=None, style_name=None, techniques=[spotted(1, measurements=[width])]))
    assert "1.02 ± 0.03 leg lengths" in page.inner_text(".card")


def test_one_frame_with_nothing_found_has_no_score(show):
    page = show(report_of([], None), standing(seconds=0))
    assert "No score" in page.inner_text("#score")
    assert "No technique was found" in page.inner_text("#findings")


def test_a_long_recording_reaches_its_last_technique(show):
    page = show(report_of([checked(segment, "pass") for segment in range(200)]), standing(seconds=602))
    page.fill("#scrub", str(602 * FPS))
    page.click("#previous")
    assert seconds(page) == 599
    assert page.locator(".plot").count() == 1
