"""Bringing 3D points to metres with Y up. Files seldom state their unit or axes, so the body tells."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from taolu.errors import InputError
from taolu.formats.options import METRES_PER_UNIT, NO_OPTIONS, ReadOptions
from taolu.language import marked
from taolu.motion.observation import Observation
from taolu.motion.quantiles import quantiles
from taolu.motion.skeleton import INDEX, REST_HEIGHT, REST_PLACES, both, indices
from taolu.motion.vectors import dot, length, unit

LARGEST_COORDINATE = 1e9  # in any unit; readers refuse more, so that no sum overflows


class _Unit(NamedTuple):
    name: str
    metres: float
    heights: tuple[float, float]  # of the people that it may describe, in metres
    is_plain: bool = True


_UNITS = (
    _Unit(marked("metres"), 1, (0.6, 2.6)),
    _Unit(marked("centimetres"), 0.01, (0.9, 2.3)),
    _Unit(marked("millimetres"), 0.001, (0.9, 2.3)),
    _Unit(marked("inches"), 0.0254, (1.1, 2.2)),
    _Unit(marked("the CMU library's unit of 56.4 mm"), 0.0254 / 0.45, (1.3, 2.1), is_plain=False),
)

# For each up axis, the rotation whose rows are our X, Y and Z in the file's axes.
_TURNS = {
    "+Y": np.eye(3),
    "-Y": np.diag([1, -1, -1]),
    "+Z": np.array([[1, 0, 0], [0, 0, 1], [0, -1, 0]]),
    "-Z": np.array([[1, 0, 0], [0, 0, -1], [0, 1, 0]]),
    "+X": np.array([[0, -1, 0], [1, 0, 0], [0, 0, 1]]),
    "-X": np.array([[0, 1, 0], [-1, 0, 0], [0, 0, 1]]),
}

# Pairs of points whose distance tells the body's size, the most telling first.
_SPANS = (
    (both("hip", "knee"), both("knee", "ankle")),
    (both("shoulder", "elbow"), both("elbow", "wrist")),
    (both("shoulder") + indices("neck", "head"), both("hip") + indices("pelvis", "pelvis")),
)
_TOPS = (both("shoulder"), indices("neck"), indices("head"), indices("nose"))
_BOTTOMS = (both("ankle"), both("foot"), both("knee"), both("hip"), indices("pelvis"))
_UPRIGHT = np.cos(np.radians(35))
_LOCKED_KNEE = np.sin(np.radians(15))  # a knee may bend the wrong way by so much
_SAMPLED_FRAMES = 200
_CREDIBLE_HEIGHTS = (0.5, 3.0)  # metres; a stated unit is believed within these


Source = Literal["file", "option", "body"]


@dataclass(frozen=True, eq=False)
class Space:
    """A file's unit and axes, and who told each. `turn` brings its points to our axes."""

    metres: float
    unit_from: Source
    up: str
    up_from: Source
    turn: np.ndarray
    size_is_measured: bool = True
    notes: tuple[str, ...] = ()

    @property
    def unspoken(self) -> tuple[str, ...]:
        """For a report: that metres and Y up were the body's word, where `notes` has nothing to say of them."""
        in_metres = marked("From the body's size, the file was taken to be in {unit}.").format(unit=_UNITS[0].name)
        upright = marked("From the body's posture, the file was taken to have Y up.")
        candidates = {
            in_metres: (self.unit_from, self.metres) == ("body", 1),
            upright: (self.up_from, self.up) == ("body", "+Y"),
        }
        return tuple(note for note, holds in candidates.items() if holds and note not in self.notes)

    def observe(
        self, points: np.ndarray, times: np.ndarray, scores: np.ndarray | None = None, notes: tuple[str, ...] = ()
    ) -> Observation:
        """Observe the file's (frames, 27, 3) points. Metres with Y up are kept exactly."""
        transform = self.turn * self.metres
        if not np.array_equal(transform, np.eye(3)):
            points = points @ transform.T
        scores = np.ones(points.shape[:2]) if scores is None else scores
        return Observation(
            points, times, scores, size_is_measured=self.size_is_measured, notes=notes + self.notes, transform=transform
        )


OUR_SPACE = Space(1, "file", "+Y", "file", _TURNS["+Y"])


