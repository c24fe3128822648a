"""All the tables of one server."""

from __future__ import annotations

import asyncio
import logging
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TypeVar

from insuto.bots.workers import WorkerDied
from insuto.server.limits import Limits
from insuto.server.live import bot_turns
from insuto.server.live.async_store import Disk
from insuto.server.live.bot_pool import Thinker, frugally
from insuto.server.live.live_table import Room
from insuto.storage.change_listener import Wakeups
from insuto.storage.changes import Change
from insuto.storage.store import Store
from insuto.tables import commands
from insuto.tables.errors import Conflict, TooMuch, Unavailable, UnknownTable
from insuto.tables.table import Table

log = logging.getLogger(__name__)

Result = TypeVar("Result")

ROOMS_IN_MEMORY = 2000
ROUND_SECONDS = 1.0
ROUNDS_TO_A_SWEEP = 5
REST_SECONDS = 60.0
THINKING_SECONDS = 90.0


@dataclass(frozen=True)
class House:
    """What the operator has decided about the tables."""

    limits: Limits = field(default_factory=Limits)
    webhook_origins: frozenset[str] = frozenset()
    address: str = ""
    """Where friends reach the server, for the link in a notice."""


class Hall:
    """Opens a table when it is asked for, or when a bot's move or a notice is due at it."""

    def __init__(self, store: Store, house: House, thinker: Thinker | None = None) -> None:
        self.house = house
        self._store = store
        self._disk = Disk(store)
        self._thinker = thinker or Thinker(house.limits)
        self._rooms: OrderedDict[str, Room] = OrderedDict()
        self._tasks: dict[tuple[str, str], asyncio.Task[None]] = {}
        self._heard: dict[str, int] = {}
        """Revisions that other servers have announced, and we have yet to read."""
        self._resting: dict[str, float] = {}
        """Broken tables, and until when the rounds pass them by."""
        self._laying = asyncio.Lock()
        self._start("", "rounds", self._make_rounds)
        soon = asyncio.get_running_loop().call_soon_threadsafe
        self._wakeups = Wakeups(
            store.engine,
            on_change=lambda table_id, revision: soon(self._hear, table_id, revision),
            on_listening=lambda: soon(self._start, "", "sweep", self._sweep),
        )
        if store.engine.dialect.name == "postgresql":
            self._wakeups.start()

    async def lay(self, table: Table) -> None:
        async with self._laying:
            await self._admit(table)
            await self._disk.write(Change(None, table))
        self._open(table)

    async def rematch(self, room: Room, token: str | None, client: str) -> None:
        """Lay the table that follows this one, unless someone already has."""
        seat = room.table.member(token).seat
        if not room.table.over:
            raise Conflict("rematch-too-soon")
        if room.table.rematch:
            return
        new = commands.rematch_of(room.table, client)

        def decide(table: Table) -> Table:
            table.member(token)
            if table.rematch:
                return table
            return replace(table, rematch=new.id).noted("rematch", seat=seat)

        async with self._laying:
            await self._admit(new)
            await room.change(decide, also=Change(None, new))

    async def room(self, table_id: str) -> Room:
        """The table as this server last knew it."""
        if table_id in self._rooms and self._rooms[table_id].gone:
            del self._rooms[table_id]
        if table_id not in self._rooms:
            table = await self._disk.read(self._store.load, table_id)
            if table_id not in self._rooms:  # Another request may have opened it meanwhile.
                self._open(table)
        self._rooms.move_to_end(table_id)
        return self._rooms[table_id]

    async def fresh_room(self, table_id: str) -> Room:
        """The table with all that any process has stored."""
        room = await self.room(table_id)
        await room.refresh()
        return room

    async def think(self, client: str, work: Callable[..., Result], *arguments: object) -> Result:
        """Run a picklable function in a worker process, out of a client's bot time."""
        self._thinker.time.check(client)
        try:
            job = partial(frugally, work, *arguments)
            return await self._thinker.run(client, THINKING_SECONDS, job)
        except (TimeoutError, MemoryError, WorkerDied) as error:
            raise Unavailable("thinking-failed") from error

    async def stop(self) -> None:
        self._wakeups.stop()
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self._thinker.stop()
        self._disk.close()

    async def _admit(self, table: Table) -> None:
        if any(seat.bot for seat in table.seats):
            self._thinker.time.check(table.creator)
        limit = self.house.limits.of("tables-per-client", table.creator)
        counted = partial(self._disk.read, self._store.count_for, table.creator)
        if limit < float("inf") and await counted() >= limit:
            raise TooMuch("past-tables-per-client", limit=limit)

    def _open(self, table: Table) -> None:
        if len(self._rooms) >= ROOMS_IN_MEMORY:
            idle = (key for key, room in self._rooms.items() if room.idle)
            if oldest := next((key for key in idle if (key, "bots") not in self._tasks), None):
                del self._rooms[oldest]
        room = self._rooms[table.id] = Room(table, self._disk, self._wake_bots)
        self._wake_bots(room)

    def _wake_bots(self, room: Room) -> None:
        if room.table.bot_to_move:
            self._start(room.table.id, "bots", partial(bot_turns.play_bots, room, self._thinker))

    def _start(self, table_id: str, job: str, work: Callable[[], Awaitable[None]]) -> None:
        """Do a job in the background, unless it is being done. A later round retries a failure."""

        async def run() -> None:
            try:
                await work()
            except (Unavailable, UnknownTable) as problem:
                if problem.key == "table-unreadable":
                    self._resting[table_id] = time.monotonic() + REST_SECONDS
            except Exception:
                self._resting[table_id] = time.monotonic() + REST_SECONDS
                log.exception("The job “%s” failed at table %s.", job, table_id)
            finally:
                del self._tasks[table_id, job]

        if (table_id, job) not in self._tasks:
            self._tasks[table_id, job] = asyncio.create_task(run())

    def _hear(self, table_id: str, revision: int) -> None:
        room = self._rooms.get(table_id)
        if room and revision > room.table.revision:
            self._heard[table_id] = revision
            self._start(table_id, "follow", partial(self._follow, room))

    async def _follow(self, room: Room) -> None:
        while self._heard.pop(room.table.id, -1) > room.table.revision:
            await room.refresh()

    async def _make_rounds(self) -> None:
        while True:
            for _ in range(ROUNDS_TO_A_SWEEP):
                self._start("", "due", self._see_to_what_is_due)
                await asyncio.sleep(ROUND_SECONDS)
            self._start("", "sweep", self._sweep)

    async def _sweep(self) -> None:
        """Find changes that no wake-up told of, at the tables that someone is following."""
        followed = {key: room for key, room in self._rooms.items() if room.listeners}
        stored = await self._disk.read(self._store.revisions, list(followed))
        for key, room in followed.items():
            self._hear(key, stored.get(key, room.table.revision + 1))

    async def _see_to_what_is_due(self) -> None:
        for table_id, revision in (await self._disk.read(self._store.due)).items():
            rested = self._resting.get(table_id, 0.0) < time.monotonic()
            if rested and (table_id, "bots") not in self._tasks:
                self._start(table_id, "due", partial(self._see_to, table_id, revision))

    async def _see_to(self, table_id: str, revision: int) -> None:
        room = await self.fresh_room(table_id)
        if room.table.revision == revision:  # Otherwise some server is at work on it.
            self._wake_bots(room)
            await bot_turns.send_notice(room, self.house.webhook_origins, self.house.address)
