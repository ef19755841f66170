"""What the terminal shows: lines, progress and errors."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console

from taolu.errors import TaoluError

# Names of files and of graph entries are shown as they are, never read as markup.
console = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)
errors = Console(stderr=True, markup=False, emoji=False, highlight=False, soft_wrap=True)


def printable(text: object) -> str:
    """One line that cannot steer the terminal, and that its encoding can show."""
    line = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in str(text))
    return line.encode(console.encoding, "replace").decode(console.encoding)


def say(text: str, style: str | None = None) -> None:
    """A sentence, wrapped between words on a terminal and left whole in a file."""
    console.print(printable(text), style=style, soft_wrap=not console.is_terminal)


def show_error(error: TaoluError) -> None:
    errors.print(printable(error), style="red")


@contextmanager
def progress_bar() -> Iterator[Callable[[str, float], None]]:
    """Yields a function that takes a stage's name and the share of the whole that is done."""
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

    columns = (TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
    with Progress(*columns, console=errors, transient=True, disable=not errors.is_terminal) as progress:
        task = progress.add_task("Reading", total=1)
        yield lambda stage, share: progress.update(task, description=printable(stage), completed=share)
