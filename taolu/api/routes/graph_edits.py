"""Changing the graph, and its history."""

from dataclasses import replace
from datetime import datetime
from typing import Annotated, Any, Literal

from apiflask import APIBlueprint, FileSchema
from flask import Response, request
from pydantic import BaseModel, Field, StringConstraints
from werkzeug.exceptions import PreconditionFailed, PreconditionRequired

from taolu.api.access import allow
from taolu.api.bodies import validated
from taolu.api.context import caller
from taolu.api.graph_context import current_graph, editing, snapshot
from taolu.api.graph_schemas import Window
from taolu.api.routes.graph import ENTRY
from taolu.errors import ConflictError, InputError, NotFoundError
from taolu.kg.difference import Change, Difference, compare
from taolu.kg.editing import Edit, make_edit
from taolu.ontology.graph import Graph, Properties
from taolu.school.fields import Given, Line

routes = APIBlueprint("graph_edits", __name__, tag="Graph")
EDGE = "/graph/edges/<subject>/<relation>/<target>"
Hash = Annotated[str, StringConstraints(pattern="^[0-9a-f]{4,16}$")]
_IF_MATCH = "Send the etag that you read as `If-Match`; without it, this only creates."


class Trial(Given):
    dry_run: bool = Field(False, description="Validate it and say what it would change, but change nothing.")


class Deleting(Trial):
    cascade: bool = Field(False, description="Also delete the entries that rest on it.")


class EdgeTrial(Trial):
    at: Line = Field("", description="The edge's phase, or its place in an order.")


class Content(Given):
    properties: dict[str, Any] = Field(description="All that it is to have.")
    note: Line = Field("", description="Why, for the history.")


class Changed(BaseModel):
    old_hash: str
    new_hash: str
    entries: list[Change]
    edges: list[Change]


class VersionView(BaseModel):
    hash: str
    time: datetime
    note: str
    author: str | None = Field(description="Null for what was not done through the service.")


class History(BaseModel):
    items: list[VersionView]
    total: int


class Comparing(Given):
    old: Hash
    new: Hash | None = Field(None, description="By default, the present version.")


class Restoring(Given):
    version: Hash
    present: Hash = Field(description="The whole hash of the version that you mean to replace.")


class Exporting(Given):
    format: Literal["yaml", "ttl"] = "yaml"
    version: Hash | None = Field(None, description="By default the present one. Any other is for curators.")


@routes.post("/graph/edits")
@allow("curator")
@routes.input(Trial, location="query", arg_name="trial")
@routes.input(Edit, arg_name="edit")
@routes.output(Changed)
def edit_graph(edit: Edit, trial: Trial) -> Changed:
    """Create, change and delete entries and edges: all of them, or none."""
    with editing() as store:
        return _shown(make_edit(store, edit, dry_run=trial.dry_run))


@routes.put(ENTRY)
@allow("curator")
@routes.input(Trial, location="query", arg_name="trial")
@routes.input(Content, arg_name="content")
@routes.output(Changed)
@routes.doc(description=_IF_MATCH)
def put_entry(name: str, content: Content, trial: Trial) -> Changed:
    """Create an entry, or replace its properties."""
    return _edit_one("entries", {"id": name}, content.properties, trial, note=content.note)


@routes.delete(ENTRY)
@allow("curator")
@routes.input(Deleting, location="query", arg_name="trial")
@routes.output(Changed)
def delete_entry(name: str, trial: Deleting) -> Changed:
    """Delete an entry with its edges and rules, or detach a recording. It needs `If-Match`."""
    return _edit_one("entries", {"id": name}, None, trial, cascade=trial.cascade)


