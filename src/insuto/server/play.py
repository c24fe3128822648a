"""The routes of a table."""

from __future__ import annotations

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request
from fastapi.responses import JSONResponse, PlainTextResponse
from pydantic import BaseModel, ConfigDict, Field

from insuto.tables import reports, seats
from insuto.tables.errors import UnknownToken
from insuto.tables.hall import Hall
from insuto.tables.room import Room

router = APIRouter(prefix="/api/tables")


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class NewTable(Body):
    game: str = Field(max_length=100)
    seats: list[str]
    names: list[str] | None = None
    options: dict[str, Any] = {}
    record: str | None = None
    at: int | None = None


class AtVersion(Body):
    version: int


class Move(AtVersion):
    id: str = Field(min_length=1, max_length=128)
    move: str = Field(max_length=1000)


class Answer(AtVersion):
    agree: bool


async def _room(table_id: str, request: Request) -> Room:
    hall: Hall = request.app.state.hall
    return await hall.room(table_id)


TheRoom = Annotated[Room, Depends(_room)]


async def _viewer(room: TheRoom, request: Request) -> int | None:
    """The caller's seat. With no token at all they are a spectator."""
    authorization = request.headers.get("authorization")
    if authorization is None:
        return None
    scheme, _, token = authorization.partition(" ")
    return seats.holder(room.table.seats, token.strip() if scheme.lower() == "bearer" else "")


Viewer = Annotated[int | None, Depends(_viewer)]


async def _player(seat: Viewer) -> int:
    if seat is None:
        raise UnknownToken("token-needed")
    return seat


Player = Annotated[int, Depends(_player)]


@router.post("", status_code=201)
async def create(body: NewTable, request: Request) -> dict[str, Any]:
    hall: Hall = request.app.state.hall
    table_id, tokens = await hall.create(
        body.game, body.seats, body.names, body.options, body.record, body.at
    )
    return {"id": table_id, "tokens": tokens}


@router.get("/{table_id}")
async def look(room: TheRoom, seat: Viewer) -> JSONResponse:
    return JSONResponse(room.whole(seat))


@router.post("/{table_id}/moves")
async def move(room: TheRoom, seat: Player, body: Move) -> JSONResponse:
    return JSONResponse(await room.move(seat, body.id, body.version, body.move))


@router.post("/{table_id}/undo")
async def undo(room: TheRoom, seat: Player, body: AtVersion) -> JSONResponse:
    return JSONResponse(await room.undo(seat, body.version))


@router.post("/{table_id}/undo/answer")
async def answer_undo(room: TheRoom, seat: Player, body: Answer) -> JSONResponse:
    return JSONResponse(await room.answer_undo(seat, body.version, body.agree))


@router.post("/{table_id}/close")
async def close(room: TheRoom, seat: Player) -> JSONResponse:
    return JSONResponse(await room.close(seat))


@router.get("/{table_id}/record")
async def record(room: TheRoom, seat: Viewer) -> PlainTextResponse:
    table = room.table
    disposition = f'attachment; filename="{table.state.setup.game.id}-{table.id}.insuto"'
    text = reports.record_text(table, seat)
    return PlainTextResponse(text, headers={"Content-Disposition": disposition})
