"""Real processes, killed. The jobs are those of drills/, which cost nothing; benchmarks/faults.py uses real ones."""

import re
import shutil
import signal
import sqlite3
import subprocess
import time
from contextlib import ExitStack, closing
from pathlib import Path

import psutil
import pytest
from redis import Redis
from sqlalchemy import select

from taolu.school.leases import MOST_LOSSES
from taolu.school.people import people
from taolu.school.school import litter
from tests.service.clients import Client
from tests.service.deployment import TAOLU, children
from tests.service.servers import Process, wait_until

DRILLS = {"PYTHONPATH": str(Path(__file__).with_name("drills"))}
WHOLE = "first half\nsecond half\n"


@pytest.fixture
def drilled(deploy):
    return lambda mode, **settings: deploy(mode, neo4j_url="", variables=DRILLS, **settings)


def waiting_at_gate(client, kind="drill"):
    job = client.post(f"/jobs/{kind}", acts=["wait"] * 3)
    return at_gate(client, job, 1)


def at_gate(client, job, attempt):
    def is_there():
        now = client.get(f"/jobs/{job['id']}")
        return (now["attempt"], now["stage"]) == (attempt, "Waiting for the gate")

    wait_until(is_there)
    return job


def assert_each_ended_once(deployment, client, jobs):
    jobs, folder = [client.wait(job) for job in jobs], deployment.school.folder
    with deployment.school.reading() as connection:
        endings = connection.scalars(select(people.c.name).where(people.c.name.contains("ended"))).all()
    assert sorted(endings) == sorted(f"{job['id']} ended by attempt {job['attempt']}" for job in jobs)
    assert {client.file(job, "result").text for job in jobs} == {WHOLE}
    results = {folder / "jobs" / job["id"] / str(job["attempt"]) / "result" for job in jobs}
    wait_until(lambda: set(folder.glob("jobs/*/*/*")) == results, 30)


def test_every_job_ends_once_though_the_server_is_killed(drilled):
    deployment = drilled("embedded", lease_seconds=2)
    server, client = deployment.serve(), deployment.client()
    jobs = [waiting_at_gate(client), *(client.post("/jobs/drill") for _ in range(10))]
    [child] = children(server)
    child.kill()
    at_gate(client, jobs[0], 2)
    [child] = children(server)
    server.kill()
    wait_until(lambda: not child.is_running() or child.status() == psutil.STATUS_ZOMBIE, 30)
    (deployment.home / "gate").touch()
    deployment.serve()
    assert_each_ended_once(deployment, client, jobs)


def test_every_job_ends_once_though_the_whole_cluster_is_killed(drilled, redis_server, postgresql_server):
    deployment = drilled("cluster", lease_seconds=2)
    workers = [deployment.worker("--no-retraining") for _ in range(2)]
    server, client = deployment.serve(), deployment.client()
    jobs = [waiting_at_gate(client), waiting_at_gate(client), *(client.post("/jobs/drill") for _ in range(10))]
    workers[0].kill()
    redis_server.kill()
    with ExitStack() as outage:
        outage.callback(redis_server.start)
        jobs += [client.post("/jobs/drill") for _ in range(3)]
        assert "queue" in str(client.get("/ready", 503))
        postgresql_server.stop()
        try:
            client.post("/jobs/drill", 503)
            server.kill()
            (deployment.home / "gate").touch()
        finally:
            postgresql_server.start()
        wait_until(lambda: "Couldn't ack" in workers[1].output())  # and yet it must take more
    deployment.serve()
    client.wait(jobs[-1])
    assert_each_ended_once(deployment, client, [*jobs, client.post("/jobs/drill")])


def test_a_bad_job_costs_only_itself(drilled):
    deployment = drilled("cluster", lease_seconds=2, stall_seconds=4)
    for _ in range(2):
        deployment.worker("--no-retraining")
    deployment.serve()
    client = deployment.client()
    killer = client.post("/jobs/drill", acts=["kill the worker"] + ["crash"] * MOST_LOSSES)
    hung, full, patient = (
        client.post("/jobs/drill", acts=[act]) for act in ("hang", "write to a full device", "lack a server")
    )
    ends = [client.wait(job, "failed") for job in (killer, hung, full)]
    assert [job["error"]["code"] for job in ends] == ["crashed", "stalled", "disk-full"]
    assert [job["attempt"] for job in ends] == [MOST_LOSSES, 1, 1]
    assert_each_ended_once(deployment, client, [patient, client.post(f"/jobs/{hung['id']}/retry")])


