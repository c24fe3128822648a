"""The route of a table's chat."""

from __future__ import annotations

from fastapi import APIRouter, Request, Response

from insuto.server.auth import (
    client_of,
    rate_limits_of,
)
from insuto.server.routes.replies import TABLE_PREFIX, actions, perform
from insuto.service import types
from insuto.tables.types import WholeState

router = APIRouter(prefix=TABLE_PREFIX)


@router.post("/chat", response_model=WholeState)
async def chat(request: Request, table_id: str, body: types.ChatRequest) -> Response:
    rate_limits_of(request).chat.spend(client_of(request))
    return await perform(request, table_id, actions(request).chat(body))
