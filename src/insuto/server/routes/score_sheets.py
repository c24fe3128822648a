"""The routes of a game's score sheet and calculators."""

from __future__ import annotations

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from insuto.service import score_sheets
from insuto.service.types import SheetRequest
from insuto.teach.types import ScoreForms, SheetReply

router = APIRouter(prefix="/api/games/{game_id}")


@router.get("/score-sheet", response_model=ScoreForms)
def score_forms(game_id: str) -> JSONResponse:
    return JSONResponse(score_sheets.forms(game_id))


@router.post("/score-sheet", response_model=SheetReply)
def score(game_id: str, body: SheetRequest) -> JSONResponse:
    return JSONResponse(score_sheets.score(game_id, body))


@router.post("/calculators/{name}", response_model=SheetReply)
def calculate(game_id: str, name: str, body: SheetRequest) -> JSONResponse:
    return JSONResponse(score_sheets.calculate(game_id, name, body))
