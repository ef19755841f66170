import threading
from contextlib import ExitStack, closing, contextmanager

import pytest
from playwright.sync_api import expect
from werkzeug.serving import make_server

from taolu.api.server import running_app
from tests.service import servers
from tests.service.browsing import DESKTOP, Visitor
from tests.service.clients import Service, settings_in
from tests.service.deployment import Deployment


@pytest.fixture(scope="session")
def service(tmp_path_factory):
    """One school with a warm worker, for all tests. Each makes its own people, and looks only at their things."""
    yield from _service(tmp_path_factory.mktemp("service"), workers=1)


@pytest.fixture
def idle_service(tmp_path):
    """An empty school whose jobs stay queued."""
    yield from _service(tmp_path, workers=0)


def _service(home, workers):
    with running_app(settings_in(home), workers) as app:
        yield Service(app)


@pytest.fixture(scope="session")
def redis_server(unavailable):
    yield from _server(servers.Redis, unavailable)


@pytest.fixture(scope="session")
def postgresql_server(unavailable):
    yield from _server(servers.PostgreSQL, unavailable)


def _server(kind, unavailable):
    try:
        server = kind()
    except servers.MissingProgramError as error:
        unavailable(str(error))
    with closing(server):
        yield server


@pytest.fixture
def deploy(request, tmp_path_factory):
    """Makes empty schools, "embedded" or "cluster", whose processes the test starts. They are killed when it ends.

    Clusters share the one Neo4j database, which each wipes, unless `neo4j_url=""` keeps the graph in SQLite.
    """

    def make(mode, home=None, **options):
        if mode == "cluster":
            options["redis_url"] = request.getfixturevalue("redis_server").url
            options["database_url"] = request.getfixturevalue("postgresql_server").new_database()
            if "neo4j_url" not in options:
                options["neo4j_url"] = request.getfixturevalue("empty_neo4j")()
        return stack.enter_context(closing(Deployment(home or tmp_path_factory.mktemp(mode), **options)))

    with ExitStack() as stack:
        yield make


@contextmanager
def served(app):
    server = make_server("127.0.0.1", 0, app, threaded=True)
    threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
    yield f"http://127.0.0.1:{server.port}"
    server.shutdown()
    server.server_close()


@pytest.fixture
def visit(tab, service):
    """Opens a page as somebody. The test fails if any page logs an error or asks another origin for anything."""
    visitors, serving = [], []
    expect.set_options(timeout=60_000)

    def start(role="student", place="", *, school=service, api=None, screen=DESKTOP, signed_in=True, **options):
        serving.append(server := served(school.app))
        page = tab.context.browser.new_page(viewport=screen, locale="en-GB", **{"reduced_motion": "reduce"} | options)
        visitors.append(visitor := Visitor(page, server.__enter__(), api or school.client(role)))
        if signed_in:
            headers = {"Authorization": f"Bearer {visitor.api.token}"}
            page.request.post(f"{visitor.origin}/api/v1/session", headers=headers)
        visitor.open(place)
        return visitor

    yield start
    for visitor, server in zip(visitors, serving, strict=True):
        visitor.page.close()
        server.__exit__(None, None, None)
    assert [trouble for visitor in visitors for trouble in visitor.troubles] == []


@pytest.fixture(scope="module")
def judged(service):
    """A student, their report's job, and the report."""
    student = service.client()
    job = student.wait(student.upload("/jobs/reconstruct", style="karate", date="2026-03-01", may_train="true"))
    return student, job, student.file(job, "report.json").json
