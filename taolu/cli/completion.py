"""The commands that fill a long gap, and join two recordings."""

import typer

app = typer.Typer()
