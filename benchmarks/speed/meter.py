"""The time and memory that some processes use, with their children."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import psutil

_SAMPLE_SECONDS, _SAMPLES_A_CENSUS = 0.02, 15  # finding the children costs far more than reading their memory


class Usage(NamedTuple):
    wall: float
    processor: float
    megabytes: float


def family(*pids: int) -> list[psutil.Process]:
    found = []
    for pid in pids:
        with suppress(psutil.Error):
            found += [parent := psutil.Process(pid), *parent.children(recursive=True)]
    return found


def _total(processes: list[psutil.Process], read: Callable[[psutil.Process], float]) -> float:
    total = 0.0
    for process in processes:
        with suppress(psutil.Error):
            total += read(process)
    return total


def megabytes(processes: list[psutil.Process]) -> float:
    return _total(processes, lambda process: process.memory_info().rss / 1e6)


def metered(work: Callable[[], object], *pids: int) -> Usage:
    """What these processes use during the `work`. Memory is the peak of their resident sizes, summed."""

    def processor() -> float:
        return _total(family(*pids), lambda process: sum(process.cpu_times()[:4]))

    def sample() -> None:
        processes = family(*pids)
        while not done.wait(_SAMPLE_SECONDS):
            sizes.append(megabytes(processes))
            if len(sizes) % _SAMPLES_A_CENSUS == 0:
                processes = family(*pids)

    sizes, done, before = [megabytes(family(*pids))], threading.Event(), processor()
    (sampler := threading.Thread(target=sample)).start()
    start = time.perf_counter()
    try:
        work()
        wall = time.perf_counter() - start
    finally:
        done.set()
        sampler.join()
    return Usage(wall, processor() - before, max(sizes))
