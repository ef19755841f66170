"""A followed routine as report.json has it."""

from typing import TYPE_CHECKING

from taolu.ontology.translations import name_of
from taolu.report.document import Posture, Routine

if TYPE_CHECKING:
    from taolu.following.account import Followed


def routine_of(followed: "Followed", segments: dict[int, int | None]) -> Routine:
    """`segments` has each passage's index among the report's techniques."""
    course, postures = followed.course, []
    for number, passage in enumerate(followed.passages):
        station = course.stations[passage.station]
        found = {}
        if passage.span and passage.held:
            values = (*passage.span, sum(passage.held) / 2, passage.doubt, passage.confidence)
            names = ("start", "end", "focus", "doubt", "confidence")
            found = {name: round(value, 3) for name, value in zip(names, values, strict=True)}
        posture = {
            "number": passage.station + 1,
            "technique": station.entry.id,
            "name": name_of(station.entry),
            "side": passage.side if station.is_sided else None,
            "status": passage.status,
            "wrong_side": passage.wrong_side,
            "segment": segments.get(number),
        }
        postures.append(
            Posture.model_validate(posture | found | station.entry.model_dump(include={"romanised", "native"}))
        )
    return Routine.model_validate(
        course.routine.model_dump(include={"romanised", "native"})
        | {"routine": course.routine.id, "name": name_of(course.routine), "side": course.side}
        | {"length": len(course.stations), "outcome": followed.outcome, "mirrored": followed.is_mirrored}
        | {"postures": postures}
    )
