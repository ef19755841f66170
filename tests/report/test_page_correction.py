from dataclasses import replace

from taolu.report.document import Change, Correction, Likeness, Limit
from taolu.report.page import render_page
from tests.report.samples import MIXED, standing
from tests.report.test_page import MARKUP, overflows, pixels_of, seconds

ORIGINAL_RGB = [217, 191, 240]


def corrected_report():
    change = Change(
        **dict.fromkeys(("rule", "name", "technique", "technique_name", "measure", "advice"), MARKUP),
        side="left",
        time=0.5,
        unit="deg",
        limit=Limit(min=None, max=15),
        before=40,
        after=9,
        outcome="passes",
        moved={"left_wrist": 11.2},
    )
    changes = [change, change.model_copy(update={"time": 1.0, "outcome": "within-limit"})]
    correction = Correction(
        performed=MIXED.summary, changes=changes, no_longer_decided=0, changed_share=1, added_seconds=0, in_step=True
    )
    performance = MIXED.performance.model_copy(update={"nature": "corrected"})
    return MIXED.model_copy(update={"correction": correction, "performance": performance})


def test_the_original_shows_behind_the_corrected_figure_and_each_change_leads_to_its_moment(show):
    motion = standing()
    page = show(corrected_report(), motion, 360, original=replace(motion, positions=motion.positions + [0.3, 0, 0]))
    assert page.is_visible("#marking") and page.is_visible("#stamp") and not overflows(page)
    assert "from 40 to 9°. Moved: left wrist 11 cm." in page.inner_text("#changes")
    assert "too rough to confirm" in page.inner_text("#changes") and seconds(page) == 0.5
    assert len(pixels_of(page, ORIGINAL_RGB)) > 300
    page.uncheck("#show-original")
    assert len(pixels_of(page, ORIGINAL_RGB)) < 10
    page.click("#changes li:last-child button")
    assert seconds(page) == 1


def test_a_performance_is_not_marked_and_likeness_is_no_verdict():
    plain = render_page(MIXED, standing())
    assert 'id="marking"' not in plain and "Likeness" not in plain
    scored = MIXED.model_copy(update={"likeness": Likeness(local=0.91, whole=0.82, style=None)})
    assert "no verdict on form: 0.91 by the moment, 0.82 over seconds." in render_page(scored, standing())
