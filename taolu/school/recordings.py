"""The archive: each original as it came, with what is known of it."""

import datetime
import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from anyascii import anyascii
from pydantic import Field
from sqlalchemy import BigInteger, Boolean, Column, Connection, Date, Double, Select, Table, Text, desc, select

from taolu.errors import ForbiddenError, InputError, NotFoundError
from taolu.formats.reading import SUFFIXES
from taolu.school.database import Now, id_column, metadata, part_of
from taolu.school.fields import Given, Id, Line, Moment, Prose, Stored
from taolu.school.people import Person, find_person, person_named
from taolu.school.school import School
from taolu.school.uploads import Upload
from taolu.vision.suffixes import VIDEO_SUFFIXES

RECORDING_SUFFIXES = VIDEO_SUFFIXES | set(SUFFIXES)
_DESCRIBING = ("performer", "teacher", "lineage", "place", "rights", "consent", "notes")

recordings = Table(
    "recordings",
    metadata,
    id_column(),
    part_of("owner", "people"),
    *(Column(name, Text, nullable=False) for name in ("name", "suffix", "sha256", *_DESCRIBING)),
    Column("size", BigInteger, nullable=False),
    Column("date", Date),
    Column("may_train", Boolean, nullable=False),
    Column("is_reference", Boolean, nullable=False, default=False),
    Column("created", Double, nullable=False, default=Now()),
    Column("words", Text, nullable=False),  # a line for each field, as it is searched
)


class Details(Given):
    """What a person says of a recording."""

    owner: Id | None = Field(None, description="Whose it is; a curator may upload for a student. By default, yours.")
    performer: Line = Field("", description="By default the owner's name, if the owner is a student.")
    teacher: Line = ""
    lineage: Line = ""
    date: datetime.date | None = Field(None, description="Of the performance.")
    place: Line = ""
    rights: Prose = Field("", description="Who holds the rights, and on what terms it may be used.")
    consent: Prose = Field("", description="What the performer agreed to, in words.")
    may_train: bool = Field(False, description="The performer lets the school's models and graph learn from it.")
    is_reference: bool = Field(False, description="Everybody may compare with its motion. Only a curator shares one.")
    notes: Prose = ""


class Recording(Stored):
    id: str
    owner: str
    name: str
    suffix: str
    size: int
    sha256: str
    created: Moment
    performer: str
    teacher: str
    lineage: str
    date: datetime.date | None
    place: str
    rights: str
    consent: str
    may_train: bool
    is_reference: bool
    notes: str

    def file(self, school: School) -> Path:
        """Alone in its folder, so that no other upload can stand in for its pose detection."""
        return recording_home(school, self.id) / f"original{self.suffix}"


class Reference(Stored):
    """All that everybody may know of a shared recording."""

    id: str
    name: str
    performer: str
    date: datetime.date | None


class Sought(Given):
    """Text matches anywhere in a field, whatever its case or accents."""

    q: Line = Field("", description="Words, each of which is in some field.")
    performer: Line = ""
    teacher: Line = ""
    lineage: Line = ""
    place: Line = ""
    rights: Line = ""
    consent: Line = ""
    sha256: Line = ""
    owner: Id | None = None
    may_train: bool | None = None
    since: datetime.date | None = None
    until: datetime.date | None = None


def recording_home(school: School, recording_id: str) -> Path:
    return school.folder / "recordings" / recording_id


def add_recording(
    school: School, connection: Connection, person: Person, upload: Upload, details: Details
) -> Recording:
    """The file is moved at once, so the transaction is one of `school.adding`."""
    owner = _owner(connection, person, details.owner or person.id)
    values = details.model_dump() | {"id": upload.id, "owner": owner.id}
    values |= {name: getattr(upload, name) for name in ("name", "suffix", "size", "sha256")}
    _require_plausible(connection, person, details)
    if details.is_reference:
        person.require_role("curator")
    values["performer"] = details.performer or ("" if owner.has_role("curator") else owner.name)
    row = connection.execute(recordings.insert().values(**values, words=_words(values)).returning(recordings)).one()
    recording = Recording.model_validate(row)
    upload.move_to(recording.file(school))
    return recording


