"""Who is asking, and whether they may. A route that names no role is refused when the app is made."""

import hmac
from collections.abc import Callable
from typing import Any, Literal, TypeVar

from flask import Flask, current_app, g, request
from werkzeug.exceptions import BadRequest, Unauthorized

from taolu.api.context import school
from taolu.errors import ForbiddenError
from taolu.school.people import Role, digest_of, holder_of

View = TypeVar("View", bound=Callable[..., Any])
CSRF_HEADER = "X-CSRF-Token"
_READING = ("GET", "HEAD", "OPTIONS")


def allow(least: Role | Literal["anybody"]) -> Callable[[View], View]:
    """Put it right under the route's own decorator."""

    def mark(view: View) -> View:
        view.least_role = least  # type: ignore[attr-defined]
        return view

    return mark


def least_role(app: Flask, endpoint: str) -> Any:
    view: Any = app.view_functions[endpoint]
    return "anybody" if endpoint.rpartition(".")[2] == "static" else view.least_role


def cookie_name() -> str:
    """Browsers share cookies between the ports of one host."""
    return f"taolu-{school().id}"


def csrf_token(session_secret: str) -> str:
    return digest_of(f"csrf {session_secret}")


def admit() -> None:
    """Runs before each route, and before its body is parsed."""
    if request.endpoint and (least := least_role(current_app, request.endpoint)) != "anybody":
        identify()
        g.caller.require_role(least)
    if "\0" in request.path or b"%00" in request.query_string:
        raise BadRequest("the address holds a NUL character")


def identify() -> None:
    scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
    g.session_secret = None if scheme else request.cookies.get(cookie_name())
    if not (secret := secret.strip() if scheme.lower() == "bearer" else g.session_secret or ""):
        raise Unauthorized("send a token as `Authorization: Bearer TOKEN`, or sign in")
    with school().reading() as connection:
        g.caller = holder_of(connection, secret)
    if g.caller is None:
        raise Unauthorized("the token is unknown, revoked or expired")
    if g.session_secret and request.method not in _READING:
        sent = request.headers.get(CSRF_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(sent, csrf_token(secret).encode()):
            raise ForbiddenError(f"a change from a page needs the session's {CSRF_HEADER} header")
