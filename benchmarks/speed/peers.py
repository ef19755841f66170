"""Other libraries at the same work. Each is imported when it is used, so that a missing one costs only its own row."""

import json
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from benchmarks.common import referee, shipped_compiler

_FPS, _CLIP, _STRIDE = 30, 48, 4  # MiniRocket's clips, in frames


def _points(path: str | Path) -> tuple[np.ndarray, list[str]]:
    table = pd.read_csv(path).filter(regex="_[xyz]$")
    return table.to_numpy().reshape(len(table), -1, 3), [name[:-2] for name in table.columns[::3]]


def repair(path: str) -> None:
    referee("baseline").repair(*_points(path), _FPS)


def _channels(points: np.ndarray) -> np.ndarray:
    return np.nan_to_num(points - points[:, :1]).reshape(len(points), -1).T


def minirocket(lessons: str) -> Any:
    from aeon.classification.convolution_based import MiniRocketClassifier
    from scipy.signal import resample

    files = sorted(Path(lessons).glob("*/*.csv"))
    clips = np.stack([resample(_channels(_points(file)[0]), _CLIP, axis=1) for file in files])
    return MiniRocketClassifier(random_state=0).fit(clips, np.array([file.parent.name for file in files]))


def slide(model: Any, path: str) -> None:
    windows = np.lib.stride_tricks.sliding_window_view(_channels(_points(path)[0]), _CLIP, axis=1)
    model.predict(windows[:, ::_STRIDE].swapaxes(0, 1).copy())


def links() -> Any:
    from benchmarks.link_data import split, taolu_facts

    return split(taolu_facts(shipped_compiler().graph))


def pykeen(data: Any) -> None:
    """Its best model on this graph, trained until it stops improving."""
    from benchmarks.link_peers import SEARCH, train_peer

    train_peer("DistMult", data, 0, **SEARCH["DistMult"][0])


def smplx(path: str, models: str) -> None:
    import smplx
    import torch

    model = smplx.create(f"{models}/SMPLX_NEUTRAL.npz", use_pca=False, batch_size=120)
    with np.load(path) as archive, torch.no_grad():
        for poses in torch.tensor(archive["poses"]).split(120):
            model(global_orient=poses[:, :3], body_pose=poses[:, 3:66])


def parsed(path: str | Path) -> Any:
    return json.loads(Path(path).read_bytes())


def openpose(folder: str) -> np.ndarray:
    return np.array([parsed(file)["people"][0]["pose_keypoints_2d"] for file in sorted(Path(folder).iterdir())])


def ntu(path: str) -> np.ndarray:
    return np.array([row for row in map(str.split, Path(path).read_text().splitlines()) if len(row) == 12], float)
