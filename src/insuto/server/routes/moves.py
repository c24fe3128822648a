"""The routes of a table's game."""

from __future__ import annotations

import secrets
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from pydantic import Field

from insuto.kernel.records.record import LONGEST_MOVE
from insuto.server.auth import hall_of, think, token_of
from insuto.server.routes.bodies import AtVersion, ClientId, command, reply
from insuto.tables import commands, payloads, undo
from insuto.teach.hints import advise

router = APIRouter(prefix="/api/tables/{table_id}")


class Candidate(AtVersion):
    move: str = Field(max_length=LONGEST_MOVE)


class Move(Candidate):
    id: ClientId


class Answer(AtVersion):
    agree: bool


@router.post("/moves")
async def move(request: Request, table_id: str, body: Move) -> Response:
    room = await hall_of(request).room(table_id)
    return reply(await room.move(token_of(request), body.id, body.version, body.move))


@router.get("")
async def look(request: Request, table_id: str) -> Response:
    room = await hall_of(request).fresh_room(table_id)
    return reply(room.whole(token_of(request)))


@router.get("/glance")
async def glance(request: Request, table_id: str) -> dict[str, Any]:
    table = (await hall_of(request).fresh_room(table_id)).table
    return payloads.glance(table) | vars(table.caller(token_of(request)))


@router.post("/warning")
async def warning(request: Request, table_id: str, body: Candidate) -> dict[str, Any]:
    table = (await hall_of(request).fresh_room(table_id)).table
    return {"warning": undo.warning(table, token_of(request), body.version, body.move)}


@router.post("/undo")
async def ask_undo(request: Request, table_id: str, body: AtVersion) -> Response:
    return await command(request, table_id, undo.ask, body.version)


@router.post("/undo/answer")
async def answer_undo(request: Request, table_id: str, body: Answer) -> Response:
    return await command(request, table_id, undo.answer, body.version, body.agree)


@router.post("/hint")
async def hint(request: Request, table_id: str) -> Response:
    room, token = await hall_of(request).fresh_room(table_id), token_of(request)
    asked = room.table
    world = asked.state.resample(commands.hint_seat(asked, token), secrets.SystemRandom())
    hints = await think(request, advise, world)
    await room.change(lambda table: commands.note_hint(table, token, asked.version))
    return reply(payloads.encode({"version": asked.version, "hints": hints}))


@router.get("/record")
async def record(request: Request, table_id: str) -> PlainTextResponse:
    table = (await hall_of(request).fresh_room(table_id)).table
    disposition = f'attachment; filename="{table.state.setup.game.id}-{table.id}.insuto"'
    text = payloads.record_text(table, table.caller(token_of(request)).seat)
    return PlainTextResponse(text, headers={"Content-Disposition": disposition})
