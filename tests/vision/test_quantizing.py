import av
import numpy as np

from taolu.vision.picture import Orientation, Picture
from taolu.vision.pose import landmarker
from taolu.vision.pose.network import packed
from taolu.vision.region import Region


def test_eight_bit_arithmetic_moves_the_points_by_under_a_pixel_of_the_crop(shared, monkeypatch):
    with av.open(shared / "data/video/real/karate_form.mp4") as container:
        frame = next(container.decode(video=0))
    picture, region = Picture(frame, Orientation.of(frame, 1), 0), Region(530, 1050, 1280)
    quick = landmarker.Landmarker().find(picture, region)
    monkeypatch.setattr(landmarker, "_quantized_model", lambda: packed(landmarker.landmark_model()))
    exact = landmarker.Landmarker().find(picture, region)
    assert 0 < np.nanmedian(np.linalg.norm(quick.points - exact.points, axis=1)) < region.side / 256
