"""A zip that holds one recording: a folder of frames, an AMC with its ASF, or any one file."""

import io
import re
import shutil
import zipfile
from dataclasses import replace
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from taolu.errors import InputError
from taolu.formats.contents import Contents
from taolu.formats.files import quote, read_bytes, require_within_byte_limit
from taolu.formats.options import ReadOptions
from taolu.formats.reading import SUFFIXES, read_unadjusted

MAX_MEMBERS = 120_000  # an hour of frames at 30 a second
_MEMBER_MARK = b"PK\1\2"
_BOUNDED = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # zipfile unfolds the other methods with no limit on memory
_COMPANIONS = (".asf", ".bin")
# On Windows D:take.csv would lie on another drive, and aux.csv is a device.
_UNSAFE = re.compile(r'[\x00-\x1f<>:"|?*]|(?<![^/\\])(?=(con|prn|aux|nul|com\d|lpt\d) *\.)', re.IGNORECASE)
_NOTES = ("readme", "license", "licence")

_Members = dict[PurePosixPath, zipfile.ZipInfo]


def read(path: Path, options: ReadOptions) -> Contents:
    with TemporaryDirectory(prefix="taolu-") as name:
        folder = Path(name)
        recording = _unpack(read_bytes(path), folder)
        skeletons = [file for file in folder.iterdir() if file.suffix.lower() == ".asf"]
        if len(skeletons) == 1 and options.skeleton is None:
            options = replace(options, skeleton=skeletons[0])
        return read_unadjusted(recording, options)


def _unpack(content: bytes, folder: Path) -> Path:
    """The recording's place. Of a member's name only the last part is used, so nothing lands outside the folder."""
    if content.count(_MEMBER_MARK) > MAX_MEMBERS:  # counted before zipfile makes an object of each
        raise InputError(f"it holds more than the limit of {MAX_MEMBERS:,} files; split it")
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            require_within_byte_limit(sum(member.file_size for member in archive.infolist()))
            members = _usable(archive)
            recording = _recording_among(members)
            for place, member in members.items():
                with archive.open(member) as packed, (folder / place.name).open("xb") as file:
                    shutil.copyfileobj(packed, file)
            return folder / recording
    except InputError:
        raise
    except FileExistsError:
        raise InputError("it holds two files of one name; zip one recording") from None
    except Exception:  # zipfile and its decompressor raise a dozen unrelated kinds
        raise InputError("it is not a zip, or it is damaged, cut short or locked with a password") from None


def _usable(archive: zipfile.ZipFile) -> _Members:
    members = {}
    for member in archive.infolist():
        place = PurePosixPath(_UNSAFE.sub("_", member.filename).replace("\\", "/"))
        if member.is_dir() or place.name.lower().startswith((".", *_NOTES)) or place.suffix.lower() == ".zip":
            continue
        if place.suffix.lower() in (*SUFFIXES, *_COMPANIONS):
            if member.compress_type not in _BOUNDED:
                raise InputError("it is packed by an unusual method; zip it again with Deflate")
            members[place] = member
    return members


def _recording_among(members: _Members) -> str:
    """The name of its one file, or nothing for a folder of frames."""
    files = [place for place in members if place.suffix.lower() not in _COMPANIONS]
    if not files:
        raise InputError("it holds no file of points or motion; give a video as it is, not zipped")
    if len(files) == 1:
        return files[0].name
    frames = [place for place in files if place.suffix.lower() == ".json"]
    if len(frames) < 2:
        raise InputError(f"it holds both {quote(files[0].name)} and {quote(files[1].name)}; zip one recording")
    if len({place.parent for place in frames}) > 1:
        raise InputError("it holds several folders of frames; zip one of them")
    return ""
