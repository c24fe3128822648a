"""Uvicorn's WebSocket, made cheaper for a server that holds thousands."""

from __future__ import annotations

from typing import Any, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

SEND_AT_ONCE = "insuto.send_at_once"
"""The key of `SocketProtocol.send_at_once` in a socket's scope."""


class SocketProtocol(WebSocketsSansIOProtocol):
    def send_at_once(self, text: bytes) -> bool:
        """Send UTF-8 text, unless the socket is backed up or closing. Returns whether it did.

        ASGI would need the text decoded, and a task that runs only after all others that are ready.
        """
        is_open = self.conn.state is State.OPEN and not self.transport.is_closing()
        if not (is_open and self.writable.is_set()):
            return False
        self.conn.send_text(text)
        self.transport.write(b"".join(self.conn.data_to_send()))
        return True

    async def run_asgi(self) -> None:
        scope = cast("dict[str, Any]", self.scope)
        scope[SEND_AT_ONCE] = self.send_at_once
        try:
            await super().run_asgi()
        finally:
            del scope[SEND_AT_ONCE]  # It makes a cycle, which only a full collection would free.

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.conn.parser.close()  # It is part of a cycle too.
