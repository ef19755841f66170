"""What is timed. The cases themselves are in cases.toml."""

import tomllib
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from string import Template
from typing import Any

INTERFACES = {"python": "Python", "command": "Command", "rest": "REST", "page": "Page", "peer": "Peer"}

Lookup = Callable[[str], Any]


@dataclass(frozen=True)
class Case:
    """One feature. In its texts, `$NAME` is the input of that name, and `$out` a folder that does not exist yet.

    Attributes:
        size: of the small input, in `unit`s. With no unit the feature has one size only.
        home: the TAOLU_HOME to work in, if not one with the shipped graph.
        setup: Python that is run, untimed, before `python`.
        rest: `get` or `post` is the path, and the rest are the fields. A job is waited for.
        page: a place in the service's pages, or a file that the `rest` job writes.
        peer: its `name`, `python` and maybe `setup`. One that is `cold` is a whole process, as a command is.
        repeats: runs, of which the median counts.
        rehearsed: whether warm interfaces first run it, untimed, on a small input from another seed.
        afresh: whether warm Pythons are replaced first, as they hold libraries that it does not need.
        target: the most seconds that the command may take on the small input.
        slow: the runs that only `--all` makes: an interface, `large`, or both as in "command large".
    """

    name: str
    size: int = 10
    unit: str = "s"
    home: str = ""
    setup: str = ""
    python: str = ""
    command: str = ""
    rest: dict[str, Any] = field(default_factory=dict)
    page: str = ""
    peer: dict[str, Any] = field(default_factory=dict)
    repeats: int = 1
    rehearsed: bool = True
    afresh: bool = False
    target: float | None = None
    slow: list[str] = field(default_factory=list)

    def is_slow(self, interface: str, scale: str) -> bool:
        return not {interface, scale, f"{interface} {scale}"}.isdisjoint(self.slow)


def read_cases() -> list[Case]:
    tables = tomllib.loads(Path(__file__).with_name("cases.toml").read_text(encoding="utf-8"))
    return [Case(name, **fields) for name, fields in tables.items()]


def filled(text: str, lookup: Lookup, spell: Callable[[Any], str] = str) -> str:
    template = Template(text)
    return template.substitute({name: spell(lookup(name)) for name in template.get_identifiers()})
