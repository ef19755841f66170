"""What both families of systems see in a video."""

import subprocess
import sys
from dataclasses import replace
from importlib.util import find_spec

import av
import cv2
import numpy as np
import pytest
import torch

from taolu.errors import InputError, TaoluError
from taolu.motion.skeleton import INDEX
from taolu.recognizer.joints import JOINTS
from taolu.recognizer.systems import msorin, pointnet
from taolu.recognizer.systems.base import look_at
from taolu.recognizer.systems.inflated import FLOW_PIXELS, MOMENTS, STILLS, resnet, watch
from taolu.recognizer.systems.msorin.body import PARTS, hands_of
from taolu.recognizer.systems.msorin.held import held_things
from taolu.recognizer.systems.msorin.partners import partners
from taolu.recognizer.systems.msorin.tracks import as_boxes, overlap
from taolu.recognizer.takes import View, take_of
from taolu.synthetic.poser import KeyPose, perform
from taolu.synthetic.rendering.footage import frames, write_video
from taolu.synthetic.rendering.scene import stage
from taolu.vision.pose.models import LANDMARKER, read_model

FPS, SIDE = 12, 256
LOOKS = (*msorin.SYSTEMS["msorin"].looks, pointnet.joint_colours, pointnet.scene_features)
BODY = perform([KeyPose(), KeyPose(hold=2)], FPS)[:STILLS, :25]
for point, out in (("left_elbow", 0.28), ("left_wrist", 0.53)):  # the left arm sweeps upward
    angles = np.linspace(-0.9, 0.9, STILLS)
    BODY[:, INDEX[point]] = BODY[:, INDEX["left_shoulder"]] + out * np.c_[np.cos(angles), np.sin(angles), 0 * angles]
PIXELS = BODY[..., :2] * (80, -80) + (110, 210)
HAND = hands_of(PIXELS)[:, 0]
THINGS = {"staff": HAND[:, None] + [[-15, 12], [62, -50]], "pad": HAND[:, None] + [[2, -14], [30, 14]]}


def span_of(path, pixels=PIXELS, mirrored=False):
    return take_of(BODY, FPS, view=View(path, np.arange(STILLS) / FPS, pixels, mirrored)).whole


def drawn(path, thing=None, mirrored=False, pan=0):
    """A red hand that passes a pole in a mottled room."""
    room = cv2.resize(np.random.default_rng(0).integers(120, 160, (40, 40), np.uint8), (SIDE, SIDE))
    with av.open(path, "w") as video:
        stream = video.add_stream("libx264", FPS, {"crf": "5", "preset": "ultrafast"}, width=SIDE, height=SIDE)
        for frame in range(STILLS):
            picture = cv2.line(cv2.merge([room] * 3), (172, 10), (172, 240), (20, 20, 20), 2)
            if thing:
                draw = cv2.line if thing == "staff" else cv2.rectangle
                draw(
                    picture, *THINGS[thing][frame].astype(int).tolist(), (250, 240, 200), 2 if thing == "staff" else -1
                )
            cv2.circle(picture, PIXELS[frame, INDEX["left_wrist"]].astype(int).tolist(), 5, (255, 0, 0), -1)
            picture = np.roll(picture, pan * frame, 1)
            video.mux(stream.encode(av.VideoFrame.from_ndarray(cv2.flip(picture, 1) if mirrored else picture)))
        video.mux(stream.encode())
    pixels = PIXELS + pan * np.arange(STILLS)[:, None, None] * (1, 0)
    return span_of(path, pixels * (-1, 1) + (SIDE, 0) if mirrored else pixels, mirrored)


@pytest.fixture(scope="module")
def models(unavailable):
    try:
        resnet(), read_model(LANDMARKER)
    except TaoluError as error:
        unavailable(str(error))


@pytest.fixture(scope="module")
def renderer(unavailable):
    if not (find_spec("anny") and find_spec("moderngl")):
        unavailable("needs the render extra")


@pytest.mark.parametrize("thing", THINGS)
def test_a_thing_that_moves_with_a_hand_is_tracked(tmp_path, thing):
    watched = watch(drawn(tmp_path / "take.mp4", thing))
    true = as_boxes(watched.in_square(THINGS[thing][MOMENTS]))
    assert max(overlap(track, true).mean() for track in held_things(watched)) > 0.5


