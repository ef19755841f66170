"""Read the training split of one of the referee's recognition packs, through the product's own way in."""

import re
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from taolu.formats.keypoint_csv import write_keypoints
from taolu.motion.observation import Observation
from taolu.motion.skeleton import INDEX, POINTS
from taolu.pipeline.takes import read_take
from taolu.recognizer.lessons import Example
from taolu.vision.options import VideoOptions

_MISSING = -32768


def _training_clips(pack: dict[str, np.ndarray]) -> Iterator[tuple[int, Observation]]:
    columns = [INDEX[name] for name in pack["joint_names"]]
    for clip in np.flatnonzero((pack["split"] == "train") & (np.diff(pack["offsets"]) > 1)).tolist():
        raw = pack["positions"][pack["offsets"][clip] : pack["offsets"][clip + 1]]
        points = np.full((len(raw), len(POINTS), raw.shape[-1]), np.nan)
        points[:, columns] = np.where(raw == _MISSING, np.nan, raw / (1000 if raw.shape[-1] == 3 else 1))
        yield clip, Observation(points, np.arange(len(raw)) / pack["fps"][clip], np.ones(points.shape[:2]))


def observations(pack_file: Path) -> Iterator[tuple[Observation, str]]:
    """As they are in the pack, with their labels."""
    pack = dict(np.load(pack_file))
    return ((observation, str(pack["label"][clip])) for clip, observation in _training_clips(pack))


def training_split(pack_file: Path, folder: Path | None = None) -> list[Example]:
    """With a `folder`, the pack's videos are unpacked into it. Clips cut from one film count as one performer's."""
    pack, examples = dict(np.load(pack_file)), []
    with tempfile.TemporaryDirectory() as scratch:
        for clip, observation in _training_clips(pack):
            file, name = (folder or Path(scratch)) / f"{clip}.csv", str(pack["clip_name"][clip])
            write_keypoints(observation, file)
            if folder:
                with zipfile.ZipFile(pack_file.with_suffix(".zip")) as videos:
                    (file := file.with_suffix(".mp4")).write_bytes(videos.read(name))
            label = str(pack["label"][clip])
            performer = str(pack["performer"][clip]) or re.sub(f"_{label}_.*", "", name)
            examples.append(Example(read_take(file, VideoOptions(), False).take.whole, label, performer))
    return examples
