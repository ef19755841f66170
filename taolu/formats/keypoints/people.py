"""The people in a file of keypoints, the most prominent first."""

from dataclasses import dataclass

import numpy as np

from taolu.formats.keypoints.picture import is_hip_centred
from taolu.formats.keypoints.tracking import are_real, bodies_of, corners, follow
from taolu.formats.world import sample_frames
from taolu.language import marked
from taolu.motion.crowd import MOST_PEOPLE, centrality, ranked

_MOST_ROWS = 2_000_000  # of everybody together, as each person has a row for every frame
_WHO = marked(
    "The file has {crowd}, numbered from the most prominent. This is person {number}, seen from {first:.1f} "
    "to {last:.1f} s."
)


@dataclass(frozen=True, eq=False)
class _Person:
    rows: np.ndarray
    seconds: float
    presence: float


def find_people(
    points: np.ndarray,
    scores: np.ndarray,
    frames: np.ndarray,
    times: np.ndarray,
    ids: np.ndarray | None,
    image_size: tuple[int, int] | None,
) -> list[tuple[np.ndarray, tuple[str, ...]]]:
    """Each person's rows of `points`, and notes on who they are. `frames` are the rows' places in `times`."""
    if ids is not None and ids.min() == ids.max() and np.bincount(frames).max() == 1:
        return [(np.arange(len(points)), ())]
    seen = np.isfinite(points[..., 0])
    rows = np.flatnonzero(seen.any(1))
    rows = rows[np.argsort(frames[rows], kind="stable")]
    points = points[rows]
    bodies = bodies_of(points, frames[rows], times)
    has_no_places = is_hip_centred(sample_frames(points))
    if ids is not None and are_real(ids[rows], bodies):
        order = np.argsort(ids[rows], kind="stable")
        groups = np.split(order, np.flatnonzero(np.diff(ids[rows][order])) + 1)
        how = marked("People were told apart by the file's own ids.")
    else:
        groups, how = follow(bodies), marked("People were told apart by their place, size and pose.")
        if has_no_places:
            how = marked(
                "The file gives people neither ids nor places. Told apart by pose alone, they may be mixed up."
            )

    prominence = (scores * seen)[rows].sum(1) * (bodies.sizes**2 if points.shape[-1] == 2 else 1)
    if has_no_places:  # nothing shows who is near; equals stay in the file's order, which is the detector's
        prominence = np.ones(len(rows))
    lows, highs = corners(points)
    places, picture = (lows + highs).T / 2, np.maximum(image_size or highs.max(1), 1)
    people = []
    for group in groups:
        weight = centrality(*places[group].mean(0) / picture) if points.shape[-1] == 2 else 1
        people.append(_Person(group, np.ptp(bodies.times[group]), weight * prominence[group].sum()))
    people = ranked(people, times[-1] - times[0])
    most = min(MOST_PEOPLE, _MOST_ROWS // len(times))
    crowd = marked("at least {count} people") if len(people) >= most else marked("{count} people")
    people = people[:most]
    found: list[tuple[np.ndarray, tuple[str, ...]]] = []
    for number, person in enumerate(people, 1):
        first, last = bodies.times[person.rows[[0, -1]]] - times[0]
        who = _WHO.format(crowd=crowd.format(count=len(people)), number=number, first=first, last=last)
        found.append((rows[person.rows], (who, how) if len(people) > 1 else ()))
    return found
