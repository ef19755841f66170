"""Time the questions about reports with 100,000 results stored, on SQLite and on PostgreSQL.

python -m benchmarks.report_queries [sqlite] [postgresql] [--results N]

The results are copies of real reports on posed routines of every style, half of them in one, by 500 students over
five years. Each question is asked through the REST API, and its figure is the median of 15.
"""

import os
import random
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from datetime import date, timedelta
from functools import partial
from pathlib import Path

import numpy as np
import psutil
import structlog
from scipy.ndimage import gaussian_filter1d
from sqlalchemy import BigInteger, Column, Connection, Integer, MetaData, Table, func, select

from benchmarks.common import parser_of
from taolu.api.server import running_app
from taolu.kg.editing import Edit, edited, etag_of
from taolu.kg.store import open_store
from taolu.ontology.compiler import compiled
from taolu.ontology.graph import Graph
from taolu.pipeline.rehearsal import Rehearsal
from taolu.report.assessment import assess
from taolu.report.document import Report
from taolu.school.database import new_id
from taolu.school.jobs import job_recordings, jobs
from taolu.school.people import Person
from taolu.school.recordings import recordings
from taolu.school.report_preview import preview
from taolu.school.report_sums import periods_of, tallies
from taolu.school.report_tables import checks, criteria, judgements, mentions, new_key, sums
from taolu.school.reports import performer_key
from taolu.school.school import School
from taolu.school.slices import Slice
from tests.making import posed
from tests.service import servers
from tests.service.clients import Service, settings_in
from tests.service.stored import add_recording, add_result, recording_row

STUDENTS, FIRST_DAY, DAYS, MAIN_STYLE = 500, date(2021, 1, 1), 5 * 365, "changquan"
ROUTINES_EACH, TECHNIQUES_EACH = 6, 10
copies = Table(
    "copies",
    MetaData(),
    Column("judgement", BigInteger, primary_key=True),
    Column("model", BigInteger),
    *(Column(name, Integer) for name in ("year", "month", "day")),
)


def routine_reports(graph: Graph) -> list[Report]:
    """The joints stray by a few centimetres, so that all three verdicts come up."""
    chance, rng, reports = random.Random(0), np.random.default_rng(0), []

    def strayed(points: np.ndarray) -> np.ndarray:
        return points + gaussian_filter1d(rng.normal(0, 0.15, points.shape), 15, axis=0)

    for style in Rehearsal(graph, None).compiler.of_kind("style"):
        rehearsal = Rehearsal(graph, style.id)
        names = [name for name in rehearsal.techniques if rehearsal.compiler.performance(name)]
        for _ in range(ROUTINES_EACH if names else 0):
            poses = [pose for name in chance.choices(names, k=TECHNIQUES_EACH) for pose in rehearsal.good(name)]
            motion = posed(poses, uncertainty=0.01, change=strayed)
            reports.append(assess(motion, rehearsal.syllabus, name="routine", model=None, notes=[]))
    return reports


def fill(school: School, students: list[Person], reports: list[Report], count: int) -> None:
    """The reports go in as a job's do, and their rows are then copied in SQL."""
    for report in reports:
        add_result(school, students[0], add_recording(school, students[0], date=date(2020, 1, 1)), report)
    with school.writing() as connection:
        if not school.is_sqlite:
            connection.exec_driver_sql("SET LOCAL session_replication_role = replica")  # no checking of keys
        copies.create(connection)
        _copy_results(connection, students, count - len(reports))
        for table in (checks, mentions):
            for index in table.indexes:
                index.drop(connection)
            columns = [copies.c.judgement, *list(table.c)[1:]]
            rows = select(*columns).join_from(copies, table, table.c.judgement == copies.c.model)
            connection.execute(table.insert().from_select(list(table.c), rows.order_by(copies.c.judgement)))
            for index in table.indexes:
                index.create(connection)
        for period in copies.c["year", "month", "day"]:
            rows = select(period, checks.c.criterion, *tallies()).group_by(period, checks.c.criterion)
            rows = rows.join_from(copies, checks, checks.c.judgement == copies.c.model)
            connection.execute(sums.insert().from_select(list(sums.c), rows))
        copies.drop(connection)
    with school.reading() as connection:  # as each does by itself in time
        connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)" if school.is_sqlite else "VACUUM ANALYZE")


