"""Those who are following a table live."""

from __future__ import annotations

import asyncio

from insuto.kernel.errors import Problem
from insuto.server.limits import MAX_QUEUED_MESSAGES


class Subscriber:
    """The messages that one socket has yet to send. They never pile up, however slow it is."""

    def __init__(self, token: str | None, seat: int | None) -> None:
        self.token = token
        self.seat = seat
        self.waiting: list[str] = []
        self.behind = False
        """The whole state is to be sent next, in place of any backlog."""
        self.closed_by: Problem | None = None
        self._ready = asyncio.Event()

    def send(self, message: str) -> None:
        if self.behind or len(self.waiting) >= MAX_QUEUED_MESSAGES:
            self.fall_behind()
        else:
            self.waiting.append(message)
            self._ready.set()

    def fall_behind(self) -> None:
        self.waiting.clear()
        self.behind = True
        self._ready.set()

    def close(self, why: Problem) -> None:
        self.closed_by = why
        self._ready.set()

    async def next(self) -> str | None:
        """The next message, or `None` for the whole state. Raises the problem that closed it."""
        while not (self.closed_by or self.behind or self.waiting):
            self._ready.clear()
            await self._ready.wait()
        if self.closed_by:
            raise self.closed_by
        if self.behind:
            self.behind = False
            return None
        return self.waiting.pop(0)
