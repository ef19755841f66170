"""The school's retrained models, and which of each kind is live."""

from collections.abc import Collection
from pathlib import Path
from typing import Any, Literal, get_args

from sqlalchemy import JSON, Boolean, Column, Connection, Double, Table, Text, select

from taolu.errors import ConflictError, NotFoundError
from taolu.school.database import Now, id_column, metadata
from taolu.school.fields import Moment, Stored
from taolu.school.jobs import WAITING, Job, job_home, jobs
from taolu.school.recordings import recordings
from taolu.school.school import School, identity

ModelKind = Literal["generator", "recognizer", "embeddings"]
SHIPPED = "shipped"
MODEL_FILE = "model.safetensors"
_IS_UNFINISHED = jobs.c.state.in_(("queued", "running"))

models = Table(
    "models",
    metadata,
    id_column(),
    *(Column(name, Text, nullable=False) for name in ("kind", "hash", "graph", "compared_with")),
    *(Column(name, Boolean, nullable=False, default=False) for name in ("passed", "live", "was_live")),
    *(Column(name, JSON, nullable=False) for name in ("scores", "trained_on", "notes")),
    Column("created", Double, nullable=False, default=Now()),
)


class HeldOutScore(Stored):
    """`worse` says that the candidate fell short of the current model by more than chance explains."""

    name: str
    unit: str
    lower_is_better: bool
    current: float | None
    candidate: float | None
    worse: bool


class TrainedOn(Stored):
    """Attributes:
    recording: the one in the archive that it came from, if any.
    withdrawn: that recording has since been deleted, or lost its consent. It stays so, as the weights are gone.
    """

    source: Literal["recording", "graph"]
    id: str
    recording: str | None
    withdrawn: bool = False


class Model(Stored):
    """Attributes:
    id: that of the job which made it, or "shipped".
    hash: of its file, as results name it.
    graph: the version that it learned from.
    passed: it scored no worse than the model that it was `compared_with`.
    """

    id: str
    kind: ModelKind
    shipped: bool = False
    live: bool
    was_live: bool = True
    passed: bool = True
    created: Moment | None = None
    hash: str | None = None
    graph: str | None = None
    compared_with: str | None = None
    scores: list[HeldOutScore] = []
    trained_on: list[TrainedOn] = []
    notes: list[str] = []

    @property
    def is_withdrawn(self) -> bool:
        return any(each.withdrawn for each in self.trained_on)

    @property
    def obstacle(self) -> str | None:
        """Why it may not go live."""
        if self.is_withdrawn:
            return "it learned from a recording that has been deleted or has lost its consent"
        return None if self.passed else "it scored worse than the model that was live"


def live_ids(connection: Connection) -> dict[str, str]:
    """By kind. A kind that is not listed uses the shipped weights."""
    return {row.kind: row.id for row in connection.execute(select(models.c.kind, models.c.id).filter_by(live=True))}


def model_file(school: School, model_id: str) -> Path:
    return model_folder(school.folder, model_id) / MODEL_FILE


def model_folder(school_folder: Path, model_id: str) -> Path:
    return school_folder / "models" / model_id


def live_file(school: School, kind: ModelKind) -> Path | None:
    with school.reading() as connection:
        model_id = live_ids(connection).get(kind)
    return model_file(school, model_id) if model_id else None


def consenting(connection: Connection) -> set[str]:
    return set(connection.scalars(select(recordings.c.id).filter_by(may_train=True)))


def list_models(connection: Connection, kind: ModelKind | None = None) -> list[Model]:
    """The newest first, and the shipped ones last."""
    kinds, allowed = [kind] if kind else get_args(ModelKind), consenting(connection) | {None}
    listed = []
    for row in connection.execute(select(models).where(models.c.kind.in_(kinds)).order_by(models.c.id.desc())):
        used = [each if each["recording"] in allowed else each | {"withdrawn": True} for each in row.trained_on]
        listed.append(Model.model_validate({**row._mapping, "trained_on": used}))
    replaced = {each.kind for each in listed if each.live}
    return listed + [Model(id=SHIPPED, kind=each, shipped=True, live=each not in replaced) for each in kinds]


