"""From words in English, pinyin or Chinese to the moves that they ask for. Nothing is guessed."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from taolu.errors import InputError
from taolu.generator.lexicon import Lexicon, suggestions
from taolu.generator.phrases import SIDES, Phrase, count_of, is_small, phrases_of
from taolu.kg.search import names_of
from taolu.kg.spelling import words
from taolu.ontology.compiler import Compiler
from taolu.ontology.syllabus import find_entry

MOST_CHARACTERS, MOST_MOVES = 1000, 100
_QUOTED = 60  # characters


class Move(NamedTuple):
    """Techniques are ids, and a side is None if it was not said. A hand technique may be done in a `stance`."""

    technique: str
    side: str | None = None
    stance: str | None = None
    stance_side: str | None = None


class Unmatched(InputError):
    """The `phrase` names no technique."""

    def __init__(self, message: str, phrase: str = "") -> None:
        super().__init__(message)
        self.phrase = phrase


def read_script(text: str, compiler: Compiler, style: str | None = None) -> list[Move]:
    """With no style, the words must fit the techniques that styles share, or else those of just one style."""
    if len(text) > MOST_CHARACTERS:
        raise InputError(f"the text has {len(text):,} characters and the limit is {MOST_CHARACTERS:,}")
    if re.search(r"[(（][^()（）]*(?:[,，、]|\bthen\b)[^()（）]*[)）]\s*[x×*\d]", text, re.IGNORECASE):
        raise InputError("a count belongs to one technique; write a repeated sequence out")
    chosen = style and find_entry(compiler.of_kind("style"), style, "style").id
    try:
        return _read(text, Lexicon(compiler, chosen))
    except Unmatched as error:
        failures = [error]
    if chosen:
        raise _with_advice(failures[0], compiler, chosen)

    readings, objections = {}, []
    for each in compiler.of_kind("style"):
        try:
            readings[each.id] = _read(text, Lexicon(compiler, each.id))
        except Unmatched as error:
            failures.append(error)
        except InputError as error:
            objections.append(error)
    able = [name for name, moves in readings.items() if all(compiler.performance(move.technique) for move in moves)]
    if len(styles := able or list(readings)) > 1:
        raise InputError(f"{_quoted(text)} fits several styles; choose one with --style: {', '.join(styles)}")
    if styles:
        return readings[styles[0]]
    if objections:
        raise objections[0]
    # The style that read furthest is the likeliest to have been meant.
    raise _with_advice(max(failures, key=lambda each: (text.find(each.phrase), -len(each.phrase))), compiler, None)


def style_of(moves: Sequence[Move], compiler: Compiler) -> str | None:
    """A style that has all those of the moves that belong to any."""
    styles = [
        own for move in moves for name in (move.technique, move.stance) if (own := compiler.styles_of(name or ""))
    ]
    return min(set.intersection(*styles), default=None) if styles else None


def _read(text: str, lexicon: Lexicon) -> list[Move]:
    phrases: list[Phrase] = []
    for phrase in phrases_of(text, lexicon, lexicon.stances):
        if phrases and all(is_small(key) and key not in lexicon for key in phrase.keys):  # as in "punch, twice"
            phrases[-1] = Phrase(f"{phrases[-1].text}, {phrase.text}", phrases[-1].keys + phrase.keys)
        else:
            phrases.append(phrase)
    moves = [move for phrase in phrases for move in _moves(phrase, lexicon)]
    if not moves:
        raise InputError("name a technique or a routine; `taolu kg search` finds their names")
    if len(moves) > MOST_MOVES:
        raise InputError(f"that makes {len(moves)} moves and the limit is {MOST_MOVES}")
    return moves


def _moves(phrase: Phrase, lexicon: Lexicon) -> list[Move]:
    keys, compiler = phrase.keys, lexicon.compiler
    # A word such as "two", or a style's name, names a technique only where nothing else does.
    named = [place for place, key in enumerate(keys) if key in lexicon]
    places = [place for place in named if keys[place] in lexicon.names and not is_small(keys[place])] or named
    stances = [place for place in places if keys[place] in lexicon.stances] if len(places) > 1 else []
    if not all(keys) or len(stances) > 1 or len(places) - len(stances) != 1:
        raise Unmatched("", phrase.text)
    [place] = set(places) - set(stances)
    if any(keys[later] in lexicon.names for later in named if later > max(places)):
        raise Unmatched("", phrase.text)
    technique = _meaning(keys[place], phrase, lexicon)

    said: dict[int, tuple[str, ...]] = {}
    for at, key in enumerate(keys):
        owner = min((each for each in places if each > at), default=place)
        if key in SIDES and said.setdefault(owner, SIDES[key]) != SIDES[key]:
            raise InputError(f"{_quoted(phrase.text)} gives two sides for one technique")
    sides = said.get(place) or [_side_in_name(keys[place], technique, compiler)]
    moves = [Move(technique, side) for side in sides]
    for at in stances:
        stance = _meaning(keys[at], phrase, lexicon)
        moves = [each for side in said.get(at, [None]) for each in _in_stance(moves, stance, side, compiler)]

    counts = [count for at, key in enumerate(keys) if at != place and (count := count_of(key)) is not None]
    if len(counts) > 1 or not all(0 < count <= MOST_MOVES for count in counts):
        raise InputError(f"{_quoted(phrase.text)} needs one count, from 1 to {MOST_MOVES}, in digits above ten")
    return moves * max(counts, default=1)


def _meaning(key: str, phrase: Phrase, lexicon: Lexicon) -> str:
    found = lexicon.meanings(key)
    if not found:
        raise Unmatched("", phrase.text)
    if len(found) > 1:
        raise InputError(f"{_quoted(phrase.text)} may mean {_listed(found, lexicon.compiler)}; give one of these")
    return found[0]


def _side_in_name(key: str, technique: str, compiler: Compiler) -> str | None:
    spelled = [own for name in names_of(compiler.graph.entities[technique]) if "".join(own := words(name)) == key]
    sides = {"left", "right"}.intersection(*spelled[:1]) if spelled else set()
    return sides.pop() if len(sides) == 1 else None


def _in_stance(moves: list[Move], stance: str, side: str | None, compiler: Compiler) -> Iterator[Move]:
    for move in moves:
        entry, limb = compiler.entries[move.technique], getattr(compiler.techniques.get(move.technique), "limb", None)
        if entry.kind == "kick":
            yield from (Move(stance, side), move)
        elif limb in ("arm", "arms") or (limb is None and entry.kind in ("punch", "strike", "block")):
            yield move._replace(stance=stance, stance_side=side)
        else:
            raise InputError(f"{entry.name} has its own footwork; to have a stance before it, put a comma between them")


def _with_advice(error: Unmatched, compiler: Compiler, style: str | None) -> Unmatched:
    phrase, elsewhere = error.phrase, []
    for each in compiler.of_kind("style"):
        try:
            elsewhere += [each.id] * bool(_read(phrase, Lexicon(compiler, each.id)))
        except InputError:
            continue
    if elsewhere and not style:
        cause = f"{_quoted(phrase)} is of another style than the rest ({', '.join(elsewhere)}); keep to one"
        return Unmatched(cause, phrase)
    near = suggestions(compiler, phrase, style)
    advice = [f"it is known in {', '.join(elsewhere)} (see --style)"] * bool(elsewhere)
    advice += [f"did you mean {_listed(near, compiler)}?" if near else "`taolu kg search` finds their names"]
    return Unmatched(
        "; ".join([f"no {f'{style} ' * bool(style)}technique is called {_quoted(phrase)}", *advice]), phrase
    )


def _listed(names: Sequence[str], compiler: Compiler) -> str:
    return " or ".join(f"{compiler.entries[name].name!r} ({name})" for name in names)


def _quoted(text: str) -> str:
    return repr(text if len(text) <= _QUOTED else f"{text[:_QUOTED]}...")
