"""The index of reports on both databases, and the preview of an edit against judging afresh."""

import random
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta

import pytest
from sqlalchemy import func, select

from examples.poses import STANDING, horse
from taolu.api.server import running_app
from taolu.kg.editing import Edit, edited, etag_of
from taolu.kg.store import open_store
from taolu.ontology.compiler import compiled
from taolu.ontology.syllabus import syllabus_of
from taolu.report.assessment import assess
from taolu.school.report_sums import periods_between, periods_of
from taolu.school.report_tables import checks, judgements, mentions, sums
from tests.making import posed
from tests.service.clients import Service, settings_in
from tests.service.stored import add_recording, add_result

STANCE = "changquan.mabu"
MOTIONS = [
    replace(posed([STANDING, horse(height), STANDING], uncertainty=error), from_camera=error > 0.01)
    for height, error in ((0.5, 0.001), (0.58, 0.02), (0.62, 0.001), (0.68, 0.001))
]


def judged(motion, graph, style="changquan"):
    return assess(motion, syllabus_of(compiled(graph), style), name="posed", model=None, notes=[])


@pytest.fixture(scope="module")
def graph():
    return open_store().load()


@pytest.fixture(scope="module")
def reports(graph):
    return [judged(motion, graph) for motion in MOTIONS]


@pytest.fixture(scope="module")
def depth(reports):
    """The rule that a high stance fails."""
    return next(check.rule for check in reports[-1].checks if check.verdict == "fail")


@pytest.fixture(params=["sqlite", "postgresql"])
def empty(request, tmp_path):
    url = request.getfixturevalue("postgresql_server").new_database() if request.param == "postgresql" else None
    with running_app(settings_in(tmp_path, database_url=url), 0) as app:
        yield Service(app)


def tally(client, rule, **query):
    found = client.get("/reports/failures", rule=rule, **query)["items"]
    return [(each["passed"], each["failed"], each["undecided"]) for each in found]


def expected(rule, *reports):
    count = Counter(check.verdict for report in reports for check in report.checks if check.rule == rule)
    return [(count["pass"], count["fail"], count["cannot-tell"])]


def test_periods_cover_each_day_once():
    chance = random.Random(0)
    for _ in range(30):
        first = date(2019, 12, 1) + timedelta(chance.randrange(100))
        days = [first + timedelta(number) for number in range(-40, chance.randrange(40, 900))]
        periods = set(periods_between(first, days[-40]))
        assert [len(periods.intersection(periods_of(day))) for day in days] == [first <= d <= days[-40] for d in days]
    assert len(periods_between(date.min, date.max)) == 9999


