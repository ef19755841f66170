"""What the terminal shows: progress, summaries and errors."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

from taolu.errors import TaoluError

if TYPE_CHECKING:
    from taolu.report.document import Report

# Names of files and of graph entries are shown as they are, never read as markup.
console = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)
errors = Console(stderr=True, markup=False, emoji=False, highlight=False, soft_wrap=True)
_MOST_LINES = 5


def printable(text: object) -> str:
    """One line that cannot steer the terminal, and that its encoding can show."""
    line = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in str(text))
    return line.encode(console.encoding, "replace").decode(console.encoding)


def show_error(error: TaoluError) -> None:
    errors.print(printable(error), style="red")


@contextmanager
def progress_bar() -> Iterator[Callable[[str, float], None]]:
    """Yields a function that takes a stage's name and the share of the whole that is done."""
    columns = (TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
    with Progress(*columns, console=errors, transient=True, disable=not errors.is_terminal) as progress:
        task = progress.add_task("Reading", total=1)
        yield lambda stage, share: progress.update(task, description=printable(stage), completed=share)


def show_summary(report: "Report") -> None:
    performance, summary = report.performance, report.summary
    size = f"height {performance.height:.2f} m ({performance.size_source})"
    console.print(printable(f"{report.input}: {performance.duration:.1f} s, {size}"), style="bold")
    names: dict[str, int] = defaultdict(int)
    for spotted in report.techniques:
        names[spotted.romanised or spotted.name] += 1
    found = "; ".join(f"{name} x{count}" if count > 1 else name for name, count in names.items())
    console.print(printable(f"  Techniques: {found or 'none found'}"))
    score = "No score" if summary.score is None else f"Consistency {summary.score:.0%}"
    console.print(f"  {score}: {summary.passed} passed, {summary.failed} failed, {summary.undecided} cannot tell")

    faults = defaultdict(list)
    for check in report.checks:
        if check.verdict == "fail":
            spotted = report.techniques[check.segment]
            faults[f"{spotted.romanised or spotted.name}: {check.advice}"].append(check.start)
    for fault, times in sorted(faults.items(), key=lambda item: -len(item[1]))[:_MOST_LINES]:
        more = f" and {len(times) - 1} more" if len(times) > 1 else ""
        console.print(printable(f"  - {fault} (at {times[0]:.1f} s{more})"), style="yellow")
    for note in report.notes:
        console.print(printable(f"  {note}"), style="dim")
