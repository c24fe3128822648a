"""Ends the requests that are waiting when the server stops, each with a refusal."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from insuto.service.errors import Unavailable


class Stopping:
    """Left to uvicorn, each would delay the stop, and then be cancelled with a traceback."""

    def __init__(self) -> None:
        self._begun = False
        self._waits: set[asyncio.Timeout] = set()

    def begin(self) -> None:
        self._begun = True
        for wait in self._waits:
            if not wait.expired():
                wait.reschedule(0)

    @asynccontextmanager
    async def interrupting(self, timeout: float | None = None) -> AsyncIterator[None]:
        """Raises `Unavailable` if the server stops, or `TimeoutError` after `timeout` seconds."""
        if self._begun:
            raise Unavailable("server-stopping")
        try:
            async with asyncio.timeout(timeout) as wait:
                self._waits.add(wait)
                try:
                    yield
                finally:
                    self._waits.discard(wait)
        except TimeoutError:
            if self._begun:
                raise Unavailable("server-stopping") from None
            raise
