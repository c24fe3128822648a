"""A live table: takes commands one at a time, stores each, then tells the listeners."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from insuto.kernel.typed import plain
from insuto.tables import reports
from insuto.tables.errors import Conflict, NotAllowed, Unavailable
from insuto.tables.store import Command, Store
from insuto.tables.table import Table
from insuto.tables.thinking import Thinker

log = logging.getLogger(__name__)

Message = dict[str, Any]
OnDisk = Callable[..., Awaitable[Any]]
"""Runs a method of the store, with its arguments, off the event loop."""

MOST_WAITING = 64
LONGEST_RETRY_SECONDS = 30.0


@dataclass(eq=False)
class Listener:
    seat: int | None
    messages: asyncio.Queue[Message] = field(default_factory=lambda: asyncio.Queue(MOST_WAITING))


@dataclass
class UndoRequest:
    """An undo that waits for consent. It lapses with the next move, and is not stored."""

    seat: int
    waiting: list[int]


class Room:
    def __init__(self, table: Table, store: Store, on_disk: OnDisk, thinker: Thinker) -> None:
        self.table = table
        self._store = store
        self._on_disk = on_disk
        self._thinker = thinker
        self._lock = asyncio.Lock()
        self._listeners: set[Listener] = set()
        self._undo: UndoRequest | None = None
        self._in_doubt = False
        self._bots: asyncio.Task[None] | None = None
        self._wake_bots()

    @property
    def idle(self) -> bool:
        thinking = self._bots is not None and not self._bots.done()
        return not (self._listeners or self._lock.locked() or thinking)

    def whole(self, seat: int | None) -> Message:
        request = self._undo and {"seat": self._undo.seat, "waiting": list(self._undo.waiting)}
        return reports.whole(self.table, seat) | {"undo_request": request}

    @contextmanager
    def listening(self, seat: int | None, after: int | None) -> Iterator[Listener]:
        """Hear of every change. A listener that is not at today's version gets the whole state."""
        listener = Listener(seat)
        if after != self.table.version or self._undo or self.table.closed:
            listener.messages.put_nowait(self.whole(seat))
        self._listeners.add(listener)
        try:
            yield listener
        finally:
            self._listeners.discard(listener)

    async def move(self, seat: int, command_id: str, version: int, text: str) -> Message:
        command = Command(seat, command_id, plain(text))
        async with self._turn() as table:
            made = await self._on_disk(self._store.commanded, table.id, seat, command_id)
            if made is not None:
                if made != command.text:
                    raise Conflict("id-reused")
                return self.whole(seat)
            table.expect(version)
            if seat != table.actor:
                raise NotAllowed("not-your-turn")
            await self._play(table.state.read(text), command)
            return reports.step(table, self.table, seat)

    async def undo(self, seat: int, version: int) -> Message:
        """Take back the seat's last choice, or ask those who must agree to that."""
        async with self._turn() as table:
            table.expect(version)
            await self._pursue(UndoRequest(seat, table.must_consent(seat)))
            return self.whole(seat)

    async def answer_undo(self, seat: int, version: int, agree: bool) -> Message:
        async with self._turn() as table:
            table.expect(version)
            if self._undo is None:
                raise Conflict("no-undo-request")
            waiting = [other for other in self._undo.waiting if other != seat]
            await self._pursue(replace(self._undo, waiting=waiting) if agree else None)
            return self.whole(seat)

    async def close(self, seat: int) -> Message:
        """End the game where it stands. The whole record is then open to all."""
        async with self._turn() as table:
            if seat != table.people[0]:
                raise NotAllowed("host-only")
            if not table.over:
                await self._commit(replace(table, closed=True))
                self._announce(self.whole)
            return self.whole(seat)

    def stop(self) -> None:
        if self._bots:
            self._bots.cancel()

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[Table]:
        """Have the table to oneself, as the database holds it."""
        async with self._lock:
            if self._in_doubt:
                stored: Table = await self._on_disk(self._store.load, self.table.id)
                self._in_doubt = False
                if (stored.version, stored.closed) != (self.table.version, self.table.closed):
                    self._become(stored)
                    self._announce(self.whole)
            yield self.table

    async def _pursue(self, request: UndoRequest | None) -> None:
        if request and not request.waiting:
            await self._commit(self.table.undone(request.seat))
        else:
            self._undo = request
        self._announce(self.whole)

    async def _play(self, move: int, command: Command | None = None) -> None:
        before = self.table
        await self._commit(before.after(move), command)
        self._announce(lambda seat: reports.step(before, self.table, seat))

    async def _commit(self, table: Table, command: Command | None = None) -> None:
        # A write that reports failure may still have landed, so the next command reads it back.
        self._in_doubt = True
        await self._on_disk(self._store.update, self.table, table, command)
        self._in_doubt = False
        self._become(table)

    def _become(self, table: Table) -> None:
        self.table = table
        self._undo = None
        self._wake_bots()

    def _announce(self, message_for: Callable[[int | None], Message]) -> None:
        messages = {seat: message_for(seat) for seat in {each.seat for each in self._listeners}}
        for listener in self._listeners:
            queue = listener.messages
            if queue.full():  # It has fallen behind: one whole state replaces the backlog.
                while not queue.empty():
                    queue.get_nowait()
                queue.put_nowait(self.whole(listener.seat))
            else:
                queue.put_nowait(messages[listener.seat])

    def _bot_to_move(self) -> str | None:
        return None if self.table.over else self.table.seats[self.table.actor].bot

    def _wake_bots(self) -> None:
        if self._bot_to_move() and (self._bots is None or self._bots.done()):
            self._bots = asyncio.create_task(self._play_bots())

    async def _play_bots(self) -> None:
        pause = 0.25
        while level := self._bot_to_move():
            asked = self.table
            try:
                move = await self._thinker.choose(level, asked.state)
                async with self._turn() as table:
                    if table is asked:  # Otherwise an undo came while it thought.
                        await self._play(move)
                pause = 0.25
            except Exception as error:
                expected = isinstance(error, Unavailable | Conflict | BrokenExecutor)
                log.error(
                    "A bot at table %s will try again: %s", asked.id, error, exc_info=not expected
                )
                await asyncio.sleep(pause)
                pause = min(2 * pause, LONGEST_RETRY_SECONDS)
