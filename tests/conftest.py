import os
from pathlib import Path

import pytest
from hypothesis import settings

from taolu.kg.neo4j import Neo4jStore
from tests.browser import show, tab  # noqa: F401

if "PYTEST_XDIST_WORKER" in os.environ:
    os.environ.setdefault("OMP_NUM_THREADS", "1")  # the other cores have tests of their own
settings.register_profile("quick", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def unavailable():
    """Skip for users, who may lack a browser or the reference data; in CI nothing may be missing."""
    return pytest.fail if os.environ.get("CI") else pytest.skip


@pytest.fixture(scope="session")
def shared(unavailable):
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not (folder / "data").is_dir():
        unavailable("needs the reference data in ../shared")
    return folder


@pytest.fixture(scope="session", autouse=True)
def own_graph_folder(tmp_path_factory):
    """Tests never read or change the user's own graph."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TAOLU_HOME", str(tmp_path_factory.mktemp("home")))
        for name in ("TAOLU_NEO4J_URL", "TAOLU_NEO4J_USER", "TAOLU_NEO4J_PASSWORD"):
            patch.delenv(name, raising=False)
        yield


@pytest.fixture(scope="session")
def empty_neo4j(unavailable):
    """Wipe the tests' own database, never the one that TAOLU_NEO4J_URL names, and give its URL."""

    def wipe():
        url = os.environ.get("TAOLU_TEST_NEO4J_URL") or unavailable("needs a Neo4j server: tools/neo4j/run pytest")
        with Neo4jStore(url).session() as session:
            session.run("MATCH (n) DETACH DELETE n").consume()
        return url

    return wipe


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """With `pytest -n`, a file's tests stay together, and so do all that may wipe the one Neo4j database."""
    for item in items:
        may_wipe = item.path.parent.name == "kg" or {"deploy", "empty_neo4j"} & set(item.fixturenames)
        item.add_marker(pytest.mark.xdist_group("neo4j" if may_wipe else item.path.stem))
