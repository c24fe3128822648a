"""Runs bots in other processes, since compiled search would hold up this one while it thinks."""

from __future__ import annotations

import asyncio
import secrets
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar

from insuto.bots import bot
from insuto.bots.workers import worker_pool
from insuto.kernel.state import State

Result = TypeVar("Result")

WORKERS = 2


def _choose(level: str, world: State) -> int:
    return bot(level).choose(world)


class Thinker:
    def __init__(self) -> None:
        self._pool = self._start()

    async def choose(self, level: str, state: State) -> int:
        """A bot's move. The bot is sent a resampled world, never `state` itself."""
        world = state.resample(state.actor, secrets.SystemRandom())
        return await self.run(_choose, level, world)

    async def run(self, work: Callable[..., Result], *arguments: object) -> Result:
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(work, *arguments))
        except BrokenExecutor:
            if pool is self._pool:  # A worker may have died, which breaks the whole pool.
                self._pool = self._start()
                pool.shutdown(wait=False)
            raise

    def stop(self) -> None:
        self._pool.shutdown(cancel_futures=True)

    @staticmethod
    def _start() -> ProcessPoolExecutor:
        pool = worker_pool(WORKERS)
        pool.submit(bot, "random")  # Starts a worker now, so that the first reply is prompt.
        return pool
