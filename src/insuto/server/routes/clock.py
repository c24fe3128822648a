"""The routes of a table's turn clock."""

from __future__ import annotations

from fastapi import APIRouter, Request, Response

from insuto.server.routes.replies import TABLE_PREFIX, actions, perform
from insuto.service import types
from insuto.tables.types import WholeState

router = APIRouter(prefix=TABLE_PREFIX)


@router.post("/clock", response_model=WholeState)
async def pause(request: Request, table_id: str, body: types.PauseRequest) -> Response:
    return await perform(request, table_id, actions(request).pause(body))


@router.post("/clock/bot", response_model=WholeState)
async def let_bot_move(request: Request, table_id: str, body: types.VersionRequest) -> Response:
    return await perform(request, table_id, actions(request).let_bot_move(body))
