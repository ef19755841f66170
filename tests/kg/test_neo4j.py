"""What only the Neo4j store meets."""

import socket
import sys
import threading
import traceback

import pytest

from taolu.errors import TaoluError, UnavailableError
from taolu.kg.neo4j import Neo4jStore
from taolu.kg.neo4j_transaction import Neo4jTransaction
from taolu.kg.store import open_store
from taolu.migrations import neo4j_schema
from taolu.ontology.graph import Graph
from taolu.ontology.validation import validate
from tests.kg.school import CUE, curate, deleting, setting, ship

SECRET = "p@ss/w#rd:1"


@pytest.fixture
def store(neo4j_url, tmp_path):
    store = Neo4jStore(neo4j_url)
    ship(store, tmp_path)
    return store


def refusal(place):
    with pytest.raises(TaoluError) as caught:
        open_store(place).load()
    assert "\n" not in str(caught.value)
    assert SECRET not in "".join(traceback.format_exception(caught.value))
    return str(caught.value)


def test_the_graph_is_plain_nodes_and_relationships(store, by_hand):
    [(labels, properties)] = by_hand(store, cypher="MATCH (n {id: 'foot'}) RETURN labels(n), properties(n)")
    assert set(labels) == {"Entity", "Biomechanical", "BodyPart"}
    assert properties == {"id": "foot", "name": "Foot", "origin": "model-labelled"}
    chain = "MATCH (:Technique:Punch)-[r:GENERATES_FORCE_THROUGH]->(part) RETURN r.at, part.id ORDER BY r.at"
    assert by_hand(store, cypher=chain) == [[1, "foot"], [2, "waist"], [3, "fist"]]
    assert by_hand(store, cypher="MATCH (n) WHERE NOT n:Entity RETURN DISTINCT labels(n), n.id") == [[["_Taolu"], None]]
    with pytest.raises(TaoluError, match="already exists"):
        by_hand(store, cypher="CREATE (:Entity:Kick {id: 'jab'})")


def test_a_node_typed_briefly_is_completed(store, by_hand):
    by_hand(
        store, cypher="MATCH (j {id: 'jab'}) CREATE (:Kick {id: 'own', name: 'Own'})-[:has_component {at: 1.0}]->(j)"
    )
    graph = store.load()
    assert graph.entities["own"] == {"kind": "kick", "name": "Own", "origin": "curator"}
    assert graph.edges["own", "has_component", "jab", "1"] == {"origin": "curator"}
    assert by_hand(store, cypher="MATCH (n:Entity:Technique:Kick) RETURN n.origin") == [["curator"]]


@pytest.mark.parametrize(
    ("statement", "named"),
    [
        ("CREATE (:Kick {name: 'Nameless'})-[:COUNTERS]->(jab)", "it needs an id"),
        ("SET jab.id = 7", "it needs an id"),
        ("CREATE (:Punch {id: 'jab', name: 'Twin'})", "another node has its id, jab"),
        ("SET jab:Kick", "2 kinds, kick and punch"),
        ("SET jab:`Re``viewed`", "Re`viewed is no label of a punch"),
        ("SET jab:Conceptual", "Conceptual is no label of a punch"),
        ("REMOVE jab:Punch", "Technique names no kind"),
        ("CREATE (:Dance {id: 'waltz'})", "Dance names no kind"),
        ("SET jab.kind = 'kick'", "its label says punch"),
        ("SET jab.name = date('2020-01-02')", "'name' is neo4j.time.Date(2020, 1, 2)"),
        ("SET jab.name = date({year: 20200})", "'name' is"),
        ("SET jab.lookback = 0.0 / 0.0", "'lookback' is nan"),
        ("SET jab.aliases = [point({x: 1, y: 2})]", "'aliases' is"),
        ("SET cue.min = duration('P1D')", "low spotted_by bend"),
        ("SET cue.at = [1]", "low spotted_by bend"),
        ("CREATE (low)-[:SPOTTED_BY {min: 5}]->(bend)", "low spotted_by bend"),
        ("CREATE (low)-[:SPOTED_BY]->(bend)", "low spoted_by bend"),
        ("CREATE (low)-[:`a``]->() DETACH DELETE n //`]->(bend)", "low a`]->()"),
        ("WITH low MATCH (own:_Taolu {key: 'state/graph'}) CREATE (low)-[:COUNTERS]->(own)", "low counters node"),
    ],
)
def test_a_broken_edit_is_named_and_kept(store, by_hand, tmp_path, statement, named):
    def content():
        nodes = "MATCH (n:!_Taolu&!Source) RETURN elementId(n) AS id, labels(n) AS is, properties(n) AS has"
        edges = "MATCH ()-[r]->() RETURN elementId(r) AS id, type(r) AS is, properties(r) AS has"
        rows = by_hand(store, cypher=f"{nodes} UNION ALL {edges}")
        return {element: (label, {key: type(value) for key, value in has.items()}) for element, label, has in rows}

    by_hand(store, cypher=f"MATCH (jab {{id: 'jab'}}), (low {{id: 'low'}})-[cue:SPOTTED_BY]->(bend) {statement}")
    graph = store.load()
    assert named in "\n".join(validate(graph).problems)
    assert store.load().hash == graph.hash
    before = content()
    curate(store, setting("book", name="Own book"))
    ship(store, tmp_path, ("source", "book", {"description": "Second edition"}))
    assert content() == before


