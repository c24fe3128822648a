"""The store, as the event loop uses it: every call runs in a thread."""

from __future__ import annotations

import asyncio
import math
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from insuto.service.errors import Unavailable
from insuto.service.store import Change
from insuto.storage.store import DatabaseStore
from insuto.storage.writing import ChangeRows

Result = TypeVar("Result")

READERS = 3
BATCH_SECONDS = 0.02
IDLE_SECONDS = 1.0
"""How long after the last write SQLite's one file is brought up to date."""
TRIAL_SECONDS = 5.0
"""How long the outcome of a write stands for the database's health."""


class AsyncStore:
    def __init__(self, database: DatabaseStore) -> None:
        self.database = database
        self._readers = ThreadPoolExecutor(READERS, "insuto-read")
        self._writer = ThreadPoolExecutor(1, "insuto-write")  # SQLite takes one at a time.
        self._waiting: list[tuple[ChangeRows, asyncio.Future[None]]] = []
        self._writing: asyncio.Task[None] | None = None
        self._last_table = ""
        self._last_time = -math.inf
        self._tried_at = time.monotonic()  # Opening the database has proved it writable.
        self._trying = asyncio.Lock()
        self._checkpoint_due = True

    async def read(self, work: Callable[..., Result], *arguments: object) -> Result:
        return await asyncio.get_running_loop().run_in_executor(self._readers, work, *arguments)

    async def write(self, change: Change) -> None:
        """Returns after the commit. Changes that arrive during one commit share the next."""
        stored: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append((ChangeRows(change), stored))
        if self._writing is None or self._writing.done():
            self._writing = asyncio.create_task(self._write_waiting())
        await stored

    async def mark_running(self, now: float, known_until: float, gap: float) -> None:
        """It does not count as being busy, so that it never puts off a checkpoint."""
        loop = asyncio.get_running_loop()
        await loop.run_in_executor(self._writer, self.database.mark_running, now, known_until, gap)
        self._checkpoint_due = True

    async def takes_writes(self) -> bool:
        """Whether the latest write was taken. If there has been none lately, one is tried."""
        async with self._trying:
            if time.monotonic() - self._tried_at > TRIAL_SECONDS:
                with suppress(Unavailable):
                    await self._in_writer(self.database.try_writing)
        return not self.database.refusing

    async def checkpoint_if_idle(self) -> None:
        if self._checkpoint_due and time.monotonic() - self._tried_at > IDLE_SECONDS:
            self._checkpoint_due = False
            loop = asyncio.get_running_loop()
            if not await loop.run_in_executor(self._writer, self.database.checkpoint):
                self._checkpoint_due = True

    def close(self) -> None:
        self._writer.shutdown()
        self._readers.shutdown(cancel_futures=True)
        self.database.engine.dispose()

    async def _in_writer(self, work: Callable[..., Result], *arguments: object) -> Result:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._writer, work, *arguments)
        finally:
            self._tried_at, self._checkpoint_due = time.monotonic(), True

    async def _write_waiting(self) -> None:
        while self._waiting:
            await self._wait_for_batch()
            batch, self._waiting = self._waiting, []
            # In the order of their ids, so that two servers never wait for each other's rows.
            changes = sorted((change for change, _ in batch), key=lambda change: change.id)
            self._last_table, self._last_time = changes[0].id, time.monotonic()
            try:
                failures = await self._in_writer(self.database.write_all, changes)
            except Exception as error:
                failures = [error] * len(batch)
            failure_of = dict(zip(changes, failures, strict=True))
            for change, stored in batch:  # The one that has waited longest is announced first.
                if stored.cancelled():
                    continue
                if failure := failure_of[change]:
                    stored.set_exception(failure)
                else:
                    stored.set_result(None)

    async def _wait_for_batch(self) -> None:
        """While several tables are busy, space the commits out: each costs as much as a move."""
        rest = self._last_time + BATCH_SECONDS - time.monotonic()
        if rest > 0 and any(change.id != self._last_table for change, _ in self._waiting):
            await asyncio.sleep(rest)
