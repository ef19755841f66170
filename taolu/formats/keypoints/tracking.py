"""Following people through a file that lists each frame's bodies in any order.

As in video, a trail ends at the first doubt, and trails are then joined into people. Distances are in body sizes.
"""

from dataclasses import dataclass
from itertools import groupby

import numpy as np

from taolu.errors import InputError
from taolu.motion.skeleton import LIMB_JOINTS, both, indices
from taolu.motion.vectors import length

_MOST_AT_ONCE = 100
_FOLLOWED = [*LIMB_JOINTS, *indices("nose", "head")]
_STEP = 0.25  # the most that a body moves from frame to frame beyond doubt
_RIVAL, _RIVAL_MARGIN = 2, 0.1  # another body must be so many times as far, and then so much further
_REACH, _REACH_PER_SECOND = 0.5, 0.4  # from where somebody unseen is expected
_OTHER_SIZE = 1.6  # times
_LONGEST_GUESS, _LONGEST_WAIT = 2.0, 30.0  # seconds unseen: for anybody, and for somebody who was standing still
_STILL, _SAME_PLACE = 0.3, 0.3  # the first is a speed
_RECENT_SECONDS = 0.4
_PAIRS_AT_ONCE = 20_000


@dataclass(frozen=True, eq=False)
class Bodies:
    """Every body that is seen, in the order of their frames: (bodies, points, axes), and the rest (bodies,)."""

    points: np.ndarray
    sizes: np.ndarray
    frames: np.ndarray
    times: np.ndarray

    def apart(self, ones: np.ndarray, others: np.ndarray) -> np.ndarray:
        gaps = [
            _mean_gap(self.points[ones[part]], self.points[others[part]])
            for part in (slice(start, start + _PAIRS_AT_ONCE) for start in range(0, len(ones) + 1, _PAIRS_AT_ONCE))
        ]
        return np.concatenate(gaps) / np.maximum(self.sizes[ones], self.sizes[others])