def test_a_restore_mends_what_it_has_a_sound_form_of_and_removes_nothing_unreadable(store, by_hand):
    sound = store.load()
    by_hand(
        store,
        cypher="""MATCH (jab {id: 'jab'}), (low)-[:SPOTTED_BY]->(bend) SET jab:`Re``viewed`
        CREATE (low)-[:SPOTTED_BY {min: 5}]->(bend), (own:Kick {id: 'own'})<-[:COUNTERS]-(:Kick {name: 'Draft'})""",
    )
    graph = store.restore(sound.hash)
    assert (graph.entities["jab"], graph.edges[CUE]) == (sound.entities["jab"], sound.edges[CUE])
    assert "own" not in graph.entities
    assert by_hand(store, cypher="MATCH (n {name: 'Draft'})-[:COUNTERS]->(end) RETURN end.id") == [["own"]]


def test_a_deleted_entity_leaves_no_node(store, by_hand):
    curate(store, deleting("jab"))
    assert by_hand(store, cypher="MATCH (n {id: 'jab'}) RETURN n") == []


def test_an_edit_keeps_what_cypher_changes_meanwhile(store, by_hand):
    def change(graph):
        by_hand(store, cypher="MATCH (n {id: 'wide'}) SET n.min = 40")
        by_hand(store, cypher="MATCH ()-[cue:SPOTTED_BY]->() SET cue.min = 25")
        return setting(CUE, max=90)(setting("wide", name="Knees out")(graph))

    store.edit(change, "Rename")
    assert [store.load().entities["wide"][name] for name in ("name", "min", "basis")] == ["Knees out", 40, "ours"]
    assert store.load().edges[CUE] == {"min": 25, "max": 90, "origin": "curator"}


def test_the_schema_is_upgraded_and_never_downgraded(store, by_hand, monkeypatch):
    before = store.load()
    with monkeypatch.context() as patch:
        patch.setattr(neo4j_schema, "STEPS", [*neo4j_schema.STEPS, ["MATCH (n {id: 'jab'}) SET n.name = 'Moved'"]])
        assert store.load().entities["jab"]["name"] == "Moved"
        assert store.restore(before.hash) == store.load() == before
    with pytest.raises(TaoluError, match="newer taolu"):
        store.load()


def test_a_database_that_holds_something_else_is_refused_and_kept(neo4j_url, by_hand):
    by_hand(Neo4jStore(neo4j_url), cypher="CREATE (:Movie:Entity {id: 'up'})")
    assert "something other than" in refusal(neo4j_url)
    assert by_hand(Neo4jStore(neo4j_url), cypher="MATCH (n) RETURN n.id") == [["up"]]


def test_the_environment_names_the_server_and_the_login(store, monkeypatch):
    monkeypatch.setenv("TAOLU_NEO4J_URL", store.address.server.replace("bolt", "neo4j") + "/neo4j")
    assert "TAOLU_NEO4J_PASSWORD" in refusal(None)
    monkeypatch.setenv("TAOLU_NEO4J_PASSWORD", SECRET)
    assert "login was refused" in refusal(None)
    monkeypatch.setenv("TAOLU_NEO4J_PASSWORD", store.address.password)
    assert open_store().snapshot(store.load().hash) == store.load()


