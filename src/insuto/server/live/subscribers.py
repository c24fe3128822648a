"""Those who are following a table live."""

from __future__ import annotations

import asyncio
from collections.abc import Callable

from insuto.kernel.errors import Problem
from insuto.server.limits import MAX_QUEUED_MESSAGES

SendAtOnce = Callable[[bytes], bool]
"""Sends a message if that needs no waiting, and returns whether it did."""


class Subscriber:
    """The messages that one socket has yet to send. They never pile up, however slow it is."""

    def __init__(
        self, token: str | None, seat: int | None, send_at_once: SendAtOnce | None = None
    ) -> None:
        self.token = token
        self.seat = seat
        self.waiting: list[bytes] = []
        self.behind = False
        """The whole state is to be sent next, in place of any backlog."""
        self.closed_by: Problem | None = None
        self._ready = asyncio.Event()
        self._send_at_once = send_at_once
        self._all_sent = False
        """The caller of `next` is waiting, so a new message has none to overtake."""

    def send(self, message: bytes) -> None:
        if self._all_sent and self._send_at_once and self._send_at_once(message):
            return
        if self.behind or len(self.waiting) >= MAX_QUEUED_MESSAGES:
            self.fall_behind()
        else:
            self.waiting.append(message)
            self._wake()

    def fall_behind(self) -> None:
        self.waiting.clear()
        self.behind = True
        self._wake()

    def close(self, why: Problem) -> None:
        self.closed_by = why
        self._wake()

    async def next(self) -> bytes | None:
        """The next message, or `None` for the whole state. Raises the problem that closed it."""
        while not (self.closed_by or self.behind or self.waiting):
            self._all_sent = True
            self._ready.clear()
            await self._ready.wait()
        if self.closed_by:
            raise self.closed_by
        if self.behind:
            self.behind = False
            return None
        return self.waiting.pop(0)

    def _wake(self) -> None:
        self._all_sent = False
        self._ready.set()
