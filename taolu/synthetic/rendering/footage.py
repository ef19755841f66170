"""From a scene to frames and an MP4 file."""

from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path

import av
import cv2
import numpy as np

from taolu.errors import TaoluError
from taolu.motion.vectors import length
from taolu.synthetic.rendering.backdrop import draw_room
from taolu.synthetic.rendering.figure import Figure
from taolu.synthetic.rendering.painter import Painter
from taolu.synthetic.rendering.scene import Scene

_FLESH = 0.3  # metres by which the surface may stand off the points
_SMEAR = 0.022  # metres of motion blur that one exposure may stand for
_MOST_EXPOSURES = 4


def frames(scene: Scene, chosen: slice = slice(None)) -> Iterator[np.ndarray]:
    """Each (height, width, 3) RGB frame. Frame `i` shows the true points of frame `i`, in the middle of its blur."""
    camera = scene.camera
    painters = [Painter(figure, scene.light, camera.size) for figure in scene.figures]
    rng, (width, height) = np.random.default_rng(0), camera.size
    grain = (scene.grain * rng.standard_normal((height + 64, width, 1), np.float32)).astype(np.int8).repeat(3, 2)
    moving = np.ptp(camera.turns, axis=0).any()
    for number, frame in enumerate(range(len(scene.truth))[chosen]):
        if moving or number == 0:
            room = draw_room(scene.room, camera, frame)
        picture = room.copy()
        for figure, painter in sorted(
            zip(scene.figures, painters, strict=True), key=lambda pair: pair[0].points[frame, 0, 2]
        ):
            _add_figure(picture, scene, figure, painter, frame)
        picture = cv2.GaussianBlur(picture, (3, 3), scene.softness)
        yield cv2.add(picture, grain[rng.integers(64) :][:height], dtype=cv2.CV_8U)


def _add_figure(picture: np.ndarray, scene: Scene, figure: Figure, painter: Painter, frame: int) -> None:
    """Draw only the window that holds the body and its shadow."""
    camera, points = scene.camera, figure.points[frame]
    held = np.r_[points, figure.staff[frame]]
    corners = (held[:, None] + _FLESH * np.r_[np.eye(3), -np.eye(3)]).reshape(-1, 3)
    pixels = camera.project(np.r_[corners, corners @ painter.onto_floor[:3, :3].T + painter.onto_floor[:3, 3]], frame)
    (left, top), (right, bottom) = np.clip([pixels.min(0), pixels.max(0)], 0, camera.size).astype(int).tolist()
    if left == right or top == bottom:
        return
    smear = length(points - figure.points[frame - 1 if frame else 1]).max() * scene.shutter
    count = int(np.clip(np.ceil(smear / _SMEAR), 1, _MOST_EXPOSURES))
    view, size = camera.matrix(frame, (left, top, right, bottom)), (right - left, bottom - top)
    moments = frame + scene.shutter * ((np.arange(count) + 0.5) / count - 0.5)
    layer, *later = (painter.draw(moment, view, camera.places[frame], size) for moment in moments)
    for taken, exposure in enumerate(later, 2):
        layer = np.asarray(cv2.addWeighted(layer, 1 - 1 / taken, exposure, 1 / taken, 0))
    window = picture[top:bottom, left:right]
    clear = cv2.cvtColor(cv2.bitwise_not(cv2.extractChannel(layer, 3)), cv2.COLOR_GRAY2RGB)
    window[:] = cv2.add(cv2.multiply(window, clear, scale=1 / 255), cv2.cvtColor(layer, cv2.COLOR_RGBA2RGB))


def write_video(scene: Scene, path: Path) -> None:
    """Write H.264 in an MP4 file."""
    options = {"crf": str(scene.compression), "preset": "superfast", "threads": "1"}
    try:
        with path.open("wb") as file, av.open(file, "w", format="mp4") as video:
            stream = video.add_stream("libx264", Fraction(scene.fps).limit_denominator(1001), options)
            stream.cctx.width, stream.cctx.height = scene.camera.size
            for picture in frames(scene):
                planes = np.asarray(cv2.cvtColor(picture, cv2.COLOR_RGB2YUV_I420), np.uint8)
                video.mux(stream.encode(av.VideoFrame.from_ndarray(planes, "yuv420p")))
            video.mux(stream.encode())
    except OSError as error:
        raise TaoluError(f"{path}: it cannot be written: {error.strerror}") from None
