"""Runs bots in other processes, since compiled search would hold up this one while it thinks."""

from __future__ import annotations

import asyncio
from collections.abc import Callable

from insuto.bots import registry
from insuto.server.limits import Limits, RateLimiter
from insuto.server.work.workers import Workers
from insuto.service.bot_turns import BotTurn

RECHECK_SECONDS = 1.0
"""A wait for bot time can end early, when a deposit is given back."""


class BotPool:
    """These workers do nothing but move for tables' bots."""

    def __init__(
        self, limits: Limits, chooser: Callable[[BotTurn, float], int] = BotTurn.choose
    ) -> None:
        self.time = RateLimiter(limits, "bot-seconds-per-minute")
        self._limits = limits
        self._chooser = chooser
        self._workers = Workers(int(limits.of("bot-workers")))
        self._workers.start_one()

    async def choose(self, client: str, turn: BotTurn) -> int:
        """A bot's move. It waits while the client has no bot time left."""
        while wait := self.time.wait(client):
            await asyncio.sleep(min(wait, RECHECK_SECONDS))
        seconds = self._limits.of("bot-move-seconds")
        timeout = seconds + self._limits.of("bot-timeout-seconds")
        with self.time.deposit(client, seconds):
            async with self._workers.one_for(client) as worker:
                if custom := registry.added.get(turn.level):
                    return await worker.run(self.time, timeout, custom.choose, turn.world)
                return await worker.run(self.time, timeout, self._chooser, turn, seconds)

    async def prepare(self, work: Callable[[], object]) -> None:
        """Start every worker before it is needed, and have each do this work."""
        await self._workers.prepare(int(self._limits.of("bot-workers")), work)

    def stop(self) -> None:
        self._workers.stop()
