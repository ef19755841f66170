"""Options that kinds of job share. They mean what they do on the command line."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, Field, StringConstraints

from taolu import language
from taolu.errors import InputError
from taolu.pipeline.choices import Choices
from taolu.pipeline.exporting import FORMATS, format_for, formats_named
from taolu.school.fields import Given, Id, Line, Name, Prose

Time = Annotated[float | Name | None, Field(description="Seconds, or m:ss.")]
Fps = Annotated[float | None, Field(gt=0, description="The frame rate, for a file that gives none.")]
Turn = Annotated[int, Field(ge=0, le=270, multiple_of=90, description="Degrees to turn a sideways video clockwise.")]
FileText = Annotated[str, StringConstraints(max_length=100_000, pattern=r"^[^\x00]*$")] | None
Height = Annotated[float | None, Field(gt=0, description="The performer's, in metres.")]


def _as_validator(read: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """pydantic names the field only for a ValueError."""

    def validate(given: Any) -> Any:
        try:
            return read(given)
        except InputError as error:
            raise ValueError(str(error)) from None

    return validate


Format = Annotated[
    Name, AfterValidator(_as_validator(lambda name: format_for(Path(), name))), Field(description=", ".join(FORMATS))
]
Language = Annotated[
    Annotated[Line, AfterValidator(_as_validator(language.read_language))] | None,
    Field(description="The report's: `en`, or `zh` for Simplified Chinese. zh-CN, Chinese and 中文 also do."),
]
Export = Annotated[
    Name | list[Name],
    AfterValidator(_as_validator(formats_named)),
    Field(description=f"More formats for the motion, as a list or with commas: {', '.join(FORMATS)}."),
]


class Styled(Given):
    style: Name | None = Field(None, description="Without it, only what all styles share.")
    lineage: Name | None = Field(None, description="The school, where those of a style disagree.")


class PersonReading(Given):
    """No option names a path, and SMPL models are the server's own setting."""

    fps: Fps = None
    image_size: Name | None = Field(None, description="Such as 1920x1080 or 16:9, for points from 0 to 1.")
    unit: Name | None = Field(None, description="Of 3D points: m, cm, mm or in.")
    up: Name | None = Field(None, description="Their up axis, such as z or -y.")
    flipped: Name | None = Field(None, description="axes if they are left-handed; names if the sides are exchanged.")
    floor: float | None = Field(None, description="The height of their floor, in metres.")
    layout: Name | None = Field(None, description="The order of unnamed keypoints.")
    mapping: FileText = Field(None, description='Which name is which point: lines such as left_knee = "Bone7".')
    skeleton: FileText = Field(None, description="The text of an AMC's ASF, unless they come together in a zip.")
    animation: Name | None = Field(None, description="Which of a glTF's, by name or number.")
    person: int | None = Field(None, ge=1, description="Whom to follow, by number.")

    @property
    def choices(self) -> Any:
        return self.choices_named("")

    def choices_named(self, prefix: str) -> Any:
        """As the jobs take them, from the fields that have this prefix."""
        fields = {name: getattr(self, prefix + name, None) for name in Choices.__annotations__}
        given = {name: value for name, value in fields.items() if value is not None}
        texts = {f"{name}_text": given.pop(name) for name in ("mapping", "skeleton") if name in given}
        return given | texts | {"companions": False}


class WholeReading(PersonReading):
    slow_motion: float = Field(1, gt=0, description="The recording plays this many times slower than life.")
    mirrored: bool = False
    turn: Turn = 0


class PartReading(WholeReading):
    start: Time = None
    end: Time = None


class Reading(PartReading):
    recording: Id


class Judging(Styled, Reading):
    height: Height = None
    language: Language = None
    technique: Name | None = Field(None, description="What is performed. It helps with hidden limbs.")
    routine: Name | None = Field(None, description="A routine to follow posture by posture. It gives the style.")
    describe: Prose | None = None
    pixels: bool = Field(False, description="The network also looks at the video's pictures.")
    export: Export = []
    overlay: bool = Field(False, description="Also write the video with the findings drawn on it.")
