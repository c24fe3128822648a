"""The routes that need no table: health, the games and their texts, and opening a record."""

from __future__ import annotations

import json
from dataclasses import asdict
from functools import cache
from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import FileResponse, JSONResponse, PlainTextResponse

from insuto.bots import registry as roster
from insuto.kernel import i18n, registry
from insuto.kernel.game import Game
from insuto.kernel.options import Option
from insuto.server.auth import think
from insuto.server.routes.bodies import reply
from insuto.tables import payloads

router = APIRouter(prefix="/api")


@router.get("/health")
async def health() -> dict[str, str]:
    return {"status": "ok"}


@router.get("/games")
def games() -> dict[str, Any]:
    listed = [
        {
            "id": game.id,
            "about": {language: _about(game, language) for language in i18n.LANGUAGES},
            "player_counts": game.player_counts,
            "usual_players": game.usual_players,
            "minutes": game.minutes,
            "coached": type(game).coach is not Game.coach,  # Calling it would load the lessons.
            "options": [asdict(o) for o in game.options.values() if isinstance(o, Option)],
            "data": _data_option(game),
            "presets": {name: dict(values) for name, values in game.presets.items()},
        }
        for game in sorted(map(registry.game, registry.game_ids()), key=lambda game: game.minutes)
    ]
    return {"games": listed, "bots": roster.names()}


@router.get("/games/{game_id}/text/{language}", response_class=PlainTextResponse)
def game_text(game_id: str, language: Literal["en", "ja"]) -> str:
    folder = registry.game(game_id).text_folder
    return i18n.source(folder, language) if folder else ""


@router.get("/games/{game_id}/data/{name}")
def built_in_data(game_id: str, name: str) -> FileResponse:
    path = registry.game(game_id).data_file(name)
    return FileResponse(path, media_type="text/plain", filename=f"{game_id}-{name}{path.suffix}")


@router.post("/games/{game_id}/data")
async def check_data(game_id: str, request: Request) -> JSONResponse:
    """Read someone's map or data file. The reply's `content` is the value for its option."""
    game = registry.game(game_id)
    option = game.need_data_option()
    content = await run_in_threadpool(option.read, await request.body())
    counts = game.counts_for(game.settle({option.name: content}))
    return JSONResponse({"content": json.loads(content), "player_counts": counts})


@router.post("/replays")
async def open_record(request: Request) -> Response:
    return reply(await think(request, payloads.film_of, await request.body()))


@cache
def _about(game: Game, language: str) -> dict[str, str]:
    """What the home page says of a game. One from another package may lack a language, or texts."""
    about = {"title": game.id, "tagline": "", "credit": ""}
    if folder := game.text_folder:
        source = i18n.source(folder, language) or i18n.source(folder, "en")
        for key in about:
            about[key] = i18n.lone_message(source, key) or about[key]
    return about


def _data_option(game: Game) -> dict[str, Any] | None:
    if (option := game.data_option) is None:
        return None
    counts = {name: game.counts_for(game.settle({option.name: name})) for name in option.built_in}
    return {"name": option.name, "default": option.default, "built_in": counts}
