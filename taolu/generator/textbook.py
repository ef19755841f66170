"""The few key poses that say what a technique is: those of a curator's recording, or else the graph's own."""

from functools import lru_cache

import numpy as np

from taolu.generator import stretches
from taolu.generator.context import ANY_TIME, MOST_KEYS
from taolu.generator.keys import KeyPose
from taolu.motion.skeleton import LIMB_JOINTS
from taolu.motion.vectors import length
from taolu.ontology.compiler import Compiler
from taolu.ontology.key_poses import Phase
from taolu.ontology.recordings import Recording, recording_of, recordings
from taolu.synthetic.bodies import BODY
from taolu.synthetic.choreography import key_poses
from taolu.synthetic.poser import arrivals, still

ACTING_LIMB = {"arm": 0, "leg": 2}  # by the essence of a technique whose left side leads
MOST_A_SIDE = MOST_KEYS // 2
_MOST_STEPS = 12  # more make a routine


@lru_cache(maxsize=1)
def posed_techniques(compiler: Compiler) -> list[str]:
    """Those that have key poses of their own or a parent's, or a recording."""
    posed = {
        name
        for name in compiler.entries
        if any(compiler.outgoing(each, "has_key_pose") for each in compiler.ancestry(name))
        and 0 < len(compiler.performance(name)) <= _MOST_STEPS
    }
    return sorted(posed | set(recordings(compiler)))


@lru_cache(maxsize=2048)
def textbook_keys(compiler: Compiler, name: str, side: str = "left") -> tuple[KeyPose, ...]:
    """Their times count from the execution, and are not yet binding."""
    if side == "right":
        return tuple(map(mirrored, textbook_keys(compiler, name)))
    if recording := recording_of(compiler, name):
        points, times, phases = _moments(recording)
    elif steps := compiler.performance(name):
        poses = key_poses(steps)
        points, times, phases = still(poses), arrivals(poses), [step.phase or "preparation" for step in steps]
    else:
        return ()
    focus = max(number for number, phase in enumerate(phases) if phase == "execution")
    kept = sorted(np.argsort(abs(np.arange(len(phases)) - focus + 0.6), stable=True)[:MOST_A_SIDE].tolist())
    return tuple(
        KeyPose(name, phases[at], points[at, : len(BODY)], float(times[at] - times[focus]), ANY_TIME) for at in kept
    )


def mirrored(key: KeyPose) -> KeyPose:
    return key._replace(points=stretches.mirrored(key.points[None])[0])


def _moments(recording: Recording) -> tuple[np.ndarray, np.ndarray, list[Phase]]:
    """Its focus, its ends, and where the limbs slow down."""
    from scipy.signal import argrelmin  # slow to import, and only recordings need it

    points, focus = recording.points, min(round(recording.focus * recording.fps), len(recording.points) - 1)
    pace = length(np.gradient(points[:, LIMB_JOINTS] - points[:, :1], axis=0)).sum(1)
    slow = [0, *argrelmin(pace, order=4)[0].tolist(), len(points) - 1]
    frames = np.array(sorted({focus, *(frame for frame in slow if abs(frame - focus) > 3)}))
    phases: list[Phase] = ["execution" if at == focus else "preparation" if at < focus else "recovery" for at in frames]
    return points[frames], frames / recording.fps, phases
