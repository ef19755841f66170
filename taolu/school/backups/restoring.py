"""`taolu restore`. All is unpacked, checked and upgraded on the side, and the rows are committed last."""

import filecmp
import os
import shutil
from contextlib import ExitStack, closing
from pathlib import Path

from filelock import FileLock
from sqlalchemy.exc import DatabaseError

from taolu.errors import InputError, TaoluError
from taolu.kg.sqlite import SqliteStore
from taolu.kg.store import Store
from taolu.school.backups.archive import GRAPH_FILE, SCHOOL_FOLDER, Manifest, plain_parts, unpack
from taolu.school.backups.files import DATABASE_FILE, owned_folders
from taolu.school.backups.graphs import put_content, read_content
from taolu.school.backups.tables import copy_rows, has_rows
from taolu.school.disk import flush_folder
from taolu.school.school import School
from taolu.school.settings import Settings

_IN_USE = "there is a school here already, and a restore replaces nothing; give it an empty TAOLU_HOME and database"


def restore(file: Path, school: School, store: Store) -> tuple[Manifest, bool]:
    """Also returns whether the graph was restored: if the store has its whole history already, it is left alone.

    A restore that was killed has committed no row, and is simply run again.
    """
    with school.reading() as connection:
        if has_rows(connection):
            raise InputError(_IN_USE)
    home = school.folder / "restoring"  # on the same disk, so that a file is put in place by renaming it
    try:
        with FileLock(school.folder / "restoring.lock"), ExitStack() as stack:
            shutil.rmtree(home, ignore_errors=True)
            home.mkdir()
            stack.callback(shutil.rmtree, home, ignore_errors=True)
            manifest = unpack(file, home)
            if f"{SCHOOL_FOLDER}/{DATABASE_FILE}" not in manifest.files:
                raise InputError("it is damaged: it has no database")
            # Opening it takes its tables through the migrations.
            copy = stack.enter_context(closing(School(Settings(school_folder=home / SCHOOL_FOLDER))))
            return manifest, _fill(school, store, copy, SqliteStore(home / GRAPH_FILE))
    except OSError as error:
        raise TaoluError(f"{file}: nothing was restored ({error.strerror})") from None
    except DatabaseError as error:
        raise InputError(f"{file}: nothing was restored, as its database is damaged") from error
    except InputError as error:
        raise InputError(f"{file}: nothing was restored, as {error}") from None


def _fill(school: School, store: Store, copy: School, graph: Store) -> bool:
    content = read_content(graph)
    with copy.reading() as source, school.writing() as target, ExitStack() as undoing:
        if has_rows(target):
            raise InputError(_IN_USE)
        copy_rows(source, target)
        with store.transaction(write=True) as transaction:
            is_graph_restored = put_content(transaction, content)
            for folder, names in owned_folders(source):
                for path in (folder, *(f"{folder}/{name}" for name in names)):
                    plain_parts(path)  # the service makes paths out of these rows
                _move_files(copy.folder / folder, school.folder / folder, undoing)
            if hasattr(os, "sync"):  # flushing each of a million files would take hours
                os.sync()
            else:
                for folder, _ in owned_folders(source):
                    flush_folder(school.folder / folder)
        undoing.pop_all()  # a commit that seems to fail may have gone through
    return is_graph_restored


def _move_files(source: Path, target: Path, undoing: ExitStack) -> None:
    for file in list(filter(Path.is_file, source.rglob("*"))):
        if not (place := target / file.relative_to(source)).exists():
            place.parent.mkdir(parents=True, exist_ok=True)
            file.rename(place)
            undoing.callback(place.unlink)
        elif not filecmp.cmp(file, place, shallow=False):
            raise InputError(f"{place} is in the way")
