"""The keywords of `reconstruct`, for the jobs that start with a reconstruction and take them too."""

from collections.abc import Mapping
from os import PathLike
from typing import Any, TypedDict

from taolu.pipeline.choices import Choices, PersonChoices
from taolu.pipeline.studio import Studio


class _Judging(TypedDict, total=False):
    style: str | None
    lineage: str | None
    height: float | None
    weights: str | PathLike[str] | None
    language: str | None


class JoinKeywords(_Judging, PersonChoices, total=False):
    pass


class FillKeywords(_Judging, Choices, total=False):
    pass


class Keywords(FillKeywords, total=False):
    technique: str | None
    routine: str | None
    describe: str | None
    pixels: bool


def studio_and_choices(keywords: Mapping[str, Any]) -> tuple[Studio, Any]:
    """The studio that they ask for, and those that say how to read a file."""
    choices = {name: value for name, value in keywords.items() if name in Choices.__annotations__}
    return Studio(**{name: keywords[name] for name in keywords.keys() - choices}, wait=False), choices
