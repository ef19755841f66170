"""The commands that save a whole school, and bring it back."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument

app = typer.Typer()


@app.command()
def backup(file: Annotated[Path, Argument(help="The zip file to make.", readable=False)]) -> None:
    """Save the database, recordings, results, models and graph. The service may keep running."""
    from taolu.cli.terminal import errors, printable, say
    from taolu.kg.store import open_store
    from taolu.school.backups.making import back_up
    from taolu.school.school import School
    from taolu.school.settings import Settings

    with closing(School(Settings.from_environment())) as school:
        manifest, faults = back_up(school, open_store(), file)
    say(f"Saved {len(manifest.files):,} files in {file} ({file.stat().st_size / 1e6:,.1f} MB)")
    for fault in faults:
        errors.print(printable(fault), style="yellow")
    raise typer.Exit(bool(faults))


@app.command()
def restore(file: Annotated[Path, Argument(help="A file that `taolu backup` made.", readable=False)]) -> None:
    """Fill an empty school from a backup, in either mode."""
    from taolu.cli.terminal import say
    from taolu.kg.store import open_store
    from taolu.school.backups.restoring import restore as restore_school
    from taolu.school.school import School
    from taolu.school.settings import Settings

    with closing(School(Settings.from_environment())) as school:
        manifest, is_graph_restored = restore_school(file, school, open_store())
    say(f"Restored the school of {manifest.created:%Y-%m-%d %H:%M} UTC into {school.folder}")
    if not is_graph_restored:
        say("The graph was left as it is: it has the backup's whole history already")
