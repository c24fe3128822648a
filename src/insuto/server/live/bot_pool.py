"""Runs bots in other processes, since compiled search would hold up this one while it thinks."""

from __future__ import annotations

import asyncio
import secrets
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from insuto.bots import bot, registry
from insuto.bots.workers import Worker
from insuto.kernel.state import State
from insuto.server.limits import Limits, Meter

Result = TypeVar("Result")

STARTING_SECONDS = 60.0
MAX_BYTES_FOR_A_JOB = 500_000_000


def choose(level: str, world: State, seconds: float) -> int:
    return bot(level, seconds=seconds).choose(world)


def frugally(work: Callable[..., Result], *arguments: object) -> Result:
    """Work on someone's input. On Linux, it gets `MemoryError` before the machine runs short."""
    if sys.platform != "linux":
        return work(*arguments)
    import resource

    before = resource.getrlimit(resource.RLIMIT_AS)
    pages = int(Path("/proc/self/statm").read_text(encoding="ascii").split()[0])
    most = pages * resource.getpagesize() + MAX_BYTES_FOR_A_JOB
    if before[0] == resource.RLIM_INFINITY or most < before[0]:
        resource.setrlimit(resource.RLIMIT_AS, (most, before[1]))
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
        workers = int(limits.of("bot-workers"))
        self._places = asyncio.Semaphore(workers)
        self._threads = ThreadPoolExecutor(workers, "insuto-bot")
        self._idle = [Worker()]  # One starts now, so that the first reply is prompt.

    async def choose(self, client: str, level: str, state: State) -> int:
        """A bot's move. The bot is sent a resampled world, never `state` itself."""
        while wait := self.time.wait(client):
            await asyncio.sleep(wait)
        world = state.resample(state.actor, secrets.SystemRandom())
        seconds = self._limits.of("bot-move-seconds")
        patience = seconds + self._limits.of("bot-timeout-seconds")
        if own := registry.added.get(level):
            return await self.run(client, patience, own.choose, world)
        return await self.run(client, patience, self._chooser, level, world, seconds)

    async def run(
        self, client: str, patience: float, work: Callable[..., Result], *arguments: object
    ) -> Result:
        """Raises what the work raised, `TimeoutError`, or `WorkerDied`."""
        loop = asyncio.get_running_loop()
        async with self._places:
            self._idle = [worker for worker in self._idle if worker.alive]
            worker = self._idle.pop() if self._idle else Worker()
            try:
                if not worker.ready:
                    starting = loop.run_in_executor(self._threads, worker.await_start)
                    await asyncio.wait_for(starting, STARTING_SECONDS)
                began = time.monotonic()
                try:
                    call = loop.run_in_executor(self._threads, worker.call, work, arguments)
                    result, error = await asyncio.wait_for(call, patience)
                finally:
                    self.time.charge(client, time.monotonic() - began)
            except BaseException:
                worker.kill()
                raise
            self._idle.append(worker)
        if error:
            raise error
        made: Result = result
        return made

    def stop(self) -> None:
        for worker in self._idle:
            worker.kill()
        self._threads.shutdown(wait=False)