@pytest.mark.parametrize("password", [SECRET, "p%40ss%2Fw%23rd%3A1"])
def test_a_password_in_the_url_is_read_and_never_shown(password):
    store = open_store(f"neo4j+s://curator:{password}@127.0.0.1:1/forms")
    assert (store.address.user, store.address.password) == ("curator", SECRET)
    assert str(store) == "neo4j+s://127.0.0.1:1/forms"
    assert SECRET not in repr(store.address)


@pytest.mark.parametrize("url", [f"http://me:{SECRET}@127.0.0.1", f"me:{SECRET}@127.0.0.1", f"bolt://me:{SECRET}"])
def test_a_url_of_another_shape_is_refused_unquoted(url, monkeypatch):
    monkeypatch.setenv("TAOLU_NEO4J_URL", url)
    with pytest.raises(TaoluError, match="looks like bolt://HOST:7687 or") as caught:
        open_store()
    assert SECRET not in str(caught.value)


@pytest.mark.parametrize("scheme", ["bolt", "neo4j"])
@pytest.mark.parametrize("listens", [False, True])
def test_a_server_that_is_down_or_silent_is_named(scheme, listens, monkeypatch):
    monkeypatch.setattr("taolu.kg.neo4j._CONNECT_SECONDS", 0.2)
    with socket.socket() as own:
        own.bind(("127.0.0.1", 0))
        if listens:
            own.listen()
        server = f"127.0.0.1:{own.getsockname()[1]}"
        line = refusal(f"{scheme}://me:{SECRET}@{server}")
    assert f"{server}: Neo4j cannot be reached" in line
    assert listens or "refused" in line


@pytest.mark.parametrize(
    ("greeting", "named"), [(b"HTTP", "looks like HTTP"), (b"\0\0\4\4", "too old"), (b"\0\0\0\0", "too old")]
)
def test_the_browsers_port_or_an_old_server_is_named(greeting, named):
    def greet():
        with own.accept()[0] as client:
            client.recv(100)
            client.sendall(greeting)
            client.recv(100)

    with socket.create_server(("127.0.0.1", 0)) as own:
        threading.Thread(target=greet, daemon=True).start()
        assert named in refusal(f"bolt://127.0.0.1:{own.getsockname()[1]}")


def test_a_host_that_is_unknown_is_named(monkeypatch):
    def unknown(*arguments, **options):
        raise socket.gaierror(socket.EAI_NONAME, "no such name")

    monkeypatch.setattr(socket, "getaddrinfo", unknown)
    assert "no such name" in refusal("bolt://127.0.0.1:1")


def test_a_first_password_that_must_be_changed_is_named(store, by_hand):
    by_hand(store, cypher="CREATE OR REPLACE USER newcomer SET PASSWORD 'first-password' CHANGE REQUIRED")
    assert "new password for newcomer" in refusal(store.address.server.replace("//", "//newcomer:first-password@"))


def test_an_edit_that_neo4j_stops_changes_nothing_and_may_be_tried_again(store, by_hand):
    def change(graph):
        ours = "SHOW TRANSACTIONS YIELD transactionId AS id, currentQuery AS q WHERE coalesce(q, '') = ''"
        by_hand(store, cypher=f"{ours} TERMINATE TRANSACTIONS id YIELD message RETURN message")
        return deleting("jab")(graph)

    with pytest.raises(UnavailableError, match="try again"):
        store.edit(change, "Stopped")
    assert "jab" in store.load().entities


def test_half_of_an_edit_in_cypher_is_never_handed_out(store, by_hand, monkeypatch):
    read, before, reads = Neo4jTransaction.read, store.load(), []

    def torn(transaction):
        """As if the edit had been committed after the rule was read, and before its quantity was."""
        reads.append(graph := read(transaction))
        return graph if len(reads) != 2 else Graph(graph.entities | {"wide": before.entities["wide"]}, graph.edges)

    by_hand(store, cypher="MATCH (rule {id: 'wide'}), (gap {id: 'gap'}) SET gap.unit = 'leg lengths', rule.min = 0.4")
    monkeypatch.setattr(Neo4jTransaction, "read", torn)
    graph = store.load()
    assert (graph.entities["wide"]["min"], graph.entities["gap"]["unit"]) == (0.4, "leg lengths")


def test_a_missing_driver_is_named_with_its_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "neo4j", None)
    assert "needs the neo4j extra" in refusal("bolt://127.0.0.1:1")
