"""The routes of lessons, questions and reviews. They need no table and store nothing."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request
from fastapi.responses import JSONResponse, PlainTextResponse
from pydantic import BaseModel

from insuto.kernel import registry
from insuto.server.auth import think
from insuto.teach import lesson_file, lesson_runner, payloads, review
from insuto.teach.errors import coach_of

router = APIRouter(prefix="/api")


class Try(BaseModel, extra="forbid", strict=True):
    moves: list[str] = []
    """The learner's moves in this step so far."""
    show: bool = False
    """Do the task as the script has it."""


def _lesson(game_id: str, name: str, preset: str | None = None) -> lesson_file.Lesson:
    return lesson_file.lesson(registry.game(game_id), name, preset)


Lesson = Annotated[lesson_file.Lesson, Depends(_lesson)]


@router.get("/games/{game_id}/guide")
def guide(game_id: str) -> JSONResponse:
    return JSONResponse(payloads.guide(registry.game(game_id)))


@router.get("/games/{game_id}/lessons/{name}")
def outline(lesson: Lesson) -> JSONResponse:
    return JSONResponse(payloads.outline(lesson))


@router.post("/games/{game_id}/lessons/{name}/{step_id}")
def try_step(lesson: Lesson, step_id: str, body: Try) -> JSONResponse:
    step = lesson.step(step_id)
    attempt = (
        lesson_runner.demonstration(step) if body.show else lesson_runner.attempt(step, body.moves)
    )
    return JSONResponse(payloads.step_page(step, attempt))


@router.get("/games/{game_id}/lessons/{name}/{step_id}/record", response_class=PlainTextResponse)
def step_record(lesson: Lesson, step_id: str) -> str:
    return payloads.record_text(lesson.step(step_id))


@router.get("/games/{game_id}/questions")
def questions(game_id: str, preset: str | None = None) -> JSONResponse:
    names = coach_of(registry.game(game_id)).lessons
    lessons = [_lesson(game_id, name, preset) for name in names]
    return JSONResponse(
        [payloads.question_page(each) for lesson in lessons for each in lesson.questions.values()]
    )


@router.post("/replays/review")
async def review_part(
    request: Request, seat: int, part: Annotated[int, Query(ge=0, lt=review.PARTS)]
) -> JSONResponse:
    return JSONResponse(await think(request, review.review, await request.body(), seat, part))
