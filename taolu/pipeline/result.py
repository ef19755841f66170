"""A job's result, and its files."""

import tempfile
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from taolu.errors import InputError, TaoluError
from taolu.motion.motion import Motion
from taolu.pipeline.exporting import FORMATS, formats_named, write_in
from taolu.pipeline.progress import OnProgress, quiet
from taolu.pipeline.saving import EXPORT_FILES, OVERLAY_FILE, SHEET_FILE, save_whole
from taolu.pipeline.video_link import link_video
from taolu.report.film import Film

if TYPE_CHECKING:
    from taolu.report.document import Report


@dataclass(frozen=True, eq=False, repr=False)
class Result:
    """A motion and its report. `judged_only` results are saved without the motion, which is the input's own.

    A corrected motion has its `original`, frame for frame. `extras` are more files to save, by name.
    """

    motion: Motion
    report: "Report"
    judged_only: bool = False
    film: Film | None = None
    original: Motion | None = None
    extras: Mapping[str, bytes] = field(default_factory=dict)

    def __repr__(self) -> str:
        nature = "" if self.motion.nature == "performed" else f"{self.motion.nature}, "
        return f"Result({self.report.input!r}, {nature}{self.report.summary})"

    @property
    def sheet(self) -> bytes | None:
        """A JPEG of the people in the video, with their numbers, if there were several."""
        return self.film.footage.sheet if self.film else None

    def with_exports(
        self, formats: str | Iterable[str], smpl_models: str | PathLike[str] | None = None
    ) -> tuple["Result", tuple[str, ...]]:
        """The result with its motion in more formats among its extras, and what the user should know of those."""
        models = Path(smpl_models) if smpl_models else None
        wanted = [name for name in formats_named(formats, models) if FORMATS[name].file in EXPORT_FILES]
        if not wanted:
            return self, ()
        if self.judged_only:
            raise InputError(f"{self.report.input}: it was only judged; convert or reconstruct it for other formats")
        notes: list[str] = []
        try:
            with tempfile.TemporaryDirectory(prefix="taolu-") as folder:
                for name in wanted:
                    notes += write_in(Path(folder), self.motion, name, models)
                files = {FORMATS[name].file: Path(folder, FORMATS[name].file).read_bytes() for name in wanted}
        except InputError as error:
            raise InputError(f"{self.report.input}: {error}") from None
        except OSError as error:
            raise TaoluError(f"{self.report.input}: its exports cannot be written: {error.strerror}") from None
        return replace(self, extras={**self.extras, **files}), tuple(dict.fromkeys(notes))

    def save(
        self,
        folder: str | PathLike[str],
        *,
        overwrite: bool = False,
        overlay: bool = False,
        export: str | Iterable[str] = (),
        smpl_models: str | PathLike[str] | None = None,
        on_progress: OnProgress = quiet,
    ) -> Path:
        """Write the files into `folder`, all or none, and return where they are.

        If it holds other results, they go into `folder`-2, -3 and so on, unless `overwrite` is set.
        `overlay` adds the video with the findings drawn on it, and `export` the motion in formats such as "glb,trc".
        """
        result, _ = self.with_exports(export, smpl_models)
        if self.film and self.film.path.resolve() == Path(folder, OVERLAY_FILE).resolve():
            overwrite = False  # it would destroy the input
        if self.report.input in EXPORT_FILES and Path(folder, self.report.input).exists():
            overwrite = False  # so might this

        def write(staged: Path, folder: Path) -> None:
            address = link_video(self.film.path, folder, staged) if self.film and self.report.is_in_step else ""
            result.write(staged, address, overlay, on_progress)

        return save_whole(folder, write, overwrite)

    def write(self, staged: Path, video_address: str, overlay: bool = False, on_progress: OnProgress = quiet) -> None:
        """Put the files into an empty folder. The page will look for its video at the address."""
        # These bring scipy, which a video should not wait for.
        from taolu.formats.bvh_writer import write_bvh
        from taolu.formats.motion_file import save_motion
        from taolu.report.page import render_page

        if overlay:
            self._draw(staged / OVERLAY_FILE, on_progress)
        if not self.judged_only:
            save_motion(self.motion, staged / "motion.npz")
            write_bvh(self.motion, staged / "motion.bvh")
        if self.sheet:
            (staged / SHEET_FILE).write_bytes(self.sheet)
        for name, content in self.extras.items():
            (staged / name).write_bytes(content)
        (staged / "report.json").write_bytes(self.report.model_dump_json(indent=1).encode())
        page = render_page(self.report, self.motion, self.film, video_address, self.original)
        (staged / "report.html").write_bytes(page.encode())

    def _draw(self, file: Path, on_progress: OnProgress) -> None:
        from taolu.report.overlay import write_overlay

        if self.film is None or self.motion.projections is None:
            raise InputError(f"{self.report.input}: an overlay needs a video, and 2D points that were found in it")
        if not self.report.is_in_step:
            raise InputError(f"{self.report.input}: its holds were retimed; for an overlay, correct with `keep_length`")
        try:
            write_overlay(file, self.report, self.motion, self.film, partial(on_progress, "Drawing the overlay"))
        except InputError as error:
            raise InputError(f"{self.report.input}: {error}") from None
