"""What can be told of the examples without running them, so also of those that are not run."""

import ast
import re
import shlex
from itertools import groupby

import pytest
from typer.main import get_command

from taolu.cli.app import app
from tests.docs.pages import PAGES, blocks, name_of, spans

TAOLU = get_command(app)


def commands(script):
    """The words after each `taolu`, also where a container or a variable comes before it."""
    for line in script.replace("\\\n", " ").splitlines():
        if start := re.search(r"^[^#]*?(?:^|[\s(]|bin/)(taolu .*)", line):
            lexer = shlex.shlex(re.sub(r'\)"|\d(?=>)', ")", start[1]), posix=True, punctuation_chars=True)
            lexer.whitespace_split = True
            for is_operator, group in groupby(lexer, lambda word: set(word) <= set("();<>|&")):
                program, *words = group
                if not is_operator and program.rpartition("/")[2] == "taolu":
                    yield words


def fault(words, whole=True):
    """Why the command line would refuse these words. A mention in prose need not be `whole`."""
    command, words = TAOLU, list(words)
    while words and hasattr(command, "commands") and not words[0].startswith("-"):
        if (command := command.commands.get(name := words.pop(0))) is None:
            return f"no command {name}"
    context = command.context_class(command)
    parameters = command.get_params(context)
    options = {name for each in parameters for name in (*each.opts, *each.secondary_opts)}
    if unknown := [word for word in words if word.startswith("--") and word.partition("=")[0] not in options]:
        return f"no option {unknown[0]}"
    if not whole or "--help" in words:
        return None
    given, left_over, _ = command.make_parser(context).parse_args(words)
    if missing := [each.name for each in parameters if each.required and not given.get(each.name)]:
        return f"lacks {missing[0]}"
    return f"left over {left_over[0]}" if left_over else None


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_commands_and_options_exist(page):
    scripts = [block.text for block in blocks(page) if block.language == "sh"]
    mentions = [span.content.split()[1:] for span in spans(page, "code_inline") if span.content.startswith("taolu ")]
    faults = {" ".join(words): fault(words) for script in scripts for words in commands(script)}
    faults |= {" ".join(words): why for words in mentions if (why := fault(words, whole=False))}
    assert not (found := {line: why for line, why in faults.items() if why}), f"{name_of(page)}: {found}"


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_no_example_escapes_the_runner(page):
    for block in blocks(page):
        assert block.language not in ("", "bash", "shell", "console", "py"), f"{block.place}: say sh, python or text"
        if block.language == "python":
            ast.parse(block.text, block.place)


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_no_page_asks_an_index_for_our_name(page):
    """It is not ours there."""
    asked = re.findall(r"""install (?:-\S+ )*["']?taolu(?:\[[\w,]+\])?["'`\s](?!@)""", page.read_text("utf-8"))
    assert not asked, name_of(page)


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ('cd out && .venv/bin/taolu kg search "a; b" | head  # taolu nothing', [None]),
        ("docker compose exec api taolu bakup school.zip", ["no command bakup"]),
        ("taolu check a.bvh \\\n  --stlye karate; taolu check", ["no option --stlye", "lacks files"]),
        ('TOKEN="$(taolu token create Ana Bo)"', ["left over Bo"]),
    ],
)
def test_wrong_commands_are_noticed(script, expected):
    assert [fault(words) for words in commands(script)] == expected
