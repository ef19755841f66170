"""Which routine some words name, and in whose style. It needs no torch, so a wrong name is soon known."""

from functools import partial

from taolu.errors import InputError
from taolu.generator.script import Move, Unmatched, read_script, style_of
from taolu.ontology.compiler import Compiler
from taolu.ontology.recordings import recording_of

_QUOTED, _MOST_LISTED = 60, 20  # characters; routines


def read_routine(words: str, compiler: Compiler, style: str | None) -> tuple[Move, str | None]:
    """With the style that was given, or else the routine's own."""
    try:
        moves = read_script(words, compiler, style)
    except Unmatched:
        cause = f"there is no {f'{style} ' * bool(style)}routine {words[:_QUOTED]!r}"
        raise InputError(f"{cause}; {_choice(compiler)}") from None
    if len(moves) > 1 or compiler.entries[moves[0].technique].kind != "routine":
        raise InputError(f"{words!r} is not one routine; --describe takes techniques, routines and sequences of them")
    return moves[0], style or style_of(moves, compiler)


def _choice(compiler: Compiler) -> str:
    """Ids say the style too, and are taken as names."""
    is_recorded = partial(recording_of, compiler)
    known = sorted(each.id for each in compiler.of_kind("routine") if compiler.parts(each.id, is_recorded))
    listed = ", ".join(known[:_MOST_LISTED] + ["..."] * (len(known) > _MOST_LISTED)) or "none"
    return f"those that can be followed are {listed}, and `taolu kg teach` adds your own"
