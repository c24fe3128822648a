"""The routes that make a move or take one back."""

from __future__ import annotations

from fastapi import APIRouter, Request, Response

from insuto.server.auth import (
    manager_of,
    token_of,
)
from insuto.server.routes.replies import JSON, TABLE_PREFIX, actions, fresh_table, perform, reply
from insuto.service import queries, types
from insuto.tables.types import TableMessage, WholeState

router = APIRouter(prefix=TABLE_PREFIX)


@router.post("/moves", response_model=TableMessage)
async def move(request: Request, table_id: str, body: types.MoveRequest) -> Response:
    live = await manager_of(request).get(table_id)
    return Response(await live.move(token_of(request), body), media_type=JSON)


@router.post("/warning", response_model=types.WarningReply)
async def warning(request: Request, table_id: str, body: types.WarningRequest) -> Response:
    return reply(queries.warning(await fresh_table(request, table_id), token_of(request), body))


@router.post("/undo", response_model=WholeState)
async def undo(request: Request, table_id: str, body: types.VersionRequest) -> Response:
    return await perform(request, table_id, actions(request).undo(body))


@router.post("/undo/answer", response_model=WholeState)
async def answer_undo(request: Request, table_id: str, body: types.UndoAnswerRequest) -> Response:
    return await perform(request, table_id, actions(request).answer_undo(body))
