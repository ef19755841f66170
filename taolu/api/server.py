"""`taolu serve`: the app on waitress, with the workers or the broker behind it."""

import gc
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from http import HTTPStatus
from typing import Any

from apiflask import APIFlask
from waitress.channel import HTTPChannel
from waitress.server import create_server
from waitress.task import ErrorTask

from taolu.api.app import create_app
from taolu.api.bodies import MOST_JSON_BYTES
from taolu.api.errors import HEADERS, error_of
from taolu.api.spooling import guarding_parser
from taolu.errors import TaoluError
from taolu.extras import needs_extra
from taolu.school.models import retire_withdrawn
from taolu.school.people import first_admin_token
from taolu.school.school import School
from taolu.school.settings import Settings
from taolu.workers.embedded import EmbeddedQueue
from taolu.workers.logs import log_as_json
from taolu.workers.tending import Queue, Tending

_THREADS, _CONNECTIONS = 8, 500


@contextmanager
def running_app(settings: Settings, workers: int = 1) -> Iterator[APIFlask]:
    """With Redis, jobs are left to `taolu worker`."""
    with (
        closing(School(settings)) as school,
        closing(_queue_of(school, workers)) as queue,
        closing(Tending(school, queue)),
        ExitStack() as rest,
    ):
        with school.writing() as connection:
            retire_withdrawn(school, connection)  # an earlier taolu left them
        yield create_app(school, queue, rest)


def serve(settings: Settings, host: str, port: int, workers: int, tell: Callable[[str], None]) -> None:
    log_as_json()
    HTTPChannel.error_task_class = _RefusalInOurShape
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with running_app(settings, workers) as app:
        school: School = app.extensions["school"]
        tempfile.tempdir = str(school.incoming)  # waitress holds whole bodies there, and /tmp may be memory
        HTTPChannel.parser_class = guarding_parser(app)
        try:
            server: Any = create_server(
                app,
                host=host,
                port=port,
                threads=_THREADS,
                connection_limit=_CONNECTIONS,
                asyncore_use_poll=True,
                recv_bytes=2**18,
                max_request_body_size=settings.upload_megabytes * 10**6 + MOST_JSON_BYTES,
                ident="taolu",
            )
        except (OSError, ValueError) as error:
            raise TaoluError(f"cannot listen on {host}:{port} ({getattr(error, 'strerror', error)})") from None
        with school.writing() as connection:
            if issued := first_admin_token(connection):
                tell(f"The admin's token, shown only this once: {issued.token}")
        host, port = getattr(server, "effective_listen", [None])[0] or (server.effective_host, server.effective_port)
        tell(f"Serving on http://{f'[{host}]' if ':' in host else host}:{port}")
        threading.Thread(target=_warm_up, args=[app], name="warming", daemon=True).start()
        server.run()


def _warm_up(app: APIFlask) -> None:
    for warm in app.extensions["warming"]:
        with suppress(TaoluError):  # the first request that needs it will say what is wrong
            warm()
    gc.freeze()


def _queue_of(school: School, workers: int) -> Queue:
    if not school.settings.redis_url:
        return EmbeddedQueue(school, workers)
    with needs_extra("cluster", "Redis"):
        from taolu.workers.broker import BrokerQueue

    return BrokerQueue(school)


class _RefusalInOurShape(ErrorTask):
    """waitress answers by itself when a request is malformed, far too large or not admitted."""

    def execute(self: Any) -> None:
        error = self.request.error
        body = error_of(error.code, error.body).model_dump_json().encode()
        self.status, self.content_length = f"{error.code} {HTTPStatus(error.code).phrase}", len(body)
        self.response_headers += [("Content-Type", "application/json"), *HEADERS.get(error.code, {}).items()]
        self.set_close_on_finish()
        self.write(body)
