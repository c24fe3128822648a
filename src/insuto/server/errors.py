"""Turns problems into HTTP replies."""

from __future__ import annotations

from collections.abc import Mapping

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from insuto.kernel.errors import Problem, quote
from insuto.kernel.i18n import LANGUAGES
from insuto.service.errors import LimitExceeded, refusal, status_of

NOT_AN_OBJECT = "Input should be a valid dictionary or object to extract fields from"
"""The released wording, which pydantic has for a model but not for a `TypedDict`."""


def refusal_reply(
    problem: Problem, headers: Mapping[str, str], status: int | None = None
) -> JSONResponse:
    """The reply to a request with these headers, in the first of its languages that we speak."""
    wanted = [tag.strip()[:2].lower() for tag in headers.get("accept-language", "").split(",")]
    language = next((tag for tag in wanted if tag in LANGUAGES), LANGUAGES[0])
    wait = problem.values.get("wait") if isinstance(problem, LimitExceeded) else None
    retry = {"Retry-After": str(wait)} if wait else None
    return JSONResponse(refusal(problem, language), status or status_of(problem), retry)


def install(app: FastAPI) -> None:
    @app.exception_handler(Problem)
    async def on_problem(request: Request, problem: Problem) -> JSONResponse:
        return refusal_reply(problem, request.headers)

    @app.exception_handler(RequestValidationError)
    async def on_malformed(request: Request, error: RequestValidationError) -> JSONResponse:
        first = error.errors()[0]
        place = quote(".".join(map(str, first["loc"])))
        not_an_object = (first["type"], place) == ("dict_type", "body")
        cause = NOT_AN_OBJECT if not_an_object else first["msg"]
        return refusal_reply(Problem("malformed", place=place, cause=cause), request.headers)

    @app.exception_handler(HTTPException)
    async def on_http(request: Request, error: HTTPException) -> JSONResponse:
        problem = Problem("http-refusal", cause=error.detail)
        return refusal_reply(problem, request.headers, error.status_code)
