"""The WebSocket on which a table's changes arrive."""

from __future__ import annotations

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from insuto.kernel.errors import Problem
from insuto.server.auth import client_of, hall_of
from insuto.server.errors import status_of
from insuto.server.limits import Limits, Meter
from insuto.server.live.live_table import Room
from insuto.server.live.subscribers import Listener
from insuto.server.routes.bodies import Body
from insuto.tables import payloads
from insuto.tables.errors import TooMuch

router = APIRouter()

GREETING_SECONDS = 10
CLOSE_CODES = 4000
"""A refused socket closes with this plus the status that HTTP would have given."""
PONG = '{"pong":true}'


class Greeting(Body):
    token: str | None = None
    after: int | None = None


class Sockets:
    """Counts the open sockets against the limits."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._by_client: Counter[str] = Counter()
        self._total = 0

    @contextmanager
    def admitting(self, client: str) -> Iterator[None]:
        counts = {"sockets": self._total, "sockets-per-client": self._by_client[client]}
        for name, count in counts.items():
            if count >= (limit := self._limits.of(name, client)):
                raise TooMuch(f"past-{name}", limit=limit)
        self._by_client[client] += 1
        self._total += 1
        try:
            yield
        finally:
            self._total -= 1
            self._by_client[client] -= 1
            if not self._by_client[client]:
                del self._by_client[client]


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    sockets: Sockets = socket.app.state.sockets
    requests: Meter = socket.app.state.requests
    client = client_of(socket)
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            requests.spend(client)
            with sockets.admitting(client):
                greeting = await _greeting(socket)
                room = await hall_of(socket).fresh_room(table_id)
                with room.listening(greeting.token, greeting.after) as listener:
                    sending = asyncio.create_task(_send(socket, room, listener))
                    try:
                        while (await socket.receive())["type"] != "websocket.disconnect":
                            requests.spend(client)
                            listener.tell(PONG)
                    finally:
                        sending.cancel()
        except Problem as problem:
            await _refuse(socket, problem)


async def _greeting(socket: WebSocket) -> Greeting:
    try:
        message = await asyncio.wait_for(socket.receive(), GREETING_SECONDS)
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return Greeting.model_validate_json(message.get("text") or message.get("bytes") or "")
    except (TimeoutError, ValidationError) as error:
        raise Problem("bad-greeting") from error


async def _send(socket: WebSocket, room: Room, listener: Listener) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # RuntimeError: it closed as we wrote.
        try:
            while True:
                message = await listener.next()
                await socket.send_text(
                    message or payloads.encode(payloads.whole(room.table, listener.seat))
                )
        except Problem as dismissal:
            await _refuse(socket, dismissal)


async def _refuse(socket: WebSocket, problem: Problem) -> None:
    with suppress(RuntimeError):
        await socket.close(CLOSE_CODES + status_of(problem), problem.key)


@router.websocket("/{path:path}")
async def elsewhere(socket: WebSocket) -> None:
    """Keeps other sockets from reaching the static files, which take only HTTP."""
    await socket.close()
