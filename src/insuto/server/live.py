"""The WebSocket on which a table's changes arrive."""

from __future__ import annotations

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from insuto.kernel.errors import Problem
from insuto.server.play import Body
from insuto.server.refusals import status_of
from insuto.tables import seats
from insuto.tables.hall import Hall
from insuto.tables.room import Listener

router = APIRouter()

GREETING_SECONDS = 10
CLOSE_CODES = 4000
"""A refused socket closes with this plus the status that HTTP would have given."""


class Greeting(Body):
    token: str | None = None
    after: int | None = None


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    hall: Hall = socket.app.state.hall
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            greeting = await _greeting(socket)
            room = await hall.room(table_id)
            token = greeting.token
            seat = None if token is None else seats.holder(room.table.seats, token)
        except Problem as problem:
            await socket.close(CLOSE_CODES + status_of(problem), problem.key)
            return
        with room.listening(seat, greeting.after) as listener:
            sending = asyncio.create_task(_send(socket, listener))
            try:
                while (await socket.receive())["type"] != "websocket.disconnect":
                    pass
            finally:
                sending.cancel()


async def _greeting(socket: WebSocket) -> Greeting:
    try:
        message = await asyncio.wait_for(socket.receive(), GREETING_SECONDS)
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return Greeting.model_validate_json(message.get("text") or message.get("bytes") or "")
    except (TimeoutError, ValidationError) as error:
        raise Problem("bad-greeting") from error


async def _send(socket: WebSocket, listener: Listener) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # RuntimeError: it closed as we wrote.
        while True:
            await socket.send_json(await listener.messages.get())


@router.websocket("/{path:path}")
async def elsewhere(socket: WebSocket) -> None:
    """Keeps other sockets from reaching the static files, which take only HTTP."""
    await socket.close()
