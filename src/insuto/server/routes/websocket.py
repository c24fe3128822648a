"""The WebSocket on which a table's changes arrive."""

from __future__ import annotations

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter, ValidationError

from insuto.kernel.errors import Problem
from insuto.server.auth import client_of, manager_of, rate_limits_of
from insuto.server.encoding import encode
from insuto.server.limits import GREETING_SECONDS
from insuto.server.live.live_table import LiveTable
from insuto.server.live.subscribers import SendAtOnce, Subscriber
from insuto.server.socket_protocol import SEND_AT_ONCE
from insuto.server.types import Pong, SocketGreeting
from insuto.service.errors import status_of

router = APIRouter()

CLOSE_CODES = 4000
"""A refused socket closes with this plus the status that HTTP would have given."""
PONG = encode(Pong(pong=True))
GREETING = TypeAdapter(SocketGreeting)


async def live_updates(socket: WebSocket) -> None:
    limits, client = rate_limits_of(socket), client_of(socket)
    write: SendAtOnce = socket.scope[SEND_AT_ONCE]

    def send_at_once(message: bytes) -> bool:
        if sent := write(message):
            limits.charge_for_length(client, len(message))
        return sent

    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            limits.requests.spend(client)
            with limits.sockets.counting(client):
                greeting = await _greeting(socket)
                live = await manager_of(socket).get_fresh(socket.path_params["table_id"])
                token, after = greeting.get("token"), greeting.get("after")
                with live.subscribe(token, after, send_at_once) as subscriber:
                    sending = asyncio.create_task(_send(socket, live, subscriber))
                    try:
                        while (await socket.receive())["type"] != "websocket.disconnect":
                            limits.requests.spend(client)
                            subscriber.send(PONG)
                    finally:
                        sending.cancel()
        except Problem as problem:
            await _refuse(socket, problem)


# Starlette's own kind of route, since FastAPI's holds more memory for as long as a socket is open.
router.add_websocket_route("/api/tables/{table_id}/live", live_updates)


async def _greeting(socket: WebSocket) -> SocketGreeting:
    try:
        message = await asyncio.wait_for(socket.receive(), GREETING_SECONDS)
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return GREETING.validate_json(message.get("text") or message.get("bytes") or "")
    except (TimeoutError, ValidationError) as error:
        raise Problem("bad-greeting") from error


async def _send(socket: WebSocket, live: LiveTable, subscriber: Subscriber) -> None:
    limits, client = rate_limits_of(socket), client_of(socket)
    with suppress(WebSocketDisconnect, RuntimeError):  # RuntimeError: it closed as we wrote.
        try:
            while True:
                message = await live.next_message(subscriber)
                limits.charge_for_length(client, len(message))
                await socket.send_text(message.decode())
                del message  # Thousands of sockets would each hold one until the next move.
        except Problem as problem:
            await _refuse(socket, problem)


async def _refuse(socket: WebSocket, problem: Problem) -> None:
    with suppress(RuntimeError):
        await socket.close(CLOSE_CODES + status_of(problem), problem.key)


@router.websocket("/{path:path}")
async def unknown_path(socket: WebSocket) -> None:
    """Keeps other sockets from reaching the static files, which take only HTTP."""
    await socket.close()
