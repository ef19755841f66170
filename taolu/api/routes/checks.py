"""Judging a posted motion while its sender waits."""

from codecs import BOM_UTF8
from functools import cache
from types import ModuleType
from typing import Annotated, Any

import numpy as np
from apiflask import APIBlueprint
from flask import Response, current_app, request
from flask.sansio.app import App
from pydantic import AllowInfNan, Field, ValidationError
from werkzeug.exceptions import RequestEntityTooLarge

from taolu.api.access import allow
from taolu.api.bodies import form_schema, given_fields, given_upload, request_body, schema_of, validated
from taolu.api.context import school
from taolu.api.errors import InvalidError
from taolu.api.graph_context import importing, snapshot
from taolu.errors import InputError
from taolu.formats.contents import Contents
from taolu.formats.motion_file import positions_in
from taolu.formats.options import ReadOptions
from taolu.formats.reading import SUFFIXES, as_asked
from taolu.language import speaking
from taolu.motion.observation import MAX_FPS
from taolu.motion.skeleton import JOINTS, POINTS
from taolu.pipeline.choices import video_options
from taolu.pipeline.defaults import CHECK_BYTES, CHECK_FRAMES
from taolu.pipeline.short_reading import one_person
from taolu.report.document import Report
from taolu.school.fields import Name
from taolu.school.models import live_file
from taolu.workers.options import Height, Language, PersonReading, Styled
from taolu.workers.readers import Readers
from taolu.workers.wording import with_rest_notes

routes = APIBlueprint("checks", __name__)
routes.record_once(lambda state: _prepare(state.app))
_Coordinate = Annotated[float, AllowInfNan()] | None  # Python writes an unseen one as NaN, and JavaScript as null
_Frame = Annotated[
    list[tuple[_Coordinate, _Coordinate, _Coordinate] | None], Field(max_length=len(POINTS), fail_fast=True)
]


class CheckOptions(Styled, PersonReading):
    height: Height = None
    language: Language = None
    routine: Name | None = Field(None, description="A routine to follow posture by posture. It gives the style.")
    fps: float | None = Field(None, ge=1, le=MAX_FPS, description="The frame rate, for a motion that gives none.")


class PostedMotion(CheckOptions):
    positions: list[_Frame] = Field(
        max_length=CHECK_FRAMES, fail_fast=True, description="For each frame, x, y and z of each joint; null if unseen."
    )
    joint_names: list[Name] = Field(list(JOINTS), max_length=len(POINTS))
    times: list[float] | None = Field(None, max_length=CHECK_FRAMES, description="Seconds, in place of `fps`.")


@routes.post("/checks")
@allow("student")
@routes.input(CheckOptions, location="query", arg_name="asked")
@routes.output(Report)
@routes.doc(extensions=request_body(json=schema_of(PostedMotion), form=form_schema(CheckOptions)))
def check_motion(asked: CheckOptions) -> Response:
    """Judge a short 3D motion at once, and keep nothing. The options may be in the query or in the body."""
    if (request.content_length or 0) > CHECK_BYTES:
        raise RequestEntityTooLarge
    is_file, posted = request.mimetype == "multipart/form-data", None
    if is_file:
        given = validated(CheckOptions, given_fields())
    else:
        try:
            given = posted = PostedMotion.model_validate_json(request.get_data().removeprefix(BOM_UTF8))
        except ValidationError as error:
            raise InvalidError(error) from None
    options = asked.model_copy(update=given.model_dump(include=set(CheckOptions.model_fields), exclude_none=True))
    reading = video_options(options.choices)
    graph, checking, course, style = snapshot(), _checking(), None, options.style
    if options.routine is not None:
        course, style = checking.course_named(options.routine, graph.compiler, style)
    syllabus = graph.syllabus(style, options.lineage)
    if (upload := given_upload(SUFFIXES)) is None and posted is None:
        raise InputError("send the motion in the field `file`")
    name = upload.name if upload else "motion"
    weights = live_file(school(), "generator")
    try:
        if upload:
            content = current_app.extensions["readers"].read(upload.file, upload.suffix, reading)
        elif posted:
            content = one_person(_contents(posted, reading.file), reading)
        with speaking(options.language):
            report = checking.check_at_once(
                content, syllabus, name=name, height=options.height, weights=weights, course=course
            )
    except InputError as error:
        raise InputError(f"{name}: {error}") from None
    return Response(with_rest_notes(report).model_dump_json(), mimetype="application/json")


def _contents(posted: PostedMotion, options: ReadOptions) -> Contents:
    if not posted.positions or any(len(frame) != len(posted.joint_names) for frame in posted.positions):
        raise InputError(f"it needs frames, each with a point or null for all {len(posted.joint_names)} joints")
    if posted.times is None and options.fps is None:
        raise InputError("give its `fps`, or its `times`")
    arrays: dict[str, Any] = {
        "positions": np.array([[point or (None,) * 3 for point in frame] for frame in posted.positions], float),
        "joint_names": posted.joint_names,
    }
    arrays |= {"fps": options.fps} if posted.times is None else {"times": posted.times}
    return as_asked(positions_in({name: np.array(values) for name, values in arrays.items()}, options), options)


@cache  # or every check would wait for whoever holds the lock
def _checking() -> ModuleType:
    with importing:
        from taolu.pipeline import checking  # brings torch

    return checking


def _prepare(app: App) -> None:
    readers = app.extensions["readers"] = Readers()
    app.extensions["closing"].callback(readers.close)
    app.extensions["warming"] += [readers.warm_up, _load_networks]


def _load_networks() -> None:
    with importing:
        _checking().load_networks()