def test_long_jobs_run_once_hold_up_no_others_and_are_handed_back_on_shutdown(drilled, redis_server):
    deployment = drilled("cluster", visibility_seconds=1, lease_seconds=600)
    usual = signal.signal(signal.SIGHUP, signal.SIG_IGN)  # as under nohup
    first = deployment.worker()
    signal.signal(signal.SIGHUP, usual)
    deployment.serve()
    client, redis = deployment.client(), Redis.from_url(redis_server.url)
    training = waiting_at_gate(client, "training_drill")
    quick = client.wait(client.post("/jobs/drill"))
    long = waiting_at_gate(client)
    held = set(redis.hkeys(unacked := f"taolu-{deployment.school.id}-unacked"))
    first.popen.send_signal(signal.SIGHUP)  # as at a logout
    time.sleep(1)
    second = deployment.worker()  # as it connects, it hands out again what has outlasted the visibility timeout
    wait_until(lambda: held - set(redis.hkeys(unacked)))
    later = client.wait(client.post("/jobs/drill"))
    assert [client.get(f"/jobs/{job['id']}")["attempt"] for job in (long, training)] == [1, 1]

    descendants = first.descendants()
    assert first.stop() == 0
    assert not psutil.wait_procs(descendants, 10)[1]
    for job in (long, training):
        at_gate(client, job, 2)  # long before the lease would run out
    (deployment.home / "gate").touch()
    assert_each_ended_once(deployment, client, [training, quick, long, later])
    assert client.wait(training)["outcome"]["niceness"] == 19
    assert "Traceback" not in first.output() + second.output()


def test_a_full_disk_fails_the_job_and_damages_nothing(drilled):
    deployment = drilled("embedded", spare_megabytes=1)
    folder = deployment.school.folder
    mounting = [
        "unshare",
        "--map-root-user",
        "--mount",
        "sh",
        "-c",
        'mount -t tmpfs -o size=16m none "$0" && exec "$@"',
    ]
    if not shutil.which("unshare") or subprocess.run([*mounting, folder, "true"], capture_output=True).returncode:
        pytest.skip("needs the right to mount a small disk for one process")
    command = [*mounting, folder, TAOLU, "serve", "--port", deployment.port]
    deployment.processes.append(server := Process(command, deployment.home / "log", env=deployment.variables))
    server.wait_until(lambda: "Serving on" in server.output())
    client = Client(deployment.app, None, re.search(r"once: (\S+)", server.output())[1])
    disk = Path(f"/proc/{server.popen.pid}/root{folder}")

    earlier = client.wait(client.post("/jobs/drill"))
    failed = client.wait(client.post("/jobs/drill", acts=["fill"]), "failed")
    assert failed["error"]["code"] == "disk-full" and "disk is full" in failed["error"]["message"]
    assert not (disk / "jobs" / failed["id"]).exists()

    large = ("take.csv", bytes(2**24))  # more than the disk holds, so waitress must not write it there first
    Client(deployment.app, None, "revoked").upload("/recordings", large, 401)
    assert "disk is full" in str(client.upload("/recordings", large, 507))
    client.send("DELETE", f"/recordings/{client.upload('/recordings', ('take.csv', bytes(2**20)))['id']}")

    with pytest.raises(OSError, match="No space"):
        (disk / "filler").write_bytes(bytes(2**24))
    assert "disk is full" in str(client.upload("/recordings", expect=507))
    assert "disk" in str(client.get("/ready", 503))
    (disk / "filler").unlink()

    retried = client.wait(client.post(f"/jobs/{failed['id']}/retry"))
    assert client.file(earlier, "result").text == client.file(retried, "result").text == WHOLE
    assert not list(disk.glob("recordings/*")) and not list(disk.glob("incoming/*"))
    for file in disk.glob("school.sqlite*"):
        shutil.copy(file, deployment.home)
    with closing(sqlite3.connect(deployment.home / "school.sqlite")) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_an_upload_whose_row_never_committed_is_swept(idle_service):
    school = idle_service.school
    kept = idle_service.client().upload("/recordings")
    with pytest.raises(KeyboardInterrupt), school.adding(orphan := school.folder / "recordings" / "orphan"):
        orphan.mkdir()
        raise KeyboardInterrupt
    school.sweep()
    assert orphan.exists()
    with school.writing() as connection:
        connection.execute(litter.update().values(not_before=0))
    school.sweep()
    assert [each.name for each in orphan.parent.iterdir()] == [kept["id"]]
