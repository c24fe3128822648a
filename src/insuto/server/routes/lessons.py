"""The routes of a game's guide, lessons and questions."""

from __future__ import annotations

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from insuto.server.auth import config_of
from insuto.server.routes.costly import fixed_reply, in_thread, reply_from_thread
from insuto.service import teaching, types
from insuto.teach.types import Guide, LessonOutline, Question, StepPage, Translations

router = APIRouter(prefix="/api/games/{game_id}")


@router.get("/guide", response_model=Guide)
async def guide(request: Request, game_id: str) -> Response:
    return await fixed_reply(request, teaching.guide, game_id, config_of(request).extra_maps)


@router.get("/answers", response_model=Translations)
async def answers(request: Request, game_id: str) -> Response:
    return await fixed_reply(request, teaching.answers, game_id)


@router.get("/lessons/{name}", response_model=LessonOutline)
async def lesson(request: Request, game_id: str, name: str, preset: str | None = None) -> Response:
    return await fixed_reply(request, teaching.lesson, game_id, name, preset)


@router.post("/lessons/{name}/{step_id}", response_model=StepPage)
async def try_step(
    request: Request,
    game_id: str,
    name: str,
    step_id: str,
    body: types.StepRequest,
    preset: str | None = None,
) -> Response:
    return await reply_from_thread(request, teaching.try_step, game_id, name, step_id, body, preset)


@router.get("/lessons/{name}/{step_id}/record", response_class=PlainTextResponse)
async def step_record(
    request: Request, game_id: str, name: str, step_id: str, preset: str | None = None
) -> str:
    return await in_thread(request, teaching.step_record, game_id, name, step_id, preset)


@router.get("/questions", response_model=list[Question])
async def questions(request: Request, game_id: str, preset: str | None = None) -> Response:
    return await fixed_reply(request, teaching.questions, game_id, preset)
