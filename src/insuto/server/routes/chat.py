"""The routes of a table's chat."""

from __future__ import annotations

from fastapi import APIRouter, Request, Response

from insuto.server.auth import (
    client_of,
    rate_limits_of,
    token_of,
)
from insuto.server.routes.replies import TABLE_PREFIX, actions, fresh_table, perform, reply
from insuto.service import queries, types
from insuto.tables.types import WholeState

router = APIRouter(prefix=TABLE_PREFIX)


@router.get("/chat", response_model=types.NotesReply)
async def notes(request: Request, table_id: str) -> Response:
    return reply(queries.notes(await fresh_table(request, table_id), token_of(request)))


@router.post("/chat", response_model=WholeState)
async def chat(request: Request, table_id: str, body: types.ChatRequest) -> Response:
    rate_limits_of(request).chat.spend(client_of(request))
    return await perform(request, table_id, actions(request).chat(body))
