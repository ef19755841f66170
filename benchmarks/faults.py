"""Submit reconstructions while the service's processes are killed with kill -9, and then audit every job.

python -m benchmarks.faults [embedded] [cluster] [--jobs 200] [--seed 0]

The cluster needs redis-server, PostgreSQL, and the Neo4j that `tools/neo4j/run true` fetches.
"""

import io
import random
import sys
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException

import numpy as np
import psutil
from redis import Redis
from sqlalchemy import select

from benchmarks.common import parser_of
from benchmarks.service_setup import MODES, STYLE, deployed, short_take
from taolu.errors import UnavailableError
from taolu.school.jobs import Job, jobs
from taolu.school.recordings import Recording, recordings
from taolu.school.report_tables import judgements
from tests.service.clients import Client
from tests.service.deployment import Deployment, children
from tests.service.servers import Process, Server, wait_until

TAKE = short_take(1)
AHEAD = 12  # jobs are submitted as others end, so that uploads meet the faults too
LEASE_SECONDS, ROUNDS = 8, 2


def all_jobs(deployment: Deployment) -> list[Job]:
    while True:
        with suppress(UnavailableError), deployment.school.reading() as connection:
            return [Job.model_validate(row) for row in connection.execute(select(jobs))]
        time.sleep(0.3)


def submit(client: Client, key: str) -> str:
    """As a careful client does: with the same key until there is an answer."""
    while True:
        with suppress(AssertionError, OSError, HTTPException):
            return client.upload("/jobs/reconstruct", TAKE, headers={"Idempotency-Key": key}, style=STYLE)["id"]
        time.sleep(0.3)


def faults_of(
    api: Process, workers: list[Process], servers: dict[str, Server], chance: random.Random
) -> dict[str, Callable[[], None]]:
    def kill_child() -> None:
        found = wait_until(lambda: [child for each in workers or [api] for child in children(each)])
        with suppress(psutil.NoSuchProcess):
            chance.choice(found).kill()

    def restart(process: Process, how: str = "kill") -> None:
        getattr(process, how)()
        time.sleep(chance.uniform(0, 2))
        process.start()
        if not isinstance(process, Server):  # one that starts while PostgreSQL is away exits
            process.wait_until(lambda: "Serving on" in process.output() or " ready." in process.output())

    faults = {"child killed": kill_child, "API killed": lambda: restart(api)}
    if servers:
        faults["worker killed"] = lambda: restart(chance.choice(workers))
        faults["Redis killed"] = lambda: restart(servers["Redis"])
        faults["PostgreSQL crashed"] = lambda: restart(servers["PostgreSQL"], "stop")
        faults["Neo4j killed"] = lambda: restart(servers["Neo4j"])
    return faults


def audit(deployment: Deployment, client: Client, accepted: list[str], first_seen: dict[str, Job]) -> dict[str, int]:
    """Counts of what must not happen."""
    school, ended = deployment.school, all_jobs(deployment)
    done = [job for job in ended if job.state == "done"]
    with school.reading() as connection:
        indexed = Counter(connection.scalars(select(judgements.c.job)))
        originals = [Recording.model_validate(row).file(school) for row in connection.execute(select(recordings))]
    logged = Counter(event["job"] for event in deployment.events("job ended"))
    owned = {job.folder(school) / name for job in done for name in job.files or []} | set(originals)
    found = {file for file in school.folder.glob("*/**/*") if file.is_file()}
    contents = Counter(fingerprint(client, job) for job in done)
    for job in ended:
        if job.state != "done":
            print(job.id, job.state, job.error, file=sys.stderr)
    return {
        "lost": len(set(accepted) - {job.id for job in ended}),
        "not done": len(ended) - len(done),
        "made twice": max(len(ended), len(originals)) - len(accepted),
        "ended twice": sum(job != first_seen[job.id] or logged[job.id] > 1 for job in ended),
        "not indexed once": sum(indexed[job.id] != 1 for job in done),
        "results unlike the others": len(done) - max(contents.values(), default=0),
        "damaged originals": sum(file.read_bytes() != TAKE[1] for file in originals),
        "stray files": len(found - owned),
    }


def fingerprint(client: Client, job: Job) -> tuple:
    """All jobs had one input, so whole results are alike."""
    files = {name: client.file({"id": job.id}, name) for name in job.files or []}
    motion = np.load(io.BytesIO(files["motion.npz"].data))
    arrays = tuple(motion[name].round(3).tobytes() for name in motion if motion[name].dtype.kind == "f")
    page_end = files["report.html"].data.rstrip()[-7:]
    return (
        tuple(files),
        str(files["report.json"].json["summary"]),
        arrays,
        files["motion.bvh"].data.count(b"\n"),
        page_end,
    )


def most_listening(url: str, expected: int) -> int:
    """One healthy worker can hide that another has stopped taking jobs. Those that wait for one block in Redis."""
    most, deadline = 0, time.monotonic() + 60
    with Redis.from_url(url) as redis:
        while most < expected and time.monotonic() < deadline:
            most = max(most, redis.info("clients")["blocked_clients"])
            time.sleep(0.1)
    return most


def run(mode: str, count: int, seed: int) -> bool:
    chance, started = random.Random(seed), time.monotonic()
    with deployed(mode, lease_seconds=LEASE_SECONDS) as (deployment, servers), ThreadPoolExecutor(1) as striker:
        workers = [deployment.worker("--no-retraining") for _ in range(2 if servers else 0)]
        api, client = deployment.serve("--workers", 2), deployment.client()
        faults = faults_of(api, workers, servers, chance)
        plan = list(faults) * (ROUNDS if servers else 2 * ROUNDS)
        chance.shuffle(plan)
        accepted: list[str] = []
        first_seen: dict[str, Job] = {}
        struck, striking = 0, striker.submit(lambda: None)
        while len(first_seen) < count:
            if len(accepted) < min(count, len(first_seen) + AHEAD):
                accepted.append(submit(client, f"job {len(accepted)}"))
            else:
                time.sleep(0.25)
            ended = {job.id: job for job in all_jobs(deployment) if job.state not in ("queued", "running")}
            first_seen = ended | first_seen
            if striking.done() and struck < len(plan) and len(ended) >= 0.8 * count * (struck + 1) / len(plan):
                striking.result()
                striking, struck = striker.submit(faults[plan[struck]]), struck + 1
        striking.result()
        time.sleep(LEASE_SECONDS)  # for a late second ending to show, and for the last sweep
        problems = audit(deployment, client, accepted, first_seen)
        if servers:
            problems["workers not listening"] = len(workers) - most_listening(servers["Redis"].url, len(workers))
        again = sum(job.attempt > 1 for job in first_seen.values())
    print(f"{mode}: {len(accepted)} jobs accepted, {again} started more than once, {time.monotonic() - started:.0f} s")
    for counts in (Counter(plan[:struck]), problems):
        print("  " + ", ".join(f"{name}: {number}" for name, number in counts.items()), flush=True)
    return not any(problems.values())


if __name__ == "__main__":
    parser = parser_of(__doc__)
    parser.add_argument("modes", nargs="*", default=MODES)
    parser.add_argument("--jobs", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    passed = [run(mode, arguments.jobs, arguments.seed) for mode in arguments.modes]
    sys.exit(not all(passed))
