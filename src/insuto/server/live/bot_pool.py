"""Runs bots in other processes, since compiled search would hold up this one while it thinks."""

from __future__ import annotations

import asyncio
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from insuto.bots import registry
from insuto.bots.workers import WorkerDied, WorkerPool
from insuto.server.limits import MAX_JOB_BYTES, MAX_JOB_SECONDS, Limits, RateLimiter
from insuto.service.bot_turns import BotTurn
from insuto.service.errors import Unavailable

Result = TypeVar("Result")

STARTING_SECONDS = 60.0


def with_memory_limit(work: Callable[..., Result], *arguments: object) -> Result:
    """Run a job. On Linux, it gets `MemoryError` before the machine runs short of memory."""
    if sys.platform != "linux":
        return work(*arguments)
    import resource

    before = resource.getrlimit(resource.RLIMIT_AS)
    pages = int(Path("/proc/self/statm").read_text(encoding="ascii").split()[0])
    limit = pages * resource.getpagesize() + MAX_JOB_BYTES
    if before[0] == resource.RLIM_INFINITY or limit < before[0]:
        resource.setrlimit(resource.RLIMIT_AS, (limit, before[1]))
    try:
        return work(*arguments)
    finally:
        resource.setrlimit(resource.RLIMIT_AS, before)


class BotPool:
    """Each job has a worker to itself, so one that hangs or dies takes no other with it."""

    def __init__(
        self, limits: Limits, chooser: Callable[[BotTurn, float], int] = BotTurn.choose
    ) -> None:
        self.time = RateLimiter(limits, "bot-seconds-per-minute")
        self._limits = limits
        self._chooser = chooser
        self._places = asyncio.Semaphore(int(limits.of("bot-workers")))
        # Pebble starts all of a pool's workers at once. Pools of one start only as they are needed.
        self._pools = [WorkerPool(1)]
        self._idle = self._pools.copy()
        self._pools[0].submit(os.getpid)  # One starts now, so that the first reply is prompt.

    async def choose(self, client: str, turn: BotTurn) -> int:
        """A bot's move. It waits while the client has no bot time left."""
        while wait := self.time.wait(client):
            await asyncio.sleep(wait)
        seconds = self._limits.of("bot-move-seconds")
        timeout = seconds + self._limits.of("bot-timeout-seconds")
        if custom := registry.added.get(turn.level):
            return await self.run(client, timeout, custom.choose, turn.world)
        return await self.run(client, timeout, self._chooser, turn, seconds)

    async def run_job(self, client: str, work: Callable[..., Result], *arguments: object) -> Result:
        """Run a picklable function on a client's input, out of their bot time."""
        self.time.check(client)
        try:
            return await self.run(client, MAX_JOB_SECONDS, with_memory_limit, work, *arguments)
        except (TimeoutError, MemoryError, WorkerDied) as error:
            raise Unavailable("thinking-failed") from error

    async def run(
        self, client: str, timeout: float, work: Callable[..., Result], *arguments: object
    ) -> Result:
        """Raises what the work raised, `TimeoutError`, or `WorkerDied`."""
        async with self._places:
            if not self._idle:
                self._pools.append(WorkerPool(1))
                self._idle.append(self._pools[-1])
            pool = self._idle.pop()
            try:
                # The client is not charged for the time that a worker takes to start.
                await asyncio.wait_for(pool.submit(os.getpid).result_async(), STARTING_SECONDS)
                began = time.monotonic()
                try:
                    return await pool.submit(work, *arguments, timeout=timeout).result_async()
                finally:
                    self.time.charge(client, time.monotonic() - began)
            finally:
                self._idle.append(pool)

    def stop(self) -> None:
        for pool in self._pools:
            pool.close()
