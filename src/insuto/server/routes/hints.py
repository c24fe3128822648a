"""The route of a hint at a table."""

from __future__ import annotations

from fastapi import APIRouter, Request, Response

from insuto.server.auth import (
    manager_of,
    token_of,
)
from insuto.server.routes.costly import think
from insuto.server.routes.replies import TABLE_PREFIX, reply
from insuto.service import hints, types

router = APIRouter(prefix=TABLE_PREFIX)


@router.post("/hint", response_model=types.HintReply)
async def hint(request: Request, table_id: str) -> Response:
    manager, token = manager_of(request), token_of(request)
    live = await manager.get_fresh(table_id)
    job = hints.start(manager.env, live.table, token)
    found = await think(request, job.run, in_play=True)
    return reply(await live.perform(hints.finish(job, token, found)))
