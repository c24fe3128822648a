"""A live table: takes actions one at a time, stores each, and then tells the subscribers."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import TypeVar

from insuto.kernel.errors import Problem
from insuto.server.encoding import EncodedUpdates, encode
from insuto.server.live.async_store import AsyncStore
from insuto.server.live.subscribers import SendAtOnce, Subscriber
from insuto.service import actions
from insuto.service.actions import Action, Actions
from insuto.service.environment import Environment
from insuto.service.errors import Outdated, Unavailable
from insuto.service.types import DeletedReply, MoveRequest
from insuto.storage import reading
from insuto.tables import payloads
from insuto.tables.errors import UnknownTable, UnknownToken
from insuto.tables.packing import packed
from insuto.tables.table import Table

Reply = TypeVar("Reply")


class LiveTable:
    """The database has the last word: a change is written only over the revision that it read.

    So another server, the command line and a commit whose reply was lost are all handled alike:
    this copy finds itself behind, catches up, and decides again.
    """

    def __init__(
        self,
        table: Table,
        store: AsyncStore,
        env: Environment,
        on_change: Callable[[LiveTable], None],
    ) -> None:
        self.table = _packed(table)
        self.subscribers: set[Subscriber] = set()
        self.deleted = False
        self._store = store
        self._env = env
        self._on_change = on_change
        self._lock = asyncio.Lock()

    @property
    def idle(self) -> bool:
        return not (self.subscribers or self._lock.locked())

    @contextmanager
    def subscribe(
        self, token: str | None, after: int | None, send_at_once: SendAtOnce | None = None
    ) -> Iterator[Subscriber]:
        """Hear of every change. One who is not at the current version gets the whole state."""
        table = self.table
        subscriber = Subscriber(token, table.caller(token).seat, send_at_once)
        if after != table.version or table.undo_request or table.closed:
            subscriber.fall_behind()
        self.subscribers.add(subscriber)
        try:
            yield subscriber
        finally:
            self.subscribers.discard(subscriber)

    async def next_message(self, subscriber: Subscriber) -> bytes:
        if message := await subscriber.next():
            return message
        return encode(payloads.whole_state(self.table, subscriber.seat, self._env.now()))

    async def move(self, token: str | None, request: MoveRequest) -> bytes:
        """The reply is already encoded, since the mover's own socket is sent the same text."""
        if token is not None:
            with suppress(UnknownToken):
                return await self._move(token, request)
            await self.refresh()  # The token may have been made at another server just now.
        return await self._move(token, request)

    async def perform(self, action: Action[Reply]) -> Reply:
        await self.commit(action)
        return action.reply(self.table)

    async def commit(self, action: Action[object]) -> EncodedUpdates:
        """Store what the action decides, and then announce it."""
        async with self._lock:
            while True:
                before = self.table
                try:
                    change = action.change(before, self._env.now())
                except Problem:
                    if await self._catch_up():
                        continue
                    raise
                if change is None or change.table is None:
                    if await self._catch_up():
                        continue
                    return self._updates(before)
                try:
                    await self._store.write(change)
                except Outdated:
                    await self._catch_up()
                    continue
                try:
                    return self._announce(change.table)
                finally:
                    self._on_change(self)

    async def delete(self, token: str | None) -> DeletedReply:
        async with self._lock:
            while True:
                await self._catch_up()
                change, reply = actions.deletion(self.table, token)
                with suppress(Outdated):
                    await self._store.write(change)
                    self._mark_deleted()
                    return reply

    async def refresh(self) -> None:
        """Take in what other processes have stored. If the database is down, nothing changes."""
        async with self._lock:
            with suppress(Unavailable):
                await self._catch_up()

    async def _move(self, token: str | None, request: MoveRequest) -> bytes:
        caller = Actions(self._env, token)
        move = caller.sent_move(self.table, request)
        action = caller.move(move, request)
        try:
            updates = await self.commit(action)
        except (UnknownToken, UnknownTable):
            raise
        except Problem:
            # The database refuses a known id, so it is enough to look one up after a failure.
            look_up = self._store.database.move_text
            stored = await self._store.read(look_up, self.table.id, move.seat, move.id)
            if not actions.is_repeat(move, stored):
                raise
            await self.refresh()
            return encode(action.reply(self.table))
        return updates.to(move.seat)

    async def _catch_up(self) -> bool:
        """Returns whether there was anything new."""
        table, database, read = self.table, self._store.database, self._store.read
        try:
            stored = await read(database.revisions, [table.id])
            if stored.get(table.id) == table.revision:
                return False
            known = len(table.earlier) + len(table.history.entries)
            steps = reading.steps_from(table, await read(database.rows, table.id, known))
            for step in steps or [await read(database.load, table.id)]:
                self._announce(step, whole=steps is None)
        except UnknownTable:
            self._mark_deleted()
            raise
        return True

    def _announce(self, table: Table, whole: bool = False) -> EncodedUpdates:
        """Take on a stored table. With `whole`, subscribers get its whole state, not an update."""
        before, self.table = self.table, table
        updates = self._updates(before)
        self.table = _packed(table)
        tokens_changed = (table.seats, table.host_hash) != (before.seats, before.host_hash)
        for subscriber in self.subscribers:
            if tokens_changed:
                try:
                    subscriber.seat = table.caller(subscriber.token).seat
                except UnknownToken as problem:
                    subscriber.close(problem)
            if subscriber.closed_by:
                continue
            if whole:
                subscriber.fall_behind()
            else:
                subscriber.send(updates.to(subscriber.seat))
        return updates

    def _updates(self, before: Table) -> EncodedUpdates:
        return EncodedUpdates(payloads.Updates(before, self.table, self._env.now()))

    def _mark_deleted(self) -> None:
        self.deleted = True
        for subscriber in self.subscribers:
            subscriber.close(UnknownTable("unknown-table"))


def _packed(table: Table) -> Table:
    history = packed(table.history)
    return table if history is table.history else replace(table, history=history)
