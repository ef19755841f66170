"""Read the training split of one of the referee's recognition packs, through the product's own way in."""

import re
import tempfile
import zipfile
from pathlib import Path

import numpy as np

from taolu.formats.keypoint_csv import write_keypoints
from taolu.motion.observation import Observation
from taolu.motion.skeleton import INDEX, POINTS
from taolu.pipeline.takes import read_take
from taolu.recognizer.lessons import Example
from taolu.vision.options import VideoOptions

_MISSING = -32768


def training_split(pack_file: Path, folder: Path | None = None) -> list[Example]:
    """With a `folder`, the pack's videos are unpacked into it. Clips cut from one film count as one performer's."""
    pack, examples = dict(np.load(pack_file)), []
    columns = [INDEX[name] for name in pack["joint_names"]]
    with tempfile.TemporaryDirectory() as scratch:
        for clip in np.flatnonzero((pack["split"] == "train") & (np.diff(pack["offsets"]) > 1)):
            raw = pack["positions"][pack["offsets"][clip] : pack["offsets"][clip + 1]]
            points = np.full((len(raw), len(POINTS), raw.shape[-1]), np.nan)
            points[:, columns] = np.where(raw == _MISSING, np.nan, raw / (1000 if raw.shape[-1] == 3 else 1))
            file, name = (folder or Path(scratch)) / f"{clip}.csv", str(pack["clip_name"][clip])
            write_keypoints(
                Observation(points, np.arange(len(raw)) / pack["fps"][clip], np.ones(points.shape[:2])), file
            )
            if folder:
                with zipfile.ZipFile(pack_file.with_suffix(".zip")) as videos:
                    (file := file.with_suffix(".mp4")).write_bytes(videos.read(name))
            label = str(pack["label"][clip])
            performer = str(pack["performer"][clip]) or re.sub(f"_{label}_.*", "", name)
            examples.append(Example(read_take(file, None, VideoOptions(), False).take.whole, label, performer))
    return examples
