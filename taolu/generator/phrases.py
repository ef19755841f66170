"""Cut a text into phrases, and each phrase into the names and the small words that it is made of."""

import re
import unicodedata
from collections.abc import Container, Iterator
from functools import lru_cache
from itertools import accumulate, groupby
from typing import NamedTuple

from taolu.kg.spelling import spelling

_HAN = "\u3040-\u30ff\u3400-\u9fff"
_BREAK, _TIMES = r"[,;、。\n→>+&]|\.(?!\w)", r"[×*]|(?<![^\W\d_])[xX](?=\d)"
_TOKEN = re.compile(rf"({_BREAK})|({_TIMES})|(\d+)|[{_HAN}]|(?:(?![{_HAN}])[^\W_]|[\u0300-\u036f'’:])+")
_LONGEST = 80  # letters in a name


class _Token(NamedTuple):
    key: str
    start: int
    end: int


class Phrase(NamedTuple):
    """The words as they were written, and their keys. What is not known has an empty key."""

    text: str
    keys: list[str]


@lru_cache(maxsize=8192)
def _spelled(word: str) -> str:
    return spelling(word)


def _tokens(text: str) -> Iterator[_Token]:
    for found in _TOKEN.finditer(text):
        # A number's end is marked, so that two do not run together into a third.
        key = "," if found[1] else "x" if found[2] else f"{found[3]}#" if found[3] else _spelled(found[0])
        if key:
            yield _Token(key, *found.span())


def key_of(name: str) -> str:
    """What all the spellings of a name share. Its commas count, so that a list is never taken for one name."""
    return "".join(token.key for token in _tokens(unicodedata.normalize("NFKC", name)))


def _keys(words: str) -> set[str]:
    return set(map(key_of, words.split()))


_CONNECTIVES = _keys(", then and next followed-by into finally 然后 接 接着 再 和 最后 ranhou jie")
FILLERS = _keys("a an the in on with do first please 先 做")
SIDES = {
    key: sides
    for words, sides in [
        ("left 左 zuo", ("left",)),
        ("right 右 you", ("right",)),
        ("both-sides each-side left-and-right 左右 zuoyou", ("left", "right")),
    ]
    for key in _keys(words)
}
_NUMBERS = {
    word: number
    for words in (
        "one two three four five six seven eight nine ten",
        "一 二 三 四 五 六 七 八 九 十",
        "once twice",
        "一 两",
    )
    for number, word in enumerate(words.split(), 1)
}
_COUNT = re.compile(rf"x?(?:(\d+)#|({'|'.join(_NUMBERS)}))(?:x|times?|[次遍个下])?")


def count_of(key: str) -> int | None:
    found = _COUNT.fullmatch(key)
    return None if found is None else int(found[1]) if found[1] else _NUMBERS[found[2]]


def is_small(key: str) -> bool:
    return key in FILLERS or key in SIDES or count_of(key) is not None


def phrases_of(text: str, names: Container[str], prefixes: Container[str]) -> list[Phrase]:
    """The reading with the fewest parts, so that a long name wins over its words.

    Only a side or one of the `prefixes` may end inside a word, as in pinyin that is written without spaces.
    """
    text = unicodedata.normalize("NFKC", text)
    tokens = list(_tokens(text))
    letters = "".join(token.key for token in tokens)
    owners = [token for token in tokens for _ in token.key]
    word_ends = set(accumulate(len(token.key) for token in tokens))

    def known(key: str) -> str:
        whole = key in names or key in _CONNECTIVES or is_small(key)
        singulars = (key.removesuffix(plural) for plural in ("s", "es"))
        return key if whole else next((each for each in singulars if each in names and len(each) > 2), "")

    # The best way to each letter: how many unknown words and how many parts it takes, its last start and key.
    best = {0: (0, 0, 0, "")}
    for start in (each for each in range(len(letters)) if each in best):
        word_end = min(end for end in word_ends if end > start)
        for end in {*range(start + 1, min(start + _LONGEST, len(letters)) + 1), word_end}:
            key = letters[start:end]
            key = known(key) if end in word_ends else key if key in prefixes or key in SIDES else ""
            if key or end == word_end:
                way = (best[start][0] + (not key), best[start][1] + 1, -start, key)
                best[end] = min(best.get(end, way), way)

    parts: list[tuple[str, int, int]] = []
    end = len(letters)
    while end:
        *_, start, key = best[end]
        parts.insert(0, (key, owners[-start].start, owners[end - 1].end))
        end = -start
    groups = (list(group) for joins, group in groupby(parts, lambda part: part[0] in _CONNECTIVES) if not joins)
    return [Phrase(text[group[0][1] : group[-1][2]], [key for key, _, _ in group]) for group in groups]
