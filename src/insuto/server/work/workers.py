"""Worker processes that clients take in turn, and pay for by the second."""

from __future__ import annotations

import asyncio
import math
import os
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

from insuto.bots.workers import WorkerDied, WorkerPool
from insuto.server.limits import LEAST_CHARGE_SECONDS, RateLimiter
from insuto.server.work.queues import FairQueue

Result = TypeVar("Result")

STARTING_SECONDS = 60.0
RUNNING_SECONDS = 1.0
"""A worker that answered this lately is taken to be running, which saves asking it."""


class Worker:
    """One process, which one client at a time has to itself."""

    def __init__(self) -> None:
        # Pebble starts all of a pool's workers at once. Pools of one start only as they are needed.
        self.pool = WorkerPool(1)
        self.client = ""
        self._answered_at = -math.inf

    async def run(
        self, meter: RateLimiter, timeout: float, work: Callable[..., Result], *arguments: object
    ) -> Result:
        """Raises what the work raised, `TimeoutError`, or `WorkerDied`."""
        # The client is not charged for the time that a worker takes to start.
        if time.monotonic() - self._answered_at > RUNNING_SECONDS:
            await asyncio.wait_for(self.pool.submit(os.getpid).result_async(), STARTING_SECONDS)
        began, self._answered_at = time.monotonic(), -math.inf
        try:
            result = await self.pool.submit(work, *arguments, timeout=timeout).result_async()
            self._answered_at = time.monotonic()
            return result
        finally:
            meter.charge(self.client, max(LEAST_CHARGE_SECONDS, time.monotonic() - began))


class Workers:
    """Each job has a worker to itself, so one that hangs or dies takes no other with it."""

    def __init__(self, count: int) -> None:
        self._queue = FairQueue(count)
        self._all = [Worker()]
        self._idle = self._all.copy()

    def start_one(self) -> None:
        """Start a worker now, so that the first reply is prompt."""
        self._all[0].pool.submit(os.getpid)

    async def prepare(self, count: int, work: Callable[[], object]) -> None:
        """Start this many workers, one after another, and have each do some work first."""
        for number in range(count):
            if number == len(self._all):
                self._add()
            with suppress(WorkerDied):  # It is replaced when it is needed.
                await self._all[number].pool.submit(work).result_async()

    @asynccontextmanager
    async def one_for(self, client: str) -> AsyncIterator[Worker]:
        async with self._queue.place(client):
            if not self._idle:
                self._add()
            worker = self._idle.pop()
            worker.client = client
            try:
                yield worker
            finally:
                self._idle.append(worker)

    def stop(self) -> None:
        for worker in self._all:
            worker.pool.close()

    def _add(self) -> None:
        self._all.append(Worker())
        self._idle.insert(0, self._all[-1])
