"""Each page's examples, run in order in a scratch folder. `pytest tests/docs -k PAGE -rP` shows what they print."""

import re
from pathlib import Path

import pytest

import taolu
from taolu.kg.store import open_store
from tests.docs.pages import PAGES, ROOT, Block, blocks, name_of

RECIPES = ROOT / "docs/stores.md"  # tests/kg/test_cypher_recipes.py runs its Cypher, and checks what each does
# These would install, download or run for hours.
NEVER_RUN = re.compile(r"^[^#\n]*(\b(pip|uv|docker|apt|apt-get|sudo|git) |\bpytest\b|benchmarks/)", re.MULTILINE)


def steps(page):
    languages = ("sh", "python") if page == RECIPES else ("sh", "python", "cypher")
    return [block for block in blocks(page) if not block.not_run and (block.file or block.language in languages)]


def has_cypher(page):
    return any(block.language == "cypher" for block in steps(page))


def follow(steps, shell):
    names = {"taolu": taolu}
    for block in steps:
        if block.file:
            Path(block.file).parent.mkdir(parents=True, exist_ok=True)
            Path(block.file).write_text(block.text, "utf-8")
        elif block.language == "python":
            exec(compile(block.text, block.place, "exec"), names)
        elif block.language == "cypher":
            with open_store().session() as session:
                session.run(block.text).consume()
        elif NEVER_RUN.search(block.text):
            pytest.fail(f"{block.place}: put <!-- not run: REASON --> above it", pytrace=False)
        else:
            if "curl " in block.text and "taolu serve" not in block.text:
                shell("taolu serve", block.place)
            shell(block.text, block.place)


@pytest.mark.parametrize("page", [page for page in PAGES if steps(page) and not has_cypher(page)], ids=name_of)
def test_examples_run(page, open_shell):
    with open_shell() as shell:
        follow(steps(page), shell)


@pytest.mark.parametrize("page", list(filter(has_cypher, PAGES)), ids=name_of)
def test_examples_run_on_neo4j(page, open_shell, empty_neo4j, monkeypatch):
    monkeypatch.setenv("TAOLU_NEO4J_URL", url := empty_neo4j())
    open_store().load()  # which fills it with the shipped graph
    with open_shell(url) as shell:
        follow(steps(page), shell)


@pytest.mark.parametrize(
    ("script", "told"),
    [
        ("taolu inspect absent.bvh && echo fine", "absent.bvh: "),
        ("FOUND=$(taolu kg search --stlye karate | cat)\necho fine", "No such option"),
        ("TAOLU_HOME=../../elsewhere taolu kg search punch", "mark it as not run"),
    ],
)
def test_a_broken_example_fails(script, told, open_shell):
    with open_shell() as shell, pytest.raises(pytest.fail.Exception, match=told):
        follow([Block("page.md:1", "sh", script, None, None)], shell)
