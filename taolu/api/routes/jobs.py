"""Submit jobs, follow them, and fetch what they wrote."""

from contextlib import suppress
from typing import Any, Literal

from apiflask import APIBlueprint, EmptySchema, FileSchema
from flask import Response, request, url_for
from pydantic import Field
from sqlalchemy import select

from taolu.api.access import allow
from taolu.api.bodies import form_schema, given_fields, given_upload, request_body, schema_of, validated
from taolu.api.context import caller, queue, school
from taolu.api.downloads import download
from taolu.api.graph_context import current_graph, snapshot
from taolu.api.paging import Page, Paging, page_of
from taolu.errors import ConflictError, ForbiddenError, InputError, NotFoundError, UnavailableError
from taolu.pipeline.choices import video_options
from taolu.pipeline.studio import require_height
from taolu.school import jobs as table
from taolu.school.fields import Given, Id, Line
from taolu.school.jobs import Job, State, job_recordings, jobs
from taolu.school.recordings import RECORDING_SUFFIXES, Details
from taolu.school.removing import delete_job
from taolu.workers.kind import Kind
from taolu.workers.kinds import all_kinds
from taolu.workers.options import PersonReading, Styled
from taolu.workers.submitting import Submission, submit

routes = APIBlueprint("jobs", __name__)
_NOT_YET_ARCHIVED, _LONGEST_KEY = "0" * 24, 200
_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "Sending the same request again with the same key gives the same job, with status 200.",
    "schema": {"type": "string", "maxLength": _LONGEST_KEY},
}


class JobPage(Page[Job]):
    pass


class JobQuery(Paging):
    state: State | None = None
    kind: Line = ""
    recording: Id | None = None
    owner: Id | Literal["me"] | None = Field(None, description="Who submitted it.")


def _submission(name: str, kind: Kind) -> Submission:
    key, fields = request.headers.get("Idempotency-Key") or None, given_fields()
    if key and (len(key) > _LONGEST_KEY or not key.isprintable()):
        raise InputError(f"the idempotency key may have up to {_LONGEST_KEY} printable characters")
    if request.files and not (kind.document_suffixes or kind.takes_recording):
        raise InputError(f"a {name} job takes no file")
    upload, details = given_upload(kind.document_suffixes or RECORDING_SUFFIXES), None
    if upload and not kind.document_suffixes:
        if "recording" in fields:
            raise InputError("give a file or a recording's id, not both")
        own = kind.options.model_fields
        about = {each: fields.pop(each) for each in Details.model_fields if each in fields and each not in own}
        details, fields["recording"] = validated(Details, about), _NOT_YET_ARCHIVED
    elif not upload and kind.document_suffixes:
        raise InputError("send the document in the field `file`")
    elif not upload and kind.takes_recording and "recording" not in fields:
        raise InputError("send a file in the field `file`, or the id of one in the archive as `recording`")
    options = validated(kind.options, fields)
    _refuse_evident_mistakes(options)
    return Submission(name, options, upload, details, key)


def _refuse_evident_mistakes(options: Given) -> None:
    """Before a file is archived for a job that could only fail."""
    require_height(getattr(options, "height", None))
    if isinstance(options, PersonReading):
        video_options(options.choices)
    if isinstance(options, Styled) and (options.style or options.lineage):
        with suppress(UnavailableError):  # the job will wait for the graph, and tell
            try:
                snapshot().syllabus(options.style, options.lineage)
            except InputError:  # it may have been added in Cypher a moment ago
                current_graph().latest().syllabus(options.style, options.lineage)


def _add_submitting_route(name: str, kind: Kind) -> None:
    if kind.document_suffixes:
        body = request_body(form=form_schema(kind.options))
    else:
        form = form_schema(kind.options, Details, without="recording") if kind.takes_recording else None
        body = request_body(schema_of(kind.options), form)

    @routes.post(f"/jobs/{name}", endpoint=name)
    @allow(kind.role)
    @routes.output(Job, 202, description="The job, which is now safely queued")
    @routes.doc(summary=(kind.run.__doc__ or name).splitlines()[0], extensions=body | {"parameters": [_KEY]})
    def submit_job() -> Any:
        job, is_new = submit(school(), caller(), _submission(name, kind))
        if is_new:
            queue().announce(job)
        return job, 202 if is_new else 200, {"Location": url_for(".show_job", job_id=job.id)}


for _name, _kind in all_kinds().items():
    _add_submitting_route(_name, _kind)


@routes.get("/jobs")
@allow("student")
@routes.input(JobQuery, location="query", arg_name="asked")
@routes.output(JobPage)
def list_jobs(asked: JobQuery) -> Any:
    """List jobs, newest first."""
    wanted = {"state": asked.state, "kind": asked.kind, "owner": caller().id if asked.owner == "me" else asked.owner}
    query = select(jobs).filter_by(**{name: value for name, value in wanted.items() if value})
    if asked.recording:
        query = query.where(jobs.c.id.in_(select(job_recordings.c.job).filter_by(recording=asked.recording)))
    return page_of(query.where(table.visible_jobs(caller())), jobs.c.id, asked)


@routes.get("/jobs/<id:job_id>")
@allow("student")
@routes.output(Job)
def show_job(job_id: str) -> Job:
    """A job's state, progress and outcome."""
    return _visible(job_id)


@routes.get("/jobs/<id:job_id>/files/<name>")
@allow("student")
@routes.output(FileSchema(), content_type="application/octet-stream")
def download_file(job_id: str, name: str) -> Response:
    """Download one of the files that a job lists."""
    if (job := _visible(job_id)).state != "done":
        raise ConflictError(f"the job is {job.state}, so it has no files")
    if name not in (job.files or []):
        raise NotFoundError(f"the job has no such file; it has {', '.join(job.files or []) or 'none'}")
    return download(job.folder(school()) / name, name, is_ours=True)


@routes.post("/jobs/<id:job_id>/cancel")
@allow("student")
@routes.output(Job)
def cancel_job(job_id: str) -> Job:
    """Stop a job that is queued or running."""
    job = _manageable(job_id)
    with school().writing() as connection:
        return table.cancel_job(school(), connection, job)


@routes.post("/jobs/<id:job_id>/retry")
@allow("student")
@routes.output(Job, 202)
def retry_job(job_id: str) -> Job:
    """Queue a job again that failed or was cancelled."""
    job = _manageable(job_id)
    with school().writing() as connection:
        job = table.retry_job(school(), connection, job)
    queue().announce(job)
    return job


@routes.delete("/jobs/<id:job_id>")
@allow("student")
@routes.output(EmptySchema, 204)
def remove_job(job_id: str) -> str:
    """Delete a job and its files, stopping it if it runs. Its recording stays."""
    delete_job(school(), _manageable(job_id))
    return ""


def _visible(job_id: str) -> Job:
    with school().reading() as connection:
        return table.find_job(connection, job_id, caller())


def _manageable(job_id: str) -> Job:
    job = _visible(job_id)
    caller().require_role(all_kinds()[job.kind].role)
    if job.owner != caller().id and not caller().has_role("curator"):
        raise ForbiddenError("somebody else submitted this job")
    return job
