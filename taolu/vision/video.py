"""From a video file to people's 2D points."""

from pathlib import Path

import numpy as np

from taolu.errors import InputError
from taolu.motion.observation import Observation
from taolu.vision import remarks
from taolu.vision.camera.steadying import steady
from taolu.vision.footage import Footage
from taolu.vision.options import VideoOptions
from taolu.vision.retracer import retrace
from taolu.vision.survey import Progress, survey
from taolu.vision.tracking.points import points_of
from taolu.vision.tracking.sheet import contact_sheet

_SURVEY_SHARE = 0.9, 0.5  # of the work, when the most prominent person is wanted and when others are


def detect_video(path: Path, options: VideoOptions | None = None, progress: Progress | None = None) -> Footage:
    """Find the people of a video, and the points of those asked for, with no smoothing.

    Args:
        progress: called on this thread with the share done, from 0 to 1.

    Raises:
        InputError: the file is not a whole video within the limits, or does not show the person.
        TaoluError: the pose models cannot be had.
    """
    options, report = options or VideoOptions(), progress or (lambda share: None)
    first_pass = _SURVEY_SHARE[options.person not in (None, 1)]
    found = survey(path, options, lambda share: report(first_pass * share))
    people, (width, _) = found.people, found.size
    numbers = range(1, len(people) + 1) if options.person == "all" else [options.person or 1]
    if numbers[-1] > len(people):
        shown = "only one person" if len(people) == 1 else f"{len(people)} people"
        raise InputError(f"it shows {shown}, so there is no person {options.person}")
    trails = [trail for number in numbers for trail in people[number - 1].trails]
    retrace(path, options, found, trails, lambda share: report(first_pass + (1 - first_pass) * share))

    times = found.times / options.slow_motion
    camera = steady(found.bearings, times, found.cut_rows, found.size)
    filming = (
        *options.notes(found.times[0], found.times[-1], found.ends_early),
        *remarks.how_it_was_filmed(found.times, found.cut_rows, found.damaged, camera),
    )
    observations = {}
    for number in numbers:
        points, scores = points_of(people[number - 1], times)
        observations[number] = Observation(
            points=_mapped(points, np.linalg.inv(camera.to_source)),
            times=times,
            scores=scores,
            image_size=found.size,
            cuts=tuple((times[found.cut_rows] - times[0]).tolist()),
            unsteady=remarks.spans(camera.unsteady, times - times[0]),
            notes=(*remarks.who_was_followed(number, people, width, options), *filming),
        )
    entries = [(person.portrait, found.times[person.first.row], found.times[person.last.row]) for person in people]
    sheet = contact_sheet(entries) if len(people) > 1 else None
    footage = Footage(observations, sheet, found.times, camera.to_source, found.frames, options.turn)
    report(1.0)
    return footage.unmirrored(width / 2) if options.mirrored else footage


def _mapped(points: np.ndarray, maps: np.ndarray) -> np.ndarray:
    mapped = points @ maps[:, :, :2].mT + maps[:, None, :, 2]
    return mapped[..., :2] / mapped[..., 2:]
