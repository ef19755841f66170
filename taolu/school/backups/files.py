"""Which files a school's rows stand for."""

from collections.abc import Iterator

from sqlalchemy import Connection, select

from taolu.school.jobs import jobs
from taolu.school.models import MODEL_FILE, list_models
from taolu.school.recordings import recordings

DATABASE_FILE = "school.sqlite"


def owned_folders(connection: Connection) -> Iterator[tuple[str, dict[str, str | None]]]:
    """Each folder, from the school's, with the files that it must have and their checksums where they are known.

    An attempt that has not ended owns nothing.
    """
    for each, suffix, digest in connection.execute(select(*recordings.c["id", "suffix", "sha256"])):
        yield f"recordings/{each}", {f"original{suffix}": digest}
    for each, state, attempt, files in connection.execute(select(*jobs.c["id", "state", "attempt", "files"])):
        yield f"jobs/{each}/document", {}
        if state == "done":
            yield f"jobs/{each}/{attempt}", dict.fromkeys(files or [])
    for model in list_models(connection):
        if not (model.shipped or model.obstacle):
            yield f"models/{model.id}", {MODEL_FILE: None}
