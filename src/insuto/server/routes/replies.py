"""What the routes of a table share: finding it, acting on it and encoding the reply."""

from __future__ import annotations

from fastapi import Request, Response

from insuto.server.auth import manager_of, token_of
from insuto.server.encoding import encode
from insuto.service.actions import Action, Actions
from insuto.tables.table import Table

TABLE_PREFIX = "/api/tables/{table_id}"
JSON = "application/json"


def reply(payload: object, status: int = 200) -> Response:
    return Response(encode(payload), status, media_type=JSON)


def actions(request: Request) -> Actions:
    return Actions(manager_of(request).env, token_of(request))


async def fresh_table(request: Request, table_id: str) -> Table:
    return (await manager_of(request).get_fresh(table_id)).table


async def perform(request: Request, table_id: str, action: Action[object]) -> Response:
    live = await manager_of(request).get(table_id)
    return reply(await live.perform(action))
