"""Joining trails into people, once the whole video is known, and ranking them."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from taolu.motion.crowd import ranked
from taolu.vision.pose.clothes import blended, unlikeness
from taolu.vision.tracking.trail import OTHER_CLOTHES, Sighting, Trail

_MOST_TRAILS = 2000
_SIZE_SIGHTINGS = 10
_DOUBLE_SECONDS = 0.7  # for so long, a misread body may be followed twice over
# The furthest that somebody unseen can get, at once and for each second: in region sides, and in the log of their size.
_REACH, _REACH_PER_SECOND = 0.5, 1.5
_GROWTH, _GROWTH_PER_SECOND = 0.35, 0.2
_LONG_STAY = 20  # seconds
_ACROSS_A_CUT = 1000  # seconds; anybody may be anywhere
_USUAL_GROWTH, _USUAL_SWERVE = 0.25, 0.8  # the second is a change of speed, in region sides a second


@dataclass(frozen=True, eq=False)
class Person:
    trails: list[Trail]
    clothes: np.ndarray

    @property
    def seconds(self) -> float:
        return sum(trail.seconds for trail in self.trails)

    @property
    def presence(self) -> float:
        return sum(trail.presence for trail in self.trails)

    @property
    def first(self) -> Sighting:
        return min((trail.sightings[0] for trail in self.trails), key=lambda sighting: sighting.row)

    @property
    def last(self) -> Sighting:
        return max((trail.last for trail in self.trails), key=lambda sighting: sighting.row)

    @property
    def portrait(self) -> bytes:
        return max(self.trails, key=lambda trail: trail.presence).portrait

    @classmethod
    def of(cls, trail: Trail) -> Self:
        worn = np.ma.masked_invalid([sighting.pose.clothes for sighting in trail.sightings])
        return cls([trail], worn.mean(axis=0).filled(np.nan))

    def joined(self, other: "Person") -> "Person":
        share = (other.seconds + 0.1) / (self.seconds + other.seconds + 0.2)
        return Person(self.trails + other.trails, blended(self.clothes, other.clothes, share))


def find_people(trails: list[Trail], cut_rows: list[int], seconds: float) -> list[Person]:
    """The people of a video that lasts `seconds`, the most prominent over the whole of it first."""
    trails = sorted(trails, key=lambda trail: -trail.presence)[:_MOST_TRAILS]
    people = dict(enumerate(map(Person.of, trails)))
    costs, apart = _compare(trails, np.array([person.clothes for person in people.values()]), cut_rows)
    owners = np.arange(len(trails))
    pairs = np.argwhere(np.isfinite(costs))
    for pair in pairs[np.argsort(costs[tuple(pairs.T)], kind="stable")].tolist():
        one, other = owners[pair[0]], owners[pair[1]]
        if one == other or apart[one, other]:
            continue
        if unlikeness(people[one].clothes, people[other].clothes) < OTHER_CLOTHES:
            people[one] = people[one].joined(people.pop(other))
            owners[owners == other] = one
            apart[one] = apart[:, one] = apart[one] | apart[other]
    return ranked(people.values(), seconds)


def _compare(trails: list[Trail], clothes: np.ndarray, cut_rows: list[int]) -> tuple[np.ndarray, np.ndarray]:
    """The cost of each trail's being continued by each other, and which two cannot be one person's."""
    ends = np.array([_end(trail.sightings[::-1][:_SIZE_SIGHTINGS]) for trail in trails]).T[..., None]
    starts = np.array([_end(trail.sightings[:_SIZE_SIGHTINGS]) for trail in trails]).T[:, None]
    gap = starts[1] - ends[1]
    overlap = gap <= 0
    follows = (gap > -_DOUBLE_SECONDS) & (starts[1] > starts[1].T) & (ends[1] < ends[1].T)
    same_shot = np.searchsorted(cut_rows, starts[0], "right") == np.searchsorted(cut_rows, ends[0], "right")
    gap = np.where(same_shot, gap.clip(0), _ACROSS_A_CUT)
    way = np.hypot(*(starts - ends)[2:4]) / np.maximum(starts[4], ends[4]) / (_REACH + _REACH_PER_SECOND * gap)
    growth = np.abs(np.log(starts[4] / ends[4]))
    swerve = np.hypot(*(starts - ends)[5:])
    possible = follows & (way < np.where(overlap, 0.5, 1)) & (growth < _GROWTH + _GROWTH_PER_SECOND * gap)
    unlike = np.array([unlikeness(one, clothes) for one in clothes]) / OTHER_CLOTHES
    # A long gap hides how far somebody went, so it must not look cheaper than a short one.
    costs = 2 * unlike + way + growth / _USUAL_GROWTH + (swerve / _USUAL_SWERVE + 0.6 * gap) / (1 + gap)
    # A performer stays and a passer-by does not, so between two likely trails the longer is likelier.
    stays = np.log1p([min(trail.seconds, _LONG_STAY) for trail in trails]) / 2
    costs += overlap - stays - stays[:, None]
    return np.where(possible & (unlike < 1), costs, np.inf), ~(possible | possible.T)


def _end(sightings: list[Sighting]) -> tuple[float, ...]:
    """The row, time and place of the first of these, and their usual size and speed."""
    end, other = sightings[0], sightings[-1]
    size = float(np.median([sighting.pose.region.side for sighting in sightings]))
    place, other_place = (np.array([each.pose.region.x, each.pose.region.y]) for each in (end, other))
    speed = (place - other_place) / size / (end.time - other.time or 1)
    return end.row, end.time, *place, size, *speed
