"""What the terminal shows: progress, summaries and errors."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

from taolu.errors import TaoluError

if TYPE_CHECKING:
    from taolu.report.document import Correction, Report

# Names of files and of graph entries are shown as they are, never read as markup.
console = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)
errors = Console(stderr=True, markup=False, emoji=False, highlight=False, soft_wrap=True)
_MOST_LINES = 5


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
    columns = (TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
    with Progress(*columns, console=errors, transient=True, disable=not errors.is_terminal) as progress:
        task = progress.add_task("Reading", total=1)
        yield lambda stage, share: progress.update(task, description=printable(stage), completed=share)


def show_summary(report: "Report") -> None:
    from taolu.report.wording import MARKINGS, likeness_in_words

    performance, summary = report.performance, report.summary
    size = f"height {performance.height:.2f} m ({performance.size_source})"
    say(f"{report.input}: {performance.duration:.1f} s, {size}", "bold")
    if marking := MARKINGS.get(performance.nature):
        say(f"  {marking.title}. {marking.meaning}", "bold magenta")
    names: dict[str, int] = defaultdict(int)
    for spotted in report.techniques:
        names[spotted.romanised or spotted.name] += 1
    found = "; ".join(f"{name} x{count}" if count > 1 else name for name, count in names.items())
    say(f"  Techniques: {found or 'none found'}")
    counts = f"{summary.passed} passed, {summary.failed} failed, {summary.undecided} cannot tell"
    score = f"consistency {summary.shown_score} of 1 on those decided" if summary.shown_score else "no score"
    subject = f" on the {marking.subject} figure" if marking and marking.subject else ""
    say(f"  Checks{subject}: {counts}; {score}")
    if report.correction:
        _show_correction(report.correction)
    else:
        _show_faults(report)
    for note in report.notes + ([likeness_in_words(report.likeness)] if report.likeness else []):
        say(f"  {note}", "dim")


def _show_correction(correction: "Correction") -> None:
    from taolu.report.wording import OUTCOMES, change_in_words, correction_in_words

    say(f"  {' '.join(correction_in_words(correction))}")
    for change in sorted(correction.changes, key=lambda change: change.outcome == "passes")[: 2 * _MOST_LINES]:
        heading = f"{change.technique_name} at {change.time:.1f} s, {OUTCOMES[change.outcome]}"
        say(f"  - {heading}. {change_in_words(change)}", None if change.outcome == "passes" else "yellow")
    if more := len(correction.changes[2 * _MOST_LINES :]):
        say(f"  - And {more} more, in the report.")


def _show_faults(report: "Report") -> None:
    faults = defaultdict(list)
    for check in report.checks:
        if check.verdict == "fail":
            spotted = report.techniques[check.segment]
            faults[f"{spotted.romanised or spotted.name}: {check.advice}"].append(check.start)
    for fault, times in sorted(faults.items(), key=lambda item: -len(item[1]))[:_MOST_LINES]:
        more = f" and {len(times) - 1} more" if len(times) > 1 else ""
        say(f"  - {fault} (at {times[0]:.1f} s{more})", "yellow")
