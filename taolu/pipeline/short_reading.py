"""Read a short motion while its sender waits."""

import zipfile
from pathlib import Path

from taolu.errors import InputError
from taolu.formats.contents import Contents
from taolu.formats.reading import read_contents
from taolu.motion.motion import Motion
from taolu.motion.observation import Observation
from taolu.pipeline.defaults import CHECK_BYTES, CHECK_FRAMES
from taolu.pipeline.inputs import chosen
from taolu.vision.options import VideoOptions

LONGER = "a reconstruct job takes longer ones"


def read_short(path: Path, suffix: str, options: VideoOptions) -> Motion | Observation:
    """What would unfold into far more than a short motion is refused unread."""
    if suffix == ".bvh" and len(path.read_bytes().splitlines()) > 3 * CHECK_FRAMES:
        raise InputError(f"it has more than the limit of {CHECK_FRAMES:,} frames; {LONGER}")
    members = _members(path) if suffix in (".npz", ".xlsx", ".zip") else []
    if sum(member.file_size for member in members) > CHECK_BYTES:
        raise InputError(f"its data take more than the limit of {CHECK_BYTES // 10**6} MB; {LONGER}")
    content = one_person(read_contents(path, options.file, suffix=suffix), options)
    if len(content.times) > CHECK_FRAMES:
        raise InputError(f"it has {len(content.times):,} frames and the limit is {CHECK_FRAMES:,}; {LONGER}")
    return content


def one_person(contents: Contents, options: VideoOptions) -> Motion | Observation:
    content = chosen(contents, options)
    return content if isinstance(content, Motion) else content.first


def _members(path: Path) -> list[zipfile.ZipInfo]:
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.infolist()
    except Exception:  # the reader says what is wrong with it
        return []
