"""The load benchmark's WebSocket, which needs no task of its own and so is cheap in thousands."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from typing import cast

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

Listener = Callable[[bytes | bytearray | memoryview], None]


class Socket(asyncio.Protocol):
    """Sends a greeting once it is open, and hands each message to a listener."""

    def __init__(self, protocol: ClientProtocol, greeting: bytes, listener: Listener) -> None:
        self._protocol, self._greeting, self._listener = protocol, greeting, listener

    @staticmethod
    async def open(address: str, greeting: bytes, listener: Listener) -> Socket:
        uri = parse_uri(address)
        socket = Socket(ClientProtocol(uri, max_size=None), greeting, listener)
        await asyncio.get_running_loop().create_connection(lambda: socket, uri.host, uri.port)
        return socket

    def close(self) -> None:
        self._protocol.send_close()
        self._flush()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._protocol.send_request(self._protocol.connect())
        self._flush()

    def data_received(self, data: bytes) -> None:
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if not isinstance(event, Frame):
                self._protocol.send_text(self._greeting)
            elif event.opcode is Opcode.TEXT:
                self._listener(event.data)
        self._flush()  # The protocol answers pings by itself.

    def _flush(self) -> None:
        if data := b"".join(self._protocol.data_to_send()):
            self._transport.write(data)
