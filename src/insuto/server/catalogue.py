"""The routes that need no table: health, the games and their texts, and opening a record."""

from __future__ import annotations

from dataclasses import asdict
from typing import Any, Literal

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse, PlainTextResponse

from insuto.bots import LEVELS
from insuto.kernel import registry, words
from insuto.kernel.replay import replay
from insuto.tables import reports

router = APIRouter(prefix="/api")


@router.get("/health")
async def health() -> dict[str, str]:
    return {"status": "ok"}


@router.get("/games")
def games() -> dict[str, Any]:
    listed = [
        {
            "id": game.id,
            "player_counts": game.player_counts,
            "usual_players": game.usual_players,
            "options": [asdict(option) for option in game.options.values()],
            "presets": {name: dict(values) for name, values in game.presets.items()},
        }
        for game in map(registry.game, registry.game_ids())
    ]
    return {"games": listed, "bots": list(LEVELS)}


@router.get("/games/{game_id}/text/{language}", response_class=PlainTextResponse)
def game_text(game_id: str, language: Literal["en", "ja"]) -> str:
    folder = registry.game(game_id).text_folder
    return words.source(folder, language) if folder else ""


@router.post("/replays")
async def open_record(request: Request) -> JSONResponse:
    content = await request.body()
    return await run_in_threadpool(lambda: JSONResponse(reports.film(replay(content))))