def find_recording(connection: Connection, recording_id: str, person: Person | None = None) -> Recording:
    """Among those that `person` may see, or among all."""
    query = select(recordings).filter_by(id=recording_id)
    row = connection.execute(query.where(person.may_see(recordings.c.owner)) if person else query).first()
    if row is None:
        raise NotFoundError("there is no such recording")
    return Recording.model_validate(row)


def find_reference(connection: Connection, recording_id: str, person: Person) -> Recording:
    """One that `person` may compare with: a shared one, or any that they may see."""
    recording = find_recording(connection, recording_id)
    return recording if recording.is_reference else find_recording(connection, recording_id, person)


def copies_of(connection: Connection, recording: Recording, most: int) -> list[str]:
    """The ids of its owner's other uploads of the same file, the newest first."""
    same = select(recordings.c.id).filter_by(owner=recording.owner, sha256=recording.sha256)
    return list(connection.scalars(same.where(recordings.c.id != recording.id).order_by(desc("id")).limit(most)))


def edit_recording(connection: Connection, person: Person, recording_id: str, details: Details) -> Recording:
    """Only the fields that were given change."""
    connection.execute(select(recordings.c.id).filter_by(id=recording_id).with_for_update(key_share=True))
    before = find_recording(connection, recording_id, person)
    _require_plausible(connection, person, details, before.performer)
    if details.is_reference and not before.is_reference:
        person.require_role("curator")
    changes = details.model_dump(exclude_unset=True)
    changes["owner"] = _owner(connection, person, details.owner or before.owner).id
    changes["words"] = _words(before.model_dump() | changes)
    connection.execute(recordings.update().filter_by(id=recording_id).values(changes))
    return find_recording(connection, recording_id)


def search_recordings(person: Person, sought: Sought) -> Select:
    column, query = recordings.c, select(recordings).where(person.may_see(recordings.c.owner))
    for word in _plain(sought.q).split():
        query = query.where(column.words.contains(word, autoescape=True))
    for number, name in enumerate(_DESCRIBING):
        if text := _plain(getattr(sought, name, "")):
            escaped = text.replace("/", "//").replace("%", "/%").replace("_", "/_")
            pattern = "%\n" * number + f"%{escaped}%" + "\n%" * (len(_DESCRIBING) - number)
            query = query.where(column.words.like(pattern, escape="/"))
    exact = {"sha256": sought.sha256.lower() or None, "owner": sought.owner, "may_train": sought.may_train}
    query = query.filter_by(**{name: value for name, value in exact.items() if value is not None})
    if sought.since:
        query = query.where(column.date >= sought.since)
    return query.where(column.date <= sought.until) if sought.until else query


def _require_plausible(connection: Connection, person: Person, details: Details, performer: str = "") -> None:
    """Either mistake would put a point into somebody's progress that does not belong there."""
    if details.date and details.date > datetime.date.today() + datetime.timedelta(days=1):
        raise InputError(f"the date {details.date} is in the future")
    if details.performer != performer and not person.has_role("curator"):
        named = person_named(connection, " ".join(details.performer.split()))
        if named and named.id != person.id:
            raise ForbiddenError("only a curator may name another member of the school as the performer")


def _owner(connection: Connection, person: Person, owner_id: str) -> Person:
    if owner_id != person.id:
        person.require_role("curator")
    return find_person(connection, owner_id)


def _words(values: Mapping[str, Any]) -> str:
    rest = f"{values['name']} {values['date'] or ''} {values['sha256']}"
    return "\n".join(_spellings(text) for text in (*(values[name] for name in _DESCRIBING), rest))


def _spellings(text: str) -> str:
    """With its Latin spelling, so that "chen" finds 陈."""
    return " ".join(dict.fromkeys((_plain(text), _plain(anyascii(text)))))


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text).casefold()
    return " ".join("".join(each for each in letters if not unicodedata.combining(each)).split())
