"""The routes of the installed games, with their texts, maps and data files."""

from __future__ import annotations

from typing import Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, JSONResponse, PlainTextResponse

from insuto.server.auth import (
    manager_of,
)
from insuto.server.openapi import FILE_BODY
from insuto.server.routes.costly import fixed_reply, in_thread, in_worker, reply_from_thread
from insuto.service import catalogue, types

router = APIRouter(prefix="/api/games")


@router.get("", response_model=types.Catalogue)
async def games(request: Request) -> Response:
    levels = manager_of(request).env.bot_levels
    return await reply_from_thread(request, catalogue.catalogue, levels)


@router.get("/{game_id}/text/{language}", response_class=PlainTextResponse)
async def game_text(request: Request, game_id: str, language: Literal["en", "ja"]) -> str:
    return await in_thread(request, catalogue.game_text, game_id, language)


@router.get("/{game_id}/starting-views", response_model=types.StartingViews)
async def starting_views(request: Request, game_id: str) -> Response:
    return await fixed_reply(request, catalogue.starting_views, game_id)


@router.get("/{game_id}/data/{name}", response_class=PlainTextResponse)
async def built_in_data(request: Request, game_id: str, name: str) -> FileResponse:
    path = await in_thread(request, catalogue.data_file, game_id, name)
    return FileResponse(path, media_type="text/plain", filename=f"{game_id}-{name}{path.suffix}")


@router.post("/{game_id}/data", response_model=types.CheckedData, openapi_extra=FILE_BODY)
async def check_data(game_id: str, request: Request) -> JSONResponse:
    """Read someone's map or data file."""
    file = await request.body()
    return JSONResponse(await in_worker(request, catalogue.check_data, game_id, file))
