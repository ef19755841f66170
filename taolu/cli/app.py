"""The command line. Each command imports its job when it runs, so that --help is quick."""

import gc
import sys
from io import TextIOWrapper
from typing import Annotated

import typer
from typer import Option

from taolu.cli import (
    backups,
    comparison,
    completion,
    correction,
    files,
    generation,
    kg,
    kg_embeddings,
    kg_extraction,
    kg_recordings,
    kg_rehearsal,
    kg_teaching,
    live,
    recognition,
    reconstruction,
    service,
    sheets,
    training,
)
from taolu.cli.help import add_section, section_help
from taolu.errors import TaoluError

app = typer.Typer(
    help="Clean 3D motion and an honest form report from a martial-arts video or capture.",
    epilog="Start with: taolu reconstruct VIDEO --style STYLE. Each command has its own --help.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
add_section(kg.app, "Try a style", kg_rehearsal.app)
add_section(kg.app, "Teach by showing", kg_recordings.app, kg_teaching.app)
add_section(kg.app, "Manuals and proposals", kg_extraction.app)
add_section(kg.app, "Embeddings", kg_embeddings.app)
add_section(app, "Judge a performance", reconstruction.app, comparison.app, correction.app, sheets.app)
add_section(app, "Name techniques", recognition.app, live.app)
add_section(app, "Files and motion", files.app, completion.app, generation.app)
app.add_typer(kg.app, name="kg", rich_help_panel="Curate")
add_section(app, "Train", training.app)
add_section(app, "Run a school's service", service.app, backups.app)
section_help(app)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(version("taolu"))
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    gc.set_threshold(200_000)  # frequent collection makes importing torch much slower
    sys.setswitchinterval(0.0005)  # or tracking, which often lets go of the interpreter, waits behind that import
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper) and not stream.isatty():  # Windows' own encoding has no Chinese
            stream.reconfigure(encoding="utf-8", errors=stream.errors)
    try:
        app(prog_name="taolu")
    except TaoluError as error:
        from taolu.cli.terminal import show_error

        show_error(error)
        sys.exit(1)
    finally:
        # The last collection takes a fifth of a short job's time. Triton, which training loads, complains without it.
        if "triton" not in sys.modules:
            gc.freeze()