@pytest.mark.parametrize("pan", [0, 2])
def test_a_pole_behind_the_hand_is_not_held_even_if_the_camera_pans(tmp_path, pan):
    watched = watch(drawn(tmp_path / "take.mp4", pan=pan))
    assert held_things(watched) == []
    assert np.median(watched.flows[..., 0]) * watched.region.side / FLOW_PIXELS == pytest.approx(pan, abs=0.3)


def test_given_boxes_take_the_place_of_detected_ones(tmp_path):
    span, given = drawn(tmp_path / "take.mp4", "staff"), tmp_path / "take.boxes.csv"
    given.write_text("time,object,x,y,width,height\n0,pad,100,50,20,10\n0.5,pad,100,50,20,10\n")
    objects = msorin.boxes(span)["boxes"][:, PARTS:]
    assert objects.any(-1).tolist() == [[True, False, False]] * 3 + [[False] * 3] * 3
    assert objects[0, 0].numpy() == pytest.approx(watch(span).in_square(np.array([[100, 50], [120, 60]])).ravel())


def test_boxes_timed_in_frames_are_refused_by_file_and_line(tmp_path):
    (tmp_path / "take.boxes.csv").write_text("time,object,x,y,width,height\n12,pad,100,50,20,10\n")
    with pytest.raises(InputError, match=r"take\.boxes\.csv: line 2: .* the video ends at 1.1 s"):
        msorin.boxes(drawn(tmp_path / "take.mp4"))


def test_each_joint_takes_the_colour_of_its_pixel(tmp_path):
    colours = pointnet.joint_colours(drawn(tmp_path / "take.mp4"))["colours"].view(STILLS, len(JOINTS), 3)
    is_red = colours[..., 0] - colours[..., 1] > 0.7
    assert is_red.tolist() == [[joint == "left_wrist" for joint in JOINTS]] * STILLS


def test_a_mirrored_video_looks_as_the_plain_one_does(tmp_path, models):
    plain, mirrored = drawn(tmp_path / "plain.mp4", "staff"), drawn(tmp_path / "mirrored.mp4", "staff", mirrored=True)
    unsaid = span_of(mirrored.take.view.path, mirrored.take.view.pixels)
    for name, values in look_at([plain, mirrored, unsaid], LOOKS).items():
        undone, left = (values[1:] - values[0]).float().abs().flatten(1).mean(1)
        assert undone < (0.01 if name == "colours" else 0.6 * left), name


def test_with_nobody_found_the_whole_picture_is_read(tmp_path, models):
    span = span_of(drawn(tmp_path / "take.mp4").take.view.path, np.full_like(PIXELS, np.nan))
    sights = look_at([span, take_of(BODY, FPS).whole], LOOKS)
    assert all(values.isfinite().all() and not values[1].any() for values in sights.values())
    assert torch.equal(sights["boxes"][0].sum(1), torch.tensor([[0.0, 0, 1, 1]] * len(MOMENTS)))
    assert sights["box_rgb"][0, :, 0].any() and sights["scene_means"][0].any()


def test_a_partner_is_found_and_the_performer_is_not_one(tmp_path, models, renderer):
    scene = stage(BODY, FPS, 1, size=(320, 240), facing=0, others=[BODY - [0.9, 0, 0]])
    write_video(scene, tmp_path / "pair.mp4")
    performer, partner = (scene.camera.project(figure.points) for figure in scene.figures)
    watched = watch(span_of(tmp_path / "pair.mp4", performer))
    (track,) = partners(watched)
    assert overlap(track, as_boxes(watched.in_square(partner[MOMENTS]), 0.03)).min() > 0.5


def test_the_rendered_staff_lies_between_its_true_ends_and_changes_nothing_else(renderer):
    bare, armed = (stage(BODY[:2], FPS, 3, size=(320, 240), facing=0, staff=staff) for staff in (False, True))
    assert np.array_equal(bare.truth, armed.truth)
    unlit = [
        replace(each, figures=(replace(each.figures[0], coarse_faces=np.zeros((1, 3))),)) for each in (bare, armed)
    ]
    changed = np.argwhere(cv2.absdiff(*(next(frames(each)) for each in unlit)).max(2) > 10)[:, ::-1]
    ends = armed.camera.project(armed.figures[0].staff)[0].clip(0, armed.camera.size)
    assert overlap(as_boxes(changed, 3), as_boxes(ends, 4)) > 0.7


def test_importing_the_systems_loads_no_picture_library():
    code = f"import sys, {msorin.__name__}, {pointnet.__name__}; print({{'timm', 'torchvision'}} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"
