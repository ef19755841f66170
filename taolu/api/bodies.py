"""Requests that may carry a file."""

import uuid
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, TypeVar

from flask import Request, request
from pydantic import BaseModel, ValidationError
from werkzeug.exceptions import RequestEntityTooLarge

from taolu.api.context import school
from taolu.api.errors import InvalidError
from taolu.errors import InputError
from taolu.school.uploads import Upload

Model = TypeVar("Model", bound=BaseModel)
MOST_JSON_BYTES = 20_000_000
_FORMS = ("multipart/form-data", "application/x-www-form-urlencoded")


class SpoolingRequest(Request):
    """Files are written straight to the data folder's disk, so that keeping one is a rename."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._spooled: list[IO[bytes]] = []

    def close(self) -> None:
        for file in self._spooled:
            with suppress(OSError):  # a full disk
                file.close()
            Path(file.name).unlink(missing_ok=True)
        super().close()

    def _get_file_stream(self, total_content_length: int | None, *_: Any, **__: Any) -> IO[bytes]:
        school().require_room(total_content_length or 0)
        self._spooled.append(file := (school().incoming / uuid.uuid4().hex).open("w+b"))
        return file


def given_fields() -> dict[str, Any]:
    """From a form, whose blank fields count as not given and repeated ones as a list, or from JSON."""
    if request.mimetype not in _FORMS:
        fields = request.get_json(force=True) if request.get_data() else {}
        if not isinstance(fields, dict):
            raise InputError("the body must be a JSON object")
        return fields
    if request.mimetype == _FORMS[0]:
        request.max_content_length = school().settings.upload_megabytes * 10**6 + MOST_JSON_BYTES
    if request.form.get("file"):
        raise InputError("file: send the file itself, as `curl -F file=@NAME` does, and not its name or address")
    given = {name: [*filter(None, values)] for name, values in request.form.lists()}
    return {name: values if values[1:] else values[0] for name, values in given.items() if values}


def given_upload(suffixes: Collection[str]) -> Upload | None:
    """Call `given_fields` first. The file is removed when the request ends, unless it has been moved."""
    files = [(name, file) for name, file in request.files.items(multi=True) if file.filename]
    if not files:
        return None
    if [name for name, _ in files] != ["file"]:
        raise InputError("send one file, in the field `file`")
    [(_, file)] = files
    file.stream.close()
    spooled, limit = Path(file.stream.name), school().settings.upload_megabytes
    if spooled.stat().st_size > limit * 10**6:
        raise RequestEntityTooLarge
    return Upload.of(spooled, file.filename or "", suffixes)


def validated(model: type[Model], fields: dict[str, Any]) -> Model:
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        raise InvalidError(error) from None


def schema_of(model: type[BaseModel]) -> dict[str, Any]:
    """For a request body that is described by hand; openapi.py moves its parts among the components."""
    return model.model_json_schema(ref_template="#/components/schemas/{model}")


def form_schema(*models: type[BaseModel], without: str = "") -> dict[str, Any]:
    """A file, with the models' fields beside it."""
    schemas = [schema_of(model) for model in models]
    fields = {
        name: field for schema in reversed(schemas) for name, field in schema["properties"].items() if name != without
    }
    return {
        "type": "object",
        "properties": {"file": {"type": "string", "format": "binary"}} | fields,
        "required": ["file", *(name for schema in schemas for name in schema.get("required", []) if name != without)],
        "$defs": {name: part for schema in schemas for name, part in schema.get("$defs", {}).items()},
    }


def request_body(json: dict[str, Any] | None = None, form: dict[str, Any] | None = None) -> dict[str, Any]:
    """For `doc(extensions=...)`."""
    content = {"application/json": json, _FORMS[0]: form}
    return {
        "requestBody": {"required": True, "content": {kind: {"schema": each} for kind, each in content.items() if each}}
    }
