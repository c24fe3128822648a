"""The routes that create, read, close and delete a table."""

from __future__ import annotations

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from insuto.server import long_records
from insuto.server.auth import (
    check_password,
    client_of,
    manager_of,
    token_of,
)
from insuto.server.limits import LOCAL
from insuto.server.routes.costly import in_thread, in_worker
from insuto.server.routes.replies import actions, fresh_table, perform, reply
from insuto.service import creating, queries, types
from insuto.tables.types import TableSummary, WholeState

router = APIRouter(prefix="/api/tables")


@router.post("", status_code=201, response_model=types.CreatedTable)
async def create(request: Request, body: types.NewTableRequest) -> Response:
    check_password(request, body.get("password"))
    manager, client = manager_of(request), client_of(request)
    trusted = client == LOCAL
    if long_records.is_long(body):
        body = await in_worker(request, long_records.shortened, body, trusted)
    table, created = await in_thread(request, creating.create, manager.env, body, client, trusted)
    await manager.add(table, may_exist="retry_key" in body)
    return reply(created, 201)


@router.get("/{table_id}", response_model=WholeState)
async def whole_state(request: Request, table_id: str) -> Response:
    table = await fresh_table(request, table_id)
    return reply(queries.whole_state(manager_of(request).env, table, token_of(request)))


@router.get("/{table_id}/glance", response_model=TableSummary)
async def summary(request: Request, table_id: str) -> Response:
    return reply(queries.summary(await fresh_table(request, table_id), token_of(request)))


@router.get("/{table_id}/record", response_class=PlainTextResponse)
async def record(request: Request, table_id: str) -> PlainTextResponse:
    table = await fresh_table(request, table_id)
    disposition = f'attachment; filename="{table.state.setup.game.id}-{table.id}.insuto"'
    text = queries.record(table, token_of(request))
    return PlainTextResponse(text, headers={"Content-Disposition": disposition})


@router.get("/{table_id}/position", response_class=PlainTextResponse)
async def position(request: Request, table_id: str) -> str:
    return queries.position(await fresh_table(request, table_id))


@router.post("/{table_id}/rematch", response_model=WholeState)
async def rematch(request: Request, table_id: str) -> Response:
    manager = manager_of(request)
    live = await manager.get_fresh(table_id)
    return reply(await manager.rematch(live, token_of(request), client_of(request)))


@router.post("/{table_id}/settings", response_model=WholeState)
async def change_settings(request: Request, table_id: str, body: types.SettingsRequest) -> Response:
    return await perform(request, table_id, actions(request).change_settings(body))


@router.post("/{table_id}/close", response_model=WholeState)
async def close(request: Request, table_id: str) -> Response:
    return await perform(request, table_id, actions(request).close())


@router.delete("/{table_id}", response_model=types.DeletedReply)
async def delete(request: Request, table_id: str) -> Response:
    live = await manager_of(request).get(table_id)
    return reply(await live.delete(token_of(request)))
