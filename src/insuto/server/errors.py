"""Turns problems into replies."""

from __future__ import annotations

from collections.abc import Mapping

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from insuto.kernel.errors import IllegalMove, Problem, RecordError, quote
from insuto.kernel.i18n import LANGUAGES
from insuto.tables.errors import (
    Conflict,
    NotAllowed,
    TooMuch,
    Unavailable,
    UnknownTable,
    UnknownToken,
)


class TooLarge(Problem):
    pass


STATUS: dict[type[Problem], int] = {
    UnknownToken: 401,
    NotAllowed: 403,
    UnknownTable: 404,
    Conflict: 409,
    TooLarge: 413,
    IllegalMove: 422,
    TooMuch: 429,
    Unavailable: 503,
}


def status_of(problem: Problem) -> int:
    return STATUS.get(type(problem), 400)


def refusal(
    problem: Problem, headers: Mapping[str, str], status: int | None = None
) -> JSONResponse:
    """The reply to a request with these headers, in the first of its languages that we speak."""
    wanted = [tag.strip()[:2].lower() for tag in headers.get("accept-language", "").split(",")]
    language = next((tag for tag in wanted if tag in LANGUAGES), LANGUAGES[0])
    body: dict[str, object] = {"error": problem.key, "message": problem.message(language)}
    if problem.rule:
        body["rule"] = problem.rule
    if isinstance(problem, RecordError):
        body["line"] = problem.line
    wait = problem.values.get("wait") if isinstance(problem, TooMuch) else None
    advice = {"Retry-After": str(wait)} if wait else None
    return JSONResponse(body, status or status_of(problem), advice)


def install(app: FastAPI) -> None:
    @app.exception_handler(Problem)
    async def on_problem(request: Request, problem: Problem) -> JSONResponse:
        return refusal(problem, request.headers)

    @app.exception_handler(RequestValidationError)
    async def on_malformed(request: Request, error: RequestValidationError) -> JSONResponse:
        first = error.errors()[0]
        place = quote(".".join(map(str, first["loc"])))
        return refusal(Problem("malformed", place=place, cause=first["msg"]), request.headers)

    @app.exception_handler(HTTPException)
    async def on_http(request: Request, error: HTTPException) -> JSONResponse:
        problem = Problem("http-refusal", cause=error.detail)
        return refusal(problem, request.headers, error.status_code)
