"""The costly work that a request asks for. Tables' bots have workers of their own."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from insuto.bots.workers import WorkerDied
from insuto.server.limits import (
    DEPOSIT_SECONDS,
    LOCAL,
    MAX_JOB_SECONDS,
    Limits,
    OpenCounter,
    RateLimiter,
)
from insuto.server.work.confinement import confined
from insuto.server.work.queues import FairQueue
from insuto.server.work.stopping import Stopping
from insuto.server.work.traffic import Traffic
from insuto.server.work.workers import Workers
from insuto.service.errors import Unavailable

Result = TypeVar("Result")

THREADS = 2
"""Each thread that runs Python slows the event loop, so there are few."""


class Jobs:
    """A job is charged a deposit when it is admitted, and its true cost in place of that later."""

    def __init__(self, limits: Limits, stopping: Stopping, traffic: Traffic) -> None:
        self._traffic = traffic
        self._stopping = stopping
        self._admitted = OpenCounter(limits, "jobs")
        self._workers = Workers(int(limits.of("job-workers")))
        self._threads = FairQueue(THREADS)

    async def in_worker(
        self,
        client: str,
        meter: RateLimiter,
        work: Callable[..., Result],
        *arguments: object,
        in_play: bool = False,
    ) -> Result:
        """Run a picklable function whose cost the client's input decides.

        A table is waiting for work that is `in_play`, so it never has to wait for an idle core.
        """
        meter.check(client)
        with self._admitted.counting(client), meter.deposit(client, DEPOSIT_SECONDS):
            async with self._stopping.interrupting(), self._workers.one_for(client) as worker:
                meter.check(client, -DEPOSIT_SECONDS)  # Its earlier jobs may have cost far more.
                job = client != LOCAL, self._traffic.busy and not in_play, work, *arguments
                try:
                    return await worker.run(meter, MAX_JOB_SECONDS, confined, *job)
                except (TimeoutError, MemoryError, WorkerDied) as error:
                    raise Unavailable("thinking-failed") from error

    async def in_thread(
        self, client: str, meter: RateLimiter, work: Callable[..., Result], *arguments: object
    ) -> Result:
        """Run a function that no input can make long, or whose result this process must hold."""
        spent = 0.0

        def timed() -> Result:
            nonlocal spent
            began = time.thread_time()
            try:
                return work(*arguments)
            finally:
                spent = time.thread_time() - began

        meter.check(client)
        with meter.deposit(client, DEPOSIT_SECONDS):
            async with self._stopping.interrupting(), self._threads.place(client):
                try:
                    return await asyncio.to_thread(timed)
                finally:
                    meter.charge(client, spent)

    async def prepare(self, work: Callable[[], object]) -> None:
        """Start the first worker before it is needed, and have it do this work."""
        await self._workers.prepare(1, partial(confined, False, False, work))

    def stop(self) -> None:
        self._workers.stop()
