import subprocess
import sys

import pytest

from taolu.errors import InputError
from taolu.generator.script import MOST_CHARACTERS, Move, Unmatched, read_script, style_of
from taolu.kg.search import names_of
from taolu.ontology.compiler import compiled
from taolu.ontology.yaml_files import SHIPPED_FILES, read_knowledge

COMPILER = compiled(read_knowledge(SHIPPED_FILES))
PUNCH, KICK = "shaolin.gongbu_chongquan", "shaolin.tantui"


def read(text, style="shaolin"):
    return read_script(text, COMPILER, style)


@pytest.mark.parametrize(
    "text",
    [
        "left bow stance punch, then snap kick twice",
        "A Bow-Stance Punch on the left and 2 snap kicks.",
        "zuo gōngbù chōngquán jie tan2tui3 x2",
        "zuogongbuchongquan; tantui, tantui",
        "左弓步冲拳，然后弹腿两次",
        "左弓步衝拳接彈腿×２",
        "left shaolin.gongbu_chongquan -> front kick, two times",
    ],
)
def test_one_sequence_in_many_spellings(text):
    assert read(text) == [Move(PUNCH, "left"), Move(KICK), Move(KICK)]


def test_every_name_of_everything_that_can_be_judged_reads_as_it():
    for name in COMPILER.techniques:
        style = style_of([Move(name)], COMPILER)
        for text in (name, *names_of(COMPILER.graph.entities[name])):
            try:
                assert [move.technique for move in read(text, style)] == [name], text
            except InputError as error:
                assert "may mean" in str(error) and name in str(error)


def test_a_comma_parts_what_would_be_one_name():
    assert read("tantui chongquan") == [Move("shaolin.tantui_chongquan")]
    assert read("tantui, chongquan") == [Move(KICK), Move("shaolin.chongquan")]
    assert read("horse stance, block and punch") == [Move("shaolin.mabu_jiada")]


@pytest.mark.parametrize(
    "text", ["left empty stance right punch", "right punch in a left empty stance", "左虚步右冲拳"]
)
def test_a_hand_technique_in_a_stance(text):
    assert read(text) == [Move("shaolin.chongquan", "right", "shaolin.xubu", "left")]


def test_sides_and_numbers_that_are_part_of_a_name():
    assert read("two jabs, two, right hook", "boxing") == [
        *[Move("boxing.jab")] * 2,
        Move("boxing.cross"),
        Move("boxing.rear_hook", "right"),
    ]
    assert read("snap kick on both sides") == [Move(KICK, "left"), Move(KICK, "right")]


@pytest.mark.parametrize(
    ("text", "technique"),
    [
        ("front kick", "front_kick"),
        ("karate front kick", "karate.mae_geri"),
        ("the 24-form", "taijiquan.form_24"),
        ("八段锦", "baduanjin.standing_set"),
        ("Wubuquan", "changquan.wubuquan"),
    ],
)
def test_with_no_style_the_words_may_say_which(text, technique):
    assert read(text, None) == [Move(technique)]


@pytest.mark.parametrize(
    ("text", "style", "phrase", "advice"),
    [
        (
            "snap kick, then bow stanse punch",
            "shaolin",
            "bow stanse punch",
            f"did you mean 'Bow stance punch' ({PUNCH})",
        ),
        ("flying snap kick", "shaolin", "flying snap kick", KICK),
        ("snap kick side kick", "shaolin", "snap kick side kick", "did you mean"),
        ("cloud hands", "shaolin", "cloud hands", "it is known in taijiquan"),
        ("jab, cloud hands", None, "cloud hands", "another style"),
        ("make me a sandwich", None, "make me a sandwich", "taolu kg search"),
    ],
)
def test_words_that_match_nothing_get_advice_and_no_motion(text, style, phrase, advice):
    with pytest.raises(Unmatched) as caught:
        read(text, style)
    assert caught.value.phrase == phrase and advice in str(caught.value)


@pytest.mark.parametrize(
    ("text", "style", "cause"),
    [
        (" , ", None, "name a technique"),
        ("single whip", None, "--style: shaolin, taijiquan"),
        ("punch x0", None, "from 1 to 100"),
        ("3 2 punches", None, "one count"),
        ("60 punches, 60 side kicks", None, "limit is 100"),
        ("left punch on the right", None, "two sides"),
        ("horse stance cloud hands", "taijiquan", "own footwork"),
        ("x" * (MOST_CHARACTERS + 1), None, "limit is 1,000"),
    ],
)
def test_what_is_unclear_or_too_much_is_refused(text, style, cause):
    with pytest.raises(InputError, match=cause):
        read(text, style)


def test_reading_needs_no_network():
    code = "import sys, taolu.generator.script; sys.exit(bool({'torch', 'transformers'} & sys.modules.keys()))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
