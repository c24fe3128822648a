"""The routes of a game's score sheet and calculators."""

from __future__ import annotations

from fastapi import APIRouter, Request, Response

from insuto.server.routes.costly import fixed_reply, reply_from_thread
from insuto.service import score_sheets
from insuto.service.types import SheetRequest
from insuto.teach.types import ScoreForms, SheetReply

router = APIRouter(prefix="/api/games/{game_id}")


@router.get("/score-sheet", response_model=ScoreForms)
async def score_forms(request: Request, game_id: str) -> Response:
    return await fixed_reply(request, score_sheets.forms, game_id)


@router.post("/score-sheet", response_model=SheetReply)
async def score(request: Request, game_id: str, body: SheetRequest) -> Response:
    return await reply_from_thread(request, score_sheets.score, game_id, body)


@router.post("/calculators/{name}", response_model=SheetReply)
async def calculate(request: Request, game_id: str, name: str, body: SheetRequest) -> Response:
    return await reply_from_thread(request, score_sheets.calculate, game_id, name, body)