@routes.put(EDGE)
@allow("curator")
@routes.input(EdgeTrial, location="query", arg_name="trial")
@routes.input(Content, arg_name="content")
@routes.output(Changed)
@routes.doc(description=_IF_MATCH)
def put_edge(subject: str, relation: str, target: str, content: Content, trial: EdgeTrial) -> Changed:
    """Create an edge, or replace its properties."""
    link = {"subject": subject, "relation": relation, "object": target, "at": trial.at}
    return _edit_one("edges", link, content.properties, trial, note=content.note)


@routes.delete(EDGE)
@allow("curator")
@routes.input(EdgeTrial, location="query", arg_name="trial")
@routes.output(Changed)
def delete_edge(subject: str, relation: str, target: str, trial: EdgeTrial) -> Changed:
    """Delete an edge. It needs `If-Match`."""
    return _edit_one("edges", {"subject": subject, "relation": relation, "object": target, "at": trial.at}, None, trial)


@routes.get("/graph/history")
@allow("student")
@routes.input(Window, location="query", arg_name="window")
@routes.output(History)
def list_versions(window: Window) -> History:
    """Every version with who made it, newest first."""
    versions = current_graph().store.history()[::-1]
    return History(items=[VersionView(**each._asdict()) for each in window.of(versions)], total=len(versions))


@routes.get("/graph/diff")
@allow("student")
@routes.input(Comparing, location="query", arg_name="asked")
@routes.output(Changed)
def compare_versions(asked: Comparing) -> Changed:
    """What changed from one version to another."""
    return _shown(compare(_version(asked.old), _version(asked.new)))


@routes.post("/graph/restore")
@allow("curator")
@routes.input(Restoring, arg_name="asked")
@routes.output(Changed)
def restore_version(asked: Restoring) -> Changed:
    """Go back to a version. The present one stays in the history."""
    with editing() as store:
        restored = store.restore(asked.version, present=asked.present)
        return _shown(compare(store.snapshot(asked.present), restored))


@routes.get("/graph/export")
@allow("student")
@routes.input(Exporting, location="query", arg_name="asked")
@routes.output(FileSchema(), content_type="application/octet-stream")
def export_graph(asked: Exporting) -> Response:
    """The whole graph as a file that `taolu kg import` reads."""
    from taolu.kg.turtle_export import to_turtle  # rdflib is slow to import
    from taolu.kg.yaml_export import to_yaml

    if (graph := _version(asked.version)).hash != snapshot().raw.hash:
        caller().require_role("curator")  # an old version may hold a motion that was detached for a reason
    response = Response((to_turtle if asked.format == "ttl" else to_yaml)(graph), mimetype="application/octet-stream")
    response.headers.set("Content-Disposition", "attachment", filename=f"graph-{graph.hash}.{asked.format}")
    return response


def _edit_one(part: str, key: dict[str, str], properties: Properties | None, trial: Trial, **options: Any) -> Changed:
    tags = request.if_match.as_set(include_weak=True)  # a proxy that compresses answers weakens their tags
    if len(tags) != 1 and ("If-Match" in request.headers or properties is None):
        raise PreconditionRequired("send the one etag that you read, as the header If-Match")
    edit = validated(Edit, {part: [key | {"properties": properties, "etag": next(iter(tags), None)}], **options})
    try:
        with editing() as store:
            return _shown(make_edit(store, edit, dry_run=trial.dry_run))
    except ConflictError as error:
        raise (PreconditionFailed if tags else PreconditionRequired)(str(error)) from None


def _version(graph_hash: str | None) -> Graph:
    if graph_hash in (None, (present := snapshot().raw).hash):
        return present
    try:
        return current_graph().store.snapshot(str(graph_hash))
    except InputError as error:
        raise NotFoundError(str(error)) from None


def _shown(difference: Difference) -> Changed:
    """Without the motion of recordings, which is long, and may have been detached."""

    def brief(properties: Properties) -> Properties:
        return properties | {"motion": "…"} if "motion" in properties else properties

    entries = [replace(each, before=brief(each.before), after=brief(each.after)) for each in difference.entries]
    return Changed.model_validate(vars(difference) | {"entries": entries})