def test_figures_follow_edits_and_deletions(empty, graph, reports, depth):
    school, ana, bo, curator = empty.school, empty.client(), empty.client(), empty.client("curator")
    good, rough, _, high = reports
    first = add_recording(school, ana.person, performer="Ana", date=date(2024, 1, 31))
    second = add_recording(school, ana.person, performer="Ana", date=date(2025, 3, 1))
    add_result(school, ana.person, first, high)
    add_result(school, ana.person, second, high)
    latest = add_result(school, ana.person, second, good)
    add_result(school, bo.person, other := add_recording(school, bo.person, performer="Bo"), rough)
    # None of these is a performance's latest judgement: made motion, a kinder style, and the best part alone.
    add_result(school, ana.person, first, judged(replace(MOTIONS[0], nature="corrected"), graph))
    add_result(school, ana.person, first, judged(MOTIONS[-1], graph, "karate"))
    add_result(school, ana.person, first, good, start="0:01")

    assert tally(curator, depth) == expected(depth, high, good, rough)
    assert tally(ana, depth) == tally(curator, depth, performer="ana") == expected(depth, high, good)
    assert tally(curator, depth, since="2024-02-01", until="2025-03-01") == expected(depth, good)
    assert tally(bo, depth, performer="Ana") == tally(curator, depth, style="karate") == []
    assert curator.get("/reports/failures")["items"][0]["rule"] == depth
    assert [client.get("/reports")["total"] for client in (ana, bo, curator)] == [6, 1, 7]
    page = curator.get("/reports", technique=STANCE, rule=depth, failed=True, until="2025-12-31", limit=1, offset=1)
    assert (page["total"], [each["date"] for each in page["items"]]) == (2, ["2024-01-31"])
    points = ana.get("/reports/progress", rule=depth)["items"]
    assert [(point["score"], [(each["value"], each["margin"]) for each in point["checks"]]) for point in points] == [
        (report.summary.score, [(check.value, check.margin) for check in report.checks if check.rule == depth])
        for report in (good, high)
    ]

    curator.send("PATCH", f"/recordings/{first}", json={"date": "2025-02-28", "performer": "Bo"})
    assert tally(curator, depth, until="2024-12-31") == []
    assert tally(curator, depth, performer="Bo") == expected(depth, high, rough)
    ana.send("DELETE", f"/jobs/{latest.id}")
    assert tally(curator, depth, since="2025-02-28", until="2025-03-01") == expected(depth, high, high)
    for recording in (first, second, other):
        curator.send("DELETE", f"/recordings/{recording}")
    with school.reading() as connection:
        tables = (judgements, checks, mentions, sums)
        assert [connection.scalar(select(func.count()).select_from(table)) for table in tables] == [0] * 4


def test_a_file_that_is_uploaded_twice_counts_once(empty, reports, depth):
    ana, (good, *_, high) = empty.client(), reports
    uploads = [add_recording(empty.school, ana.person, sha256="same", date=date(2025, 1, 1)) for _ in range(2)]
    for recording, report in zip(uploads, (high, good), strict=True):
        add_result(empty.school, ana.person, recording, report)
    curator = empty.client("curator")
    assert tally(curator, depth) == expected(depth, good)
    ana.send("DELETE", f"/recordings/{uploads[1]}")
    assert tally(curator, depth) == expected(depth, high)


def edit_of(graph, name, **changes):
    entry = graph.entities[name]
    return {"entries": [{"id": name, "properties": entry | changes, "etag": etag_of(entry)}]}


def test_a_preview_names_the_verdicts_that_judging_afresh_changes(empty, graph, reports, depth):
    curator = empty.client("curator")
    ids = [add_result(empty.school, curator.person, add_recording(empty.school, curator.person), r).id for r in reports]
    shifts = set()
    for limit in (-5, 20, 34):
        edit = edit_of(graph, depth, max=limit)
        afresh = [judged(motion, edited(graph, Edit(**edit))) for motion in MOTIONS]
        wanted = {
            (job, number, old.verdict, new.verdict)
            for job, before, after in zip(ids, reports, afresh, strict=True)
            for number, (old, new) in enumerate(zip(before.checks, after.checks, strict=True))
            if old.verdict != new.verdict
        }
        answer = curator.post("/reports/preview", **edit)
        assert {(each["job"], each["check"], each["before"], each["after"]) for each in answer["items"]} == wanted
        assert (answer["changed"], answer["exact"]) == (len(wanted), True)
        shifts |= {each[2:] for each in wanted}
    assert len(shifts) >= 3

    answer = curator.post("/reports/preview", **edit_of(graph, depth, at="throughout"))
    assert (answer["changed"], answer["exact"]) == (0, False)
    assert [(each["rule"], each["count"]) for each in answer["untold"]] == [(depth, sum(expected(depth, *reports)[0]))]
    removal = {"entries": [{"id": depth, "properties": None, "etag": etag_of(graph.entities[depth])}]}
    answer = curator.post("/reports/preview", **removal)
    assert (answer["changed"], {each["after"] for each in answer["items"]}) == (answer["examined"], {None})
    assert open_store().load().hash == graph.hash
