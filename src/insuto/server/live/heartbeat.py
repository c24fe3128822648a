"""Tells the database that the server is running, so that clocks stand still while it is not."""

from __future__ import annotations

import time

from insuto.server.live.async_store import AsyncStore
from insuto.tables.table import Table

BEAT_SECONDS = 3.0
DOWN_SECONDS = 10.0
"""A longer silence means that every server was stopped or asleep, or could store no move."""


class Heartbeat:
    """A server that has its database to itself writes nothing unless a clock is running."""

    def __init__(self, store: AsyncStore) -> None:
        self._store = store
        self._alone = store.database.engine.dialect.name == "sqlite"
        self._timed: set[str] = set()
        self._last = 0.0
        """When this server last knew itself to be running."""

    async def start(self) -> None:
        self._timed.update(await self._store.read(self._store.database.timed_tables))
        await self.beat()

    def watch(self, table: Table) -> None:
        if table.clock and table.clock.since is not None:
            self._timed.add(table.id)
        else:
            self._timed.discard(table.id)

    async def beat(self) -> None:
        now = time.time()
        if abs(now - self._last) < BEAT_SECONDS:
            return
        if self._timed or not self._alone:
            gap = 0.0 if self._alone and not self._last else DOWN_SECONDS
            await self._store.mark_running(now, self._last, gap)
        self._last = now
