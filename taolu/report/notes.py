"""A report's notes: what was assumed, repaired or not seen."""

import numpy as np

from taolu.language import current_language, listed, marked, retold, term, tr
from taolu.motion.absences import absences
from taolu.motion.floor import floor_error
from taolu.motion.motion import JointState, Motion
from taolu.motion.skeleton import JOINTS, LIMB_JOINTS, both
from taolu.motion.timing import frames_at, pieces, runs, times_in_words
from taolu.ontology import judging
from taolu.ontology.syllabus import Syllabus
from taolu.ontology.technique import TechniqueEntry
from taolu.ontology.translations import glossary

_MOST_PROBLEMS = 10
_WATCHED = LIMB_JOINTS + both("foot")
_NOTABLE_FLOOR_ERROR = 0.04  # metres
_SIZE_NOTES = {
    "given": marked("The height of {height:.2f} m was given."),
    "measured": marked("Size was measured by the capture; the performer stands about {height:.2f} m."),
    "assumed": marked("The height of {height:.2f} m is assumed; give the real one to make lengths more exact."),
}


def notes_on(motion: Motion, syllabus: Syllabus, checks: list[judging.Check], given: list[str]) -> list[str]:
    return [
        *_retold([*motion.notes, *given], syllabus),
        *_unseen_notes(motion),
        *_limit_notes(motion, checks),
        *_notes(motion, syllabus),
    ]


def _retold(notes: list[str], syllabus: Syllabus) -> list[str]:
    """A motion keeps its notes in English, since it may be judged again in any language."""
    if not notes or current_language() == "en":
        return notes
    moves = [entry for entry in syllabus.entries.values() if isinstance(entry, TechniqueEntry)]
    names = glossary([*moves, *syllabus.techniques])
    return [retold(note, names) for note in notes]


def _unseen_notes(motion: Motion) -> list[str]:
    """Say where nothing could be found or judged, lest an empty timeline be read as a faultless one."""
    notes, filled = [], motion.states == JointState.FILLED
    present = ~filled.all(1)
    if breaks := _lasting(~present & ~_made(motion, present), motion.fps):
        seconds, first = sum(run.stop - run.start for run in breaks) / motion.fps, breaks[0].start / motion.fps
        unseen = marked("Nobody was seen for {seconds:.1f} s in all, first at {first:.1f} s; nothing there was judged.")
        notes.append(tr(unseen, seconds=seconds, first=first))
        if motion.nature == "performed" and any(gap.start > 0 and gap.stop < len(present) for gap in absences(motion)):
            notes.append(tr("A gap of over a second is only blended across; `taolu fill` makes motion for it."))
    hidden = [joint for joint in _WATCHED if filled[present, joint].sum() >= 0.7 * present.sum()]
    if hidden:
        notes.append(tr("Seldom or never seen, so hardly judged: {joints}.", joints=_in_words(hidden)))
    lost = [joint for joint in _WATCHED if joint not in hidden and _lasting(filled[:, joint] & present, motion.fps)]
    if lost and not motion.from_camera:  # a camera loses limbs all the time
        times = times_in_words(motion.times, filled[:, lost].any(1) & present)
        notes.append(
            tr("Lost for a while, and filled in: {joints}, at {times} s.", joints=_in_words(lost), times=times)
        )
    return notes


def _made(motion: Motion, present: np.ndarray) -> np.ndarray:
    """The frames that `fill` or `join` made, and told of in the motion's own notes. They lie between two cuts."""
    made = np.zeros_like(present)
    for piece in pieces(len(present), frames_at(motion.cuts, motion.fps)):
        made[piece] = motion.nature == "completed" and not present[piece].any()
    return made


def _lasting(flags: np.ndarray, fps: float) -> list[slice]:
    return [run for run in runs(flags) if run.stop - run.start >= fps / 2]


def _in_words(joints: list[int]) -> str:
    return listed(term(JOINTS[joint].replace("_", " ")) for joint in joints)


def _limit_notes(motion: Motion, checks: list[judging.Check]) -> list[str]:
    """What the recording's path, floor and frame rate do not allow."""
    notes = []
    if motion.root_relative:
        notes.append(
            tr("The points are relative to the pelvis, so travel, heights and speeds in the room were not judged.")
        )
    if (error := floor_error(motion) or 0) >= _NOTABLE_FLOOR_ERROR:
        off = marked("Planted feet are up to {error:.0f} cm off the floor, so heights are no more exact than that.")
        notes.append(tr(off, error=100 * error))
    if count := sum(check.lacks_frames for check in checks):
        notes.append(
            tr("Checks for which {fps:.0f} frames a second are too few: {count}.", fps=motion.fps, count=count)
        )
    return notes


def _notes(motion: Motion, syllabus: Syllabus) -> list[str]:
    notes = [] if motion.nature == "generated" else [tr(_SIZE_NOTES[motion.size_source], height=motion.height)]
    if motion.from_camera:
        notes.append(tr("Depth is estimated from one camera."))
    if syllabus.style is None:
        notes.append(tr("No style was given, so only the rules that all styles share were checked."))
    notes += [tr("Left out of the graph: {problem}.", problem=each) for each in syllabus.problems[:_MOST_PROBLEMS]]
    if more := len(syllabus.problems[_MOST_PROBLEMS:]):
        notes.append(tr("{count} more were left out; `taolu kg validate` lists them all.", count=more))
    return notes
