"""The graph as routes reach it."""

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from functools import wraps
from typing import Any
from weakref import WeakKeyDictionary

from flask import Response, current_app, g, request
from flask.sansio.app import App
from pydantic import BaseModel

from taolu.api.context import caller, school
from taolu.errors import InputError, NotFoundError, TaoluError, UnavailableError
from taolu.kg.curating import delete_entries
from taolu.kg.proposals import Proposal, forget_taught
from taolu.kg.snapshot import Snapshot
from taolu.kg.store import Store, open_store
from taolu.kg.takes import archive_title, takes_from
from taolu.pipeline.current_graph import CurrentGraph
from taolu.school.models import consenting
from taolu.school.recordings import find_recording
from taolu.school.replays import list_earlier_replays

_MOST_KEPT_BYTES = 64_000_000
_LEAST_BYTES = 1000  # about what keeping an answer costs, however short it is
# Two threads that import torch at once can break it.
importing = threading.RLock()


class _Answers(dict[tuple, bytes]):
    size = 0


_answers: WeakKeyDictionary[Snapshot, _Answers] = WeakKeyDictionary()


def keep_graph(app: App) -> None:
    current = app.extensions["graph"] = CurrentGraph(open_store(), app.extensions["school"].folder / "last_graph.json")
    app.extensions["closing"].callback(current.close)
    app.extensions["warming"].insert(0, lambda: current.snapshot)


def current_graph() -> CurrentGraph:
    return current_app.extensions["graph"]


def snapshot() -> Snapshot:
    """The same throughout a request."""
    if "snapshot" not in g:
        g.snapshot = current_graph().snapshot
    return g.snapshot


def entry_named(name: str, kind: str | None = None) -> str:
    """The id of what an address names, by its id or any name."""
    graph = snapshot()
    try:
        return graph.find(name, kind, None)
    except InputError as error:
        raise NotFoundError(str(error)) from None


@contextmanager
def editing() -> Iterator[Store]:
    """A store that credits the caller. The next read shows their edit or, if it was refused, what stood in its way."""
    try:
        yield current_graph().store.signed(caller().name)
    finally:
        current_graph().latest()


@contextmanager
def detaching(recording_id: str) -> Iterator[None]:
    """Around deleting a recording or withdrawing its consent."""
    with school().reading() as connection:
        recording = find_recording(connection, recording_id, caller())
    with nullcontext() if recording.may_train else suppress(UnavailableError):  # only with consent is it in the graph
        list_earlier_replays(school(), current_graph().store)
        _detach(recording_id)
    yield
    with suppress(TaoluError):  # a job may have attached it meanwhile
        _detach(recording_id)


def _detach(recording_id: str) -> None:
    current, title = current_graph(), archive_title(recording_id)
    forget_taught(current.store, title)
    if attached := takes_from(current.latest().raw, title):
        delete_entries(current.store, attached, cascade=False, dry_run=False)  # unsigned: it would tell whose it was
        current.refresh()
    current.store.erase_recording(title)


def detach_withdrawn(proposals: Iterable[Proposal]) -> bool:
    """Take out what these were drawn from, if it was deleted or lost its consent, and say whether any was."""
    prefix, sources = archive_title(""), {name for each in proposals if each.taught for name in each.taught.sources}
    with school().reading() as connection:
        withdrawn = {name.removeprefix(prefix) for name in sources if name.startswith(prefix)} - consenting(connection)
    for recording_id in withdrawn:
        _detach(recording_id)
    return bool(withdrawn)


def remembered(make: Callable[[], BaseModel], *also: str) -> Response:
    """An answer that depends only on the address, the snapshot and `also`."""
    kept, key = _answers.setdefault(snapshot(), _Answers()), (request.path, request.query_string, *also)
    if (body := kept.get(key)) is None:
        body = make().model_dump_json().encode()
        if kept.size > _MOST_KEPT_BYTES:
            kept.clear()
            kept.size = 0
        kept[key] = body
        kept.size += _LEAST_BYTES + len(body) + len(request.query_string)
    return Response(body, mimetype="application/json")


def remembering(view: Callable[..., BaseModel]) -> Callable[..., Response]:
    @wraps(view)
    def answer(**arguments: Any) -> Response:
        return remembered(lambda: view(**arguments))

    return answer
