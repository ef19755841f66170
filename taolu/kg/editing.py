"""An edit to some entries and edges, made only if nobody has changed them since they were read."""

import hashlib
import json
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from taolu.errors import ConflictError, InputError
from taolu.kg.curating import apply_change, require_sound
from taolu.kg.difference import Difference
from taolu.kg.removal import without_entries
from taolu.kg.store import Store
from taolu.kg.storing.changes import Changes, tidy_copy, writable
from taolu.kg.takes import holds_motion
from taolu.ontology.graph import Graph, Link, Properties, canonical

MOST_PARTS = 1000
_Id = Annotated[str, Field(min_length=1, max_length=1000)]


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid")

    properties: dict[str, Any] | None = Field(description="All that it is to have. Null deletes it.")
    etag: str | None = Field(None, description="As it was read. Without one, it must be new.")


class EntryEdit(_Part):
    id: _Id


class EdgeEdit(_Part):
    subject: _Id
    relation: _Id
    object: _Id
    at: str = Field("", max_length=100)

    @property
    def link(self) -> Link:
        return Link(self.subject, self.relation, self.object, self.at)


class Edit(BaseModel):
    """All of it is made, or none."""

    model_config = ConfigDict(extra="forbid")

    entries: list[EntryEdit] = Field([], max_length=MOST_PARTS)
    edges: list[EdgeEdit] = Field([], max_length=MOST_PARTS)
    cascade: bool = Field(False, description="Also delete the entries that rest on a deleted one.")
    note: str = Field("", max_length=500, description="Why, for the history.")


def etag_of(properties: Properties) -> str:
    """It comes from the content alone, so it also changes with an edit in Cypher or SQL."""
    return hashlib.sha256(json.dumps(canonical(properties), sort_keys=True).encode()).hexdigest()[:16]


def edited(graph: Graph, edit: Edit) -> Graph:
    """What the edit would make of a graph. Nothing is stored.

    Raises:
        ConflictError: if an etag is not that of the graph's entry or edge.
        BrokenEntriesError: with each entry that the edit would break.
    """
    after = _applied(graph, edit)
    require_sound(graph, after, writable(graph, after))
    return after


def make_edit(store: Store, edit: Edit, *, dry_run: bool = False) -> Difference:
    """Raises as `edited` does."""
    note = f"Edited {_changes(edit).summary()}" + (f": {edit.note}" if edit.note else "")
    held = {entry.id for entry in edit.entries} | {edge.subject for edge in edit.edges}
    return apply_change(store, lambda graph: _applied(graph, edit), note, dry_run, held=held)


def _changes(edit: Edit) -> Changes:
    changes = Changes(
        {entry.id: entry.properties for entry in edit.entries}, {edge.link: edge.properties for edge in edit.edges}
    )
    if len(changes.entities) + len(changes.edges) < len(edit.entries) + len(edit.edges):
        raise InputError("the edit names an entry or an edge twice")
    return changes


def _applied(graph: Graph, edit: Edit) -> Graph:
    entities, edges = _changes(edit)
    for entry in edit.entries:
        _require_as_read(entry.id, entry, graph.entities.get(entry.id))
        _require_no_new_motion(entry, graph.entities.get(entry.id, {}))
    for edge in edit.edges:
        _require_as_read(edge.link.title, edge, graph.edges.get(edge.link))
    kept = {name: entity for name, entity in entities.items() if entity is not None}
    after = tidy_copy(Changes({**kept}, edges).applied_to(graph))
    deleted = entities.keys() - kept
    return without_entries(after, deleted, edit.cascade) if deleted else after


def _require_as_read(name: str, part: _Part, present: Properties | None) -> None:
    if present is None and (part.etag is not None or part.properties is None):
        raise ConflictError(f"nothing was changed, because {name!r} is not in the graph; it may have been deleted")
    if present is not None and part.etag is None:
        raise ConflictError(f"nothing was changed, because {name!r} is there already; give its etag to change it")
    if present is not None and part.etag != etag_of(present):
        raise ConflictError(f"nothing was changed, because {name!r} was edited since you read it; read it again")


def _require_no_new_motion(entry: EntryEdit, present: Properties) -> None:
    """Attaching asks for the performer's consent, and an edit must be no way round that."""
    if entry.properties and holds_motion(entry.properties) and entry.properties["motion"] != present.get("motion"):
        raise InputError(f"the motion of {entry.id!r} cannot be edited; attach a recording instead")
