"""Joints as markers, for OpenSim and other biomechanics tools: TRC and C3D, in millimetres with Y up.

Those tools take every number for a measurement, so a joint that was filled in is written as a gap.
"""

import warnings
from pathlib import Path

import numpy as np

from taolu.errors import InputError
from taolu.formats.provenance import stamp
from taolu.motion.motion import Motion
from taolu.motion.observation import Observation
from taolu.motion.recasting import points_of, steadied
from taolu.motion.skeleton import POINTS

_MOST_C3D_FRAMES = 65_534  # its header counts in 16 bits, and programs disagree on how to go further
_DAY = 86_400  # seconds. A later start is a date, from which no frames are counted.


def write_trc(content: Motion | Observation, path: Path) -> None:
    names, millimetres, fps = _markers(content)
    frames, rate, start = len(millimetres), f"{fps:.6f}", content.times[0]
    first = 1 + round(start * fps) if 0 < start < _DAY else 1
    sizes = {"DataRate": rate, "CameraRate": rate, "NumFrames": frames, "NumMarkers": len(names), "Units": "mm"}
    sizes |= {"OrigDataRate": rate, "OrigDataStartFrame": first, "OrigNumFrames": frames}
    header = [
        ["PathFileType", "4", "(X/Y/Z)", stamp(content)],
        list(sizes),
        list(map(str, sizes.values())),
        ["Frame#", "Time", *(cell for name in names for cell in (name, "", ""))],
        ["", "", *(f"{axis}{number}" for number in range(1, len(names) + 1) for axis in "XYZ")],
        [],
    ]
    row_format = "\t".join(["%d", "%.6f", *["%.2f"] * 3 * len(names)]) + "\n"
    counted = np.arange(frames)
    rows = np.column_stack([first + counted, start + counted / fps, millimetres.reshape(frames, -1)])
    with path.open("w", encoding="ascii", newline="\n") as file:
        file.writelines("\t".join(cells) + "\n" for cells in header)
        file.writelines((row_format % tuple(row.tolist())).replace("nan", "NaN") for row in rows)


def write_c3d(content: Motion | Observation, path: Path) -> bool:
    """Whether it keeps the clock, which a C3D can only by its first frame's number."""
    import c3d

    names, millimetres, fps = _markers(content)
    if len(millimetres) > _MOST_C3D_FRAMES:
        raise InputError(f"it has {len(millimetres):,} frames and a C3D holds {_MOST_C3D_FRAMES:,}; TRC has no limit")
    skipped = round(content.times[0] * fps)
    keeps_clock = 0 <= skipped <= _MOST_C3D_FRAMES - len(millimetres) and abs(skipped / fps - content.times[0]) < 0.001
    # After x, y and z come the residual and the cameras. A residual of -1 is a gap, and one of 0 a computed point.
    rows = np.pad(millimetres, [(0, 0), (0, 0), (0, 2)])
    rows[np.isnan(rows[..., 0]), 3] = -1
    writer = c3d.Writer(point_rate=fps, point_units="mm")
    writer.set_point_labels(names)
    writer.set_screen_axis("+X", "+Y")
    writer.set_start_frame(1 + skipped * keeps_clock)
    writer.get_create("TAOLU").add_str("SOURCE", "", source := stamp(content), len(source))
    writer.add_frames([(row, np.empty((0, 0))) for row in rows])
    with path.open("wb") as file, warnings.catch_warnings():
        warnings.filterwarnings("ignore", "No analog data")
        writer.write(file)
    return keeps_clock


def _markers(content: Motion | Observation) -> tuple[list[str], np.ndarray, float]:
    """The names of the points that are ever seen, their (frames, points, 3) millimetres, and the frame rate."""
    observation, fps = (points_of(content), content.fps) if isinstance(content, Motion) else steadied(content)
    seen = observation.seen & (observation.scores > 0)
    kept = np.flatnonzero(seen.any(0))
    if not len(kept):
        raise InputError("none of its joints was seen, so there are no markers to write")
    return [POINTS[point] for point in kept], np.where(seen[..., None], observation.points * 1000, np.nan)[:, kept], fps
