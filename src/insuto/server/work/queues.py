"""Queues in which one client's many requests do not hold up another's few."""

from __future__ import annotations

import asyncio
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from insuto.server.limits import LOCAL


class ClientPlaces:
    """A semaphore for each client, which is forgotten once nobody holds it or waits for it."""

    def __init__(self, count: Callable[[str], float]) -> None:
        self._count = count
        self._places: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    def of(self, client: str) -> asyncio.Semaphore:
        if (places := self._places.get(client)) is None:
            count = int(min(self._count(client), sys.maxsize))
            places = self._places[client] = asyncio.Semaphore(count)
        return places


class FairQueue:
    """Places that clients take in turn. Only the server's own machine may hold more than half."""

    def __init__(self, places: int) -> None:
        self._all = asyncio.Semaphore(places)
        self._own = ClientPlaces(lambda client: places if client == LOCAL else max(1, places // 2))

    @asynccontextmanager
    async def place(self, client: str) -> AsyncIterator[None]:
        # The rest of a client's work waits at its own semaphore, so the shared line stays short.
        async with self._own.of(client), self._all:
            yield
