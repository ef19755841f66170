"""The command that makes motion from words."""

import typer

app = typer.Typer()
