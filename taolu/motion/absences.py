"""The long gaps of a motion, which `taolu fill` is for."""

from taolu.motion.motion import JointState, Motion
from taolu.motion.timing import runs

SHORTEST_GAP = 1.0  # seconds; the network bridges what is shorter


def absences(motion: Motion) -> list[slice]:
    """Where nobody was seen for over a second."""
    unseen = runs((motion.states == JointState.FILLED).all(1))
    return [run for run in unseen if run.stop - run.start > SHORTEST_GAP * motion.fps]
