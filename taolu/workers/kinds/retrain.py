from math import isfinite
from pathlib import Path

from pydantic import Field
from sqlalchemy import Connection

from taolu.school.disk import flush_folder, write_whole
from taolu.school.fields import Given
from taolu.school.jobs import Job, jobs
from taolu.school.models import MODEL_FILE, SHIPPED, ModelKind, add_model, find_model, model_folder
from taolu.workers.kind import Kind, Outcome, Task


class Retraining(Given):
    model: ModelKind
    effort: float = Field(1, ge=0.01, le=10, description="A multiple of the usual length of training.")
    seed: int = Field(0, ge=0, lt=2**31)


def run(task: Task[Retraining]) -> Outcome:
    """Tune the shipped weights to the graph and the consenting recordings. The result goes live if it is no worse."""
    from taolu.kg.store import open_store
    from taolu.nn.gate import objection
    from taolu.nn.model_file import file_hash
    from taolu.pipeline.retraining import retrain
    from taolu.workers.training_material import Material, gather

    options, graph, out = task.options, open_store().load(), task.folder / MODEL_FILE
    with task.school.reading() as connection:
        current = find_model(connection, options.model, (task.job.models or {}).get(options.model, SHIPPED))
    material = Material(graph, {}) if options.model == "embeddings" else gather(task, graph)
    retrained = retrain(
        options.model,
        material.graph,
        out,
        shown=material.shown,
        origins=material.origins,
        current=task.model_file(options.model),
        known={name for each in current.trained_on for name in (each.id, each.recording) if name},
        effort=options.effort,
        seed=options.seed,
        on_progress=task.on_progress,
    )
    refusal = objection(retrained.scores)
    notes = [f"It did not go live: {refusal}."] if refusal else []
    return {
        "kind": options.model,
        "hash": file_hash(out),
        "graph": graph.hash,
        "compared_with": current.id,
        "passed": refusal is None,
        "scores": [
            {name: getattr(score.yardstick, name) for name in ("name", "unit", "lower_is_better")}
            | {"current": _number(score.current), "candidate": _number(score.candidate), "worse": score.is_worse}
            for score in retrained.scores
        ],
        "trained_on": [
            {"source": source, "id": name, "recording": name if source == "recording" else material.origins.get(name)}
            for source, name in retrained.trained_on
        ],
        "notes": notes + retrained.notes + material.notes,
    }


def _number(value: float) -> float | None:
    return round(value, 3) if isfinite(value) else None


def record(connection: Connection, job: Job, folder: Path) -> None:
    """The model gets its own copy of the file, so that it outlives its job."""
    assert job.outcome
    model = add_model(connection, job.id, job.outcome)
    if model.is_withdrawn:  # while it was being trained
        (folder / MODEL_FILE).unlink(missing_ok=True)
    elif model.passed:
        (kept := model_folder(folder.parents[2], job.id)).mkdir(parents=True, exist_ok=True)
        write_whole(kept / MODEL_FILE, (folder / MODEL_FILE).read_bytes())
        flush_folder(kept)
    outcome = job.outcome | {"went_live": model.live, "notes": model.notes}
    connection.execute(jobs.update().filter_by(id=job.id).values(outcome=outcome))


KIND = Kind(
    options=Retraining, run=run, record=record, title=lambda options: options.model, role="admin", lane="training"
)
