"""The routes about the server itself: its health and its address."""

from __future__ import annotations

from fastapi import APIRouter, Request

from insuto.server.auth import (
    config_of,
)
from insuto.server.types import Health, ServerInfo

router = APIRouter(prefix="/api")


@router.get("/health")
async def health() -> Health:
    return {"status": "ok"}


@router.get("/server")
async def server_info(request: Request) -> ServerInfo:
    config = config_of(request)
    reachable = config.public_url or not config.loopback_only
    return {
        "address": config.address if reachable else None,
        "password": config.password is not None,
        "webhook_origins": sorted(config.webhook_origins),
    }
