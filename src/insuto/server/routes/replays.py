"""The routes that replay, review or practise a record. Each reads it in a worker process."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import JSONResponse

from insuto.kernel.records.record import LONGEST_MOVE
from insuto.server.encoding import encoded_replay
from insuto.server.openapi import FILE_BODY
from insuto.server.routes.costly import think
from insuto.server.routes.replies import JSON
from insuto.service import teaching
from insuto.teach.review import PARTS
from insuto.teach.types import ComparedAnswers, MistakeReply, PracticePosition, Replay, ReviewPart

router = APIRouter(prefix="/api/replays")

At = Annotated[int, Query(ge=0, lt=10**9)]
Move = Annotated[str, Query(max_length=LONGEST_MOVE)]


@router.post("", response_model=Replay, openapi_extra=FILE_BODY)
async def replay(request: Request) -> Response:
    return Response(await think(request, encoded_replay, await request.body()), media_type=JSON)


@router.post("/review", response_model=ReviewPart, openapi_extra=FILE_BODY)
async def review_part(
    request: Request, seat: int, part: Annotated[int, Query(ge=0, lt=PARTS)]
) -> JSONResponse:
    record = await request.body()
    return JSONResponse(await think(request, teaching.review_part, record, seat, part))


@router.post("/mistake", response_model=MistakeReply, openapi_extra=FILE_BODY)
async def check_mistake(request: Request, at: At) -> JSONResponse:
    return JSONResponse(await think(request, teaching.check_mistake, await request.body(), at))


@router.post("/position", response_model=PracticePosition, openapi_extra=FILE_BODY)
async def practice_position(request: Request, at: At) -> JSONResponse:
    return JSONResponse(await think(request, teaching.practice_position, await request.body(), at))


@router.post("/compare", response_model=ComparedAnswers, openapi_extra=FILE_BODY)
async def compare_answers(request: Request, at: At, answer: Move, other: Move) -> JSONResponse:
    record = await request.body()
    return JSONResponse(await think(request, teaching.compare_answers, record, at, answer, other))
