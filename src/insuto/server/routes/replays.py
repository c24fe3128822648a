"""The routes that replay or review a record. A stranger's record is read in a worker process."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import JSONResponse

from insuto.server.auth import (
    client_of,
    manager_of,
)
from insuto.server.encoding import encoded_replay
from insuto.server.openapi import FILE_BODY
from insuto.server.routes.replies import JSON
from insuto.service import teaching
from insuto.teach.review import PARTS
from insuto.teach.types import Replay, ReviewPart

router = APIRouter(prefix="/api/replays")


@router.post("", response_model=Replay, openapi_extra=FILE_BODY)
async def replay(request: Request) -> Response:
    pool, record = manager_of(request).pool, await request.body()
    return Response(await pool.run_job(client_of(request), encoded_replay, record), media_type=JSON)


@router.post("/review", response_model=ReviewPart, openapi_extra=FILE_BODY)
async def review_part(
    request: Request, seat: int, part: Annotated[int, Query(ge=0, lt=PARTS)]
) -> JSONResponse:
    pool, record = manager_of(request).pool, await request.body()
    return JSONResponse(
        await pool.run_job(client_of(request), teaching.review_part, record, seat, part)
    )