def _copy_results(connection: Connection, students: list[Person], count: int) -> None:
    chance, first_key = random.Random(0), new_key()
    models = connection.execute(select(judgements)).all()
    main = [each for each in models if each.style == MAIN_STYLE]
    job = dict(connection.execute(select(jobs)).first()._mapping)
    rows: dict[Table, list[dict]] = {table: [] for table in (recordings, jobs, job_recordings, judgements, copies)}
    for number in range(count):
        model, student = chance.choice(main if number % 2 else models), chance.choice(students)
        day, job_id, key = FIRST_DAY + timedelta(DAYS * number // count), new_id(), first_key + number
        rows[recordings].append(recording := recording_row(student, performer=student.name, date=day))
        rows[jobs].append(job | {"id": job_id, "owner": student.id})
        rows[job_recordings].append({"job": job_id, "recording": recording["id"], "is_shown": True})
        own = {"id": key, "job": job_id, "origin": job_id, "recording": recording["id"], "owner": student.id}
        own |= {"day": day, "performer": student.name, "performer_key": performer_key(student.name)}
        rows[judgements].append({**model._mapping, **own, "sha256": recording["sha256"]})
        rows[copies].append(dict(zip(copies.c.keys(), (key, model.id, *periods_of(day)), strict=True)))
    for table, own_rows in rows.items():
        connection.execute(table.insert(), own_rows)


def processor_seconds() -> float:
    """Of this process and of the database's, with those that have ended."""
    seconds = 0.0
    for process in (own := psutil.Process(), *own.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            seconds += sum(process.cpu_times()[:4])
    return seconds


def timed(ask: Callable[[], object], times: int = 15) -> str:
    """Often enough for PostgreSQL to settle on a plan."""
    waits, used = [], processor_seconds()
    for _ in range(times):
        started = time.perf_counter()
        ask()
        waits.append(time.perf_counter() - started)
    used = (processor_seconds() - used) / times
    return f"{1000 * statistics.median(waits):6.0f} ms, {1000 * used:4.0f} ms of processor time"


def measure(service: Service, graph: Graph) -> None:
    curator, student = service.client("curator"), service.client()
    with service.school.writing() as connection:
        uses = select(criteria.c.rule, criteria.c.technique, func.count()).where(criteria.c.rule.in_(graph.entities))
        uses = uses.join_from(criteria, checks, checks.c.criterion == criteria.c.id).group_by(
            *criteria.c["rule", "technique"]
        )
        counts = connection.execute(uses).all()
        performer = connection.scalar(select(judgements.c.performer).order_by(judgements.c.id.desc()).limit(1))
        connection.execute(judgements.update().filter_by(performer=performer).values(owner=student.person.id))
        sizes = [connection.scalar(select(func.count()).select_from(each)) for each in (judgements, checks, criteria)]
    rule = max({row.rule for row in counts}, key=lambda name: sum(row[2] for row in counts if row.rule == name))
    technique = max((row for row in counts if row.rule == rule), key=lambda row: row[2]).technique
    print("{:,} results, {:,} checks, {:,} pairs of technique and rule; the commonest rule is".format(*sizes), rule)
    dates = {"since": "2021-02-02", "until": "2025-11-29"}
    filters = {
        "all": {},
        "style": {"style": MAIN_STYLE},
        "technique": {"technique": technique},
        "rule": {"rule": rule},
        "dates": dates,
        "style, rule, dates": {"style": MAIN_STYLE, "rule": rule} | dates,
        "technique, rule": {"technique": technique, "rule": rule},
        "performer": {"performer": performer},
        "performer, rule, dates": {"performer": performer, "rule": rule} | dates,
    }
    questions = {
        f"{path} by {name}": partial(curator.get, path, **query)
        for path in ("/reports", "/reports/failures", "/reports/progress")
        for name, query in filters.items()
        if "performer" in query or "progress" not in path
    }
    questions["/reports, the last page"] = partial(curator.get, "/reports", offset=sizes[0] - 50)
    questions["/reports that fail the rule"] = partial(curator.get, "/reports", rule=rule, failed=True, counted=True)
    for path in ("/reports", "/reports/failures", "/reports/progress"):
        questions[f"{path} of a student"] = partial(student.get, path, rule=rule if "progress" in path else "")
    for name, ask in questions.items():
        print(f"{name:50}{timed(ask)}")

    entry, before = graph.entities[rule], compiled(graph)
    curator.get("/graph")  # as a server does when it starts
    for factor in (0.5, 0.1):
        changes = {name: entry[name] * factor for name in ("min", "max") if name in entry}
        edit = {"entries": [{"id": rule, "properties": entry | changes, "etag": etag_of(entry)}]}
        whole = timed(partial(curator.post, "/reports/preview", **edit), 1)
        with service.school.reading() as connection:
            ask = partial(preview, connection, before, compiled(edited(graph, Edit(**edit))), Slice())
            answer = ask()
            print(f"{f'preview: {answer.changed:,} of {answer.examined:,} verdicts change':50}{timed(ask)}")
        print(f"{'  with compiling the edited graph':50}{whole}")


def main(kinds: list[str], count: int) -> None:
    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger("warning"))
    with tempfile.TemporaryDirectory() as place:
        os.environ["TAOLU_HOME"] = place
        graph = open_store().load()
        reports = routine_reports(graph)
        for kind in kinds:
            with ExitStack() as stack:
                url = (
                    stack.enter_context(closing(servers.PostgreSQL())).new_database() if kind == "postgresql" else None
                )
                service = Service(
                    stack.enter_context(running_app(settings_in(Path(place) / kind, database_url=url), 0))
                )
                fill(service.school, [service.client().person for _ in range(STUDENTS)], reports, count)
                print(f"\n{kind}")
                measure(service, graph)


if __name__ == "__main__":
    parser = parser_of(__doc__)
    parser.add_argument("databases", nargs="*", default=["sqlite", "postgresql"])
    parser.add_argument("--results", type=int, default=100_000)
    options = parser.parse_args()
    main(options.databases, options.results)
