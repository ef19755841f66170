"""Everything that one seed decides about a video: people, room, light and camera."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial.transform import Rotation

from taolu.errors import InputError
from taolu.motion.skeleton import both
from taolu.synthetic.bodies import BODY
from taolu.synthetic.rendering.backdrop import Panel, random_room
from taolu.synthetic.rendering.figure import Figure, random_figure
from taolu.synthetic.rendering.lens import Camera, random_camera
from taolu.synthetic.rendering.looks import OUTFITS
from taolu.synthetic.rendering.painter import Light, random_light
from taolu.synthetic.rendering.staff import with_staff


@dataclass(frozen=True, eq=False)
class Scene:
    """What is filmed, and how.

    Attributes:
        figures: the performer, then the others, then their mirror images. Each has its true points.
        outfit: the performer's, a key of OUTFITS.
        shutter: the share of a frame's time for which the shutter is open.
        softness: the lens's blur, in pixels.
        grain: the sensor's noise, of 255.
        compression: H.264's constant rate factor.
    """

    figures: tuple[Figure, ...]
    outfit: str
    fps: float
    camera: Camera
    room: tuple[Panel, Panel]
    light: Light
    shutter: float
    softness: float
    grain: float
    compression: int

    @property
    def truth(self) -> np.ndarray:
        """(frames, 25, 3) the performer's points in the room."""
        return self.figures[0].points


def stage(
    points: np.ndarray,
    fps: float,
    seed: int,
    *,
    size: tuple[int, int] | None = None,
    outfit: str | None = None,
    facing: float | None = None,
    others: Sequence[np.ndarray] = (),
    mirror: bool = False,
    moving_camera: bool = False,
    staff: bool = False,
) -> Scene:
    """Set a motion in a random room, before a camera that looks along -Z. What is not given comes from the seed.

    Args:
        points: (frames, 25 or 27, 3) metres with Y up.
        size: the picture's even width and height.
        facing: degrees by which the hips are turned from the camera on the whole; at 90 it sees the right side.
        others: more people's points over the same frames, placed relative to `points`.
        mirror: whether the wall behind reflects everybody.
        staff: whether the performer holds one. It changes nothing else, not even the framing.
    """
    people = [np.asarray(person, float) for person in (points, *others)]
    _check(people, fps, size, outfit)
    rng = np.random.default_rng(seed)
    drawn = rng.uniform(-180, 180) if rng.random() < 0.6 else rng.normal(0, 45)
    hips = np.subtract(*people[0][:, both("hip")].sum(0))
    heading = np.radians(drawn if facing is None else facing) + np.arctan2(hips[2], hips[0])
    turn, centre = Rotation.from_euler("y", heading).as_matrix(), people[0][:, 0].mean(0) * [1, 0, 1]
    outfits = [str(name) for name in rng.choice(list(OUTFITS), len(people), p=[0.22, 0.36, 0.27, 0.15])]
    outfits[0] = outfit or outfits[0]
    figures = [
        random_figure(rng, (person[:, : len(BODY)] - centre) @ turn.T, fps, OUTFITS[name])
        for person, name in zip(people, outfits, strict=True)
    ]
    floor = figures[0].floor
    figures = [replace(figure, floor=floor) for figure in figures]
    if staff:
        figures[0] = with_staff(figures[0], rng.spawn(1)[0])
    wall = min(figure.points[..., 2].min() for figure in figures) - rng.uniform(0.8, 4)
    shape = (640, 480) if rng.random() < 0.6 else (432, 640)
    if mirror:
        figures += [figure.reflected(wall) for figure in figures]
    everybody = np.hstack([figure.points for figure in figures])
    # From straight ahead, people would hide their own images.
    aside = rng.choice([-1, 1]) * rng.uniform(0.3, 0.5) if mirror else 0
    camera = random_camera(rng, everybody, floor, size or shape, fps, moving_camera, aside)
    room = random_room(rng, floor, 2 * wall - 2 if mirror else wall)
    shutter = min(fps / np.exp(rng.uniform(np.log(40), np.log(400))), 1)
    softness, grain, compression = rng.uniform(0.45, 0.9), rng.uniform(0.5, 4), int(rng.integers(18, 31))
    return Scene(
        tuple(figures), outfits[0], fps, camera, room, random_light(rng), shutter, softness, grain, compression
    )


def _check(people: list[np.ndarray], fps: float, size: tuple[int, int] | None, outfit: str | None) -> None:
    for person in people:
        if person.shape[1:] not in ((25, 3), (27, 3)) or len(person) < 2 or len(person) != len(people[0]):
            raise InputError(f"each person needs the same two or more frames of 25 or 27 points, not {person.shape}")
        if not np.isfinite(person[:, : len(BODY)]).all():
            raise InputError("a motion with gaps cannot be rendered; reconstruct it first")
    if not 1 <= fps <= 1000:
        raise InputError(f"the frame rate must be from 1 to 1,000, not {fps}")
    if size and not all(16 <= side <= 4096 and side % 2 == 0 for side in size):
        raise InputError(f"the width and height must be even, from 16 to 4,096, not {size}")
    if outfit and outfit not in OUTFITS:
        raise InputError(f"there is no outfit {outfit!r}; choose from {', '.join(OUTFITS)}")
