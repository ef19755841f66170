"""One line that says what a written file's points are worth, so that they never pass for a capture."""

import re
from dataclasses import replace
from pathlib import Path
from typing import cast

import numpy as np

from taolu.formats.files import read_head
from taolu.language import marked
from taolu.motion.motion import JointState, Motion, Nature
from taolu.motion.observation import Observation

CAMERA_ERROR = 0.06  # metres, for joints that may be guesses from one camera
_ERROR_NOTE = marked("taolu wrote this file, and gave its joints an error of {count} mm.")
_MADE_NOTE = marked("This file does not say which stretches were made, so they were judged too; its motion.npz does.")
_NATURE = re.compile(r"(?:taolu: |JOINT taolu_)(corrected|generated|completed)")
_WORTH = re.compile(r"taolu: [a-z]+ motion / size ([a-z]+) / error (\d{1,4}) mm")


def stamp(content: Motion | Observation, hides_filled: bool = False) -> str:
    """Such as "taolu: corrected motion / size assumed / error 60 mm". It holds nothing that divides a table's cells.

    `hides_filled` is for a format in which joints that were filled in look like the rest.
    """
    if isinstance(content, Motion):
        filled = content.states == JointState.FILLED
        errors, has_guesses = (
            content.uncertainty.max(-1)[~filled],
            content.from_camera or (hides_filled and filled.any()),
        )
        error = max(np.quantile(errors, 0.95) if errors.size else 0, CAMERA_ERROR if has_guesses else 0)
        size = content.size_source
    else:
        error, size = content.least_error, "measured" if content.size_is_measured else "assumed"
    return f"taolu: {content.nature} motion / size {size} / error {min(round(error * 1000), 9999)} mm"


def mark_joint(nature: Nature) -> str:
    """BVH has no comments, so motion that nobody performed gets one more joint, of this name."""
    return f"taolu_{nature}"


def as_stamped(observation: Observation, path: Path) -> Observation:
    """The observation of a file, trusted no further than the file's own marks allow."""
    if not observation.is_3d or not path.is_file():
        return observation
    head = read_head(path).decode("latin-1")
    if "taolu" not in head:
        return observation
    if marking := _NATURE.search(head):
        observation = replace(observation, nature=cast(Nature, marking[1]))
    if observation.nature == "completed" and (observation.seen & (observation.scores > 0)).any(1).all():
        observation = replace(observation, notes=(*observation.notes, _MADE_NOTE))
    if (found := _WORTH.search(head)) is None:
        return observation
    size, error = found[1], int(found[2]) / 1000
    notes = (_ERROR_NOTE.format(count=found[2]),) if error > observation.least_error else ()
    return replace(
        observation,
        size_is_measured=observation.size_is_measured and size != "assumed",
        least_error=max(observation.least_error, error),
        notes=observation.notes + notes,
    )
