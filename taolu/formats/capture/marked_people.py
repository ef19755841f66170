"""From labelled markers to people: what C3D and TRC share."""

from collections import Counter
from dataclasses import replace

import numpy as np

from taolu.errors import InputError
from taolu.formats.capture.bodies import Body, contents_of
from taolu.formats.capture.centres import MEASURED, MODELLED, ROUGH, joint_centres
from taolu.formats.capture.landmarks import Subject, Take, find_subjects
from taolu.formats.contents import Contents, Facts
from taolu.formats.files import quote, require_within_byte_limit
from taolu.formats.mapping import how_to_map, missing_limbs
from taolu.formats.options import METRES_PER_UNIT, UP_AXES, ReadOptions
from taolu.formats.world import find_space
from taolu.language import marked
from taolu.motion.skeleton import INDEX, LIMB_JOINTS, POINTS

_LIMBS = tuple(POINTS[joint] for joint in LIMB_JOINTS)
_FEWEST_JOINTS = 4


def people_of(
    facts: Facts,
    take: Take,
    times: np.ndarray,
    options: ReadOptions,
    *,
    unit: str,
    up: str = "",
    notes: tuple[str, ...] = (),
) -> Contents:
    """`facts.ignored` holds the labels, and `unit` and `up` are the file's own words for them."""
    labels = list(facts.ignored)
    subjects = find_subjects(labels, options.mapping)
    require_within_byte_limit(len(subjects) * len(times) * len(POINTS) * 3 * 8)
    counts = Counter(labels)
    found = [(subject, _body(subject, take, len(times), counts, bool(options.flipped))) for subject in subjects]
    usable = [(subject, body) for subject, body in found if sum(map(body.names.__contains__, _LIMBS)) >= _FEWEST_JOINTS]
    if not usable:
        subject, body = found[0]
        cause = "too few of its markers are seen" if len(subject.places) >= len(_LIMBS) else "its labels are not known"
        raise InputError(f"no body can be made out, as {cause}; {how_to_map(missing_limbs(body.names), labels)}")
    usable.sort(key=lambda each: -np.isfinite(each[1].points[..., 0]).sum())
    bodies = [body for _, body in usable]
    if len(bodies) > 1:
        note = marked("This is the subject {name}, of {count} in the file.")
        names = [quote(subject.prefix.rstrip(":_ ")) for subject, _ in usable]
        bodies = [
            replace(body, notes=(note.format(name=name, count=len(names)), *body.notes))
            for name, body in zip(names, bodies, strict=True)
        ]
    stated_up = next((axis for axis in UP_AXES if up.upper() in (axis, axis.lstrip("+"))), None)
    space = find_space(bodies[0].points, options, metres=METRES_PER_UNIT.get(unit.strip().lower()), up=stated_up)
    if np.linalg.det(space.turn) < 0 and not options.flipped:  # a mirrored body needs its centres found again
        bodies = [
            replace(body, points=_body(subject, take, len(times), counts, is_flipped=True).points)
            for (subject, _), body in zip(usable, bodies, strict=True)
        ]
    return contents_of(facts, bodies, times, space, notes)


def _body(subject: Subject, take: Take, frames: int, label_counts: Counter[str], is_flipped: bool) -> Body:
    may_be_on_skin = subject.has_mapped_joints  # a mapping cannot say whether its points are true centres
    given_error = 0 if subject.has_our_names else ROUGH if subject.are_keypoints or may_be_on_skin else MODELLED
    sign = -1 if is_flipped else 1  # centres are found by cross products, which need a body that is not mirrored
    centres = joint_centres({name: sign * at for name, at in subject.positions(take).items()}, given_error)
    points = np.full((frames, len(POINTS), 3), np.nan)
    for point, place in centres.items():
        points[:, INDEX[point]] = sign * place.at
    names = {point: subject.names(place.sources) for point, place in centres.items()}
    limbs = [centres[point] for point in _LIMBS if point in centres]
    error = max((place.error for place in limbs), default=0)
    notes = []
    if subject.are_keypoints and error:
        note = marked("The file's points were taken as joints found in video, each uncertain by {error:.1f} cm.")
        notes.append(note.format(error=error * 100))
    elif error > MEASURED:
        note = marked("Some joint centres are approximated from markers on the skin, and uncertain by {error:.1f} cm.")
        notes.append(note.format(error=error * 100))
    elif error:
        note = marked("Joint centres come from the markers, and are uncertain by {error:.1f} cm.")
        notes.append(note.format(error=error * 100))
    if not subject.has_our_names and (missing := missing_limbs(centres)):
        note = marked("The markers give no {joints}; if the file has them under other names, use --mapping.")
        notes.append(note.format(joints=", ".join(missing)))
    if twice := [name for used in names.values() for name in used if label_counts[name] > 1]:
        note = marked("Some labels, such as {name}, stand twice in the file; the first of each was used.")
        notes.append(note.format(name=quote(twice[0])))
    return Body(points, names, error, tuple(notes))
