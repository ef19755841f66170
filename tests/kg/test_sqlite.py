"""What only the SQLite store meets."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from sqlalchemy import NullPool, create_engine

from taolu.errors import TaoluError
from taolu.kg.sqlite import SqliteStore
from taolu.kg.store import open_store
from taolu.migrations.upgrade import GRAPH
from taolu.ontology.graph import Graph
from taolu.ontology.validation import validate
from tests.kg.school import curate, setting, ship


@pytest.fixture
def store(tmp_path):
    store = SqliteStore(tmp_path / "graph.sqlite")
    ship(store, tmp_path)
    return store


def test_with_no_url_the_store_is_a_file_in_taolus_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("TAOLU_HOME", str(tmp_path))
    monkeypatch.setenv("TAOLU_NEO4J_URL", "")
    assert open_store().path == tmp_path / "graph.sqlite"
    assert open_store(str(tmp_path / "own.db")).path == tmp_path / "own.db"


@pytest.mark.parametrize(
    ("statement", "named"),
    [
        ("UPDATE entities SET properties = '{name: Jab}' WHERE id = 'jab'", "not a JSON object"),
        ("UPDATE entities SET properties = '[1]' WHERE id = 'jab'", "not a JSON object"),
        ("UPDATE entities SET properties = replace(properties, '30', 'NaN') WHERE id = 'wide'", "'min' is nan"),
        ("UPDATE entities SET properties = replace(properties, 'Jab', x'4AE9') WHERE id = 'jab'", "'name' is"),
        ("UPDATE entities SET properties = json_remove(properties, '$.kind') WHERE id = 'jab'", "no kind"),
        ("UPDATE entities SET id = x'FF' WHERE id = 'jab'", "its id must be text"),
        ("UPDATE entities SET id = 'hook' WHERE id = 'jab'", "there is no jab"),
        ("UPDATE edges SET properties = '' WHERE relation = 'spotted_by'", "low spotted_by bend"),
        ("UPDATE edges SET relation = 'Spotted by' WHERE relation = 'spotted_by'", "low Spotted by bend"),
    ],
)
def test_a_broken_row_is_named_and_kept(store, by_hand, tmp_path, statement, named):
    def rows():
        entities = "SELECT hex(id), hex(properties) FROM entities WHERE id NOT IN ('hip', 'book')"
        return by_hand(store, sql=f"{entities} UNION SELECT relation, properties FROM edges")

    by_hand(store, sql=statement)
    assert named in "\n".join(validate(store.load()).problems)
    before = rows()
    curate(store, setting("hip", name="Kua"))
    ship(store, tmp_path, ("source", "book", {"name": "Second edition"}))
    assert rows() == before


def test_a_job_does_not_wait_for_a_curators_unsaved_edit(store):
    before = store.load()
    with closing(sqlite3.connect(store.path)) as editor:
        editor.execute("DELETE FROM entities")
        assert store.load() == before


def test_a_store_of_the_first_schema_keeps_its_edits_and_versions(store, tmp_path):
    seed = store.load()
    cited = Graph(seed.entities | {"wide": seed.entities["wide"] | {"min": 40}}, seed.edges)
    old = SqliteStore(tmp_path / "old.sqlite")
    with create_engine(f"sqlite:///{old.path}", poolclass=NullPool).begin() as connection:
        GRAPH.upgrade(connection, "0001")
        run = connection.exec_driver_sql
        run("INSERT INTO entities VALUES (?, ?)", [(name, json.dumps(each)) for name, each in cited.entities.items()])
        run(
            "INSERT INTO edges VALUES (?, ?, ?, ?, ?)", [(*link, json.dumps(each)) for link, each in seed.edges.items()]
        )
        run("INSERT INTO snapshots VALUES (?, ?)", [(each.hash, each.to_json()) for each in (seed, cited)])
        run("INSERT INTO seed VALUES ('digest', ?)", (seed.hash,))
    graph = ship(old, tmp_path, ("punch", "jab", {"name": "Lead punch"}))
    assert graph.entities["jab"]["name"] == "Lead punch"
    assert graph.entities["wide"] == cited.entities["wide"] | {"origin": "curator", "basis": "ours"}
    assert old.snapshot(cited.hash) == cited


def test_a_new_file_is_laid_out_as_the_migrations_would(store, tmp_path, by_hand):
    migrated = SqliteStore(tmp_path / "migrated.sqlite")
    with create_engine(f"sqlite:///{migrated.path}", poolclass=NullPool).begin() as connection:
        GRAPH.upgrade(connection)
    columns = "SELECT t.name, c.* FROM sqlite_master t, pragma_table_info(t.name) c ORDER BY t.name, c.cid"
    for query in (columns, "SELECT * FROM alembic_version"):
        assert by_hand(store, sql=query) == by_hand(migrated, sql=query)


def test_a_first_search_needs_no_slow_import(tmp_path, monkeypatch):
    monkeypatch.setenv("TAOLU_HOME", str(tmp_path))
    monkeypatch.delenv("TAOLU_NEO4J_URL", raising=False)
    script = "import sys, taolu; assert taolu.Knowledge().search('mabu'); print(*sys.modules)"
    imported = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert not {"sqlalchemy", "numpy", "taolu.ontology.compiler"} & set(imported.split())


def test_a_store_from_a_newer_taolu_is_refused(store, by_hand):
    by_hand(store, sql="UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(TaoluError, match="newer taolu"):
        store.load()


def test_a_file_that_is_something_else_is_refused_and_kept(tmp_path, by_hand):
    notes, shop = SqliteStore(tmp_path / "notes"), SqliteStore(tmp_path / "shop")
    notes.path.write_text("notes " * 100)
    by_hand(shop, sql="CREATE TABLE orders (id)")
    for store, cause in ((notes, "not a database"), (shop, "something other than")):
        before = store.path.read_bytes()
        with pytest.raises(TaoluError, match=cause):
            store.load()
        assert store.path.read_bytes() == before
