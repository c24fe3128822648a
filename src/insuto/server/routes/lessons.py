"""The routes of a game's guide, lessons and questions."""

from __future__ import annotations

from fastapi import APIRouter
from fastapi.responses import JSONResponse, PlainTextResponse

from insuto.service import teaching, types
from insuto.teach.types import Guide, LessonOutline, Question, StepPage, Translations

router = APIRouter(prefix="/api/games/{game_id}")


@router.get("/guide", response_model=Guide)
def guide(game_id: str) -> JSONResponse:
    return JSONResponse(teaching.guide(game_id))


@router.get("/answers", response_model=Translations)
def answers(game_id: str) -> JSONResponse:
    return JSONResponse(teaching.answers(game_id))


@router.get("/lessons/{name}", response_model=LessonOutline)
def lesson(game_id: str, name: str, preset: str | None = None) -> JSONResponse:
    return JSONResponse(teaching.lesson(game_id, name, preset))


@router.post("/lessons/{name}/{step_id}", response_model=StepPage)
def try_step(
    game_id: str, name: str, step_id: str, body: types.StepRequest, preset: str | None = None
) -> JSONResponse:
    return JSONResponse(teaching.try_step(game_id, name, step_id, body, preset))


@router.get("/lessons/{name}/{step_id}/record", response_class=PlainTextResponse)
def step_record(game_id: str, name: str, step_id: str, preset: str | None = None) -> str:
    return teaching.step_record(game_id, name, step_id, preset)


@router.get("/questions", response_model=list[Question])
def questions(game_id: str, preset: str | None = None) -> JSONResponse:
    return JSONResponse(teaching.questions(game_id, preset))
