"""All the tables of one server."""

from __future__ import annotations

import asyncio
import logging
import math
import random
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from insuto.bots import registry
from insuto.server import limits
from insuto.server.config import ServerConfig
from insuto.server.live import bot_turns, turn_notices
from insuto.server.live.async_store import AsyncStore
from insuto.server.live.bot_pool import BotPool
from insuto.server.live.heartbeat import Heartbeat
from insuto.server.live.live_table import LiveTable
from insuto.service.actions import Actions
from insuto.service.environment import Environment
from insuto.service.errors import LimitExceeded, Unavailable
from insuto.service.store import Change
from insuto.storage.change_listener import ChangeListener
from insuto.storage.store import DatabaseStore
from insuto.tables.errors import UnknownTable
from insuto.tables.table import Table
from insuto.tables.types import WholeState

log = logging.getLogger(__name__)

POLL_SECONDS = 1.0
"""How often the database is asked for tables at which a bot's move or a notice is due."""
POLLS_PER_RESYNC = 5
BACK_OFF_SECONDS = 60.0


class TableManager:
    """Loads a table when it is asked for, or when a bot's move or a notice is due at it."""

    def __init__(
        self, database: DatabaseStore, config: ServerConfig, pool: BotPool | None = None
    ) -> None:
        self.env = Environment(random.SystemRandom(), time.time, registry.names())
        self.pool = pool or BotPool(config.limits)
        self._config = config
        self._database = database
        self._store = AsyncStore(database)
        self._heartbeat = Heartbeat(self._store)
        self._tables: OrderedDict[str, LiveTable] = OrderedDict()
        self._tasks: dict[tuple[str, str], asyncio.Task[None]] = {}
        self._announced: dict[str, int] = {}
        """Revisions that other servers have announced, and we have yet to read."""
        self._skip_until: dict[str, float] = {}
        """Broken tables, and until when polling passes them by."""
        self._loading: dict[str, asyncio.Future[Table]] = {}
        self._adding = asyncio.Lock()
        self._start("", "poll", self._poll)
        soon = asyncio.get_running_loop().call_soon_threadsafe
        self._listener = ChangeListener(
            database.engine,
            on_change=lambda table_id, revision: soon(self._on_revision, table_id, revision),
            on_listening=lambda: soon(self._start, "", "resync", self._resync),
        )
        if database.engine.dialect.name == "postgresql":
            self._listener.start()

    @property
    def tables_in_memory(self) -> int:
        return len(self._tables)

    async def start(self) -> None:
        """Before any request is taken, give the clocks back the time since the last server."""
        with suppress(Unavailable):
            await self._heartbeat.start()
        self._start("", "heartbeat", self._keep_beating)

    async def add(self, table: Table, may_exist: bool = False) -> None:
        """A table that `may_exist` is of a request that may be a repeat, and is added only once."""
        async with self._adding:
            if may_exist:
                stored = await self._store.read(self._database.revisions, [table.id])
                if table.id in stored:
                    return
            await self._check_limits(table)
            await self._store.write(Change(None, table))
        self._hold(table)

    async def rematch(self, live: LiveTable, token: str | None, client: str) -> WholeState:
        action = Actions(self.env, token).rematch(live.table, client)
        if action.new_table is None:
            return action.reply(live.table)
        async with self._adding:
            await self._check_limits(action.new_table)
            self._heartbeat.watch(action.new_table)
            return await live.perform(action)

    async def get(self, table_id: str) -> LiveTable:
        """The table as this server last knew it."""
        if table_id in self._tables and self._tables[table_id].deleted:
            del self._tables[table_id]
        if table_id not in self._tables:
            table = await self._load(table_id)
            if table_id not in self._tables:  # Another request may have loaded it meanwhile.
                self._hold(table)
        self._tables.move_to_end(table_id)
        return self._tables[table_id]

    async def get_fresh(self, table_id: str) -> LiveTable:
        """The table with all that any process has stored."""
        live = await self.get(table_id)
        await live.refresh()
        return live

    async def check_writable(self) -> None:
        if not await self._store.takes_writes():
            raise Unavailable("database-refuses-writes")

    async def stop(self) -> None:
        self._listener.stop()
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self.pool.stop()
        self._store.close()

    async def _load(self, table_id: str) -> Table:
        """Loading replays the whole game, so requests that come together share one load."""
        if (loading := self._loading.get(table_id)) is None:
            loading = asyncio.ensure_future(self._store.read(self._database.load, table_id))
            self._loading[table_id] = loading
            loading.add_done_callback(lambda _: self._loading.pop(table_id))
        return await asyncio.shield(loading)

    async def _check_limits(self, table: Table) -> None:
        if any(seat.bot for seat in table.seats):
            self.pool.time.check(table.creator)
        limit = self._config.limits.of("tables-per-client", table.creator)
        count = partial(self._database.count_for, table.creator, limits.ENDED_TABLES_COUNT_FOR)
        if limit < math.inf and await self._store.read(count) >= limit:
            raise LimitExceeded("past-tables-per-client", limit=limit)

    def _hold(self, table: Table) -> None:
        if len(self._tables) >= limits.MAX_TABLES_IN_MEMORY:
            idle = (key for key, live in self._tables.items() if live.idle)
            if oldest := next((key for key in idle if (key, "bots") not in self._tasks), None):
                del self._tables[oldest]
        live = self._tables[table.id] = LiveTable(table, self._store, self.env, self._on_change)
        self._on_change(live)

    def _on_change(self, live: LiveTable) -> None:
        self._heartbeat.watch(live.table)
        self._start_bots(live)

    def _start_bots(self, live: LiveTable) -> None:
        if live.table.bot_to_move:
            play = partial(bot_turns.play_bots, self.env, live, self.pool)
            self._start(live.table.id, "bots", play)

    def _start(self, table_id: str, job: str, work: Callable[[], Awaitable[None]]) -> None:
        """Do a job in the background, unless it is being done. A later poll retries a failure."""

        async def run() -> None:
            try:
                await work()
            except (Unavailable, UnknownTable) as problem:
                if problem.key == "table-unreadable":
                    self._skip_until[table_id] = time.monotonic() + BACK_OFF_SECONDS
            except Exception:
                self._skip_until[table_id] = time.monotonic() + BACK_OFF_SECONDS
                log.exception("The job “%s” failed at table %s.", job, table_id)
            finally:
                del self._tasks[table_id, job]

        if (table_id, job) not in self._tasks:
            self._tasks[table_id, job] = asyncio.create_task(run())

    def _on_revision(self, table_id: str, revision: int) -> None:
        live = self._tables.get(table_id)
        if live and revision > live.table.revision:
            self._announced[table_id] = revision
            self._start(table_id, "catch up", partial(self._catch_up, live))

    async def _catch_up(self, live: LiveTable) -> None:
        while self._announced.pop(live.table.id, -1) > live.table.revision:
            await live.refresh()

    async def _poll(self) -> None:
        while True:
            for _ in range(POLLS_PER_RESYNC):
                self._start("", "due", self._start_due_work)
                self._start("", "checkpoint", self._store.checkpoint_if_idle)
                await asyncio.sleep(POLL_SECONDS)
            self._start("", "resync", self._resync)

    async def _keep_beating(self) -> None:
        while True:
            await asyncio.sleep(POLL_SECONDS)
            with suppress(Unavailable):
                await self._heartbeat.beat()

    async def _resync(self) -> None:
        """Find changes that no notification told of, at the tables that have subscribers."""
        watched = {key: live for key, live in self._tables.items() if live.subscribers}
        stored = await self._store.read(self._database.revisions, list(watched))
        for key, live in watched.items():
            self._on_revision(key, stored.get(key, live.table.revision + 1))

    async def _start_due_work(self) -> None:
        for table_id, revision in (await self._store.read(self._database.due)).items():
            ready = self._skip_until.get(table_id, 0.0) < time.monotonic()
            if ready and (table_id, "bots") not in self._tasks:
                self._start(table_id, "due", partial(self._do_due_work, table_id, revision))

    async def _do_due_work(self, table_id: str, revision: int) -> None:
        live = await self.get_fresh(table_id)
        if live.table.revision == revision:  # Otherwise some server is at work on it.
            self._start_bots(live)
            await turn_notices.send_notice(live, self._config)