def find_space(
    points: np.ndarray, options: ReadOptions = NO_OPTIONS, *, metres: float | None = None, up: str | None = None
) -> Space:
    """Of (frames, 27, 3) points. `metres` in a unit and `up` are what the file or its format states, if anything."""
    sample = sample_frames(points)
    found, unit_from, unit_notes = _unit(sample, options.unit, metres)
    up, up_from, turn, axis_notes = _axes(sample * found.metres, options, up)
    return Space(found.metres, unit_from, up, up_from, turn, found.is_plain, unit_notes + axis_notes)


def sample_frames(points: np.ndarray) -> np.ndarray:
    """Enough of the frames in which something is seen to judge the whole recording."""
    seen = np.flatnonzero(np.isfinite(points[..., 0]).any(1))
    if len(seen) == 0:
        raise InputError("no point is seen in any frame" if len(points) else "it has no frames")
    return points[seen[:: len(seen) // _SAMPLED_FRAMES + 1]]


def body_scale(points: np.ndarray) -> float | None:
    """The body's size as a multiple of the standard one's, or None when no two telling points are seen."""
    for starts, ends in _SPANS:
        lengths = length(points[:, starts] - points[:, ends])
        measured = standard = 0.0
        for at_rest, column in zip(length(REST_PLACES[starts] - REST_PLACES[ends]).tolist(), lengths.T, strict=True):
            if len(seen := column[column > 0]):
                measured += quantiles(seen, 0.5)[0]
                standard += at_rest
        if standard:
            return measured / standard
    return None


def body_directions(points: np.ndarray) -> np.ndarray:
    """Unit vectors from the feet toward the head, for the frames that show both ends of the body."""
    directions = unit(_first_seen(points, _TOPS) - _first_seen(points, _BOTTOMS))
    return directions[np.isfinite(directions).all(-1)]


def _first_seen(points: np.ndarray, groups: tuple[list[int], ...]) -> np.ndarray:
    """In each frame, the middle of the seen points of the first group that has any."""
    middle = np.full_like(points[:, 0], np.nan)
    for group in groups:
        members = points[:, group]
        middle = np.where(np.isnan(middle), (np.fmin.reduce(members, 1) + np.fmax.reduce(members, 1)) / 2, middle)
    return middle


def unit_symbol(metres: float) -> str:
    symbols = (symbol for symbol, size in METRES_PER_UNIT.items() if np.isclose(size, metres))
    return next(symbols, f"{1000 * metres:.4g} mm")


def _unit(points: np.ndarray, given: float | None, stated: float | None) -> tuple[_Unit, Source, tuple[str, ...]]:
    notes: tuple[str, ...] = ()
    if metres := given or stated:
        scale, symbol = body_scale(points), unit_symbol(metres)
        height = REST_HEIGHT * (scale * metres if scale else 1)
        if _CREDIBLE_HEIGHTS[0] <= height <= _CREDIBLE_HEIGHTS[1]:
            note = marked("The unit was given as {unit}.") if given else marked("The file gives its unit as {unit}.")
            return _Unit(symbol, metres, _CREDIBLE_HEIGHTS), "option" if given else "file", (note.format(unit=symbol),)
        if given:
            raise InputError(f"with --unit {symbol} the person would be {height:.3g} m tall; leave it out, or mend it")
        note = marked("The file gives its unit as {unit}, which cannot be: the person would be {height:.3g} m tall.")
        notes = (note.format(unit=symbol, height=height),)
    found = _find_unit(points)
    if not found.is_plain:
        note = marked("The file's unit is not a usual one and was taken to be {unit}, so sizes are assumed.")
    else:
        note = marked("From the body's size, the file was taken to be in {unit}.")
    return found, "body", (*notes, note.format(unit=found.name)) if notes or found.metres != 1 else ()


def _find_unit(points: np.ndarray) -> _Unit:
    scale = body_scale(points)
    if scale is None:
        spread = np.median((np.nanmax(points, 1) - np.nanmin(points, 1)).max(-1))
        if spread > 3:
            raise InputError(f"its points lie {spread:.0f} apart, and no limb shows in what unit; give them in metres")
        return _UNITS[0]
    height = scale * REST_HEIGHT
    name = marked("{size:.3g} m, for a person {height:.2f} m tall").format(size=1 / scale, height=REST_HEIGHT)
    fitted = _Unit(name, 1 / scale, (0, np.inf), is_plain=False)
    return next(each for each in (*_UNITS, fitted) if each.heights[0] <= height * each.metres <= each.heights[1])


def _axes(
    points: np.ndarray, options: ReadOptions, stated: str | None
) -> tuple[str, Source, np.ndarray, tuple[str, ...]]:
    """The up axis, who told it, the matrix that brings these points to our axes, and what to tell the user."""
    up, source, notes = _up_axis(points, options.up, stated)
    # Exchanged names, which are put right after reading, mirror a body just as left-handed axes do.
    is_mirrored = _is_mirrored(-points if options.flipped else points)
    if is_mirrored and options.flipped:
        notes += (marked("With --flipped the body looks mirrored, and without it it does not; leave it out."),)
    if options.flipped == "axes":
        notes += (marked("The file's axes are left-handed, so Z was reversed; left and right are as it names them."),)
    elif is_mirrored and not options.flipped:
        note = marked(
            "The body was mirrored, so the axes were taken to be left-handed, as Unity's are, and Z was reversed. "
            "If instead the file has left and right exchanged, give --flipped names."
        )
        notes += (note,)
    else:
        return up, source, _TURNS[up], notes
    return up, source, np.diag([1, 1, -1]) @ _TURNS[up], notes


def _up_axis(points: np.ndarray, given: str | None, stated: str | None) -> tuple[str, Source, tuple[str, ...]]:
    up, directions = given or stated or "+Y", body_directions(points)
    source: Source = "option" if given else "file" if stated else "body"
    told = {"option": marked("The up axis was given as {axis}."), "file": marked("The file's up axis is {axis}.")}
    notes = (told[source].format(axis=up),) if source in told else ()
    upright_frames = {axis: int((directions @ turn[1] > _UPRIGHT).sum()) for axis, turn in _TURNS.items()}
    usual = max(upright_frames, key=upright_frames.__getitem__)
    if usual == up or upright_frames[usual] <= len(directions) / 2:
        return up, source, notes
    never_upright = upright_frames[up] < 0.02 * len(directions)
    if not given and never_upright and not _rests_on_level_floor(points @ _TURNS[up].T, _TURNS[up] @ _TURNS[usual][1]):
        if stated:
            note = marked("The file's up axis should be {stated}, but the body stands along {axis}, which was used.")
        else:
            note = marked("The body stands along the file's {axis} axis, which was turned to +Y.")
        return usual, "body", (note.format(axis=usual, stated=stated),)
    if source == "body":
        note = marked("The body mostly points along {axis}, and was taken to be lying or upside down, with Y up.")
    else:
        note = marked("The body mostly points along {axis}, and was taken to be lying or upside down.")
    return up, source, (*notes, note.format(axis=usual))


def _rests_on_level_floor(points: np.ndarray, other_up: np.ndarray) -> bool:
    """Whether a body that points along `other_up` is better explained as lying, or on its hands, with Y up."""
    root = _first_seen(points, (indices("pelvis"), both("hip")))
    if (length(root) < 0.002).mean() > 0.5:  # points relative to the pelvis show no floor
        return False
    low, middle, high = np.percentile(np.nanmin(points[..., 1], 1), (10, 50, 90))
    other_low, other_middle, other_high = np.percentile(np.nanmin(points @ other_up, 1), (10, 50, 90))
    touches_floor = low > -0.05 and high < 0.2
    lies_near_floor = other_up[1] == 0 and -0.15 < middle < 0.5 and not -0.15 < other_middle < 0.3
    crawls = other_high - other_low > 0.3 + 2 * (high - low)
    return bool(touches_floor or lies_near_floor or crawls)


def _is_mirrored(points: np.ndarray) -> bool:
    """Knees bend backward and toes point forward, which tells where the body's left must be."""
    hips, knees, ankles, toes = (points[:, both(part)] for part in ("hip", "knee", "ankle", "foot"))
    left = unit(points[:, [INDEX["left_hip"]]] - points[:, [INDEX["right_hip"]]])
    thighs, shins, feet = unit(knees - hips), unit(ankles - knees), unit(toes - ankles)
    agreement = dot(np.concatenate([np.cross(thighs, shins), np.cross(feet, shins)], 1), left)
    agreement = agreement[np.isfinite(agreement)]
    return len(agreement) > 0 and bool((agreement * (np.abs(agreement) > _LOCKED_KNEE)).mean() < -0.15)
