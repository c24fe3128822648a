"""Worker processes that clients take in turn, and pay for by the second."""

from __future__ import annotations

import asyncio
import os
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TypeVar

from insuto.bots.workers import WorkerPool
from insuto.server.limits import LEAST_CHARGE_SECONDS, RateLimiter
from insuto.server.work.queues import FairQueue

Result = TypeVar("Result")

STARTING_SECONDS = 60.0


class Worker:
    """One process, which one client has to itself for now."""

    def __init__(self, pool: WorkerPool, client: str) -> None:
        self._pool = pool
        self._client = client

    async def run(
        self, meter: RateLimiter, timeout: float, work: Callable[..., Result], *arguments: object
    ) -> Result:
        """Raises what the work raised, `TimeoutError`, or `WorkerDied`."""
        # The client is not charged for the time that a worker takes to start.
        await asyncio.wait_for(self._pool.submit(os.getpid).result_async(), STARTING_SECONDS)
        began = time.monotonic()
        try:
            return await self._pool.submit(work, *arguments, timeout=timeout).result_async()
        finally:
            meter.charge(self._client, max(LEAST_CHARGE_SECONDS, time.monotonic() - began))


class Workers:
    """Each job has a worker to itself, so one that hangs or dies takes no other with it."""

    def __init__(self, count: int) -> None:
        self._queue = FairQueue(count)
        # Pebble starts all of a pool's workers at once. Pools of one start only as they are needed.
        self._pools = [WorkerPool(1)]
        self._idle = self._pools.copy()

    def start_one(self) -> None:
        """Start a worker now, so that the first reply is prompt."""
        self._pools[0].submit(os.getpid)

    @asynccontextmanager
    async def one_for(self, client: str) -> AsyncIterator[Worker]:
        async with self._queue.place(client):
            if not self._idle:
                self._pools.append(WorkerPool(1))
                self._idle.append(self._pools[-1])
            pool = self._idle.pop()
            try:
                yield Worker(pool, client)
            finally:
                self._idle.append(pool)

    def stop(self) -> None:
        for pool in self._pools:
            pool.close()
