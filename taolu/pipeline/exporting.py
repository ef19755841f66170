"""The table of formats that taolu writes. Writers are imported when they are used."""

import os
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Literal, NamedTuple

from taolu.errors import InputError, TaoluError
from taolu.formats.files import quote
from taolu.formats.provenance import stamp
from taolu.formats.smpl_model import find_model, models_folder
from taolu.language import marked
from taolu.motion.motion import JointState, Motion
from taolu.motion.observation import Observation

Notes = tuple[str, ...]


def _bvh(motion: Motion, path: Path, _: Path | None) -> None:
    from taolu.formats.bvh_writer import write_bvh

    write_bvh(motion, path)


def _mixamo(motion: Motion, path: Path, _: Path | None) -> None:
    from taolu.formats.bvh_writer import write_bvh

    write_bvh(motion, path, mixamo=True)


def _glb(motion: Motion, path: Path, _: Path | None) -> None:
    from taolu.formats.glb_writer import write_glb

    write_glb(motion, path)


def _trc(content: Motion | Observation, path: Path, _: Path | None) -> None:
    from taolu.formats.marker_writers import write_trc

    write_trc(content, path)


def _c3d(content: Motion | Observation, path: Path, _: Path | None) -> Notes:
    from taolu.formats.marker_writers import write_c3d

    return () if write_c3d(content, path) else _moved_start(content)


def _moved_start(content: Motion | Observation) -> Notes:
    note = marked("The first frame is at {start:.3f} s on the input's clock, and at 0 in this file.")
    return (note.format(start=content.times[0]),) if abs(content.times[0]) >= 0.001 else ()


def _csv(content: Motion | Observation, path: Path, _: Path | None) -> None:
    from taolu.formats.keypoint_csv import write_keypoints
    from taolu.motion.recasting import points_of

    points = points_of(content) if isinstance(content, Motion) else content
    write_keypoints(points, path, stamp(content) if points.is_3d else "")


def _npz(content: Motion | Observation, path: Path, _: Path | None) -> None:
    from taolu.formats.motion_file import save_motion, save_positions

    if isinstance(content, Motion):
        save_motion(content, path)
    else:
        save_positions(content, path)


def _smplx(motion: Motion, path: Path, models: Path | None) -> Notes:
    from taolu.formats.smpl_writer import write_smplx

    return write_smplx(motion, path, models)


def _smplx_mesh(motion: Motion, path: Path, models: Path | None) -> Notes:
    from taolu.formats.smpl_writer import write_smplx_mesh

    return write_smplx_mesh(motion, path, models)


def _mp4(motion: Motion, path: Path, _: Path | None) -> None:
    from taolu.report.preview import write_mp4

    write_mp4(motion, path)


def _gif(motion: Motion, path: Path, _: Path | None) -> None:
    from taolu.report.preview import write_gif

    write_gif(motion, path)


class Format(NamedTuple):
    """`file` is its name among a job's results. It `holds` points in 2D or 3D, 3D markers, a rig or its picture."""

    file: str
    holds: Literal["points", "markers", "rig", "picture"]
    write: Callable[..., Notes | None]

    @property
    def ending(self) -> str:
        return "".join(Path(self.file).suffixes)


FORMATS = {
    "bvh": Format("motion.bvh", "rig", _bvh),
    "mixamo": Format("motion.mixamo.bvh", "rig", _mixamo),
    "glb": Format("motion.glb", "rig", _glb),
    "trc": Format("motion.trc", "markers", _trc),
    "c3d": Format("motion.c3d", "markers", _c3d),
    "csv": Format("motion.csv", "points", _csv),
    "npz": Format("motion.npz", "markers", _npz),
    "smplx": Format("motion.smplx.npz", "rig", _smplx),
    "smplx-mesh": Format("motion.smplx.glb", "rig", _smplx_mesh),
    "mp4": Format("preview.mp4", "picture", _mp4),
    "gif": Format("preview.gif", "picture", _gif),
}


def format_for(path: Path, format: str | None = None) -> str:
    """The format that is named, or else the one whose ending the path has."""
    if format is not None:
        format, suffix = _known(format), path.suffix.lower()
        suffixes = {name: Path(each.file).suffix for name, each in FORMATS.items()}
        if suffix != suffixes[format] and suffix in suffixes.values():
            raise InputError(f"{quote(path.name)} ends in {suffix}, but the format {format} needs {suffixes[format]}")
        return format
    fitting = [name for name, each in FORMATS.items() if path.name.lower().endswith(each.ending)]
    if not fitting:
        endings = ", ".join(each.ending for each in FORMATS.values())
        raise InputError(f"{quote(path.name)} does not end in one of {endings}")
    return max(fitting, key=lambda name: len(FORMATS[name].ending))


def formats_named(names: str | Iterable[str] | None, smpl_models: Path | None = None) -> list[str]:
    """From a list, or names with commas between. What could not be written is refused here, ahead of a long job."""
    listed = names.split(",") if isinstance(names, str) else names or ()
    formats = list(dict.fromkeys(_known(name) for name in listed if name.strip()))
    if "smplx-mesh" in formats or ("smplx" in formats and models_folder(smpl_models)):
        try:
            find_model(smpl_models, "smplx", "neutral")
        except InputError as error:
            raise InputError(f"SMPL-X cannot be written: {error}") from None
    return formats


def _known(name: str) -> str:
    if (spelled := name.strip(" .").lower()) not in FORMATS:
        raise InputError(f"{quote(name)} is not one of the formats {', '.join(FORMATS)}")
    return spelled


def export(
    content: Motion | Observation,
    path: Path,
    format: str | None = None,
    *,
    smpl_models: Path | None = None,
    overwrite: bool = False,
) -> Notes:
    """Write one file, whole or not at all, and return what the user should know of it."""
    format = format_for(path, format)
    if os.path.lexists(path) and not overwrite:
        raise InputError(f"{path} exists; give --overwrite to replace it")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".taolu-", dir=path.parent) as staged:
            notes = write_in(Path(staged), content, format, smpl_models)
            Path(staged, FORMATS[format].file).replace(path)
    except OSError as error:
        raise TaoluError(f"{path} cannot be written: {error.strerror}") from None
    return notes


def write_in(folder: Path, content: Motion | Observation, format: str, smpl_models: Path | None = None) -> Notes:
    """Write the format's own file in a folder."""
    file, holds, write = FORMATS[format]
    notes: Notes = ()
    if isinstance(content, Observation) and holds != "points":
        if not content.is_3d:
            raise InputError("its points are 2D, which only CSV holds; `taolu reconstruct` with --export makes them 3D")
        if holds != "markers":
            from taolu.motion.recasting import skeleton_of

            notes, content = _moved_start(content), skeleton_of(content, bridge_gaps=holds == "picture")
    notes += write(content, folder / file, smpl_models) or ()
    if holds == "rig" and isinstance(content, Motion) and (content.states == JointState.FILLED).any():
        notes += (marked("A rig cannot mark the joints that were filled in; motion.npz does."),)
    return notes
