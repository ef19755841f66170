"""From an observation to a finished motion."""

from dataclasses import replace

import numpy as np

from taolu.errors import InputError, NobodyError
from taolu.generator import evidence as evidences
from taolu.generator import feet
from taolu.generator.inference import ContextAt, believe, has_body, usable_points
from taolu.generator.network import Generator
from taolu.generator.repeats import fill_from_repeats
from taolu.generator.shots import place_filmed
from taolu.language import marked
from taolu.motion.bones import hold_lengths, link_lengths
from taolu.motion.dropouts import without_dropouts
from taolu.motion.flips import undo_flips
from taolu.motion.floor import is_root_relative
from taolu.motion.kinematics import fit_skeleton
from taolu.motion.motion import Motion
from taolu.motion.observation import MIN_POINTS, Observation
from taolu.motion.proportions import standing_height
from taolu.motion.skeleton import JOINTS, REST_HEIGHT, both
from taolu.motion.spikes import without_spikes
from taolu.motion.timing import at_steady_rate, frames_at, pieces, resample, times_in_words

MIN_FRAMES = 3
_LENGTHS = ("positions", "offsets", "uncertainty", "floor")
# A report quotes these, for a person in the video who has no result.
_TOO_SHORT = marked("it is too short to show a movement: at least {count} frames are needed")
_TOO_FEW = marked(
    "it has too few points to tell a body: {count} frames need at least {number} each, "
    "among them both ends of a limb's bone or a shoulder and its hip"
)


def reconstruct_motion(
    network: Generator, observation: Observation, lenient: bool = False, context_at: ContextAt | None = None
) -> Motion:
    """Lift or repair an observation. If `lenient`, one that hardly moves like a body gets a note and is not refused."""
    observation = without_spikes(without_dropouts(observation))
    _require_body(observation)
    root_relative = is_root_relative(observation)
    observation, fps = at_steady_rate(undo_flips(observation))
    belief = believe(network, observation, fps, context_at)
    evidence = evidences.sift(*usable_points(observation), belief, observation.is_3d)
    if evidence.stray.sum() > evidence.seen.sum():
        doubt = marked("Its points do not move like a body; are their names and their order right?")
        if not lenient:
            raise InputError(doubt.lower())
        observation = replace(observation, notes=(*observation.notes, doubt))

    if observation.is_3d:
        jitter, drift = evidences.capture_noise(evidence)
        faith, least_error = evidences.faith_in_capture(np.hypot(jitter, drift)), max(drift, observation.least_error)
        points, spread = evidences.keep_capture(evidence, belief, faith, fps)
        points = fill_from_repeats(points, spread, evidence.seen, fps)
        projections = None
    else:
        faith = least_error = 0.0
        points, spread, projections = place_filmed(belief, observation, fps)
    if faith < 0.5 and not root_relative:  # about a fixed pelvis, planted feet do move
        shots = pieces(len(points), frames_at(observation.cuts, fps), MIN_FRAMES)
        points = np.concatenate(
            [feet.pin_feet(points[shot], belief.planted[shot], evidence.seen[shot], fps) for shot in shots]
        )
    lengths = link_lengths(points, evidence.seen, symmetric=not observation.is_3d)
    points = hold_lengths(points, feet.freedom(spread, belief.planted), lengths)
    positions, rotations, offsets = fit_skeleton(points, fps)

    if evidence.seen[:, both("shoulder", "hip", "ankle")].reshape(-1, 3, 2).any((0, 2)).all():
        own_height = standing_height(positions)
    else:
        own_height = REST_HEIGHT * (float(np.median(belief.zoom)) if observation.is_3d else 1)
    floor, transform = 0.0, None
    if observation.is_3d:
        floor = feet.find_floor(positions, belief.planted) if observation.floor is None else observation.floor
        transform = np.eye(3) if observation.transform is None else observation.transform
    motion = Motion(
        positions=positions,
        rotations=rotations,
        offsets=offsets,
        fps=fps,
        states=evidences.joint_states(evidence.seen),
        uncertainty=np.maximum(spread[:, : len(JOINTS)], least_error),
        contacts=feet.foot_contacts(belief.planted, fps),
        floor=floor,
        height=own_height,
        size_source="measured" if observation.is_3d and observation.size_is_measured else "assumed",
        from_camera=not observation.is_3d,
        notes=observation.notes + _repair_notes(evidence, observation.times),
        cuts=observation.cuts,
        unsteady=observation.unsteady,
        projections=projections,
        nature=observation.nature,
        root_relative=root_relative,
        transform=transform,
    )
    return motion if observation.is_3d else _resized(motion, REST_HEIGHT)


def _repair_notes(evidence: evidences.Evidence, times: np.ndarray) -> tuple[str, ...]:
    swapped = evidence.swapped.sum(1) > 0
    counts = {
        marked("Frames in which a left/right swap was found: {count}. They lie at {times} s."): swapped.sum(),
        marked("Joint positions that were out of place in the input, and so not used: {count}."): evidence.stray.sum(),
    }
    return tuple(
        note.format(count=count, times=times_in_words(times, swapped)) for note, count in counts.items() if count
    )


def with_height(motion: Motion, height: float) -> Motion:
    return replace(_resized(motion, height), size_source="given")


def _resized(motion: Motion, height: float) -> Motion:
    scaled = {name: getattr(motion, name) * height / motion.height for name in _LENGTHS}
    if motion.transform is not None:
        scaled["transform"] = motion.transform * height / motion.height
    if motion.projections is not None:
        scaled["projections"] = motion.projections * np.r_[np.full(3, motion.height / height), 1]
    return replace(motion, **scaled, height=height)


def unrepaired_motion(network: Generator, observation: Observation) -> Motion:
    """A 3D capture's joints where it put them, for judging only: its rotations are the repaired motion's.

    A joint is as uncertain as the distance by which a repair would have moved it.
    """
    repaired = reconstruct_motion(network, observation)
    given = resample(observation, repaired.times).points[:, : len(JOINTS)]
    positions = np.where(np.isnan(given), repaired.positions, given)
    return replace(
        repaired, positions=positions, uncertainty=np.hypot(repaired.uncertainty, positions - repaired.positions)
    )


def _require_body(observation: Observation) -> None:
    if len(observation.times) < MIN_FRAMES:
        raise InputError(_TOO_SHORT.format(count=MIN_FRAMES))
    points, scores = usable_points(observation)
    if (has_body(points, scores) & ((scores > 0).sum(1) >= MIN_POINTS)).sum() < MIN_FRAMES:
        raise NobodyError(_TOO_FEW.format(count=MIN_FRAMES, number=MIN_POINTS))
