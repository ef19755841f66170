"""The command that attaches a recording to a technique."""

import typer

app = typer.Typer()
