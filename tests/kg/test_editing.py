"""An edit through the service, and one in Cypher at the same time."""

from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from taolu.errors import ConflictError
from taolu.kg import editing
from taolu.kg.editing import Edit, etag_of, make_edit
from taolu.kg.neo4j import Neo4jStore
from taolu.ontology.graph import Link

KNOWLEDGE = "punch: {jab: {name: Jab, counters: hook}, hook: {name: Hook}}"
LINK = Link("jab", "counters", "hook")


def test_a_write_behind_the_back_of_a_store_changes_its_mark(either_store, by_hand, tmp_path):
    (tmp_path / "seed.yaml").write_text(KNOWLEDGE)
    either_store.seed_files = [tmp_path / "seed.yaml"]
    either_store.load()
    mark = either_store.change_mark()
    either_store.load()
    assert either_store.change_mark() == mark
    by_hand(either_store, sql="DELETE FROM edges", cypher="MATCH ({id: 'jab'})-[r]->() SET r.notes = 'often'")
    assert either_store.change_mark() != mark


@pytest.mark.parametrize("pattern", ["(x {id: 'jab'})", "({id: 'jab'})-[x]->()"])
def test_an_edit_in_cypher_is_never_overwritten(neo4j_url, by_hand, tmp_path, monkeypatch, pattern):
    (tmp_path / "seed.yaml").write_text(KNOWLEDGE)
    store = Neo4jStore(neo4j_url, [tmp_path / "seed.yaml"])
    cypher = f"MATCH {pattern} SET x.notes = coalesce(x.notes, '') + ' and theirs'"

    def part():
        graph = store.load()
        return graph.edges[LINK] if "[x]" in pattern else graph.entities["jab"]

    def edit():
        change = {"properties": (read := part()) | {"notes": "ours"}, "etag": etag_of(read)}
        return Edit(edges=[LINK._asdict() | change]) if "[x]" in pattern else Edit(entries=[{"id": "jab"} | change])

    stale = edit()
    by_hand(store, cypher=cypher)
    with pytest.raises(ConflictError):
        make_edit(store, stale)

    # Theirs now comes after ours has read the graph, and before it has written.
    with ThreadPoolExecutor(1) as other:
        applied = editing._applied

        def interrupted(*arguments):
            wait([other.submit(by_hand, store, cypher=cypher)], timeout=0.5)
            return applied(*arguments)

        monkeypatch.setattr(editing, "_applied", interrupted)
        make_edit(store, edit())
    assert part()["notes"] == "ours and theirs"
