"""Spreads numbered jobs over this process, worker processes or a Dask cluster.

Results come back in order and only a few batches are ever outstanding, so neither the results nor
the memory used depend on who did the work.
"""

from __future__ import annotations

import os
import queue
import time
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, suppress
from typing import Any, Protocol, TypeVar, cast

from insuto.bots.custom import process
from insuto.bots.workers import Worker, WorkerDied
from insuto.kernel.errors import Problem
from insuto.lab.extras import need

Result = TypeVar("Result")
Batch = tuple[list[Any], float]
"""Results, and the seconds that they took."""

BATCH_SECONDS = 0.5
LARGEST_BATCH = 100
BATCHES_AHEAD = 6
TRIES = 3


class Crew(Protocol):
    @property
    def size(self) -> int: ...

    def submit(self, job: Callable[[int], Any], numbers: range) -> object: ...

    def collect(self, pending: Any) -> Batch: ...

    def close(self) -> None: ...


def every_core() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def spread(
    job: Callable[[int], Result], numbers: range, workers: int = 1, cluster: str | None = None
) -> Generator[Result]:
    """What a picklable `job` gives for each number. Close the generator to stop the work."""
    crew: Crew
    if cluster is not None:
        need("cluster", "distributed")
        from insuto.lab.matches.cluster import Cluster

        crew = Cluster(cluster, run_batch)
    elif min(workers, len(numbers)) > 1:
        crew = Processes(min(workers, len(numbers)))
    else:
        try:
            yield from map(job, numbers)
        finally:
            process.dismiss()
        return
    with closing(crew):
        yield from _in_order(crew, job, numbers)


def run_batch(job: Callable[[int], Any], numbers: range) -> Batch:
    started = time.perf_counter()
    return [job(number) for number in numbers], time.perf_counter() - started


def _in_order(crew: Crew, job: Callable[[int], Result], numbers: range) -> Generator[Result]:
    pending: deque[object] = deque()
    fitting = 1
    while numbers or pending:
        size = crew.size
        while numbers and len(pending) < BATCHES_AHEAD * size:
            # Batches shrink towards the end, so that the workers finish together.
            take = max(1, min(fitting, LARGEST_BATCH, len(numbers) // (2 * size)))
            pending.append(crew.submit(job, numbers[:take]))
            numbers = numbers[take:]
        results, seconds = crew.collect(pending.popleft())
        fitting = int(BATCH_SECONDS * len(results) / max(seconds, 1e-6))
        yield from results


class Processes:
    """Workers on this machine. One that dies is replaced, and its batch is done again."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._closed = False
        self._workers = [Worker() for _ in range(size)]
        self._free: queue.SimpleQueue[int] = queue.SimpleQueue()
        for place in range(size):
            self._free.put(place)
        self._threads = ThreadPoolExecutor(size, "insuto-crew")

    def submit(self, job: Callable[[int], Any], numbers: range) -> Future[Batch]:
        return self._threads.submit(self._run, job, numbers)

    def collect(self, pending: Future[Batch]) -> Batch:
        return pending.result()

    def close(self) -> None:
        self._closed = True
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._workers:
            worker.kill()

    def _run(self, job: Callable[[int], Any], numbers: range) -> Batch:
        place = self._free.get()
        try:
            for _ in range(TRIES):
                worker = self._workers[place]
                with suppress(WorkerDied):
                    if not worker.ready:
                        worker.await_start()
                    batch, error = worker.call(run_batch, (job, numbers))
                    if error:
                        raise error
                    return cast(Batch, batch)
                if self._closed:
                    break
                self._workers[place] = Worker()
            raise Problem("workers-died")
        finally:
            self._free.put(place)
