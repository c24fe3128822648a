"""The routes of the people at a table: seats, links, chat and the clock."""

from __future__ import annotations

from fastapi import APIRouter, Request, Response
from pydantic import Field

from insuto.server.auth import client_of, hall_of, token_of
from insuto.server.limits import Meter
from insuto.server.routes.bodies import AtVersion, Body, ClientId, command
from insuto.tables import commands, seating
from insuto.tables.seats import new_token

router = APIRouter(prefix="/api/tables/{table_id}")


class Joining(Body):
    invitation: str
    seat: int
    name: str = ""


class Handover(Body):
    to: str


class Chat(Body):
    id: ClientId = Field(default_factory=new_token)
    text: str


class Pause(Body):
    paused: bool


@router.post("/join")
async def join(request: Request, table_id: str, body: Joining) -> dict[str, str]:
    room, key = await hall_of(request).room(table_id), new_token()
    await room.change(lambda now: seating.join(now, body.invitation, body.seat, body.name, key))
    return {"token": key}


@router.post("/invitation")
async def reinvite(request: Request, table_id: str) -> dict[str, str]:
    room, key = await hall_of(request).room(table_id), new_token()
    await room.change(lambda now: seating.reinvite(now, token_of(request), key))
    return {"invitation": key}


@router.post("/seats/{seat}/link")
async def reissue(request: Request, table_id: str, seat: int) -> dict[str, str]:
    room, key = await hall_of(request).room(table_id), new_token()
    await room.change(lambda now: seating.reissue(now, token_of(request), seat, key))
    return {"token": key}


@router.post("/seats/{seat}/hand")
async def hand(request: Request, table_id: str, seat: int, body: Handover) -> dict[str, str | None]:
    room, key = await hall_of(request).room(table_id), new_token()
    await room.change(lambda now: seating.hand(now, token_of(request), seat, body.to, key))
    return {"token": key if body.to == "friend" else None}


@router.post("/seats/{seat}/back")
async def take_back(request: Request, table_id: str, seat: int) -> Response:
    return await command(request, table_id, seating.take_back, seat)


@router.post("/chat")
async def chat(request: Request, table_id: str, body: Chat) -> Response:
    talk: Meter = request.app.state.talk
    talk.spend(client_of(request))
    return await command(request, table_id, commands.chat, body.id, body.text)


@router.post("/clock")
async def pause(request: Request, table_id: str, body: Pause) -> Response:
    return await command(request, table_id, commands.pause, body.paused)


@router.post("/clock/bot")
async def let_bot_move(request: Request, table_id: str, body: AtVersion) -> Response:
    return await command(request, table_id, commands.let_bot_move, body.version)
