"""BlazePose's two model files, from the user's folder or from Google's wheel."""

import hashlib
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import platformdirs
from filelock import FileLock

from taolu.errors import TaoluError

DETECTOR = "pose_detection.tflite"
LANDMARKER = "pose_landmark_full.tflite"

_SHA256 = {
    DETECTOR: "9ba9dd3d42efaaba86b4ff0122b06f29c4122e756b329d89dca1e297fd8f866c",
    LANDMARKER: "e9a5c5cb17f736fafd4c2ec1da3b3d331d6edbe8a0d32395855aeb2cdfd64b9f",
}
_WHEEL = "mediapipe==0.10.21"
# The wheel is only unzipped, so naming one platform gives the same file on every system.
_WHEEL_OPTIONS = "--no-deps --only-binary=:all: --python-version 3.12 --implementation cp --platform win_amd64"
_FOLDER_VARIABLE = "TAOLU_POSE_MODELS"
_ADVICE = f"set {_FOLDER_VARIABLE} to a folder with {DETECTOR} and {LANDMARKER} from the {_WHEEL} wheel"


def read_model(name: str) -> bytes:
    """The checked content of DETECTOR or LANDMARKER. The first call on a machine downloads both."""
    if folder := os.environ.get(_FOLDER_VARIABLE):
        path = Path(folder) / name
        if not _is_intact(path):
            raise TaoluError(f"{path} is missing or is not the expected model; {_ADVICE}")
        return path.read_bytes()

    path = Path(platformdirs.user_cache_dir("taolu")) / "pose" / name
    try:
        if not _is_intact(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(path.parent / "download.lock"):
                if not _is_intact(path):  # another process may have fetched it while we waited
                    _fetch_into(path.parent)
        return path.read_bytes()
    except OSError as error:
        raise TaoluError(f"cannot keep the pose models in {path.parent} ({error.strerror}); {_ADVICE}") from error


def _is_intact(path: Path) -> bool:
    return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == _SHA256[path.name]


def _fetch_into(cache: Path) -> None:
    with tempfile.TemporaryDirectory(dir=cache) as scratch:
        with zipfile.ZipFile(_download_wheel(Path(scratch))) as wheel:
            for member in wheel.namelist():
                if (name := Path(member).name) in _SHA256:
                    Path(scratch, name).write_bytes(wheel.read(member))
        if not all(_is_intact(Path(scratch, name)) for name in _SHA256):
            raise TaoluError(f"the downloaded pose models fail their checksum; check pip's index, or {_ADVICE}")
        for name in _SHA256:
            Path(scratch, name).replace(cache / name)


def _download_wheel(folder: Path) -> Path:
    pip = [sys.executable, "-P", "-m", "pip"]  # -P: never a pip.py from the current folder
    arguments = ["download", "--no-input", "--retries=2", f"--dest={folder}", *_WHEEL_OPTIONS.split(), _WHEEL]
    if subprocess.run([*pip, *arguments], capture_output=True).returncode:
        raise TaoluError(f"pip could not download the pose models (51 MB, once); check the network, or {_ADVICE}")
    return next(folder.glob("*.whl"))
