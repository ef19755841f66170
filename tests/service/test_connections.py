"""What the service assumes of Celery, Redis and PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import pytest
from redis import Redis
from sqlalchemy import select

from taolu.errors import InputError, UnavailableError
from taolu.school import database
from taolu.school.jobs import find_job
from taolu.school.school import School, identity
from taolu.workers.broker import BrokerQueue, celery_app, queue_name
from tests.service.clients import settings_in


def connection_for(home, url):
    """It is lazy, and connects to nothing."""
    with closing(School(settings_in(home, redis_url=url))) as school:
        return celery_app(school).connection_for_write()


@pytest.mark.parametrize("url", ["rediss://127.0.0.1:2", "REDISS://127.0.0.1:2/0?ssl_ca_certs=ours.pem"])
def test_the_broker_is_the_one_named_and_its_certificate_is_checked(tmp_path, monkeypatch, url):
    monkeypatch.setenv("CELERY_BROKER_URL", "redis://127.0.0.1:1")
    connection = connection_for(tmp_path, url)
    assert (connection.port, connection.ssl["ssl_cert_reqs"]) == (2, "required")
    assert ("ssl_ca_certs" in connection.ssl) == ("ours" in url)


def test_kombu_reads_the_url_as_redis_does(tmp_path):
    connection = connection_for(tmp_path, "redis://:se;cr%2Fet@127.0.0.1:2?db=3")
    assert (connection.password, connection.port, connection.virtual_host) == ("se;cr/et", 2, "3")


@pytest.mark.parametrize("url", ["127.0.0.1:2", "redis://:12/secret@127.0.0.1", "redis://127.0.0.1:2?secret=1"])
def test_a_wrong_redis_url_is_refused_and_not_repeated(tmp_path, url):
    with pytest.raises(InputError, match="must be like") as refusal:
        connection_for(tmp_path, url)
    assert "secret" not in str(refusal.value)


def test_part_of_a_password_is_not_taken_for_a_host():
    with pytest.raises(InputError, match="%40"):
        database.postgresql_engine("postgresql://taolu:very@secret@127.0.0.1/taolu")


def test_threads_share_a_queue_and_go_on_while_redis_is_frozen(idle_service, redis_server, tmp_path, monkeypatch):
    monkeypatch.setenv("CELERY_RESULT_BACKEND", "another program's")
    job_id = idle_service.client().post("/jobs/generate", text="ma bu")["id"]
    with closing(School(settings_in(tmp_path, redis_url=redis_server.url))) as school:
        with school.reading() as connection:
            job = find_job(connection, job_id)
        with closing(BrokerQueue(school)) as queue, Redis.from_url(redis_server.url) as redis:
            with ThreadPoolExecutor(16) as threads:
                list(threads.map(queue.announce, [job] * 64))
            assert redis.llen(name := queue_name(school, "jobs")) == 64
            (server := psutil.Process(redis_server.popen.pid)).suspend()
            try:
                queue.announce(job)
            finally:
                server.resume()
            redis.delete(name)
            queue.tend()
            assert redis.llen(name) == 1


def test_a_lock_that_a_lost_machine_holds_is_not_waited_for_without_end(postgresql_server, tmp_path, monkeypatch):
    monkeypatch.setattr(database, "_WAIT_SECONDS", 1)
    locking = select(identity).with_for_update()
    school = School(settings_in(tmp_path, database_url=postgresql_server.new_database()))
    with closing(school), school.writing() as holder:
        assert holder.exec_driver_sql("SHOW tcp_keepalives_idle").scalar() == "15"
        holder.execute(locking)
        with pytest.raises(UnavailableError), school.writing() as waiter:
            waiter.execute(locking)
