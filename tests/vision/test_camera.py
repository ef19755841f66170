"""Cuts and camera movement, on made pictures."""

import av
import cv2
import numpy as np
import pytest

from taolu.vision.camera.background import Background
from taolu.vision.camera.steadying import steady
from taolu.vision.picture import Orientation, Picture
from taolu.vision.tracking.cuts import with_cuts
from taolu.vision.tracking.windows import Row

SIZE = (480, 360)
LENS = np.array([[450, 0, 240], [0, 450, 180], [0, 0, 1]])
RNG = np.random.default_rng(0)
ROOM, OTHER_ROOM = (cv2.resize(RNG.integers(30, 200, (40, 70), np.uint8), (1400, 800)) for _ in range(2))


def seen(room=ROOM, pan=0.0, zoom=1.0, slide=0.0):
    """What the camera shows, and the map to it from the first view."""
    view = LENS @ np.diag([zoom, zoom, 1]) @ cv2.Rodrigues(np.array([0, pan, 0.0]))[0] @ np.linalg.inv(LENS)
    return cv2.warpPerspective(room, view @ [[1, 0, -460 - slide], [0, 1, -220], [0, 0, 1]], SIZE), view


def pictures(images, rate):
    for index, luma in enumerate(images):
        noisy = (luma + RNG.normal(0, 2, luma.shape)).clip(0, 255).astype(np.uint8)
        frame = av.VideoFrame.from_ndarray(np.stack([noisy, *2 * [np.full_like(noisy, 128)]]), "yuvj444p")
        yield Picture(frame, Orientation.of(frame, 1), index / rate)


def steadied(images):
    background = Background()
    for index, picture in enumerate(pictures(images, 10)):
        background.add(Row(index, picture.time, picture, index == len(images) - 1), [], starts_shot=index == 0)
    return steady(background.bearings, np.arange(len(images)) / 10, [], SIZE)


def cuts(images):
    return [index for index, (_, starts) in enumerate(with_cuts(pictures(images, 30))) if starts and index]


def crossed(index):
    image = seen()[0]
    image[:, 10 * index : 10 * index + 150] = OTHER_ROOM[:360, :150]
    return image


@pytest.mark.parametrize(
    "image",
    [
        lambda index: seen()[0],
        lambda index: np.full(SIZE[::-1], 128),
        lambda index: seen()[0] * (1 if index < 12 else 0.7),
        lambda index: seen()[0] * (not 10 <= index < 14),
        crossed,
    ],
    ids=["plain", "blank wall", "light changes", "lens covered", "something crosses"],
)
def test_a_still_camera_is_left_exactly_alone(image):
    camera = steadied([image(index) for index in range(30)])
    assert (camera.to_source == np.eye(3)).all()
    assert not (camera.turned | camera.unsteady).any()


def test_a_pan_and_a_zoom_are_undone():
    images, views = zip(*(seen(pan=share / 2, zoom=1 + share / 3) for share in np.linspace(0, 1, 40) ** 2), strict=True)
    camera = steadied(images)
    spot = np.linalg.inv(camera.to_source) @ views @ [150, 200, 1]
    assert not camera.unsteady.any()
    assert np.median(abs(spot[:, :2] / spot[:, 2:] - spot[20, :2] / spot[20, 2])) < 0.5


def test_only_the_span_in_which_the_camera_is_carried_is_unsteady():
    slides = np.r_[np.zeros(30), np.linspace(0, 60, 20), np.full(30, 60)]
    images = [np.vstack([seen(slide=slide)[0][:220], seen(slide=2.5 * slide)[0][220:]]) for slide in slides]
    camera = steadied(images)
    assert camera.unsteady[34:48].all()
    assert not camera.unsteady[np.r_[:28, 56:80]].any()
    assert (camera.to_source == np.eye(3)).all()


def test_passing_along_a_flat_wall_is_not_taken_for_a_pan():
    assert steadied([seen(slide=slide)[0] for slide in np.linspace(0, 400, 50)]).unsteady.mean() > 0.7


def test_a_cut_is_found_at_its_frame():
    assert cuts([seen(ROOM if index < 9 else OTHER_ROOM, pan=index / 300)[0] for index in range(20)]) == [9]


@pytest.mark.parametrize(
    "image",
    [
        lambda index: seen(pan=max(index - 8, 0) / 30)[0],
        lambda index: seen(pan=index // 3 / 30)[0],
        lambda index: seen()[0] + 255.0 * (index == 9),
        lambda index: seen()[0] * (1 if index < 9 else 0.6),
    ],
    ids=["sudden pan", "repeated frames", "flash", "light changes"],
)
def test_these_are_no_cuts(image):
    assert cuts([image(index) for index in range(20)]) == []