def corners(points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each body's least and greatest (axes, bodies). Numpy is many times as slow with the few axes last."""
    by_point = np.ascontiguousarray(points.transpose(1, 2, 0))
    return np.fmin.reduce(by_point), np.fmax.reduce(by_point)


def bodies_of(points: np.ndarray, frames: np.ndarray, times: np.ndarray) -> Bodies:
    followed = points[:, _FOLLOWED].astype(np.float32)
    lows, highs = corners(followed)
    extents = np.fmax.reduce(highs - lows)
    trunks = np.fmax.reduce(length(points[:, both("shoulder")] - points[:, both("hip")]), 1)
    return Bodies(followed, np.fmax(np.fmax(extents, 3 * trunks), 1e-6), frames, times[frames])


def are_real(ids: np.ndarray, bodies: Bodies) -> bool:
    """Whether ids follow people. Untracked files repeat one id, or only count each frame's bodies off."""
    order = np.argsort(ids, kind="stable")
    same = np.flatnonzero(np.diff(ids[order]) == 0)
    ones, nexts = order[same], order[same + 1]
    steps = bodies.frames[nexts] - bodies.frames[ones]
    if (steps == 0).any():
        return False
    counts = np.bincount(bodies.frames)
    if counts.max() == 1 or (ids - ids.min() >= counts[bodies.frames]).any():
        return True
    links = _next_bodies(bodies)[ones]
    return not ((links >= 0) & (links != nexts)).any()


def follow(bodies: Bodies) -> list[np.ndarray]:
    """Each person's bodies."""
    people: list[_Person] = []
    waiting: list[_Person] = []
    for _, starting in groupby(_trails(bodies), lambda trail: bodies.frames[trail[0]]):
        trails = dict(enumerate(starting))
        firsts = np.array([trail[0] for trail in trails.values()])
        now = bodies.times[firsts[0]]
        waiting = [person for person in waiting if now - person.last_time <= person.patience]
        free = sorted((each for each in waiting if each.last_time < now), key=lambda each: -len(each.rows))
        free = free[:_MOST_AT_ONCE]
        costs = np.array([person.strangeness(firsts, now) for person in free]).reshape(len(free), len(firsts))
        while np.isfinite(costs).any():
            person, trail = divmod(int(costs.argmin()), len(firsts))
            free[person].extend(trails.pop(trail))
            costs[person] = costs[:, trail] = np.inf
        born = [_Person(bodies, trail) for trail in trails.values()]
        people += born
        waiting = (waiting + born)[-10 * _MOST_AT_ONCE :]
    return [np.array(person.rows) for person in people]


class _Person:
    def __init__(self, bodies: Bodies, trail: list[int]) -> None:
        self.rows: list[int] = []
        self._bodies = bodies
        self.extend(trail)

    def extend(self, trail: list[int]) -> None:
        self.rows += trail
        bodies, last = self._bodies, trail[-1]
        self.last_time = float(bodies.times[last])
        rows = np.array(self.rows[-100:])
        rows = rows[bodies.times[rows] >= self.last_time - _RECENT_SECONDS]
        self._size = float(bodies.sizes[rows].mean())
        seconds = max(self.last_time - bodies.times[rows[0]], _RECENT_SECONDS / 4)
        moves = bodies.points[last] - bodies.points[rows[0]]
        moves = np.sort(moves[np.isfinite(moves[:, 0])], 0)
        self._velocity = moves[len(moves) // 2] / seconds if len(moves) else np.zeros(moves.shape[1])
        stands = len(rows) < len(self.rows) and length(self._velocity) < _STILL * self._size
        self.patience = _LONGEST_WAIT if stands else _LONGEST_GUESS

    def strangeness(self, rows: np.ndarray, time: float) -> np.ndarray:
        """How unlike this person each body is; infinite if it cannot be theirs."""
        gap, sizes = time - self.last_time, self._bodies.sizes[rows]
        last, others = self._bodies.points[self.rows[-1]], self._bodies.points[rows]
        is_recent = gap <= _LONGEST_GUESS
        away = _mean_gap(last + self._velocity * gap * is_recent, others) / np.maximum(sizes, self._size)
        growth = np.abs(np.log(sizes / self._size))
        reach = _REACH + _REACH_PER_SECOND * gap if is_recent else _SAME_PLACE
        # Somebody who has stayed is likelier than a stray detection of a moment ago.
        cost = away + growth / 2 + 0.1 * min(gap, _LONGEST_GUESS) + 0.1 / len(self.rows)
        return np.where((away < reach) & (growth < np.log(_OTHER_SIZE)), cost, np.inf)


def _mean_gap(ones: np.ndarray, others: np.ndarray) -> np.ndarray:
    """Between the points that two bodies share; infinite if they share none."""
    gaps = length(ones - others)
    shared = np.isfinite(gaps)
    counts = shared.sum(-1)
    return np.where(counts > 0, np.where(shared, gaps, 0).sum(-1) / np.maximum(counts, 1), np.inf)


def _trails(bodies: Bodies) -> list[list[int]]:
    """In the order in which they start."""
    links = _next_bodies(bodies)
    nexts, trails = links.tolist(), []
    for row in np.setdiff1d(np.arange(len(links)), links).tolist():
        trail = [row]
        while (row := nexts[row]) >= 0:
            trail.append(row)
        trails.append(trail)
    return trails


def _next_bodies(bodies: Bodies) -> np.ndarray:
    """The body in the next frame that is each body beyond doubt, or -1."""
    counts = np.bincount(bodies.frames, minlength=bodies.frames[-1] + 2)
    if counts.max() > _MOST_AT_ONCE:
        raise InputError(
            f"one frame has {counts.max():,} bodies and the limit is {_MOST_AT_ONCE}; are its times right?"
        )
    rivals, starts = counts[bodies.frames + 1], np.cumsum(counts)[bodies.frames]
    ones = np.repeat(np.arange(len(rivals)), rivals)
    others = np.arange(len(ones)) + np.repeat(starts - (np.cumsum(rivals) - rivals), rivals)
    apart = bodies.apart(ones, others)
    sure = (apart < _STEP) & (bodies.times[others] - bodies.times[ones] <= _RECENT_SECONDS)
    for ends in (ones, others):
        nearest = np.full(len(rivals), np.inf)
        np.minimum.at(nearest, ends, apart)
        close = apart <= _RIVAL * nearest[ends] + _RIVAL_MARGIN
        sure &= close & (np.bincount(ends[close], minlength=len(rivals))[ends] == 1)
    links = np.full(len(rivals), -1)
    links[ones[sure]] = others[sure]
    return links
