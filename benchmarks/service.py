"""What a job adds to the same work in a warm Python process, and what a second one-core worker adds.

python benchmarks/service.py [embedded] [cluster]

A job's time runs from the start of its upload until its client sees that it is done. It needs two idle cores, and for
the cluster what benchmarks/faults.py needs.
"""

import gc
import os
import statistics
import sys
import time
from pathlib import Path

os.environ["OMP_NUM_THREADS"] = "1"

import psutil
from service_setup import MODES, STYLE, deployed, short_take
from sqlalchemy import select

from taolu.pipeline.studio import Studio
from taolu.school.jobs import jobs
from tests.service.clients import Client
from tests.service.deployment import Deployment, children
from tests.service.servers import wait_until

TAKE = short_take(5)
PAIRS, BATCH = 9, 24


def as_job(client: Client) -> dict:
    return client.upload("/jobs/reconstruct", TAKE, style=STYLE)


def in_process(file: Path, folder: Path) -> None:
    folder.mkdir()
    Studio(style=STYLE).reconstruct(file).write(folder, file.name)


def overhead(deployment: Deployment, client: Client) -> str:
    """The two ways take turns, so that a change in the machine's speed falls on both."""
    os.environ.update(deployment.variables)
    (file := deployment.home / TAKE[0]).write_bytes(TAKE[1])
    pairs = []
    for number in range(PAIRS + 1):
        start = time.perf_counter()
        in_process(file, deployment.home / f"direct-{number}")
        middle = time.perf_counter()
        client.wait(as_job(client))
        pairs.append((middle - start, time.perf_counter() - middle))
        if number == 0:  # as a worker's child does
            gc.freeze()
            gc.set_threshold(200_000)
    direct, served = map(statistics.median, zip(*pairs[1:], strict=True))
    added = [second - first for first, second in pairs[1:]]
    both = f"{direct:.2f} s in process, {served:.2f} s as a job"
    return f"{both}; a job adds {statistics.median(added):.2f} s (at most {max(added):.2f} s)"


def throughput(deployment: Deployment, client: Client, count: int) -> float:
    """Jobs a minute, from the first upload to the last result."""

    def is_drained() -> bool:
        time.sleep(0.1)
        with deployment.school.reading() as connection:
            return not connection.scalar(select(jobs.c.id).where(jobs.c.state.in_(("queued", "running"))).limit(1))

    start = time.perf_counter()
    batch = [as_job(client) for _ in range(count)]
    wait_until(is_drained, 600)
    seconds = time.perf_counter() - start
    for job in batch:
        client.wait(job)
    return 60 * count / seconds


def pin(processes: list[psutil.Process]) -> None:
    """Give each its own core."""
    for process, core in zip(processes, sorted(os.sched_getaffinity(0)), strict=False):
        for thread in process.threads():
            os.sched_setaffinity(thread.id, {core})


def run(mode: str) -> None:
    with deployed(mode) as (deployment, servers):
        working = [deployment.worker("--no-retraining")] if servers else []
        server, client = deployment.serve(), deployment.client()
        working = working or [server]
        print(f"{mode}: {overhead(deployment, client)}", flush=True)
        pin(children(working[0]))
        one = throughput(deployment, client, BATCH)
        if servers:
            working.append(deployment.worker("--no-retraining"))
        else:
            server.stop()
            working = [deployment.serve("--workers", 2)]
        warm_up_both(client)
        pin([child for each in working for child in children(each)])
        two = throughput(deployment, client, 2 * BATCH)
        print(f"{mode}: {one:.0f} jobs a minute with one worker, {two:.0f} with two: {two / one:.2f} times", flush=True)


def warm_up_both(client: Client) -> None:
    """Until two jobs have run side by side."""
    while True:
        first, second = [client.wait(job) for job in [as_job(client), as_job(client)]]
        if second["started"] < first["ended"]:
            return


if __name__ == "__main__":
    for each in sys.argv[1:] or MODES:
        run(each)
