"""The server's end of a WebSocket, with no network under it."""

import asyncio
from unittest.mock import Mock

import uvicorn
from uvicorn.server import ServerState
from websockets.client import ClientProtocol
from websockets.uri import parse_uri

from insuto.server.socket_protocol import SocketProtocol


async def open_socket():
    """The server's protocol after its handshake, and a client that is given all it writes."""
    accepted = asyncio.Event()

    async def app(scope, receive, send):
        await send({"type": "websocket.accept"})
        accepted.set()
        while (await receive())["type"] != "websocket.disconnect":
            pass

    client = ClientProtocol(parse_uri("ws://localhost/"))
    protocol = SocketProtocol(uvicorn.Config(app, log_config=None), ServerState(), {})
    protocol.connection_made(
        Mock(get_extra_info=lambda _: None, is_closing=lambda: False, write=client.receive_data)
    )
    client.send_request(client.connect())
    protocol.data_received(b"".join(client.data_to_send()))
    await accepted.wait()
    client.events_received()
    return protocol, client
