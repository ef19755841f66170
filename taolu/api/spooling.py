"""waitress writes a whole body to the disk before the app sees it, so a large one is admitted by its headers."""

from flask import Flask
from waitress.buffers import OverflowableBuffer
from waitress.parser import HTTPRequestParser
from waitress.utilities import Error
from werkzeug.exceptions import Unauthorized

from taolu.api.access import identify
from taolu.api.context import school
from taolu.api.errors import explained
from taolu.errors import TaoluError


class _Dropped(OverflowableBuffer):
    """A refused body is still read, as a browser would not hear the answer otherwise."""

    def append(self, s: bytes) -> None:
        pass


def guarding_parser(app: Flask) -> type[HTTPRequestParser]:
    class Parser(HTTPRequestParser):
        def parse_header(self, header_plus: bytes) -> None:
            super().parse_header(header_plus)
            if self.body_rcv is not None and (self.chunked or self.content_length > self.adj.inbuf_overflow):
                credentials = {name: self.headers.get(name, "") for name in ("AUTHORIZATION", "COOKIE")}
                if refusal := _refusal(app, credentials, self.content_length):
                    self.error, self.body_rcv.buf = refusal, _Dropped(0)

    return Parser


def _refusal(app: Flask, credentials: dict[str, str], size: int) -> Error | None:
    with app.test_request_context(environ_overrides={f"HTTP_{name}": text for name, text in credentials.items()}):
        try:
            identify()
            school().require_room(size)
        except (Unauthorized, TaoluError) as error:
            problem = explained(error).error
            refusal = Error(problem.message)
            refusal.code = problem.status
            return refusal
    return None
