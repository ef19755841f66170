"""Each time that a teacher shows a technique: its motion, the side that leads, and the moment that shows it best."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from taolu.errors import InputError
from taolu.generator.rigging import ANKLES, KNEES, heading_of
from taolu.generator.stretches import mirrored, points_of
from taolu.motion.skeleton import SIDES, both
from taolu.motion.timing import runs
from taolu.motion.vectors import length
from taolu.ontology.packed_motion import FPS, LEAST_SECONDS, MOST_SECONDS
from taolu.ontology.readings import Readings
from taolu.pipeline.attaching import Cut, require_seen, standardised
from taolu.pipeline.showing.spans import NamedSpan
from taolu.recognizer.likeness import Shapes, change, misfit, shapes_of
from taolu.vision.options import bounds

KICKING = 0.3  # metres of one ankle over the other
_OVERRUN = 0.5  # seconds by which a span may outlast its recording
_STRIDING = 0.2  # metres of one ankle ahead of the other
_IN_PLACE = 0.06  # of summed misfit
_CAME_BACK = 0.35  # of the greatest misfit to the starting pose
_BURST = 0.3  # seconds


@dataclass(frozen=True, eq=False)
class Showing:
    """Attributes:
    title: what the graph calls its recording, with the seconds.
    frames: in the motion that `readings` measures.
    points: (frames, 25, 3) of the standard body at FPS, starting to face +Z, and mirrored if the right `side` leads.
    focus: a frame of `points`.
    """

    span: NamedSpan
    title: str
    readings: Readings
    frames: slice
    points: np.ndarray
    focus: int
    side: str = SIDES[0]

    @cached_property
    def shapes(self) -> Shapes:
        return shapes_of(self.points)

    @cached_property
    def pace(self) -> np.ndarray:
        return change(self.shapes, "body", 2)

    @cached_property
    def headings(self) -> np.ndarray:
        """Degrees toward the lead side."""
        return np.degrees(np.unwrap(heading_of(self.points)))

    @property
    def is_kick(self) -> bool:
        """Whether the lead foot is well off the floor at the focus, and was not at the start."""
        raised = _raised(self.points)
        return bool(raised[self.focus] > KICKING > raised[0])

    @property
    def held(self) -> slice:
        is_near = self.misfits(self.shapes.at(self.focus)) <= _IN_PLACE
        return next(run for run in runs(is_near) if run.start <= self.focus < run.stop)

    def misfits(self, pose: Shapes, limb: str = "body") -> np.ndarray:
        return misfit(self.shapes, pose, limb).sum(1)

    def in_motion(self, frame: int) -> int:
        return min(self.frames.start + round(frame / FPS * self.readings.motion.fps), self.frames.stop - 1)

    def led_by(self, side: str) -> "Showing":
        return self if side == self.side else replace(self, points=mirrored(self.points), side=side)


def showing_of(span: NamedSpan, title: str, readings: Readings, clock: np.ndarray) -> Showing:
    """`clock` has each frame's time in the file."""
    motion, lesson = readings.motion, span.lesson
    frames = slice(*map(int, np.searchsorted(clock, bounds(lesson.start, lesson.end))))
    if frames.start == frames.stop or (lesson.end or 0) > clock[-1] + _OVERRUN:
        raise lesson.refuse(f"it runs past the end of its recording, at {clock[-1]:.1f} s")
    if not LEAST_SECONDS <= round(seconds := (frames.stop - frames.start - 1) / motion.fps, 3) <= MOST_SECONDS:
        raise lesson.refuse(f"it lasts {seconds:.2f} s, and a span may last from {LEAST_SECONDS} to {MOST_SECONDS} s")
    points, kept = standardised(points_of(motion, frames), motion.fps, SIDES[0]), clock[frames]
    showing = Showing(span, f"{title}, {kept[0]:.2f} to {kept[-1]:.2f} s", readings, frames, points, 0)
    given = None if span.focus is None else round(np.interp(span.focus, kept[[0, -1]], [0, len(points) - 1]))
    showing = replace(showing, focus=_likeliest_focus(showing) if given is None else given)
    return showing.led_by(span.side or _leading_side(showing))


