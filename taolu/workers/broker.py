"""Calling workers through Celery and Redis.

A message only says that a job is due, and the worker takes the oldest from the table. So one that comes twice finds
nothing to do, and one that is lost is made up for by counting.
"""

from contextlib import suppress
from typing import Any, get_args
from urllib.parse import quote, urlsplit

import structlog
from celery import Celery
from kombu.exceptions import KombuError
from redis import ConnectionPool, Redis, RedisError
from redis.connection import parse_url

from taolu.errors import InputError
from taolu.school.jobs import Job, Lane
from taolu.school.leases import count_due
from taolu.school.school import School

TASK = "taolu.run_job"
_TIMEOUTS = {"socket_connect_timeout": 2, "socket_timeout": 10}
_IMPATIENT = _TIMEOUTS | {"socket_timeout": 2}  # a client must not wait for Redis
_AWAY = (KombuError, RedisError, OSError)
log = structlog.get_logger(__name__)


def queue_name(school: School, lane: Lane) -> str:
    """Schools that share a Redis do not take each other's messages."""
    return f"taolu-{school.id}-{lane}"


def celery_app(school: School) -> Celery:
    url, tls = _for_kombu(school.settings.redis_url or "")
    # Under the usual names, our visibility timeout would hand out other programs' messages again.
    own_keys = {f"{name}_key": f"taolu-{school.id}-{name}" for name in ("unacked", "unacked_index", "unacked_mutex")}
    app = Celery("taolu", set_as_current=False)
    app.backend_cls = "disabled"  # as a setting, it would yield to CELERY_RESULT_BACKEND
    app.conf.update(
        # Unlike broker_url, these two do not yield to another program's CELERY_BROKER_URL.
        broker_read_url=url,
        broker_write_url=url,
        broker_use_ssl=tls,
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        broker_transport_options={"visibility_timeout": school.settings.visibility_seconds, **own_keys, **_TIMEOUTS},
        accept_content=["json"],
        task_ignore_result=True,
        task_acks_late=True,
        task_publish_retry=False,
        # A busy worker leaves the next message to a free one. A prefetch of one would do that too, but kombu keeps
        # counting a message that it could not acknowledge, and the worker would never take another.
        worker_disable_prefetch=True,
        worker_prefetch_multiplier=0,
        worker_enable_prefetch_count_reduction=False,
        worker_enable_remote_control=False,
        worker_hijack_root_logger=False,
        worker_redirect_stdouts=False,
    )
    return app


def _for_kombu(url: str) -> tuple[str, dict[str, Any] | None]:
    """The URL as redis-py reads it, and its options for TLS.

    By itself kombu would cut a password at a semicolon, ignore `?db=`, and check no certificate.
    """
    with suppress(ValueError, TypeError, KeyError, RedisError):
        ConnectionPool.from_url(url).make_connection()  # it refuses an unknown option, and does not connect
        parts = parse_url(url)
        user, password = (quote(parts.get(name, ""), safe="") for name in ("username", "password"))
        host = f"[{parts['host']}]" if ":" in parts["host"] else parts["host"]
        address = f"{user}:{password}@{host}:{parts.get('port', 6379)}/{parts.get('db', 0)}"
        tls = {"ssl_cert_reqs": "required"} | {name: own for name, own in parts.items() if name.startswith("ssl_")}
        if not urlsplit(url).path.strip("/0123456789"):
            return (f"rediss://{address}", tls) if "connection_class" in parts else (f"redis://{address}", None)
    raise InputError("TAOLU_REDIS_URL must be like redis://:password@host:6379/0, with %2F for / in the password")


class BrokerQueue:
    def __init__(self, school: School) -> None:
        self._school, self._celery = school, celery_app(school)
        self._celery.conf.broker_transport_options |= _IMPATIENT | {"max_retries": 0}
        self._redis = Redis.from_url(school.settings.redis_url or "", retry=None, **_IMPATIENT)
        self._is_away = False

    def announce(self, job: Job) -> None:
        """The job is safe in the table, so while Redis is away this is left to `tend`."""
        try:
            if not self._is_away:
                self._call_worker(job.lane)
        except _AWAY:
            self._is_away = True

    def tend(self) -> None:
        """See that each job that is due has a message."""
        try:
            for lane in get_args(Lane):
                due = count_due(self._school, lane)
                for _ in range(due - self._redis.llen(queue_name(self._school, lane))):
                    self._call_worker(lane)
            self._is_away = False
        except _AWAY as error:
            self._is_away = True
            log.warning("Redis is away", cause=str(error))

    def is_ready(self) -> bool:
        try:
            return bool(self._redis.ping())
        except RedisError:
            return False

    def close(self) -> None:
        self._celery.close()
        self._redis.close()

    def _call_worker(self, lane: Lane) -> None:
        self._celery.send_task(TASK, queue=queue_name(self._school, lane))
