"""All the tables of one server."""

from __future__ import annotations

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from insuto.tables import seats
from insuto.tables.opening import opening
from insuto.tables.room import Room
from insuto.tables.store import Store
from insuto.tables.table import Table, new_table
from insuto.tables.thinking import Thinker

Result = TypeVar("Result")

ROOMS_IN_MEMORY = 2000


class Hall:
    """Opens a table from the database when it is first asked for. Its bots then play on."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._disk = ThreadPoolExecutor(1, "insuto-disk")  # SQLite takes one writer at a time.
        self._thinker = Thinker()
        self._rooms: OrderedDict[str, Room] = OrderedDict()

    async def create(
        self,
        game_id: str,
        kinds: Sequence[str],
        names: Sequence[str] | None,
        options: Mapping[str, object],
        record: str | None = None,
        at: int | None = None,
    ) -> tuple[str, list[str | None]]:
        """Lay a new table. Returns its id and the seats' tokens, which are never shown again."""
        history = await asyncio.to_thread(opening, game_id, len(kinds), options, record, at)
        seated, tokens = seats.fill(kinds, names)
        table = new_table(history, seated)
        await self._on_disk(self._store.add, table)
        self._open(table)
        return table.id, tokens

    async def room(self, table_id: str) -> Room:
        if table_id not in self._rooms:
            table = await self._on_disk(self._store.load, table_id)
            if table_id not in self._rooms:  # Another request may have opened it meanwhile.
                self._open(table)
        self._rooms.move_to_end(table_id)
        return self._rooms[table_id]

    async def think(self, client: str, work: Callable[..., Result], *arguments: object) -> Result:
        """Run a picklable function in a worker process, for a client."""
        return await self._thinker.run(work, *arguments)

    def stop(self) -> None:
        for room in self._rooms.values():
            room.stop()
        self._thinker.stop()
        self._disk.shutdown()
        self._store.engine.dispose()

    def _open(self, table: Table) -> None:
        if len(self._rooms) >= ROOMS_IN_MEMORY:
            oldest = next((key for key, room in self._rooms.items() if room.idle), None)
            if oldest:
                del self._rooms[oldest]
        self._rooms[table.id] = Room(table, self._store, self._on_disk, self._thinker)

    async def _on_disk(self, work: Callable[..., Any], *arguments: object) -> Any:
        return await asyncio.get_running_loop().run_in_executor(self._disk, work, *arguments)
