import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from taolu.cli.kg import app
from taolu.kg.sqlite import SqliteStore
from tests.kg.curated import SMALL, small_knowledge, written


@pytest.fixture
def kg(tmp_path, monkeypatch):
    store = SqliteStore(tmp_path / "graph.sqlite", [SMALL])
    monkeypatch.setattr(
        "taolu.pipeline.knowledge.open_store", lambda place: SqliteStore(tmp_path / place, [SMALL]) if place else store
    )
    monkeypatch.chdir(tmp_path)

    def run(*arguments, status=0):
        result = CliRunner().invoke(app, list(map(str, arguments)))
        assert result.exit_code == status, result.exception
        return result.output + str(result.exception or "")

    return run


def test_queries_in_words(kg):
    assert kg("search", "ma3", "bu4", "--style", "long fist").startswith("long.mabu ")
    assert "Nothing was found" in kg("search", "zzzzzz", status=1)
    shown = kg("show", "mabu", "--style", "changquan")
    for text in (
        "Horse stance (mabu, 马步)",
        "It is learned before",
        "at least 80 deg",
        "the source's number",
        "A book",
    ):
        assert text in shown
    assert "2 hops away" in kg("neighbours", "drill", "--hops", 2)
    assert (
        kg("path", "thrust", "punch").splitlines()[-1]
        == "3. Thrust punch (chongquan, 冲拳) [long.chongquan], after 1, 2"
    )
    assert "[long.tantui], as a form of horse" in kg("counters", "long.mabu")


@pytest.mark.parametrize("command", ["search", "show", "neighbours", "path", "counters"])
def test_queries_as_json(kg, command):
    assert "马步" in repr(json.loads(kg(command, "long.mabu", "--json")))


def test_an_edit_is_reported_compared_and_undone(kg, tmp_path):
    first = json.loads(kg("history", "--json"))[0]["hash"]
    said = kg("import", written(tmp_path, "rule:\n  long.mabu.depth: {min: 70}"))
    assert "min: 80 -> 70" in said and f"taolu kg restore {first}" in said
    assert json.loads(kg("diff", "--json"))["entries"][0]["after"]["min"] == 70
    assert "Imported pack.yaml" in kg("history")
    assert "min: 70 -> 80" in kg("restore", first[:6])
    assert "no difference" in kg("diff")


def test_problems_are_all_named_and_fail_the_command(kg, tmp_path):
    pack = written(tmp_path, "kick:\n  a: {name: A, counters: [b, c, d, e, f]}")
    assert "No problems" in kg("validate")
    assert "5 problems" in kg("validate", pack, status=1)
    assert "a counters f" in kg("import", pack, status=1)


def test_delete_export_and_copy(kg, tmp_path):
    assert "dry run" in kg("delete", "crane", "--dry-run")
    assert "Removed 1 entry" in kg("delete", "crane")
    assert "Removed 1 edge" in kg("unlink", "long.tantui", "counters", "horse")
    kg("export", "all.ttl")
    assert "no difference" in kg("diff", "all.ttl")
    kg("copy", "other.sqlite")
    assert "crane" not in small_knowledge(tmp_path, "other.sqlite").graph.entities
    assert "no such file" in kg("copy", "other.sqlite", "--from", "mistyped.sqlite", status=1)


def test_a_name_cannot_steer_the_terminal(kg, tmp_path):
    said = kg("import", written(tmp_path, 'kick:\n  a: {name: "\\e]0;[red]\\a", description: "\\e]0;"}'))
    for text in (said, kg("show", "a"), kg("search", "red"), kg("diff")):
        assert "\x1b" not in text and "[red]" in text


def test_search_imports_nothing_heavy():
    script = (
        "import sys; from taolu.pipeline.knowledge import Knowledge; import taolu.cli.kg_entries;"
        "assert Knowledge().search('mabu'); print(*{'torch', 'numpy', 'rdflib', 'pydantic'} & {*sys.modules})"
    )
    runs = [
        subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True) for _ in range(2)
    ]
    assert runs[1].stdout.strip() == ""


def test_redirected_chinese_survives_an_encoding_that_lacks_it():
    command = [sys.executable, "-m", "taolu", "kg", "search", "云手"]
    done = subprocess.run(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, capture_output=True, check=True)
    assert "云手" in done.stdout.decode()
