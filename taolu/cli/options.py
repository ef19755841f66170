"""The options of the jobs, in groups that commands share."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, fields, is_dataclass
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

Files = Annotated[list[Path], Argument(help="Videos, or files of points or motion.", readable=False)]
Weights = Annotated[
    Path | None, Option(metavar="FILE", help="Weights from `taolu train`, in place of the shipped ones.")
]
Routine = Annotated[str | None, Option(help="A routine to follow posture by posture. It gives the style.")]
SmplModels = Annotated[Path | None, Option(metavar="FOLDER", help="Your SMPL-family models.")]
Language = Annotated[str | None, Option(metavar="en|zh", help="The report's: English, or Simplified Chinese.")]


@dataclass(frozen=True, kw_only=True)
class Saving:
    out: Annotated[Path, Option(metavar="FOLDER", help="Each input gets a folder in here, named after it.")] = Path(
        "out"
    )
    overwrite: Annotated[bool, Option("--overwrite", help="Replace an earlier run's results.")] = False


@dataclass(frozen=True, kw_only=True)
class Exporting(Saving):
    export: Annotated[
        list[str] | None,
        Option(metavar="A,B", help="Also write: mixamo, glb, trc, c3d, csv, smplx, smplx-mesh, mp4 or gif."),
    ] = None
    smpl_models: SmplModels = None


@dataclass(frozen=True, kw_only=True)
class Judging:
    style: Annotated[
        str | None,
        Option(help="Whose rules to judge by, such as taijiquan, wingchun or karate. Without it, only shared rules."),
    ] = None
    lineage: Annotated[
        str | None,
        Option(help="The school, where those of a style disagree. Without it, a disputed rule fails nobody."),
    ] = None
    height: Annotated[float | None, Option(metavar="METRES", help="The performer's height.")] = None
    language: Language = None


@dataclass(frozen=True, kw_only=True)
class Hinting:
    technique: Annotated[str | None, Option(help="The technique that is performed. It helps with hidden limbs.")] = None
    routine: Routine = None
    describe: Annotated[str | None, Option(metavar="WORDS", help="What is performed, in your own words.")] = None
    pixels: Annotated[bool, Option("--pixels", help="Let the network look at a video's pictures too.")] = False


@dataclass(frozen=True, kw_only=True)
class Naming:
    model: Annotated[Path | None, Option(help="A model from `taolu learn`.")] = None
    among: Annotated[
        str | None,
        Option(metavar="A,B", help="Names from the graph to choose among, such as 'left front kick,punch'."),
    ] = None
    style: Annotated[
        str | None, Option(help="Whose techniques to look for. Without it, only those that all styles share.")
    ] = None
    lineage: Annotated[str | None, Option(help="The school, where those of a style differ.")] = None


def reading_option(*names: str, **settings: Any) -> Any:
    """One that --help lists apart from the command's own."""
    return Option(*names, rich_help_panel="How to read the input", **settings)


@dataclass(frozen=True, kw_only=True)
class FileReading:
    fps: Annotated[float | None, reading_option(metavar="N", help="The frame rate, if the file gives none.")] = None
    image_size: Annotated[
        str | None, reading_option(metavar="WxH", help="The picture's size or aspect, for points from 0 to 1.")
    ] = None
    unit: Annotated[str | None, reading_option(metavar="m|cm|mm|in", help="The unit of 3D points.")] = None
    up: Annotated[str | None, reading_option(metavar="AXIS", help="The points' up axis, such as z or -y.")] = None
    flipped: Annotated[
        str | None, reading_option(metavar="axes|names", help="Left-handed axes, or left and right exchanged.")
    ] = None
    floor: Annotated[float | None, reading_option(metavar="METRES", help="The height of a 3D floor.")] = None
    layout: Annotated[str | None, reading_option(metavar="NAME", help="The order of unnamed keypoints.")] = None
    mapping: Annotated[Path | None, reading_option(metavar="FILE", help="Which name is which point.")] = None
    skeleton: Annotated[Path | None, reading_option(metavar="FILE", help="The ASF of an AMC.")] = None
    animation: Annotated[str | None, reading_option(metavar="NAME|N", help="Which of a glTF's to read.")] = None
    smpl_models: SmplModels = None

    @property
    def choices(self) -> Any:
        """Those that were given, as the jobs take them; they refuse what is wrong."""
        return {each.name: value for each in fields(self) if (value := getattr(self, each.name)) != each.default}


@dataclass(frozen=True, kw_only=True)
class PersonReading(FileReading):
    person: Annotated[
        str | None,
        reading_option(metavar="N|all", help="Whom to follow, by number. Without it, the most prominent."),
    ] = None

    @property
    def choices(self) -> Any:
        person = int(self.person) if self.person and self.person.isdecimal() else self.person
        return super().choices | {"person": person}


@dataclass(frozen=True, kw_only=True)
class WholeReading(PersonReading):
    slow_motion: Annotated[float, reading_option(metavar="N", help="It plays N times slower than life.")] = 1
    mirrored: Annotated[bool, reading_option("--mirrored", help="It shows left as right, as a selfie does.")] = False
    turn: Annotated[int, reading_option(metavar="90|180|270", help="Turn a sideways video clockwise.")] = 0


@dataclass(frozen=True, kw_only=True)
class Reading(WholeReading):
    start: Annotated[str | None, reading_option(metavar="TIME", help="Where to begin, in seconds or as m:ss.")] = None
    end: Annotated[str | None, reading_option(metavar="TIME", help="Where to stop, in seconds or as m:ss.")] = None


def grouped(command: Callable[..., None]) -> Callable[..., None]:
    """Show Typer the fields of a command's dataclass parameters in their place."""
    parameters = inspect.signature(command).parameters
    groups: dict[str, Any] = {
        name: each.annotation for name, each in parameters.items() if is_dataclass(each.annotation)
    }

    @wraps(command)
    def regrouped(**values: Any) -> None:
        for name, group in groups.items():
            values[name] = group(**{field.name: values[field.name] for field in fields(group)})
        command(**{name: values[name] for name in parameters})

    spread = [
        option.replace(kind=option.KEYWORD_ONLY)
        for name, each in parameters.items()
        for option in (inspect.signature(groups[name]).parameters.values() if name in groups else [each])
    ]
    spread = list({option.name: option for option in spread}.values())  # groups may share an option
    regrouped.__signature__ = inspect.Signature(spread)  # type: ignore[attr-defined]
    regrouped.__annotations__ = {option.name: option.annotation for option in spread}
    return regrouped
