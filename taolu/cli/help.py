"""Help in sections. It is plain text, as Rich is slow to import."""

from collections.abc import Iterable
from typing import Any

from typer import Typer
from typer.core import TyperCommand, TyperGroup

_Row = tuple[str, str]


class SectionedCommand(TyperCommand):
    def format_options(self, ctx: Any, formatter: Any) -> None:
        sections: dict[str, list[_Row]] = {"Arguments": [], "Options": []}
        for each in self.get_params(ctx):
            is_argument = each.param_type_name == "argument"
            if not is_argument:
                each.metavar = each.metavar or each.opts[0].strip("-").upper()  # in place of a Python type
            if record := each.get_help_record(ctx):
                title = getattr(each, "rich_help_panel", None) or ("Arguments" if is_argument else "Options")
                sections.setdefault(title, []).append((record[0].split()[0], record[1]) if is_argument else record)
        _write(sections.items(), formatter)


class SectionedGroup(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        sections: dict[str, list[_Row]] = {}
        for name, command in self.commands.items():
            if not command.hidden:
                title = getattr(command, "rich_help_panel", None) or "Commands"
                sections.setdefault(title, []).append((name, command.get_short_help_str(limit=200)))
        _write(sections.items(), formatter)


def add_section(app: Typer, title: str, *parts: Typer) -> None:
    """Add the parts' commands, listed together in the help."""
    for part in parts:
        for command in part.registered_commands:
            command.rich_help_panel = title
        for group in part.registered_groups:
            group.rich_help_panel = title
        app.add_typer(part)


def section_help(app: Typer) -> None:
    app.info.cls = SectionedGroup
    for command in app.registered_commands:
        command.cls = SectionedCommand
    for group in app.registered_groups:
        if group.typer_instance:
            section_help(group.typer_instance)


def _write(sections: Iterable[tuple[str, list[_Row]]], formatter: Any) -> None:
    for title, rows in sections:
        if rows:
            with formatter.section(title):
                formatter.write_dl(rows)
