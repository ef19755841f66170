"""The command that compares a student with a teacher."""

from dataclasses import field, fields, make_dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, get_args

import typer
from typer import Argument, Option

from taolu.cli.options import Language, Reading, Saving, Weights, grouped

if TYPE_CHECKING:
    from taolu.comparing.document import Comparison

app = typer.Typer()

_INPUT = "video, or file of points or motion."


def _teachers(name: str, kind: Any, default: object) -> tuple[str, Any, Any]:
    """A reading option, once more with teacher in front."""
    kind, own = get_args(kind)
    flag = name.replace("_", "-")
    option = Option(
        f"--teacher-{flag}", metavar=own.metavar, help=f"As --{flag}.", rich_help_panel="How to read the teacher's"
    )
    return f"teacher_{name}", Annotated[kind, option], field(default=default)


TeacherReading: Any = make_dataclass(
    "TeacherReading", [_teachers(each.name, each.type, each.default) for each in fields(Reading)], kw_only=True
)


@app.command()
@grouped
def compare(
    student: Annotated[Path, Argument(help=f"The student's {_INPUT}", readable=False)],
    teacher: Annotated[Path, Argument(help=f"The teacher's {_INPUT}", readable=False)],
    reading: Reading,
    teachers: TeacherReading,
    saving: Saving,
    language: Language = None,
    weights: Weights = None,
) -> None:
    """Put two performances in step, and say how the student's differs. Plain options are the student's."""
    from taolu.cli.terminal import console, printable, progress_bar, say
    from taolu.language import speaking, tr
    from taolu.pipeline import comparison
    from taolu.pipeline.saving import require_writable, result_name

    require_writable(saving.out)
    own = Reading(**{name.removeprefix("teacher_"): value for name, value in vars(teachers).items()}).choices
    options = reading.choices | {f"teacher_{name}": value for name, value in own.items()}
    options |= {"language": language, "weights": weights}
    with progress_bar() as on_progress:
        result = comparison.compare(student, teacher, **options, on_progress=on_progress)
    wanted = saving.out / f"{result_name(student)}-vs-{result_name(teacher)}"
    folder = result.save(wanted, overwrite=saving.overwrite)
    with speaking(language):
        _show(result.report)
        if folder != wanted:
            say("  " + tr("{file} holds other results, which were kept.", file=wanted), "yellow")
        for name in (*result.sheets, comparison.PAGE_FILE):
            console.print(printable(f"  {folder / name}"))


def _show(report: "Comparison") -> None:
    from taolu.cli.terminal import say
    from taolu.comparing.wording import tempo_in_words, title_of

    headline, *limits = report.summary
    say(title_of(report), "bold")
    say(f"  {headline}")
    for number, fix in enumerate(report.to_fix, 1):
        say(f"  {number}. {fix.advice}", "yellow")
        say(f"     {fix.detail}")
    if report.outcome != "unrelated":
        say(f"  {tempo_in_words(report.tempo)}")
    for line in limits:
        say(f"  {line}")
    for performer in (report.student, report.teacher):
        for note in performer.notes:
            say(f"  {performer.input}: {note}", "dim")
