"""The command that corrects a performance."""

import typer

app = typer.Typer()
