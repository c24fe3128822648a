"""Those who are following a table live."""

from __future__ import annotations

import asyncio
from collections import deque

from insuto.kernel.errors import Problem

MAX_WAITING = 32


class Listener:
    """The messages that one socket has yet to send. They never pile up, however slow it is."""

    def __init__(self, token: str | None, seat: int | None) -> None:
        self.token = token
        self.seat = seat
        self.waiting: deque[str] = deque()
        self.behind = False
        """The whole state is to be sent next, in place of any backlog."""
        self.dismissal: Problem | None = None
        self._stirred = asyncio.Event()

    def tell(self, message: str) -> None:
        if self.behind or len(self.waiting) >= MAX_WAITING:
            self.fall_behind()
        else:
            self.waiting.append(message)
            self._stirred.set()

    def fall_behind(self) -> None:
        self.waiting.clear()
        self.behind = True
        self._stirred.set()

    def dismiss(self, why: Problem) -> None:
        self.dismissal = why
        self._stirred.set()

    async def next(self) -> str | None:
        """The next message, or `None` for the whole state. Raises why it was dismissed."""
        while not (self.dismissal or self.behind or self.waiting):
            self._stirred.clear()
            await self._stirred.wait()
        if self.dismissal:
            raise self.dismissal
        if self.behind:
            self.behind = False
            return None
        return self.waiting.popleft()
