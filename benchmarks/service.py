"""What a second one-core worker adds to the jobs done a minute.

python -m benchmarks.service [embedded] [cluster]

It needs Linux, two idle cores, and for the cluster what benchmarks.faults needs.
"""

import os
import time

import psutil
from sqlalchemy import select

from benchmarks.common import parser_of
from benchmarks.service_setup import MODES, STYLE, deployed, short_take
from taolu.school.jobs import jobs
from tests.service.clients import Client
from tests.service.deployment import Deployment, children
from tests.service.servers import wait_until

TAKE, BATCH = short_take(5), 24


def as_job(client: Client) -> dict:
    return client.upload("/jobs/reconstruct", TAKE, style=STYLE)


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
        client.wait(as_job(client))  # it warms the worker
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
    parser = parser_of(__doc__)
    parser.add_argument("modes", nargs="*", default=MODES)
    for each in parser.parse_args().modes:
        run(each)
