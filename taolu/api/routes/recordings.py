"""The archive."""

from contextlib import nullcontext
from typing import Any

from apiflask import APIBlueprint, EmptySchema, FileSchema
from flask import Response, url_for

from taolu.api.access import allow
from taolu.api.bodies import form_schema, given_fields, given_upload, request_body, validated
from taolu.api.context import caller, school
from taolu.api.downloads import download
from taolu.api.graph_context import detaching
from taolu.api.paging import Page, Paging, page_of
from taolu.errors import InputError
from taolu.school import recordings as archive
from taolu.school.recordings import RECORDING_SUFFIXES, Details, Recording, Reference, Sought
from taolu.school.removing import delete_recording, withdraw
from taolu.school.reports import recounting

routes = APIBlueprint("recordings", __name__)
_MOST_LINKS = 20  # proxies refuse long headers


class RecordingPage(Page[Recording]):
    pass


class ReferencePage(Page[Reference]):
    pass


class RecordingQuery(Sought, Paging):
    pass


@routes.post("/recordings")
@allow("student")
@routes.output(Recording, 201)
@routes.doc(extensions=request_body(form=form_schema(Details)))
def add_recording() -> Any:
    """Keep an original, unchanged, with what is known of it."""
    details = validated(Details, given_fields())
    if (upload := given_upload(RECORDING_SUFFIXES)) is None:
        raise InputError("send the recording in the field `file`")
    with school().adding(archive.recording_home(school(), upload.id)) as connection:
        recording = archive.add_recording(school(), connection, caller(), upload, details)
    return recording, {"Location": url_for(".show_recording", recording_id=recording.id)}


@routes.get("/recordings")
@allow("student")
@routes.input(RecordingQuery, location="query", arg_name="asked")
@routes.output(RecordingPage)
def list_recordings(asked: RecordingQuery) -> Any:
    """Search the archive, newest first."""
    return page_of(archive.search_recordings(caller(), asked), archive.recordings.c.id, asked)


@routes.get("/references")
@allow("student")
@routes.input(Paging, location="query", arg_name="asked")
@routes.output(ReferencePage)
def list_references(asked: Paging) -> Any:
    """The recordings that are shared for everybody to compare with."""
    return page_of(archive.recordings.select().filter_by(is_reference=True), archive.recordings.c.id, asked)


@routes.get("/recordings/<id:recording_id>")
@allow("student")
@routes.output(Recording)
def show_recording(recording_id: str) -> Recording:
    """What is known of a recording."""
    with school().reading() as connection:
        return archive.find_recording(connection, recording_id, caller())


@routes.patch("/recordings/<id:recording_id>")
@allow("student")
@routes.input(Details, arg_name="details")
@routes.output(Recording)
def edit_recording(recording_id: str, details: Details) -> Any:
    """Change the fields that are given, or withdraw consent. The original never changes."""
    withdraws = "may_train" in details.model_fields_set and not details.may_train
    with (
        detaching(recording_id) if withdraws else nullcontext(),
        school().writing() as connection,
        recounting(connection, recording_id),
    ):
        recording = archive.edit_recording(connection, caller(), recording_id, details)
        if withdraws:
            withdraw(school(), connection, recording)
    if not withdraws:
        return recording
    school().sweep()
    return recording, _copies(recording_id)


@routes.get("/recordings/<id:recording_id>/original")
@allow("student")
@routes.output(FileSchema(), content_type="application/octet-stream")
def download_original(recording_id: str) -> Response:
    """The file as it came."""
    with school().reading() as connection:
        recording = archive.find_recording(connection, recording_id, caller())
    return download(recording.file(school()), recording.name)


@routes.delete("/recordings/<id:recording_id>")
@allow("student")
@routes.output(EmptySchema, 204)
def remove_recording(recording_id: str) -> Any:
    """Delete a recording, with every result that shows it. `Link` names its owner's other uploads of the file."""
    copies = _copies(recording_id)
    with detaching(recording_id):
        delete_recording(school(), caller(), recording_id)
    return "", copies


def _copies(recording_id: str) -> dict[str, str]:
    """Headers that name the recordings which a withdrawal of this one leaves, with the relation of RFC 6249."""
    with school().reading() as connection:
        copies = archive.copies_of(connection, archive.find_recording(connection, recording_id, caller()), _MOST_LINKS)
    links = [f'<{url_for(".show_recording", recording_id=each)}>; rel="duplicate"' for each in copies]
    return {"Link": ", ".join(links)} if links else {}
