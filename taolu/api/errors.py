"""The one shape of every error."""

import errno
import os
from http import HTTPStatus

import structlog
from apiflask import APIFlask, HTTPError
from flask import Response, jsonify
from pydantic import BaseModel, ValidationError
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from taolu import errors
from taolu.api.context import school
from taolu.workers.wording import in_rest_terms

_STATUSES = {
    errors.NotFoundError: 404,
    errors.ConflictError: 409,
    errors.ForbiddenError: 403,
    errors.InputError: 422,
    errors.BusyError: 429,
    errors.DiskFullError: 507,
    errors.TaoluError: 503,
}
_CODES = {413: "too-large", 422: "invalid", 429: "busy", 500: "internal", 503: "unavailable", 507: "disk-full"}
HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "10"}, 503: {"Retry-After": "5"}}
log = structlog.get_logger(__name__)


class Problem(BaseModel):
    """`details` has a line for each field or entry that is at fault."""

    status: int
    code: str
    message: str
    details: list[str] = []


class Error(BaseModel):
    error: Problem


def error_of(status: int, message: str, details: list[str] | None = None) -> Error:
    code = _CODES.get(status) or HTTPStatus(status).phrase.lower().replace(" ", "-")
    *lines, message = (each.encode(errors="replace").decode() for each in (*(details or []), message))
    return Error(error=Problem(status=status, code=code, message=message, details=lines))


def handle_errors(app: APIFlask) -> None:
    for kind in (Exception, HTTPException, HTTPError):
        app.register_error_handler(kind, _answer)


def _answer(error: Exception) -> Response:
    answer = explained(error)
    response = jsonify(answer.model_dump())
    response.status_code = answer.error.status
    if isinstance(error, HTTPException):
        response.headers.update({name: value for name, value in error.get_headers() if name != "Content-Type"})
    response.headers.update(HEADERS.get(response.status_code, {}))
    return response


def explained(error: Exception) -> Error:
    if isinstance(error, InvalidError):
        return error_of(422, "; ".join(error.lines[:3]), error.lines)
    if isinstance(error, HTTPError):  # APIFlask's own validation
        places = error.detail.values() if isinstance(error.detail, dict) else []
        lines = [f"{name}: {'; '.join(causes)}" for fields in places for name, causes in fields.items()]
        return error_of(error.status_code, "; ".join(lines[:3]) or str(error.message), lines)
    if isinstance(error, RequestEntityTooLarge):
        return error_of(413, "the request is over the limit for this route; GET /api/v1/limits lists the limits")
    if isinstance(error, HTTPException):
        return error_of(error.code or 500, error.description or error.name)
    if isinstance(error, RecursionError):
        return error_of(400, "the request is nested too deeply")
    if getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT):
        error = errors.DiskFullError()
    if isinstance(error, errors.UnavailableError):
        log.warning("a server is away", cause=str(error))
        return error_of(503, "a database cannot be reached; try again soon")
    if status := next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), None):
        message = str(error).replace(f"{school().folder.parent}{os.sep}", "")
        return error_of(status, in_rest_terms(message), getattr(error, "problems", None))
    log.exception("request broke")
    return error_of(500, "taolu met an error of its own; the server's log has the details")


class InvalidError(errors.InputError):
    """What a client sent does not fit its schema."""

    def __init__(self, error: ValidationError) -> None:
        causes = ((each["loc"], each["msg"].removeprefix("Value error, ")) for each in error.errors())
        self.lines = [f"{'.'.join(map(str, place)) or 'body'}: {in_rest_terms(cause)}" for place, cause in causes]
        super().__init__(self.lines[0])
