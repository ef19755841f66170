"""Reading and editing the graph over REST. These tests have a graph of their own."""

import pytest

from taolu.api.server import running_app
from taolu.errors import UnavailableError
from taolu.kg.editing import Edit, edited, etag_of
from taolu.kg.proposals import Evidence, NewEntry, Proposal, save
from taolu.kg.sqlite import SqliteStore
from taolu.ontology.graph import Graph, Link
from taolu.pipeline.current_graph import CurrentGraph
from tests.service.clients import Service, settings_in

KNOWLEDGE = """
origin: model-labelled
style: {north: {name: North}}
lineage: {north.old: {name: Old school, belongs_to: north}}
quantity:
  bend: {name: Bend, measure: flexion, points: [lead_shoulder, lead_elbow, lead_wrist], unit: deg}
punch:
  north.jab: {name: Jab, native: 冲拳, belongs_to: north, limb: arm, spotted_by: [{to: bend, max: 30}],
              is_prerequisite_for: north.hook}
  north.hook: {name: Hook, belongs_to: north, counters: north.jab}
rule:
  north.straight: {name: Straight, judges: north.jab, constrains: bend, max: 20, too_high: Straighten it.}
"""
RULE = "/graph/entries/north.straight"


@pytest.fixture
def store(tmp_path):
    (tmp_path / "seed.yaml").write_text(KNOWLEDGE, "utf-8")
    return SqliteStore(tmp_path / "graph.sqlite", [tmp_path / "seed.yaml"])


@pytest.fixture
def small(tmp_path, store):
    with running_app(settings_in(tmp_path), 0) as app:
        app.extensions["graph"].store = store
        yield Service(app)


@pytest.fixture
def curator(small):
    return small.client("curator", "Mei")


def put(client, path, read, expect=None, query="", **changes):
    body, headers = {"properties": read["properties"] | changes}, {"If-Match": f'"{read["etag"]}"'}
    return client.send("PUT", path + query, expect, headers, json=body).json


def test_a_student_finds_and_reads_entries(small):
    student = small.client()
    assert [hit["entry"]["id"] for hit in student.get("/graph/search", q="衝拳")["items"]] == ["north.jab"]
    page = student.get("/graph/search", kind="technique", offset=1, limit=5)
    assert (page["total"], [hit["entry"]["id"] for hit in page["items"]]) == (2, ["north.jab"])
    [style] = student.get("/graph/styles")["items"]
    assert (style["techniques"], style["lineages"][0]["name"]) == (2, "Old school")
    assert [each["spotted"] for each in student.get("/graph/styles/North")["techniques"]] == [False, True]
    jab = student.get("/graph/entries/Jab")
    assert (jab["rules"][0]["max"], jab["graph"]) == (20, student.get("/graph")["graph"])
    path = student.get("/graph/entries/north.hook/learning-path")["items"]
    assert [step["entry"]["id"] for step in path] == ["north.jab", "north.hook"]
    assert student.get("/graph/entries/north.jab/counters")["answered_by"][0]["subject"]["id"] == "north.hook"
    assert "did you mean north.hook" in student.get("/graph/entries/Hoook", 404)["error"]["message"]
    student.get("/graph/entries/north.jab/motion", 404)


def test_a_picture_keeps_the_nearest_and_no_loose_edge(curator):
    picture = curator.get("/graph/entries/north.hook/neighbours", hops=2, limit=4)
    assert [node["distance"] for node in picture["nodes"]] == [0, 1, 1, 2] and picture["truncated"]
    assert {edge[end] for edge in picture["edges"] for end in ("subject", "object")} == {
        node["id"] for node in picture["nodes"]
    }
    along = curator.get("/graph/entries/north.jab/neighbours", relation=["judges", "spotted_by"])
    assert {node["id"] for node in along["nodes"]} == {"north.jab", "north.straight", "bend"}


def test_an_edit_shows_at_once_and_is_credited(curator):
    read = curator.get(RULE)
    tried = put(curator, RULE, read, query="?dry_run=true", max=25)
    assert curator.get(RULE) == read
    assert put(curator, RULE, read, max=25) == tried
    jab = curator.get("/graph/entries/north.jab")
    assert (jab["graph"], jab["rules"][0]["max"], jab["rules"][0]["origin"]) == (tried["new_hash"], 25, "curator")
    assert [version["author"] for version in curator.get("/graph/history")["items"]] == ["Mei", None]
    assert curator.get("/graph/diff", old=read["graph"]) == tried


def test_no_update_is_lost(curator, store):
    read = curator.get(RULE)
    assert curator.send("GET", RULE).headers["ETag"] == f'"{read["etag"]}"'
    with store.transaction(write=True) as transaction:  # behind taolu's back
        transaction._connection.execute(
            "UPDATE entities SET properties = json_set(properties, '$.max', 22) WHERE id = 'north.straight'"
        )
    put(curator, RULE, read, 412, name="Very straight")
    curator.send("PUT", RULE, 428, json={"properties": read["properties"]})
    curator.send("DELETE", RULE, 428, {"If-Match": "*"})
    curator.post("/graph/edits", 409, entries=[{"id": "north.straight", "properties": None, "etag": read["etag"]}])
    curator.post("/graph/restore", 409, version=read["graph"], present=read["graph"])
    now = curator.get(RULE)
    assert (now["properties"]["max"], now["properties"]["name"]) == (22, "Straight")
    curator.post("/graph/restore", version=read["graph"], present=now["graph"])
    assert curator.get(RULE) == read