def unseen(showing: Showing) -> str | None:
    """Why nothing can be learned from it."""
    try:
        require_seen(showing.readings.motion, Cut(showing.frames, showing.side, 0), "leg" * showing.is_kick)
    except InputError as error:
        return str(error).partition(";")[0]
    return None


def _raised(points: np.ndarray) -> np.ndarray:
    return points[:, ANKLES[0], 1] - points[:, ANKLES[1], 1]


def _likeliest_focus(showing: Showing) -> int:
    """A kick at its fullest; else the pose that it ends in, unless it only comes back from a sharper move."""
    points, raised = showing.points, _raised(showing.points)
    if abs(raised).max() > KICKING > abs(raised[[0, -1]]).max():
        leg = int(raised[abs(raised).argmax()] < 0)
        joints = [KNEES[leg], ANKLES[leg]]
        rise = (points[:, joints, 1] - points[0, joints, 1]).sum(1)
        return int(((rise + 0.5 * length(points[:, ANKLES[leg]] - points[:, 0])) * (abs(raised) > KICKING)).argmax())
    away = showing.misfits(showing.shapes.at(0))
    final, furthest = _settling(showing, len(points) - 1), _settling(showing, int(away.argmax()))
    if away[-1] > _CAME_BACK * away.max():
        return final
    return max(final, furthest, key=lambda frame: _burst(showing, frame))


def _settling(showing: Showing, frame: int) -> int:
    """The stillest of the frames about one that have nearly its pose."""
    near = replace(showing, focus=frame).held
    pace = showing.pace[near].copy()
    # The pace at either end of the span is taken over half the time.
    pace[np.isin(np.arange(near.start, near.stop), [0, 1, len(showing.pace) - 2, len(showing.pace) - 1])] *= 2
    return near.start + int((pace <= 1.3 * pace.min() + 0.01).argmax())


def _burst(showing: Showing, frame: int) -> float:
    """How fast the pose of a frame was come into."""
    arrival = replace(showing, focus=frame).held.start
    return float(showing.pace[max(0, arrival - round(_BURST * FPS)) : arrival + 1].max())


def _leading_side(showing: Showing) -> str:
    """The raised foot, or else the one in front, or else the hand that is further from the hips."""
    pose, heading = showing.points[showing.focus], np.radians(showing.headings[showing.focus])
    apart = pose[ANKLES[0]] - pose[ANKLES[1]]
    ahead = apart @ [np.sin(heading), 0, np.cos(heading)]
    reach = -np.diff(length(pose[both("wrist")] - pose[0]))[0]
    lead = apart[1] if abs(apart[1]) > KICKING / 2 else ahead if abs(ahead) > _STRIDING else reach
    return SIDES[int(lead < 0)]


def agreed(showings: list[Showing]) -> list[Showing]:
    """Showings of one technique, the most typical first. Sides and focuses that were not given follow that one."""
    said = [each for each in showings if each.span.focus is not None] or showings
    said = [each for each in said if each.span.side] or said
    # Of two showings each is as typical as the other: rounded, the first wins on every machine.
    typical = min(said, key=lambda each: round(sum(_unlikeness(each, _like(other, each)) for other in showings), 6))
    others = [_like(each, typical) for each in showings if each is not typical]
    return [typical, *sorted(others, key=lambda each: _unlikeness(typical, each))]


def _unlikeness(typical: Showing, other: Showing) -> float:
    return float(other.misfits(typical.shapes.at(typical.focus))[other.focus])


def _like(showing: Showing, typical: Showing) -> Showing:
    def focused(each: Showing) -> Showing:
        misfits = each.misfits(typical.shapes.at(typical.focus), "leg" if typical.is_kick else "body")
        if each.span.focus is not None or misfits[each.focus] <= 2 * misfits.min() + 4 * _IN_PLACE:
            return each
        return replace(each, focus=_settling(each, int(misfits.argmin())))

    ways = [showing] if showing.span.side else [showing.led_by(side) for side in SIDES]
    return min(map(focused, ways), key=lambda each: _unlikeness(typical, each))
