"""The report as one offline HTML page."""

import base64
import hashlib
from functools import cache
from importlib.resources import files

import jinja2
import numpy as np
from pydantic_core import to_json

from taolu.language import TEMPLATE_GLOBALS, speaking, translated_script
from taolu.motion.kinematics import with_nose_and_heels
from taolu.motion.motion import JointState, Motion
from taolu.motion.skeleton import POINTS, REST_HEIGHT, SIDES
from taolu.ontology.schema import schema
from taolu.ontology.vocabulary import UNITS
from taolu.report import priorities, routine_wording, wording
from taolu.report.document import Playback, Report
from taolu.report.film import Film

_PLAYER_SCRIPTS = ("elements", "words", "frames", "clock", "camera", "figure", "player")
_SCRIPTS = ("recording", "video", "timeline", "plot", "cards", "main")
_MOST_FAULTS, _MOST_OBSTACLES = 4, 3


def render_page(
    report: Report, motion: Motion, film: Film | None = None, address: str = "", original: Motion | None = None
) -> str:
    """A page that holds its own styles, scripts and data; the same inputs give the same text.

    The video alone stays outside it, at the relative URL `address`. Without a `film`, the report says how
    it keeps step. An `original` is drawn behind the motion.
    """
    frames, layout = pack_frames([motion, original] if original else [motion])
    playback = film.playback if film else report.video if address else None
    video = playback if report.is_in_step else None
    data = {"report": report, "traces": [check.trace for check in report.checks], "layout": layout}
    data["film"] = video and _describe_film(video, address, motion.fps)
    sheet = film.footage.sheet if film else None
    faults = priorities.faults_of(report)
    with speaking(report.language):
        return player_template("page", _SCRIPTS, report.language).render(
            report=report,
            film=video,
            person=film and film.person,
            marking=wording.marking_of(report),
            has_original=original is not None,
            cuts=motion.cuts,
            sheet=sheet and base64.b64encode(sheet).decode(),
            faults=faults[:_MOST_FAULTS],
            more_faults=len(faults[_MOST_FAULTS:]),
            ruled=sum(check.ruling is not None for check in report.checks),
            score=report.summary.shown_score,
            thin_evidence=priorities.is_thin(report.summary),
            caveat=priorities.caveat_of(report),
            obstacles=priorities.obstacles_in_words(report, _MOST_OBSTACLES),
            data=script_data(data),
            frames=frames,
        )


def script_data(data: object) -> str:
    """JSON with no "<" in it, so that no text can end the script element that carries it."""
    return to_json(data, inf_nan_mode="null").decode().replace("<", "\\u003c")


@cache
def player_template(page: str, scripts: tuple[str, ...], language: str, more_css: str = "") -> jinja2.Template:
    """A page of page_files that has the player. Its `scripts` come after the player's own."""

    def read(name: str) -> str:
        return (files("taolu.report") / "page_files" / name).read_text(encoding="utf-8")

    script = "\n".join(read(f"{name}.js") for name in (*_PLAYER_SCRIPTS, *scripts))
    with speaking(language):
        script = translated_script(
            script, [*SIDES, *UNITS, *(f"kind|{each}" for each in schema().classes["technique"])]
        )
    script_hash = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    environment = jinja2.Environment(
        loader=jinja2.FunctionLoader(read),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    css = "".join(read(f"{name}.css") for name in ("page", "stage", "cards", more_css) if name)
    environment.globals |= TEMPLATE_GLOBALS | {
        "css": css,
        "script": script,
        "script_hash": script_hash,
        "wording": wording,
        "routine_wording": routine_wording,
    }
    return environment.get_template(f"{page}.html.jinja")


def _describe_film(film: Playback, address: str, fps: float) -> dict[str, object]:
    return {
        "address": address,
        "start": film.start,
        "slowness": film.slowness,
        # A browser shows the last frame that has begun, so each is asked for by its middle.
        "lead": film.slowness / fps / 2,
    }


def pack_frames(motions: list[Motion]) -> tuple[str, dict[str, object]]:
    """The frames in base64, one motion's after another's, and what frames.js needs to read them.

    Only the pelvis travels, so the rest is kept relative to it and is as exact after a mile as at the start.
    A frame is a multiple of three bytes long, so that the page can decode each one alone.
    """
    motion, points = motions[0], np.concatenate([with_nose_and_heels(each) for each in motions])
    body = points[:, 1:] - points[:, :1]
    quantum = max(float(np.abs(body).max()), 1.0) / np.iinfo(np.int16).max
    frames = np.empty(len(points), [("pelvis", "<f4", 3), ("body", "<i2", body.shape[1:]), ("flags", "u1", 3)])
    frames["pelvis"] = points[:, 0] - (points[0, 0, 0], motion.floor, points[0, 0, 2])
    frames["body"] = np.rint(body / quantum)
    flags = np.vstack([np.hstack([each.states == JointState.FILLED, each.contacts.astype(bool)]) for each in motions])
    frames["flags"] = np.packbits(flags, axis=1, bitorder="little")
    layout = {
        "points": POINTS[: points.shape[1]],
        "count": len(motion.positions),
        "figures": len(motions),
        "fps": float(motion.fps),
        "quantum": quantum,
        "size": float(motion.height) / REST_HEIGHT,
        "fromCamera": bool(motion.from_camera),
        "cuts": motion.cuts,
    }
    return base64.b64encode(frames.tobytes()).decode(), layout
