"""The routes that replay or review a record. A stranger's record is read in a worker process."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import JSONResponse

from insuto.server.encoding import encoded_replay
from insuto.server.openapi import FILE_BODY
from insuto.server.routes.costly import think
from insuto.server.routes.replies import JSON
from insuto.service import teaching
from insuto.teach.review import PARTS
from insuto.teach.types import Replay, ReviewPart

router = APIRouter(prefix="/api/replays")


@router.post("", response_model=Replay, openapi_extra=FILE_BODY)
async def replay(request: Request) -> Response:
    return Response(await think(request, encoded_replay, await request.body()), media_type=JSON)


@router.post("/review", response_model=ReviewPart, openapi_extra=FILE_BODY)
async def review_part(
    request: Request, seat: int, part: Annotated[int, Query(ge=0, lt=PARTS)]
) -> JSONResponse:
    record = await request.body()
    return JSONResponse(await think(request, teaching.review_part, record, seat, part))
