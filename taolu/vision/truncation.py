"""Whether a video file ends before its container says that it should.

FFmpeg plays such a file as far as it goes, and says nothing. Durations cannot tell either: edit lists,
longer audio and variable frame rates all make a whole file's frames end early. Byte counts can.
"""

import os
from typing import BinaryIO

_MP4_FIRST_BOXES = (b"ftyp", b"moov", b"mdat", b"wide", b"free")
_MP4_MEDIA_BOXES = (b"moov", b"moof", b"mdat")
_MATROSKA_HEADER = b"\x1a\x45\xdf\xa3"
_MATROSKA_SEGMENT = b"\x18\x53\x80\x67"
_AVI_UNKNOWN_LENGTH = 0xFFFFFFFF
_TRANSPORT_SYNC = b"\x47" * 3
_TRANSPORT_PACKETS = ((188, 0), (192, 4))  # length, and place of the sync byte


def is_truncated(file: BinaryIO) -> bool:
    size = file.seek(0, os.SEEK_END)
    head = _read(file, 0, 512)
    if head[4:8] in _MP4_FIRST_BOXES:
        return _mp4_overruns(file, size)
    if head.startswith(_MATROSKA_HEADER):
        return _matroska_overruns(file, size)
    if head.startswith(b"RIFF") and head[8:12] == b"AVI ":
        return _avi_overruns(file, size)
    return any(head[sync::length] == _TRANSPORT_SYNC and size % length for length, sync in _TRANSPORT_PACKETS)


def _read(file: BinaryIO, offset: int, count: int) -> bytes:
    file.seek(offset)
    return file.read(count)


def _mp4_overruns(file: BinaryIO, size: int) -> bool:
    offset = 0
    while offset < size:
        box = _read(file, offset, 16)
        length = int.from_bytes(box[:4])
        if length == 1:
            length = int.from_bytes(box[8:])
        if length < 8:  # 0 means "to the end of the file"
            return False
        offset += length
        if offset > size:  # phones append data of their own that is no box
            return box[4:8] in _MP4_MEDIA_BOXES
    return False


def _matroska_overruns(file: BinaryIO, size: int) -> bool:
    offset = 0
    while offset + 5 <= size:
        element = _read(file, offset, 12)
        if element[:4] not in (_MATROSKA_HEADER, _MATROSKA_SEGMENT):
            return False
        digits = 9 - element[4].bit_length()
        unknown = 2 ** (7 * digits) - 1  # what a live recording states
        length = int.from_bytes(element[4 : 4 + digits]) & unknown
        if length == unknown:
            return False
        offset += 4 + digits + length
    return offset > size


def _avi_overruns(file: BinaryIO, size: int) -> bool:
    offset = 0
    while (chunk := _read(file, offset, 8)).startswith(b"RIFF"):
        length = int.from_bytes(chunk[4:], "little")
        if length == _AVI_UNKNOWN_LENGTH:
            return False
        offset += 8 + length
    return offset > size
