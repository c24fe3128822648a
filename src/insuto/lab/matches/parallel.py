"""Runs numbered jobs in this process, in worker processes or on a Dask cluster.

Results come back in order and only a few batches are ever outstanding, so neither the results nor
the memory used depend on who did the work.
"""

from __future__ import annotations

import os
import time
from collections import deque
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from typing import Any, NamedTuple, Protocol, TypeVar

from insuto.bots.workers import Job, WorkerDied, WorkerPool
from insuto.kernel.errors import Problem
from insuto.lab.extras import require_extra
from insuto.lab.matches import changed_game

Result = TypeVar("Result")
Batch = tuple[list[Any], float]
"""The results of some jobs, and the seconds that they took."""

BATCH_SECONDS = 0.5
MAX_BATCH_SIZE = 100
BATCHES_AHEAD = 6
RETRIES = 2


class Executor(Protocol):
    """Runs batches of jobs, `size` of them at a time."""

    @property
    def size(self) -> int: ...

    def submit(self, job: Callable[[int], Any], numbers: range) -> object: ...

    def collect(self, pending: Any) -> Batch: ...

    def close(self) -> None: ...


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def parallel_map(
    job: Callable[[int], Result], numbers: range, workers: int = 1, cluster: str | None = None
) -> Generator[Result]:
    """Yield `job(number)` for each number. The job must pickle. Closing this stops the work."""
    executor: Executor
    if cluster is not None:
        require_extra("cluster", "distributed")
        from insuto.lab.matches.cluster import DaskExecutor

        executor = DaskExecutor(cluster, run_batch)
    elif min(workers, len(numbers)) > 1:
        executor = LocalExecutor(min(workers, len(numbers)))
    else:
        try:
            yield from map(job, numbers)
        finally:
            changed_game.stop_idle()
        return
    with closing(executor):
        yield from _in_order(executor, job, numbers)


def run_batch(job: Callable[[int], Any], numbers: range) -> Batch:
    started = time.perf_counter()
    return [job(number) for number in numbers], time.perf_counter() - started


def _in_order(
    executor: Executor, job: Callable[[int], Result], numbers: range
) -> Generator[Result]:
    pending: deque[object] = deque()
    batch_size = 1
    while numbers or pending:
        size = executor.size
        while numbers and len(pending) < BATCHES_AHEAD * size:
            # Batches shrink towards the end, so that the workers finish together.
            take = max(1, min(batch_size, MAX_BATCH_SIZE, len(numbers) // (2 * size)))
            pending.append(executor.submit(job, numbers[:take]))
            numbers = numbers[take:]
        results, seconds = executor.collect(pending.popleft())
        batch_size = int(BATCH_SECONDS * len(results) / max(seconds, 1e-6))
        yield from results


class _Pending(NamedTuple):
    job: Callable[[int], Any]
    numbers: range
    running: Job[Batch]


class LocalExecutor:
    """Workers on this machine. If one dies, its batch is done again."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._pool = WorkerPool(size)

    def submit(self, job: Callable[[int], Any], numbers: range) -> _Pending:
        return _Pending(job, numbers, self._pool.submit(run_batch, job, numbers))

    def collect(self, pending: _Pending) -> Batch:
        for _ in range(RETRIES):
            with suppress(WorkerDied):
                return pending.running.result()
            pending = self.submit(pending.job, pending.numbers)
        try:
            return pending.running.result()
        except WorkerDied as error:
            raise Problem("workers-died") from error

    def close(self) -> None:
        self._pool.close()