def test_an_edit_is_whole_or_not_at_all(curator, store):
    rule = {"id": "north.bent", "properties": {"kind": "rule", "name": "Bent", "min": 2, "too_low": "Bend it."}}
    edges = [
        {"subject": "north.bent", "relation": relation, "object": target, "properties": {}}
        for relation, target in (("judges", "north.jab"), ("constrains", "bend"))
    ]
    before = store.load()
    assert (
        "missing or broken" in curator.post("/graph/edits", 422, entries=[rule], edges=edges[:1])["error"]["details"][0]
    )
    foreseen = edited(before, Edit(entries=[rule], edges=edges))
    assert store.load() == before
    curator.post("/graph/edits", entries=[rule], edges=edges)
    assert store.load() == foreseen and len(curator.get("/graph/entries/north.jab")["rules"]) == 2


@pytest.mark.parametrize("wrong", [{"max": "far"}, {"max": 10**30}, {"name": "\0"}, {"kind": {}}, {"mxa": 1}])
def test_a_broken_edit_is_refused(curator, wrong):
    read = curator.get(RULE)
    put(curator, RULE, read, 422, **wrong)
    assert curator.get(RULE) == read


def test_edges_and_entries_are_deleted(curator):
    path = "/graph/edges/north.jab/transitions_to/north.hook"
    [made] = curator.send("PUT", path, json={"properties": {"notes": "often"}}).json["edges"]
    assert curator.send("DELETE", path, headers={"If-Match": etag_of(made["after"])}).json["edges"][0]["before"]
    headers = {"If-Match": curator.get("/graph/entries/bend")["etag"]}
    assert "north.jab" in curator.send("DELETE", "/graph/entries/bend", 422, headers).json["error"]["message"]
    curator.send("DELETE", "/graph/entries/bend?cascade=true", headers=headers)
    curator.get("/graph/entries/north.jab", 404)


def test_an_entry_that_was_broken_in_the_store_can_be_mended(curator, store):
    def broken(graph):
        return Graph(graph.entities | {"north.hook": {"kind": "punch", "nmae": "Hook"}}, graph.edges)

    store.edit(broken, "a slip")
    read = curator.get("/graph/entries/north.hook")
    assert read["problems"] and len(read["broken_edges"]) == 3
    put(curator, "/graph/entries/north.hook", read, nmae=None, name="Hook")
    assert curator.get("/graph")["problems"] == []


def test_only_curators_export_old_versions(small, curator):
    read, student = curator.get(RULE), small.client()
    put(curator, RULE, read, name="Changed")
    assert b"Changed" in student.send("GET", "/graph/export?format=ttl").data
    student.get("/graph/export", 403, version=read["graph"])
    assert b"Changed" not in curator.send("GET", f"/graph/export?version={read['graph']}").data


def test_reads_outlast_the_store_and_a_restart(small, curator, store, monkeypatch):
    read, current = curator.get(RULE), small.app.extensions["graph"]

    def away(*_, **__):
        raise UnavailableError("it is away")

    private, consenting = (curator.upload("/recordings", may_train=each)["id"] for each in ("false", "true"))
    monkeypatch.setattr(store, "transaction", away)
    curator.send("DELETE", f"/recordings/{private}", 204)
    curator.send("DELETE", f"/recordings/{consenting}", 503)  # an old version might keep its motion
    put(curator, RULE, read, 503, max=25)
    assert curator.get(RULE) == read and curator.get("/graph")["stale"]
    restarted = CurrentGraph(store, current.spare)
    restarted.close()
    assert restarted.snapshot.raw.hash == read["graph"]
    monkeypatch.undo()
    current.refresh()
    assert not curator.get("/graph")["stale"]


def test_proposals_are_accepted_and_rejected(curator, store):
    evidence = Evidence("book.md", "ab" * 32, "line 1", "The jab flows into the hook.")
    edge = Proposal(Link("north.jab", "transitions_to", "north.hook"), (), 0.9, evidence)
    entry = Proposal(None, (NewEntry("north.cross", "punch", "Cross", "north"),), 0.6, evidence)
    save(store, [entry, edge])
    page = curator.get("/proposals", limit=1)
    assert (page["total"], page["items"][0]["link"]["relation"]) == (2, "transitions_to")
    curator.post("/proposals/accept", ids=[edge.id])
    curator.post("/proposals/reject", ids=[entry.id])
    assert "transitions_to" in {each["relation"] for each in curator.get("/graph/entries/north.jab")["outgoing"]}
    assert curator.get("/graph/history")["items"][0]["author"] == "Mei"
    assert [curator.get("/proposals", status=each)["total"] for each in ("pending", "rejected")] == [0, 1]