def find_model(connection: Connection, kind: ModelKind, model_id: str) -> Model:
    if found := next((each for each in list_models(connection, kind) if each.id == model_id), None):
        return found
    raise NotFoundError(f"there is no such {kind} model")


def add_model(connection: Connection, model_id: str, values: dict[str, Any]) -> Model:
    """It goes live if it passed, unless things have changed while it was being trained."""
    _take_turn(connection)
    connection.execute(models.insert().values(id=model_id, **values))
    model = find_model(connection, values["kind"], model_id)
    if model.is_withdrawn:
        _mark_withdrawn(connection, model)
    is_outdated = live_ids(connection).get(model.kind, SHIPPED) != model.compared_with
    if not (obstacle := model.obstacle or is_outdated and "another went live while it was being trained"):
        return make_live(connection, model.kind, model_id)
    if model.passed:
        notes = [f"It did not go live: {obstacle}.", *model.notes]
        connection.execute(models.update().filter_by(id=model_id).values(notes=notes))
    return find_model(connection, model.kind, model_id)


def make_live(connection: Connection, kind: ModelKind, model_id: str) -> Model:
    _take_turn(connection)
    if obstacle := find_model(connection, kind, model_id).obstacle:
        raise ConflictError(f"this model cannot go live: {obstacle}")
    connection.execute(models.update().filter_by(kind=kind, live=True).values(live=False))
    connection.execute(models.update().filter_by(id=model_id).values(live=True, was_live=True))
    return find_model(connection, kind, model_id)


def roll_back(connection: Connection, kind: ModelKind) -> Model:
    """To the newest older model that has been live and still may be. The shipped one is the last."""
    _take_turn(connection)
    listed = list_models(connection, kind)
    older = listed[[each.live for each in listed].index(True) + 1 :]
    if not older:
        raise ConflictError(f"the shipped {kind} model is live, so there is nothing to go back to")
    return make_live(connection, kind, next(each.id for each in older if each.was_live and not each.obstacle))


def retire_withdrawn(school: School, connection: Connection) -> None:
    """Each model that learned from a withdrawn recording is rolled back and loses its weights. Its scores stay."""
    _take_turn(connection)
    withdrawn = {model.id: model for model in list_models(connection) if model.is_withdrawn}
    for model in withdrawn.values():
        if model.live:
            roll_back(connection, model.kind)
        _mark_withdrawn(connection, model)
        school.discard(connection, [model_folder(school.folder, model.id), job_home(school, model.id)])
    for job in _started_with(connection, withdrawn):  # they start again, with the models that are live now
        unfinished = jobs.update().filter_by(id=job.id).where(_IS_UNFINISHED)
        if connection.execute(unfinished.values(WAITING | {"models": None})).rowcount:
            school.discard(connection, [job.folder(school)])


def _mark_withdrawn(connection: Connection, model: Model) -> None:
    """For good, since a consent that is given again brings no weights back."""
    used = [each.model_dump() for each in model.trained_on]
    connection.execute(models.update().filter_by(id=model.id).values(trained_on=used))
    connection.execute(jobs.update().filter_by(id=model.id).values(files=[]))


def _started_with(connection: Connection, model_ids: Collection[str]) -> list[Job]:
    """The unfinished jobs that need any of these."""
    rows = connection.execute(select(jobs).where(_IS_UNFINISHED, jobs.c.models.is_not(None)))
    return [Job.model_validate(row) for row in rows if any(each in model_ids for each in row.models.values())]


def delete_model(school: School, kind: ModelKind, model_id: str) -> None:
    with school.writing() as connection:
        _take_turn(connection)
        if find_model(connection, kind, model_id).live:
            raise ConflictError("the model is live; roll it back first")
        if _started_with(connection, [model_id]):
            raise ConflictError("a job that started with this model has not ended yet")
        connection.execute(models.delete().filter_by(id=model_id))
        connection.execute(jobs.delete().filter_by(id=model_id))  # it holds the weights too
        school.discard(connection, [model_folder(school.folder, model_id), job_home(school, model_id)])
    school.sweep()


def _take_turn(connection: Connection) -> None:
    """Or two transactions could each make a model live."""
    connection.execute(select(identity).with_for_update())
