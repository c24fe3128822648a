"""A live table: takes commands one at a time, stores each, then tells the listeners."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from insuto.kernel.errors import Problem
from insuto.kernel.input.typed_text import plain
from insuto.server.live.async_store import Disk
from insuto.server.live.subscribers import Listener
from insuto.storage import loading
from insuto.storage.changes import Change, Command
from insuto.tables import commands, payloads
from insuto.tables.errors import Conflict, Outdated, Unavailable, UnknownTable, UnknownToken
from insuto.tables.payloads import News
from insuto.tables.table import Table


class Room:
    """The database has the last word: a change is written only over the revision that it read.

    So other servers, the command line and a commit whose reply was lost all come to one thing:
    the room finds itself behind, catches up, and decides again.
    """

    def __init__(self, table: Table, disk: Disk, on_change: Callable[[Room], None]) -> None:
        self.table = table
        self.listeners: set[Listener] = set()
        self.gone = False
        self._disk = disk
        self._on_change = on_change
        self._lock = asyncio.Lock()

    @property
    def idle(self) -> bool:
        return not (self.listeners or self._lock.locked())

    def whole(self, token: str | None) -> str:
        return payloads.encode(payloads.whole(self.table, self.table.caller(token).seat))

    @contextmanager
    def listening(self, token: str | None, after: int | None) -> Iterator[Listener]:
        """Hear of every change. A listener that is not at today's version gets the whole state."""
        table = self.table
        listener = Listener(token, table.caller(token).seat)
        if after != table.version or table.undo_request or table.closed:
            listener.fall_behind()
        self.listeners.add(listener)
        try:
            yield listener
        finally:
            self.listeners.discard(listener)

    async def move(self, token: str | None, command_id: str, version: int, text: str) -> str:
        if token is not None:
            with suppress(UnknownToken):
                return await self._move(token, command_id, version, text)
            await self.refresh()  # The key may have been made at another server just now.
        return await self._move(token, command_id, version, text)

    async def change(
        self,
        decide: Callable[[Table], Table],
        command: Command | None = None,
        also: Change | None = None,
    ) -> News:
        """Store what `decide` makes of the table, and announce it. `decide` may run again."""
        async with self._lock:
            while True:
                before = self.table
                try:
                    table = decide(before)
                except Problem:
                    if await self._catch_up():
                        continue
                    raise
                if table is before:
                    if await self._catch_up():
                        continue
                    return News(before, before)
                table = table.following(before, time.time())
                try:
                    await self._disk.write(Change(before, table, command, also))
                except Outdated:
                    await self._catch_up()
                    continue
                try:
                    return self._become(table)
                finally:
                    self._on_change(self)

    async def delete(self, token: str | None) -> None:
        async with self._lock:
            while not self.gone:
                await self._catch_up()
                self.table.need_host(token)
                with suppress(Outdated):
                    await self._disk.write(Change(self.table, None))
                    self._vanish()

    async def refresh(self) -> None:
        """Take in what other processes have stored. Without the database, stay as we are."""
        async with self._lock:
            with suppress(Unavailable):
                await self._catch_up()

    async def _move(self, token: str | None, command_id: str, version: int, text: str) -> str:
        seat = self.table.seat_of(token)
        command = Command(seat, command_id, plain(text))
        try:
            news = await self.change(lambda now: commands.move(now, token, version, text), command)
        except (UnknownToken, UnknownTable):
            raise
        except Problem:
            # A known id cannot be stored again, so it is enough to look it up after a failure.
            store = self._disk.store
            made = await self._disk.read(store.commanded, self.table.id, seat, command_id)
            if made is None:
                raise
            if made != command.text:
                raise Conflict("id-reused") from None
            await self.refresh()
            return self.whole(token)
        return news.to(seat)

    async def _catch_up(self) -> bool:
        """Returns whether there was anything new."""
        table, store = self.table, self._disk.store
        try:
            stored = await self._disk.read(store.revisions, [table.id])
            if stored.get(table.id) == table.revision:
                return False
            known = len(table.earlier) + len(table.history.entries)
            steps = loading.steps_from(table, await self._disk.read(store.rows, table.id, known))
            for step in steps or [await self._disk.read(store.load, table.id)]:
                self._become(step, follows=steps is not None)
        except UnknownTable:
            self._vanish()
            raise
        return True

    def _become(self, table: Table, follows: bool = True) -> News:
        before, self.table = self.table, table
        news = News(before, table)
        rekeyed = (table.seats, table.host_hash) != (before.seats, before.host_hash)
        for listener in self.listeners:
            if rekeyed:
                try:
                    listener.seat = table.caller(listener.token).seat
                except UnknownToken as void:
                    listener.dismiss(void)
            if listener.dismissal:
                continue
            if follows:
                listener.tell(news.to(listener.seat))
            else:
                listener.fall_behind()
        return news

    def _vanish(self) -> None:
        self.gone = True
        for listener in self.listeners:
            listener.dismiss(UnknownTable("unknown-table"))
