import math
from fractions import Fraction

import av
import numpy as np
import pytest

from taolu.vision.colour import HLG, PQ
from taolu.vision.decoding import open_video
from taolu.vision.picture import Orientation, Picture
from taolu.vision.region import Region

# Four coloured quarters, 96 wide and 64 high.
UPRIGHT = np.array([[(200, 40, 40), (40, 200, 40)], [(40, 40, 200), (220, 220, 220)]], np.uint8)
UPRIGHT = UPRIGHT.repeat(32, axis=0).repeat(48, axis=1)


def first_picture(path):
    with open_video(path) as video:
        return next(video.pictures)


def grey_picture(luma):
    frame = av.VideoFrame.from_ndarray(np.stack([luma, *2 * [np.full_like(luma, 128)]]), "yuvj444p")
    return Picture(frame, Orientation.of(frame, 1), 0)


def assert_upright(picture):
    assert picture.orientation.size == (96, 64)
    crop = 255 * picture.crop(Region(48, 32, 64), 64)
    assert crop[16::32, 16::32] == pytest.approx(UPRIGHT[::63, ::95], abs=6)


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("quarters", range(4))
def test_the_rotation_tag_is_obeyed(write_video, quarters, mirrored):
    stored = np.rot90(UPRIGHT[:, ::-1] if mirrored else UPRIGHT, -quarters)
    path = write_video([stored], prepare=lambda stream: stream.set_display_rotation(90 * quarters, hflip=mirrored))
    assert_upright(first_picture(path))


@pytest.mark.parametrize("quarters", [0, 1])
def test_wide_pixels_become_square(write_video, quarters):
    def tag(stream):
        stream.cctx.sample_aspect_ratio = Fraction(2)
        stream.set_display_rotation(90 * quarters)

    assert_upright(first_picture(write_video([np.rot90(UPRIGHT, -quarters)[:, ::2]], prepare=tag)))


@pytest.mark.parametrize(
    ("codec", "pix_fmt"),
    [("libx264", "yuv420p10le"), ("libx264", "yuv444p"), ("mjpeg", "yuvj422p"), ("png", "rgb24"), ("qtrle", "rgb24")],
)
def test_colours_survive_other_pixel_formats(write_video, codec, pix_fmt):
    assert_upright(first_picture(write_video([UPRIGHT], "clip.mov", codec=codec, pix_fmt=pix_fmt)))


@pytest.mark.parametrize("transfer", [HLG, PQ])
def test_hdr_is_not_washed_out(write_video, transfer):
    """The signal is made as an HDR camera makes it, by the curves and primaries of BT.2100."""
    colours = np.array([[[170, 50, 40], [60, 150, 70]], [[25, 25, 25], [150, 150, 150]]]) / 255
    light = colours**2.2 @ np.transpose([[0.6274, 0.3293, 0.0433], [0.0691, 0.9195, 0.0114], [0.0164, 0.088, 0.8956]])
    if transfer == HLG:
        light = 0.265 * light
        signal = np.where(light < 1 / 12, np.sqrt(3 * light), 0.1788 * np.log(abs(12 * light - 0.2847)) + 0.5599)
    else:
        root = (0.0203 * light) ** 0.1593
        signal = ((0.8359 + 18.8516 * root) / (1 + 18.6875 * root)) ** 78.8438

    def tag(stream):
        stream.cctx.color_trc = transfer

    image = (255 * signal).round().astype(np.uint8).repeat(32, axis=0).repeat(32, axis=1)
    picture = first_picture(write_video(4 * [image], codec="libx265", pix_fmt="yuv420p10le", prepare=tag))
    assert abs(signal - colours).max() > 0.15
    assert picture.crop(picture.whole, 64)[16::32, 16::32] == pytest.approx(colours, abs=0.04)


def test_high_definition_colours_use_their_own_matrix():
    frame = av.VideoFrame.from_ndarray(UPRIGHT, "rgb24").reformat(format="yuv420p", dst_colorspace="ITU709")
    assert_upright(Picture(frame, Orientation.of(frame, 1), 0))


@pytest.mark.parametrize("side", [50, 150, 300, 600])
@pytest.mark.parametrize("angle", [0, 0.7, math.pi])
def test_a_spot_in_the_crop_maps_back_to_its_place(side, angle):
    luma = np.zeros((300, 400), np.uint8)
    luma[140:156, 204:220] = 255
    region = Region(205, 151, side, angle)
    crop = grey_picture(luma).crop(region, 64)[..., 0]
    centre = (np.indices(crop.shape)[::-1] * crop).sum(axis=(1, 2)) / crop.sum()
    assert region.to_picture((centre + 0.5) / 64) == pytest.approx((212, 148), abs=0.25)


def test_fine_stripes_do_not_alias():
    luma = np.zeros((600, 600), np.uint8)
    luma[:, ::2] = 255
    assert grey_picture(luma).crop(Region(300, 300, 500), 64) == pytest.approx(0.5, abs=0.02)


def test_outside_the_picture_is_black():
    picture = grey_picture(np.full((64, 64), 255, np.uint8))
    straddling = picture.crop(Region(0, 32, 32), 16)
    assert (straddling[:, :7] == 0).all()
    assert straddling[:, 9:] == pytest.approx(1)
    assert not picture.crop(Region(-500, 900, 32), 16).any()
