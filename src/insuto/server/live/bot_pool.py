"""Runs bots in other processes, since compiled search would hold up this one while it thinks."""

from __future__ import annotations

import asyncio
import os
import secrets
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from insuto.bots import bot, registry
from insuto.bots.workers import WorkerPool
from insuto.kernel.state import State
from insuto.server.limits import Limits, Meter

Result = TypeVar("Result")

STARTING_SECONDS = 60.0
MAX_BYTES_FOR_A_JOB = 500_000_000


def choose(level: str, world: State, seconds: float) -> int:
    return bot(level, seconds=seconds).choose(world)


def frugally(work: Callable[..., Result], *arguments: object) -> Result:
    """Run a job. On Linux, it gets `MemoryError` before the machine runs short of memory."""
    if sys.platform != "linux":
        return work(*arguments)
    import resource

    before = resource.getrlimit(resource.RLIMIT_AS)
    pages = int(Path("/proc/self/statm").read_text(encoding="ascii").split()[0])
    limit = pages * resource.getpagesize() + MAX_BYTES_FOR_A_JOB
    if before[0] == resource.RLIM_INFINITY or limit < before[0]:
        resource.setrlimit(resource.RLIMIT_AS, (limit, before[1]))
    try:
        return work(*arguments)
    finally:
        resource.setrlimit(resource.RLIMIT_AS, before)


class Thinker:
    """Each job has a worker to itself, so one that hangs or dies takes no other with it."""

    def __init__(
        self, limits: Limits, chooser: Callable[[str, State, float], int] = choose
    ) -> None:
        self.time = Meter(limits, "bot-seconds-per-minute")
        self._limits = limits
        self._chooser = chooser
        self._places = asyncio.Semaphore(int(limits.of("bot-workers")))
        # Pebble starts all of a pool's workers at once. Pools of one start only as they are needed.
        self._pools = [WorkerPool(1)]
        self._idle = self._pools.copy()
        self._pools[0].submit(os.getpid)  # One starts now, so that the first reply is prompt.

    async def choose(self, client: str, level: str, state: State) -> int:
        """A bot's move. The bot is sent a resampled world, never `state` itself."""
        while wait := self.time.wait(client):
            await asyncio.sleep(wait)
        world = state.resample(state.actor, secrets.SystemRandom())
        seconds = self._limits.of("bot-move-seconds")
        timeout = seconds + self._limits.of("bot-timeout-seconds")
        if custom := registry.added.get(level):
            return await self.run(client, timeout, custom.choose, world)
        return await self.run(client, timeout, self._chooser, level, world, seconds)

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
